# A small night on the sample's model-written claims and pages. Its scores measure nothing.
data:
  fever: sample/claims.jsonl
  size: 8
corpus:
  name: sample
  add: [sample/pages.jsonl]
nightly:
  timezone: UTC
  fresh: 4
