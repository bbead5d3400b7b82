# The ranker's eight ablation rows, as Marasović, Born, Opitz and Frank tuned them for the shell noun "reason".
data: shell-nouns
variants:
  full: { preset: reason/full }
  no-ctx: { preset: reason/no-ctx }
  no-aa: { preset: reason/no-aa }
  no-tag-cut: { preset: reason/no-tag-cut }
  no-cut: { preset: reason/no-cut }
  words-only: { preset: reason/words-only }
  no-ffl1: { preset: reason/no-ffl1 }
  no-ffl2: { preset: reason/no-ffl2 }
