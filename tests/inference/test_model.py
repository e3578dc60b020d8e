import pytest
from builders import experiment

from factspan.api import InputError
from factspan.flows.catalog import read_experiment
from factspan.tasks.inference.hub import Checkpoint
from factspan.tasks.inference.model import Model, ModelSettings
from factspan.warehouse.lake import content_key

REMOTE = {"id": "llama3:8b", "engine": "openai", "base_url": "http://localhost:1/v1"}


def test_the_key_of_an_embedded_request_is_that_of_storage_format_1():
    model = Model(ModelSettings(id="a/b", temperature=0.5, batch_size=3, shard_size=9), Checkpoint("a/b", "c"))
    assert model.request("Hi", 7).key == content_key({"model": "a/b", "revision": "c"}, {"temperature": 0.5}, "Hi", 7)


def test_a_key_holds_what_can_change_a_reply_and_nothing_else():
    def key(**settings):
        return Model.resolve(ModelSettings(**REMOTE | settings)).request("Hi", 7).key

    assert key() == key(concurrency=2, retries=0, timeout_seconds=5, api_key_env="KEY", name="other")
    assert len({key(), key(base_url="http://localhost:2"), key(extra_body={"top_k": 1}), key(thinks=True)}) == 4


@pytest.mark.parametrize(
    ("model", "cause"),
    [
        ({"id": "a/b", "base_url": "http://localhost"}, "`base_url` needs `engine: openai`"),
        ({"id": "a/b", "engine": "openai"}, "needs a `base_url`"),
        ({**REMOTE, "gpus": 2}, "`gpus` needs `engine: vllm`"),
        ({**REMOTE, "api_key_env": "sk-secret"}, "not the key itself"),
        ({**REMOTE, "base_url": "http://me:secret@localhost"}, "cannot hold a password"),
        ({**REMOTE, "base_url": "http://localhost/?key=secret"}, "cannot hold a password"),
        ({"id": "a/b", "engine": "vllm", "vllm_args": ["--host=0.0.0.0"]}, "sets --host itself"),
        ({"id": "a/b", "engine": "vllm", "vllm_args": ["--hf_token", "secret"]}, "sets --hf-token itself"),
    ],
)
def test_a_setting_that_cannot_act_or_would_store_a_secret_is_refused(tmp_path, model, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        read_experiment(experiment(tmp_path, models=[model]))
    assert "secret" not in str(refusal.value).replace(str(tmp_path), "")
