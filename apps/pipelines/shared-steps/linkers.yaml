# `coref` knows its training documents by heart, so each is linked by one of two models, which has not seen it.
formatVersion: 2
include: pupil.yaml
steps:
  folds: split $chains --folds 2
  half-1: join $folds/fold-1/train.jsonl $taught
  half-2: join $folds/fold-2/train.jsonl $taught
  linker-1: train coref/finish --init $pupil --train $half-1 --valid $valid --set epochs=2 --set drawn.guesses=100 --threads 1
  linker-2: train coref/finish --init $pupil --train $half-2 --valid $valid --set epochs=2 --set drawn.guesses=100 --threads 1

  held-out: >-
    prepare documents $pdncTrain/DaisyMiller $pdncTrain/Emma $pdncTrain/TheSportOfTheGods --from pdnc
  scenes: prepare dialogues --count 4000
