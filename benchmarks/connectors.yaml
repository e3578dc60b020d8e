# As lucifer-a.yaml, with eight other connectors in turn.
data:
  fever: ../../shared/data/fever/paper_dev.jsonl
  size: 1000
  pages: held_out
  connectors: [and, but, although, because, even though, ", whereas", ", yet", ";"]
corpus:
  name: fever-subset
  add: [../../shared/data/fever/wiki-subset.jsonl]
