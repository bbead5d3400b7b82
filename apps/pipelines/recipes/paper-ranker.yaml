# pnpm pretrain apps/pipelines/recipes/paper-ranker.yaml DATA_FOLDER
# The second paper's network, trained and validated on mined pairs alone. No model is shipped from it.
steps:
  words: prepare vectors $lambadaNovels/*[0123]0.txt.gz --width 100 --size 12000
  # As `test`, so that short sentences are kept: real anaphors often stand in one.
  pairs: mine clauses $gutenbergNovels/9*.txt.gz $treebanks --kinds natural --purpose test
  parts: split $pairs --valid 0.15
  seed-1: train $here/paper-ranker-config.yaml --vectors $words --train $parts/train.jsonl --valid $parts/valid.jsonl --seed 1 --threads 1
  seed-2: train $here/paper-ranker-config.yaml --vectors $words --train $parts/train.jsonl --valid $parts/valid.jsonl --seed 2 --threads 1
  seed-3: train $here/paper-ranker-config.yaml --vectors $words --train $parts/train.jsonl --valid $parts/valid.jsonl --seed 3 --threads 1

  gum: prepare gum $gumTrain $gumDev --candidates oracle
  # The first half guided the mining and the settings. The second chose nothing.
  halves: split $gum --folds 2
  gnome: prepare arrau $arrau --candidates oracle
  gum-1: evaluate $seed-1 $halves/fold-2/valid.jsonl
  gnome-1: evaluate $seed-1 $gnome
  gum-2: evaluate $seed-2 $halves/fold-2/valid.jsonl
  gnome-2: evaluate $seed-2 $gnome
  gum-3: evaluate $seed-3 $halves/fold-2/valid.jsonl
  gnome-3: evaluate $seed-3 $gnome
