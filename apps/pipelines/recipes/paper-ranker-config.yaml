# The paper's network and loss, with sizes from the ranges that it searched. With dropout, the margin loss often collapses.
task: ranker
scorer:
  kind: lstm
  lstmUnits: 64
  ffl1Units: 256
  ffl2Units: 400
  tagDim: 32
  keepLstm: 1
  keepFfl1: 1
  keepFfl2: 1
  batching: free
batchSize: 16
learningRate: 0.001
decay: 0.7
clip: 10
epochs: 5
