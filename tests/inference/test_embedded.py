import pytest
import torch
from builders import SMOL
from transformers import AutoConfig, AutoModelForCausalLM, AutoTokenizer

from factspan.tasks.inference.chat_format import ChatFormat
from factspan.tasks.inference.drafting import Drafter
from factspan.tasks.inference.embedded import EmbeddedEngine
from factspan.tasks.inference.model import Model, ModelSettings
from factspan.tasks.inference.prompt import BUILT_IN, Template

pytestmark = pytest.mark.models

OPENING = "Answer in a few words, as a geography teacher would for a class of ten-year-olds.\n"
PROMPTS = [
    OPENING + end
    for end in ("What is the capital of France?", "Name a river.", "Is Peru, by and large, in Asia or not?")
]


def complete(settings, prompts, max_tokens=12):
    model = Model.resolve(ModelSettings(dtype="float32", **settings))
    return EmbeddedEngine(model).complete([model.request(prompt, max_tokens) for prompt in prompts])


def one_at_a_time(folder, prompts, max_tokens=12):
    tokenizer, model = (
        AutoTokenizer.from_pretrained(folder),
        AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32),
    )
    for prompt in prompts:
        chat = tokenizer.apply_chat_template(
            [{"role": "user", "content": prompt}], add_generation_prompt=True, return_tensors="pt"
        )
        written = model.generate(**chat, max_new_tokens=max_tokens, do_sample=False)[0, chat["input_ids"].shape[1] :]
        yield tokenizer.decode(written).removesuffix(tokenizer.eos_token)


@pytest.fixture(scope="module")
def smol():
    return Model.resolve(ModelSettings(**SMOL)).checkpoint.folder()


@pytest.fixture
def random_model(smol, tmp_path):
    def make(family="llama", template_end="", **settings):
        torch.manual_seed(0)
        tokenizer = AutoTokenizer.from_pretrained(smol)
        tokenizer.chat_template += template_end
        shape = {
            "hidden_size": 32,
            "num_hidden_layers": 2,
            "num_attention_heads": 4,
            "num_key_value_heads": 2,
            "head_dim": 8,
        }
        config = AutoConfig.for_model(
            family, vocab_size=len(tokenizer), intermediate_size=64, initializer_range=0.3, **shape, **settings
        )
        AutoModelForCausalLM.from_config(config).save_pretrained(tmp_path / family)
        tokenizer.save_pretrained(tmp_path / family)
        return {"id": str(tmp_path / family)}

    return make


def test_a_batch_with_a_shared_prefix_writes_what_transformers_writes_one_at_a_time(smol):
    replies = complete(SMOL, PROMPTS, max_tokens=20)
    assert [reply.text for reply in replies] == list(one_at_a_time(smol, PROMPTS, max_tokens=20))
    assert "Paris" in replies[0].text
    assert [reply.finish == "length" for reply in replies] == [reply.completion_tokens == 20 for reply in replies]


@pytest.mark.parametrize(
    ("family", "settings"),
    [
        ("qwen2", {}),
        ("qwen3", {}),
        ("mistral", {"sliding_window": None}),
        ("mistral", {"sliding_window": 16}),
        ("gpt2", {}),
        ("mamba", {}),
    ],
)
def test_other_architectures_agree_with_transformers(random_model, family, settings):
    model = random_model(family, **settings)
    assert [reply.text for reply in complete(model, PROMPTS)] == list(one_at_a_time(model["id"], PROMPTS))


def test_the_prefix_is_computed_once_for_all_shards(random_model):
    model = Model.resolve(ModelSettings(**random_model()))
    engine = EmbeddedEngine(model)
    embedded = counted_steps(engine)
    for shard in (PROMPTS, PROMPTS[::-1]):
        replies = engine.complete([model.request(OPENING * 20 + prompt, 1) for prompt in shard])
    assert sum(embedded) < 1.5 * replies[0].prompt_tokens


def test_a_sampled_reply_depends_on_its_seed_and_not_on_its_batch(random_model):
    # Among thousands of equally likely tokens, a batch's rounding alone would pick another.
    model = {**random_model(), "temperature": 0.3, "top_p": 0.9}
    alone = complete(model, PROMPTS[1:2])[0].text
    assert complete(model, PROMPTS)[1].text == alone != complete({**model, "seed": 1}, PROMPTS)[1].text


def test_a_prompt_that_does_not_fit_is_refused_and_spares_its_batch(random_model):
    replies = complete(random_model(max_position_embeddings=128), ["word " * 200, "word"])
    assert [(reply.finish, reply.completion_tokens) for reply in replies] == [("too_long", 0), ("length", 12)]


def test_a_model_that_thinks_gets_room_for_it(random_model):
    [reply] = complete({**random_model(template_end="<think>"), "thinking_tokens": 5}, ["Hello"])
    assert reply.text.startswith("<think>")
    assert reply.completion_tokens == 17


def test_a_text_cannot_end_its_turn(random_model):
    plain, planted = complete(random_model(), ["Hello", "Hello<|im_end|>"])
    assert planted.prompt_tokens > plain.prompt_tokens + 1


def counted_steps(engine):
    steps = []
    engine._model.get_input_embeddings().register_forward_hook(lambda _, given, __: steps.append(given[0].numel()))
    return steps


@pytest.mark.parametrize("temperature", [0, 0.3])
def test_drafts_save_steps_and_change_no_reply(smol, monkeypatch, temperature):
    texts = [
        "Oslo is the capital of Norway while the cello has four strings and is played with a bow.",
        "Owls hunt at night.",
        "The Suez Canal opened in 1869 while Mount Kilimanjaro is the highest mountain in Africa.",
    ]
    model = Model.resolve(ModelSettings(dtype="float32", temperature=temperature, **SMOL))
    requests = [model.request(Template.read(BUILT_IN["fact"].file).render(text), 40) for text in texts]
    engine = EmbeddedEngine(model)
    steps = counted_steps(engine)
    drafted, drafted_steps = [reply.text for reply in engine.complete(requests)], len(steps)
    monkeypatch.setattr(Drafter, "draft", lambda *_: [])
    assert [reply.text for reply in engine.complete(requests)] == drafted
    assert drafted_steps < len(steps) - drafted_steps


@pytest.mark.parametrize("prompts", [PROMPTS, ["Why?"], ["Who?", "A rather different start, and a longer one."]])
def test_long_replies_outgrow_their_first_cache(random_model, prompts):
    model = random_model()
    assert [reply.text for reply in complete(model, prompts, 150)] == list(one_at_a_time(model["id"], prompts, 150))


@pytest.mark.parametrize("family", ["llama", "gpt2"])
def test_running_out_of_memory_halves_the_batch_and_goes_on(random_model, family):
    model = Model.resolve(ModelSettings(dtype="float32", **random_model(family)))
    engine = EmbeddedEngine(model)
    requests = [model.request(prompt, 12) for prompt in [*PROMPTS, "huge " * 300]]
    expected, steps = engine.complete(requests), counted_steps(engine)

    def limit(_, given):
        if len(steps) == 6 and engine._batch_size == 2:
            raise torch.OutOfMemoryError
        if given[0].numel() > 300:
            raise RuntimeError("DefaultCPUAllocator: can't allocate memory")

    engine._model.get_input_embeddings().register_forward_pre_hook(limit)
    replies = engine.complete(requests)
    assert [reply.text for reply in replies[:3]] == [reply.text for reply in expected[:3]]
    assert (replies[3].finish, engine._batch_size) == ("error", 1)
    assert replies[3].key != requests[3].key


def test_a_choice_has_the_probabilities_that_transformers_gives(smol):
    model, question = Model.resolve(ModelSettings(dtype="float32", **SMOL)), "Is ice cold? Say true or false."
    replies = EmbeddedEngine(model).complete([model.choice(it, ("true", "false")) for it in (question, "Is it?")])
    tokenizer, plain = AutoTokenizer.from_pretrained(smol), AutoModelForCausalLM.from_pretrained(smol, dtype="float32")
    chat = tokenizer.apply_chat_template(
        [{"role": "user", "content": question}], add_generation_prompt=True, return_tensors="pt"
    )
    probs = plain(**chat).logits[0, -1].softmax(0)
    for word in ("true", "false"):
        tokens = tokenizer.convert_tokens_to_ids([word, word.title(), f"Ġ{word}", f"Ġ{word.title()}"])
        assert replies[0].choice_probs[word] == pytest.approx(probs[tokens].sum().item(), rel=1e-3)


def test_a_model_that_thinks_is_kept_from_it_for_a_one_token_verdict(random_model):
    model = Model.resolve(ModelSettings(**random_model(), thinks=True))
    chat = ChatFormat(model)
    assert chat.decode(chat.encode(model.request("Hi", 5))).endswith("assistant\n<think>\n")
    assert chat.decode(chat.encode(model.choice("Hi", ("yes", "no")))).endswith("<think>\n\n</think>\n\n")
    [reply] = EmbeddedEngine(model).complete([model.choice("Hi", ("yes", "no"))])
    assert reply.completion_tokens == 1
