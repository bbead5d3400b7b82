# pnpm pretrain cast DATA_FOLDER
formatVersion: 2
include: ../shared-steps/linkers.yaml
steps:
  documents: join $novels $scenes $chains
  run: train cast/default --train $documents --valid $held-out --linker $linker-1 $linker-2 --threads 1
  model: export $run --quantise

  score: evaluate $model $dev
  gum-score: evaluate $model $gum-dev
  litbank-score: evaluate $model $litbank-dev
  gap-score: evaluate $model $gap-dev
