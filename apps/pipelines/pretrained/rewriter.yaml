# pnpm pretrain rewriter DATA_FOLDER
formatVersion: 2
include: ../shared-steps/linkers.yaml
steps:
  # A quarter of GUM's training documents is held out. The scores on them choose the default threshold.
  parts: split $gum --valid 0.25
  lessons: join $parts/train.jsonl $litbank
  run: >-
    train rewriter/default --train $lessons --valid $parts/valid.jsonl --linker $linker-1 $linker-2 --threads 1
  model: export $run

  threshold: evaluate $model $parts/valid.jsonl --linker $linker-1 $linker-2
  score: evaluate $model $gum-dev
