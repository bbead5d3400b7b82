# pnpm pretrain detector DATA_FOLDER
steps:
  sentences: prepare anaphors $gumTrain
  # There are too few anaphors to hold any out, so it validates on those that it trains on.
  run: train detector/default --train $sentences --valid $sentences --threads 1
  model: export $run --quantise

  dev: prepare anaphors $gumDev
  score: evaluate $model $dev
