# The ranges, sampler and number of trials of Marasović, Born, Opitz and Frank.
preset: anaphora/paper
sampler: tpe
trials: 10
space:
  lstmUnits: { type: log-integer, low: 30, high: 150 }
  ffl1Units: { type: log-integer, low: 200, high: 800 }
  ffl2Units: { type: log-integer, low: 400, high: 2000 }
  tagDim: { type: log-integer, low: 30, high: 100 }
  clip: { type: uniform, low: 1, high: 100 }
  minCount: { type: uniform, low: 1, high: 10 }
  l2: { type: log-uniform, low: 1e-7, high: 1e-2 }
  keepLstm: { type: uniform, low: 0.5, high: 1 }
  keepFfl1: { type: uniform, low: 0.5, high: 1 }
  keepFfl2: { type: uniform, low: 0.5, high: 1 }
  keepInput: { type: uniform, low: 0.8, high: 1 }
