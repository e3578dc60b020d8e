# The evidence detector on interwoven claims, from pages that it was not fitted to.
data:
  kind: lucifer-m
  fever: ../../shared/data/fever/paper_dev.jsonl
  size: 200
  derived: 30
  pages: held_out
corpus:
  name: fever-subset
  add: [../../shared/data/fever/wiki-subset.jsonl]
