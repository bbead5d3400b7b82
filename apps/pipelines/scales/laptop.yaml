# Every variant at a size for a CPU: a few hours in all.
# The reader's variants differ only in their features and entity losses, and see the same batches.
lambada:
  examples: 500000
  set:
    dim: 64
    featureDim: 8
    speakerDim: 8
    minCount: 20
    maxWords: 30000
    dropout: 0.1
    learningRate: 0.003
    beta1: 0.9
    clip: 10
    decay: 0.7
    epochs: 2
    moreWhileImproving: false
    validationsPerEpoch: 4
cbt:
  examples: 108000
  set:
    dim: 32
    featureDim: 8
    speakerDim: 8
    minCount: 50
    maxWords: 30000
    dropout: 0.2
    learningRate: 0.003
    beta1: 0.9
    clip: 10
    decay: 0.7
    epochs: 2
    moreWhileImproving: false
    validationsPerEpoch: 4
# The rows keep their tuned sizes. A higher rate makes up for the fewer steps.
shell-nouns: &ranker
  seeds: [1, 2, 3]
  vectors: true
  set: { batching: free, batchSize: 32, learningRate: 0.001, decay: 0.7, steps: 480 }
anaphora: *ranker
