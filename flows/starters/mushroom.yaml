# Scores word-level spans by Mu-SHROOM's IoU and Spearman.
data:
  mushroom: {{ data }}  # files or a folder, or a split on the Hugging Face hub
  # languages: [en, es]
  # references: references/  # rows of id and reference; without them the corpus is the evidence
detectors: [tagger]  # it was trained on the validation split, so its scores there are too high
