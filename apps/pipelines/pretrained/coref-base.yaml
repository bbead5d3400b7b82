# pnpm pretrain coref-base DATA_FOLDER
formatVersion: 2
include: ../shared-steps/teacher.yaml
steps:
  second-run: >-
    train coref/teacher --init $teacher-run --train $books-and-chains --valid $valid
    --set epochs=3 --set drawn.books=120 --set decay=0.9 --seed 2 --threads 2
  run: >-
    train coref/teacher --init $second-run --train $books-and-chains --valid $valid
    --set epochs=3 --set drawn.books=120 --set decay=0.9 --set learningRate=0.0007 --set dropout=0.2 --seed 3 --threads 2
  model: export $run --quantise

  score: evaluate $model $dev
  gum-score: evaluate $model $gum-dev
  litbank-score: evaluate $model $litbank-dev
  gap-score: evaluate $model $gap-dev
