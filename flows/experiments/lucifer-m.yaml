# 100 machine-made sentences of interwoven claims, and 20 derived falsehoods, against the default corpus.
data:
  kind: lucifer-m
  fever: paper_dev
  pages: held_out
  derived: 20
