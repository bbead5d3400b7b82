# pnpm pretrain coref-base DATA_FOLDER
formatVersion: 2
include: ../shared-steps/teacher.yaml
steps:
  run: >-
    train coref/teacher --init $teacher-run --train $books-and-chains --valid $valid
    --set epochs=3 --set drawn.books=120 --set decay=0.9 --seed 2 --threads 2
  model: export $run --quantise

  score: evaluate $model $dev
  gum-score: evaluate $model $gum-dev
  litbank-score: evaluate $model $litbank-dev
  gap-score: evaluate $model $gap-dev
