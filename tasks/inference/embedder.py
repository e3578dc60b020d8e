"""Opens a sentence embedding model on the best device."""

from weakref import WeakValueDictionary

from sentence_transformers import SentenceTransformer
from transformers.utils import logging

from .hardware import best_device, best_dtype
from .hub import Checkpoint
from .packed_linear import pack_linears

_OPEN_EMBEDDERS = WeakValueDictionary[object, SentenceTransformer]()


def open_embedder(checkpoint: Checkpoint) -> SentenceTransformer:
    """Return the model that another caller still holds, or else load it."""
    if (model := _OPEN_EMBEDDERS.get((checkpoint, best_device()))) is not None:
        return model
    logging.disable_progress_bar()
    device, folder = best_device(), str(checkpoint.folder())
    model = SentenceTransformer(folder, device=str(device), model_kwargs={"dtype": best_dtype(device)})
    if device.type == "cpu":
        pack_linears(model[0])
    _OPEN_EMBEDDERS[checkpoint, device] = model
    return model
