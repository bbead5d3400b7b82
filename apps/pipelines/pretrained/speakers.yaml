# pnpm pretrain speakers DATA_FOLDER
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

  # Three training novels are held out, to choose the epoch and fit the scores. Two open in LitBank's validation part.
  novels: prepare documents $pdncTrain --from pdnc --except DaisyMiller Emma TheSportOfTheGods
  held-out: >-
    prepare documents $pdncTrain/DaisyMiller $pdncTrain/Emma $pdncTrain/TheSportOfTheGods --from pdnc
  # These are the openings of PDNC's validation novels.
  openings: >-
    prepare documents $litbankTrain --from litbank-quotations --except age_of_innocence invisible_man dorian_gray
  scenes: prepare dialogues --count 3000
  documents: join $novels $openings $scenes
  run: train speakers/default --train $documents --valid $held-out --linker $linker-1 $linker-2 --threads 1
  model: export $run --quantise

  dev: prepare documents $pdncDev --from pdnc
  score: evaluate $model $dev
  dev-given: prepare documents $pdncDev --from pdnc --given
  score-given: evaluate $model $dev-given
  litbank-given: prepare documents $litbankDev --from litbank-quotations --given
  score-litbank: evaluate $model $litbank-given
