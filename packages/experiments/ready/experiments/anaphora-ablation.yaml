# The ranker's eight ablation rows, as Marasović, Born, Opitz and Frank tuned them for ARRAU.
data: anaphora
variants:
  full: { preset: arrau/full }
  no-ctx: { preset: arrau/no-ctx }
  no-aa: { preset: arrau/no-aa }
  no-tag-cut: { preset: arrau/no-tag-cut }
  no-cut: { preset: arrau/no-cut }
  words-only: { preset: arrau/words-only }
  no-ffl1: { preset: arrau/no-ffl1 }
  no-ffl2: { preset: arrau/no-ffl2 }
