# pnpm pretrain reader-blanks DATA_FOLDER
steps:
  # Alice is not among CBT's training books, so no reader learns from it.
  fiction: mine blanks $gutenbergNovels --except alice --rate 0.07
  everyday: mine blanks $treebanks/masc $gumTrain --from trees --rate 0.5
  blanks: join $fiction $everyday
  valid: mine blanks $gumDev --from trees --rate 0.5
  run: >-
    train blanks/default --init reader-cbt --train $blanks --valid $valid
    --set learningRate=0.002 --threads 1
  model: export $run --quantise
  score: evaluate $model $valid
