# Random search over the keys that Hoang, Wiseman and Rush tuned. The ranges are ours, and sized for a CPU.
# For CBT-NE, add --preset cbt/default.
preset: lambada/default
sampler: random
trials: 20
space:
  dim: { type: choice, values: [32, 48, 64, 96, 128] }
  learningRate: { type: log-uniform, low: 5e-4, high: 1e-2 }
  dropout: { type: uniform, low: 0, high: 0.5 }
  beta1: { type: choice, values: [0.7, 0.9] }
  clip: { type: choice, values: [1, 10] }
  entityLoss: { type: choice, values: [none, repeat, order] }
  entityTypes: { type: integer, low: 2, high: 5 }
  entityTokens: { type: log-integer, low: 2, high: 100 }
