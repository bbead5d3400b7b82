# pnpm pretrain coref DATA_FOLDER
formatVersion: 2
include: ../shared-steps/pupil.yaml
steps:
  documents: join $chains $taught
  run: train coref/finish --init $pupil --train $documents --valid $valid --threads 1
  model: export $run --quantise

  score: evaluate $model $dev
  gum-score: evaluate $model $gum-dev
  litbank-score: evaluate $model $litbank-dev
  gap-score: evaluate $model $gap-dev
