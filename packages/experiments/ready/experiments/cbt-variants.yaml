# The six reader variants on CBT-NE, with the settings of Hoang, Wiseman and Rush.
data: cbt
variants:
  attsum: { preset: cbt/attsum }
  attsum-l1: { preset: cbt/attsum-l1 }
  attsum-l2: { preset: cbt/attsum-l2 }
  attsum-feat: { preset: cbt/attsum-feat }
  attsum-feat-l1: { preset: cbt/attsum-feat-l1 }
  attsum-feat-l2: { preset: cbt/attsum-feat-l2 }
