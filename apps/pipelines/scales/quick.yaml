# A first look at real corpora, in minutes: each experiment's two main variants, small and briefly trained.
lambada:
  only: [attsum, attsum-feat]
  books: 60
  examples: 40000
  set:
    dim: 32
    featureDim: 8
    speakerDim: 8
    minCount: 20
    dropout: 0
    batchSize: 32
    learningRate: 0.01
    beta1: 0.9
    clip: 10
    decay: 0.7
    epochs: 1
    moreWhileImproving: false
    validationsPerEpoch: 4
cbt:
  only: [attsum, attsum-feat]
  books: 16
  examples: 8000
  # The official training file is used whole, so the steps are limited too.
  set:
    dim: 32
    featureDim: 8
    speakerDim: 8
    minCount: 20
    dropout: 0
    batchSize: 32
    learningRate: 0.01
    beta1: 0.9
    clip: 10
    decay: 0.7
    epochs: 1
    moreWhileImproving: false
    validationsPerEpoch: 4
    steps: 250
shell-nouns:
  only: [full, words-only]
  set: &ranker
    wordDim: 32
    tagDim: 16
    lstmUnits: 32
    ffl1Units: 64
    ffl2Units: 64
    l2: 1e-5
    batching: free
    batchSize: 16
    learningRate: 0.003
    epochs: 8
    steps: 320
anaphora:
  only: [full, words-only]
  set: *ranker
