# Checks a file of your own texts, each against its `source`, else its `reference`, else the corpus.
data:
  texts: {{ data }}  # JSON lines, JSON, CSV, TSV, Parquet or Excel
  # columns: {text: answer, source: chunks.text}  # where yours have other names
  # group_by: [model, prompt_version]             # rates for each value (default: model)
  # label: is_wrong                               # your own labels, to measure the detector
detectors: [evidence]  # `tagger` marks single words, in any language
