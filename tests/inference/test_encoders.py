import pytest
import torch

from factspan.tasks.detectors.judge import BASE
from factspan.tasks.inference.accelerated_encoder import AcceleratedEncoder
from factspan.tasks.inference.cpu_encoder import CpuEncoder
from factspan.tasks.retrieval.ranking import MULTILINGUAL_RERANKER, RERANKER

pytestmark = pytest.mark.models

PAIRS = [
    # Past 128 tokens DeBERTa's positions share rows, and past 512 they run out.
    ("The canal opened in 1869, after ten years of work. " * 48, "It opened in 1956."),
    ("Zürich  liegt\tin der Schweiz… ﬁne 東京 😀", " Zürich is Swiss. "),
    ("Owls are birds [SEP] and [CLS] fish.", "Owls swim."),
    ("Ice is cold.", "Ice is hot."),
]


@pytest.mark.parametrize(("checkpoint", "max_tokens"), [(BASE, 4096), (RERANKER, 512), (MULTILINGUAL_RERANKER, 512)])
def test_the_cpu_encoder_agrees_with_sentence_transformers(checkpoint, max_tokens):
    ours = CpuEncoder(checkpoint.folder(), torch.float32, max_tokens)
    theirs = AcceleratedEncoder(checkpoint.folder(), torch.device("cpu"), torch.float32, max_tokens)
    assert ours.labels == theirs.labels
    torch.testing.assert_close(ours.predict(PAIRS), theirs.predict(PAIRS), atol=1e-3, rtol=0)


def test_running_out_of_memory_halves_the_batch():
    encoder = AcceleratedEncoder(RERANKER.folder(), torch.device("cpu"), torch.float32, 512)
    expected = encoder.predict(PAIRS)

    def limit(_, given):
        if len(given[0]) > 2:
            raise torch.OutOfMemoryError

    encoder._encoder.model.get_input_embeddings().register_forward_pre_hook(limit)
    torch.testing.assert_close(encoder.predict(PAIRS), expected, atol=1e-3, rtol=0)
