# Tiny models for the built-in sample: about a minute in all.
lambada:
  examples: 3000
  set: &reader
    dim: 16
    featureDim: 4
    speakerDim: 4
    dropout: 0
    batchSize: 16
    learningRate: 0.02
    beta1: 0.9
    clip: 10
    decay: 0.5
    epochs: 1
    moreWhileImproving: false
    validationsPerEpoch: 3
cbt:
  only: [attsum, attsum-feat]
  examples: 1200
  set: *reader
shell-nouns:
  only: [full, words-only]
  set: &ranker
    wordDim: 16
    tagDim: 8
    lstmUnits: 16
    ffl1Units: 32
    ffl2Units: 32
    l2: 1e-5
    batching: free
    batchSize: 16
    learningRate: 0.01
    epochs: 2
anaphora:
  only: [full, words-only]
  set: *ranker
