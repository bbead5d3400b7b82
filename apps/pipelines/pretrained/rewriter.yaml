# pnpm pretrain rewriter DATA_FOLDER
steps:
  gum: prepare documents $gumTrain
  litbank: prepare documents $litbankTrain --from litbank --except dorian_gray invisible_man age_of_innocence
  gap: prepare documents $gapTrain --from gap
  gum-dev: prepare documents $gumDev
  litbank-dev: prepare documents $litbankDev --from litbank

  # The pretrained coreference model knows these documents by heart, so each gets its links from a model that does not.
  documents: join $gum $litbank $gap
  valid: join $gum-dev $litbank-dev
  folds: split $documents --folds 2
  linker-1: train coref/default --init parser --train $folds/fold-1/train.jsonl --valid $valid --threads 1
  linker-2: train coref/default --init parser --train $folds/fold-2/train.jsonl --valid $valid --threads 1

  # A quarter of GUM's training documents is held out. The scores on them choose the default threshold.
  parts: split $gum --valid 0.25
  lessons: join $parts/train.jsonl $litbank
  run: >-
    train rewriter/default --train $lessons --valid $parts/valid.jsonl --linker $linker-1 $linker-2 --threads 1
  model: export $run

  held-out: evaluate $model $parts/valid.jsonl --linker $linker-1 $linker-2
  score: evaluate $model $gum-dev
