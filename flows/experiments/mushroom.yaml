# Mu-SHROOM's validation split, from the Hugging Face hub or from `--data FOLDER`, read against the default corpus.
# The shipped tagger was trained on this split, so its scores here are too high. `mushroom: test` is fair to it.
data: {mushroom: validation}
detectors: [tagger]
