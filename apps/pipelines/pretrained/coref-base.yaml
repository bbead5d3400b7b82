# pnpm pretrain coref-base DATA_FOLDER
steps:
  gum: prepare documents $gumTrain
  # These three novels are in the validation set for speakers.
  litbank: prepare documents $litbankTrain --from litbank --except dorian_gray invisible_man age_of_innocence
  gap: prepare documents $gapTrain --from gap
  documents: join $gum $litbank $gap
  gum-dev: prepare documents $gumDev
  litbank-dev: prepare documents $litbankDev --from litbank
  valid: join $gum-dev $litbank-dev
  run: train coref/base --train $documents --valid $valid --threads 1
  model: export $run --quantise

  gap-dev: prepare documents $gapValid --from gap
  gum-score: evaluate $model $gum-dev
  litbank-score: evaluate $model $litbank-dev
  gap-score: evaluate $model $gap-dev
