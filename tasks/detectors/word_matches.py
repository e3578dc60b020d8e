"""Matches each word of a text with the likest word of its source, across languages."""

from functools import cached_property
from typing import TYPE_CHECKING, Any

from ...warehouse.lake import Lake
from ..inference.hub import Checkpoint
from ..inference.pair_scorer import Logits, Pair, PairScorer
from ..tagging.words import words_of

if TYPE_CHECKING:
    import torch
    from sentence_transformers import SentenceTransformer
    from tokenizers import Tokenizer

LABSE = Checkpoint("sentence-transformers/LaBSE", "836121a0533e5664b21c7aacc5d22951f2b8b25b")
MAX_TOKENS = 500


class WordMatcher(PairScorer):
    """Gives the two texts' cosine, the mean of the source words' best matches, and each other word's best."""

    def __init__(self, lake: Lake) -> None:
        super().__init__(lake, LABSE, "Matching words", ["sentence", "source", "words"], MAX_TOKENS)

    def fits(self, text: str) -> bool:
        return len(text) < 20 * MAX_TOKENS and len(self._tokenizer.encode(text)) <= MAX_TOKENS

    def _predict(self, pairs: list[Pair]) -> Logits:
        texts = list(dict.fromkeys(text for pair in pairs for text in pair))
        outputs: Any = self._model.encode(texts, output_value=None, show_progress_bar=False)
        read = {text: self._vectors(text, output) for text, output in zip(texts, outputs, strict=True)}
        rows = []
        for (whole, words), (own_whole, own_words) in ((read[source], read[text]) for source, text in pairs):
            cosines = own_words @ words.T
            rows.append([float(whole @ own_whole), float(cosines.amax(0).mean()), *cosines.amax(1).tolist()])
        return rows

    def _vectors(self, text: str, output: dict[str, torch.Tensor]) -> tuple[torch.Tensor, torch.Tensor]:
        from torch.nn.functional import normalize

        offsets = self._tokenizer.encode(text).offsets
        tokens = output["token_embeddings"][: len(offsets)].float().cpu()
        inside = [[start < word.end and word.start < end for start, end in offsets] for word in words_of(text)]
        return output["sentence_embedding"].float().cpu(), normalize(tokens.new_tensor(inside) @ tokens)

    @cached_property
    def _tokenizer(self) -> Tokenizer:
        from tokenizers import Tokenizer

        tokenizer = Tokenizer.from_file(str(LABSE.folder(weights=False) / "tokenizer.json"))
        tokenizer.no_truncation()
        tokenizer.no_padding()
        return tokenizer

    @cached_property
    def _model(self) -> SentenceTransformer:
        from ..inference.embedder import open_embedder

        model = open_embedder(LABSE)
        model.max_seq_length = MAX_TOKENS
        return model
