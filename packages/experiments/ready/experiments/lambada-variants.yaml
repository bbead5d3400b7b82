# The six reader variants on LAMBADA, with the settings of Hoang, Wiseman and Rush.
data: lambada
variants:
  attsum: { preset: lambada/attsum }
  attsum-l1: { preset: lambada/attsum-l1 }
  attsum-l2: { preset: lambada/attsum-l2 }
  attsum-feat: { preset: lambada/attsum-feat }
  attsum-feat-l1: { preset: lambada/attsum-feat-l1 }
  attsum-feat-l2: { preset: lambada/attsum-feat-l2 }
