# Every variant with three seeds, at a size for a CPU.
# The reader's variants differ only in their features and entity losses, and see the same batches.
formatVersion: 2
lambada:
  seeds: [1, 2, 3]
  examples: 96000
  set:
    dim: 32
    featureDim: 8
    speakerDim: 8
    minCount: 20
    maxWords: 30000
    dropout: 0.1
    learningRate: 0.005
    beta1: 0.9
    clip: 10
    decay: 0.7
    epochs: 1
    moreWhileImproving: false
cbt:
  seeds: [1, 2, 3]
  examples: 12000
  set:
    dim: 32
    featureDim: 8
    speakerDim: 8
    minCount: 50
    maxWords: 30000
    dropout: 0.1
    batchSize: 32
    learningRate: 0.005
    beta1: 0.9
    clip: 10
    decay: 0.7
    epochs: 1
    moreWhileImproving: false
# The rows keep their tuned sizes. A higher rate makes up for the fewer steps.
# Dropout is off: with it, the margin loss often collapses before the network has learnt anything.
shell-nouns:
  seeds: [1, 2, 3]
  vectors: learnt
  set:
    batching: free
    batchSize: 16
    learningRate: 0.001
    decay: 0.7
    keepInput: 1
    keepLstm: 1
    keepFfl1: 1
    keepFfl2: 1
anaphora:
  seeds: [1, 2, 3]
  vectors: learnt
  clauses: [embedded, main]
  books: 24
  set:
    batching: free
    batchSize: 16
    learningRate: 0.001
    decay: 0.7
    keepInput: 1
    keepLstm: 1
    keepFfl1: 1
    keepFfl2: 1
    epochs: 1
    validationsPerEpoch: 4
