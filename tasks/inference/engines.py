"""Opens the engine that a model's settings name. Each is imported only when it is needed."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager

from ...warehouse.home import Home
from .model import Model
from .requests import Engine, Stopped


def require_engine(model: Model) -> None:
    """Refuse at once what `open_engine` could not open on this machine."""
    if model.settings.engine == "openai":
        from .openai_engine import api_key

        api_key(model.settings)
    elif model.settings.engine == "vllm":
        from .vllm_install import vllm_program

        vllm_program(Home.open())


@contextmanager
def open_engine(model: Model, gpus: Sequence[str] = (), stopped: Stopped = lambda: False) -> Iterator[Engine]:
    """Leaving the block frees the memory that the model held."""
    settings = model.settings
    if settings.engine == "openai":
        from .openai_engine import OpenAIEngine

        with OpenAIEngine(settings, stopped).connected() as engine:
            yield engine
    elif settings.engine == "vllm":
        from .chat_format import ChatFormat
        from .vllm_engine import VllmEngine
        from .vllm_server import vllm_server

        chat = ChatFormat(model)
        with (
            vllm_server(model, min(chat.context, settings.context_tokens), gpus, stopped) as server,
            VllmEngine(settings, chat, server, stopped).connected() as engine,
        ):
            yield engine
    else:
        from .embedded import EmbeddedEngine

        with closing(EmbeddedEngine(model, stopped)) as engine:
            yield engine
