# Every variant with its published settings, on all the data: days of CPU time.
lambada:
  blanks: final
  vectors: true
cbt:
  vectors: true
shell-nouns:
  vectors: true
anaphora:
  vectors: true
