# HalluciGen's 595 test inputs for generation. The small model shows that the step runs, and writes poor pairs.
data:
  generators: [HuggingFaceTB/SmolLM2-135M-Instruct]
  hallucigen:
    - ../../shared/data/hallucigen/paraphrase/test_generation_en.csv
    - ../../shared/data/hallucigen/paraphrase/test_generation_sv.csv
    - ../../shared/data/hallucigen/translation/test_generation.de-en.jsonl
    - ../../shared/data/hallucigen/translation/test_generation.en-de.jsonl
    - ../../shared/data/hallucigen/translation/test_generation.en-fr.jsonl
    - ../../shared/data/hallucigen/translation/test_generation.fr-en.jsonl
