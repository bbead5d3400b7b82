# The first two epochs of the large coreference model. The small one learns from it, and `coref-base` trains it further.
formatVersion: 2
include: gold.yaml
steps:
  books-and-chains: join $chains $novels
  teacher-run: train coref/teacher --train $books-and-chains --valid $valid --threads 2
