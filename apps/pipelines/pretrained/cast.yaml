# pnpm pretrain cast DATA_FOLDER
steps:
  # The pretrained coreference model knows these documents by heart, so each is linked by a model that has not seen it.
  gum: prepare documents $gumTrain
  # These three novels are among PDNC's validation novels.
  litbank: prepare documents $litbankTrain --from litbank --except dorian_gray invisible_man age_of_innocence
  gap: prepare documents $gapTrain --from gap
  chains: join $gum $litbank $gap
  gum-dev: prepare documents $gumDev
  litbank-dev: prepare documents $litbankDev --from litbank
  valid: join $gum-dev $litbank-dev
  folds: split $chains --folds 2
  linker-1: train coref/default --init parser --train $folds/fold-1/train.jsonl --valid $valid --threads 1
  linker-2: train coref/default --init parser --train $folds/fold-2/train.jsonl --valid $valid --threads 1

  # Three training novels are held out. Two of them open in LitBank's validation part.
  novels: prepare documents $pdncTrain --from pdnc --except DaisyMiller Emma TheSportOfTheGods
  held-out: >-
    prepare documents $pdncTrain/DaisyMiller $pdncTrain/Emma $pdncTrain/TheSportOfTheGods --from pdnc
  scenes: prepare dialogues --count 3000
  documents: join $novels $scenes $chains
  run: train cast/default --train $documents --valid $held-out --linker $linker-1 $linker-2 --threads 1
  model: export $run --quantise

  dev: prepare documents $pdncDev --from pdnc
  score: evaluate $model $dev
  gap-dev: prepare documents $gapValid --from gap
  gum-score: evaluate $model $gum-dev
  litbank-score: evaluate $model $litbank-dev
  gap-score: evaluate $model $gap-dev
