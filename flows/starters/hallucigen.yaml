# Picks the hallucination out of two paraphrases or translations.
data:
  hallucigen: {{ data }}  # rows of source, hyp1, hyp2 and label, as `factspan build hallucigen` writes
  # generators: [HuggingFaceTB/SmolLM2-1.7B-Instruct]  # let these write the pairs, for the cross-model matrix
detectors:
  - entailment
  # - {use: chooser, model: HuggingFaceTB/SmolLM2-1.7B-Instruct}
