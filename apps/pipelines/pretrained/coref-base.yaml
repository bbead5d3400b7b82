# pnpm pretrain coref-base DATA_FOLDER
formatVersion: 2
include: ../shared-steps/gold.yaml
steps:
  run: train coref/base --train $chains --valid $valid --threads 1
  model: export $run --quantise

  score: evaluate $model $dev
  gum-score: evaluate $model $gum-dev
  litbank-score: evaluate $model $litbank-dev
  gap-score: evaluate $model $gap-dev
