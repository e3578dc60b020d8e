# The evidence detector on 1,000 sentences from FEVER's published dev split. It reads the default corpus, so load
# FEVER's Wikipedia dump first: factspan corpus add wiki-pages/
data:
  fever: paper_dev
  size: 1000
  pages: held_out
detectors: [evidence]
