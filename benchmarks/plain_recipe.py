"""What one would write without factspan: BM25, a reranking of 20, and base DeBERTa in float32 on the best two.

It borrows factspan's splitter and ready-made index, so that neither counts against it. Usage: TEXTS OUT
"""

import json
import sys
from pathlib import Path

from sentence_transformers import CrossEncoder

from factspan.tasks.detectors.claims import split_claims
from factspan.tasks.detectors.judge import BASE
from factspan.tasks.retrieval.corpus import Corpus
from factspan.tasks.retrieval.ranking import RERANKER
from factspan.warehouse.home import Home

texts, out = map(Path, sys.argv[1:])
index = Corpus(Home.open()).snapshot().indexes["en"]
reranker, nli = (CrossEncoder(str(model.folder()), model_kwargs={"dtype": "float32"}) for model in (RERANKER, BASE))
splits = [split_claims(json.loads(line)["text"]) for line in texts.read_text().splitlines()]
claims = [claim.statement for split in splits for claim in split]
candidates = [[match.passage.titled() for match in index.search(claim, 20)] for claim in claims]
scores = iter(reranker.predict([(claim, text) for claim, its in zip(claims, candidates, strict=True) for text in its]))
premises = [" ".join(sorted(its, key=lambda _: -next(scores))[:2]) for its in candidates]
logits = iter(nli.predict(list(zip(premises, claims, strict=True))).tolist())
with out.open("w") as file:
    for split in splits:
        judged = []
        for claim in split:
            supported, not_found, contradicted = next(logits)
            verdict = "contradicted" if contradicted > max(supported, not_found) else "other"
            probs = {"supported": supported, "contradicted": contradicted}
            judged.append({"start": claim.start, "end": claim.end, "verdict": verdict, "probs": probs})
        print(json.dumps({"claims": judged}), file=file)
