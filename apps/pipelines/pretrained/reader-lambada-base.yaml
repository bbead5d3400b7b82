# pnpm pretrain reader-lambada-base DATA_FOLDER
steps:
  # The reader is too sure of itself on the books that trained it, so these are others.
  hard: mine lambada $gutenbergNovels/[23456789]* --blanks final --easy-rate 0.1 --limit 1500
  fiction: mine blanks $gutenbergNovels/[79]* --last --rate 0.1 --limit 500
  everyday: mine blanks $gumTrain --from trees --last --rate 0.5 --limit 500
  passages: join $hard $fiction $everyday
  valid: prepare lambada $lambadaValid
  run: train lambada/base --train $passages --valid $valid --threads 1
  model: export $run
  score: evaluate $model $valid
