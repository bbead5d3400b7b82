# pnpm pretrain reader-cbt-base DATA_FOLDER
steps:
  # The reader is too sure of itself on the books that trained it, so these are others.
  names: mine cbt $gutenbergNovels/[79]* --limit 700
  fiction: mine blanks $gutenbergNovels/[79]* --rate 0.01 --limit 500
  everyday: mine blanks $gumTrain --from trees --rate 0.1 --limit 500
  questions: join $names $fiction $everyday
  valid: prepare cbt $cbtValid
  run: train cbt/base --train $questions --valid $valid --threads 1
  model: export $run
  score: evaluate $model $valid
