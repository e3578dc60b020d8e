# The evidence detector on 1,000 sentences, from pages that its defaults were not fitted to.
data:
  fever: ../../shared/data/fever/paper_dev.jsonl
  size: 1000
  pages: held_out
corpus:
  name: fever-subset
  add: [../../shared/data/fever/wiki-subset.jsonl]
