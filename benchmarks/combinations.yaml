# As lucifer-a.yaml, with a quarter each of TF, FT, TT and FF.
data:
  fever: ../../shared/data/fever/paper_dev.jsonl
  size: 1000
  pages: held_out
  combinations: all
corpus:
  name: fever-subset
  add: [../../shared/data/fever/wiki-subset.jsonl]
