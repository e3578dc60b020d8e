# HalluciGen's 638 test inputs for detection. They have no labels.
data:
  hallucigen:
    - ../../shared/data/hallucigen/paraphrase/test_detection_en.csv
    - ../../shared/data/hallucigen/paraphrase/test_detection_sv.csv
    - ../../shared/data/hallucigen/translation/test_detection.de-en.jsonl
    - ../../shared/data/hallucigen/translation/test_detection.en-de.jsonl
    - ../../shared/data/hallucigen/translation/test_detection.en-fr.jsonl
    - ../../shared/data/hallucigen/translation/test_detection.fr-en.jsonl
