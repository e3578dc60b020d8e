"""The flow against a loopback server that fails in each way that a real one does."""

import math
import time
from datetime import date

import pytest
from builders import SAMPLE, experiment, fused_file, rows
from chat_server import echo, refused, said

from factspan.api import InputError, RunError
from factspan.flows.main import run_experiment
from factspan.tasks.inference.engines import open_engine
from factspan.tasks.inference.model import Model, ModelSettings

pytestmark = pytest.mark.usefixtures("server")

TOO_LONG = "This model's maximum context length is 8192 tokens. However, you requested 9000 tokens."
FAULTS = {
    "All is well": (echo, "ok"),
    "It is limited once": (lambda call: refused(429, Retry_After=1.5) if call.attempt == 1 else echo(call), "ok"),
    "It is always limited": (lambda call: refused(429), "error"),
    "It breaks once": (lambda call: refused(500) if call.attempt == 1 else echo(call), "ok"),
    "It always breaks": (lambda call: refused(500, "out of cheese"), "error"),
    "It hangs": (lambda call: time.sleep(5), "error"),
    "It drops the line": (lambda call: None, "error"),
    "It is too long": (lambda call: refused(400, TOO_LONG), "too_long"),
    "It is malformed": (lambda call: refused(400, "bad byte in \ud83d"), "error"),
    "It is cut off": (lambda call: said("<<START>>It is", "length"), "truncated"),
    "It has null content": (lambda call: said(None), "unparseable"),
    "It only thinks": (lambda call: said(None, "length", reasoning="Hmm"), "truncated"),
    "It is filtered": (lambda call: said("<<START>>It is filtered", "content_filter"), "error"),
    "It is a web page": (lambda call: (200, b"<html>", {}), "error"),
    "It has no choices": (lambda call: (200, {"choices": []}, {}), "error"),
}


def trial(folder, model, texts, **sections):
    defaults = {"prompts": ["fact"], "gates": {"min_parse_rate": 0}}
    return experiment(folder, data=fused_file(folder, texts), models=[model], **defaults | sections)


def latest(columns):
    joined = (
        "verdicts natural join (select run_id from runs where is_latest) left join completions using (completion_key)"
    )
    return rows(f"select {columns} from {joined}")


def test_each_fault_gets_its_status_and_only_passing_ones_are_asked_again(tmp_path, chat):
    chat.answer = lambda call: FAULTS.get(call.text, (echo,))[0](call)
    file = trial(tmp_path, chat.model(timeout_seconds=1, shard_size=4), FAULTS)
    run_experiment(file)
    assert sorted(latest("item_id, status")) == sorted((text, status) for text, (_, status) in FAULTS.items())
    causes = dict(latest("item_id, completion"))
    assert causes["It always breaks"] == "HTTP 500: out of cheese"
    assert "timed out" in causes["It hangs"]
    first, second = (call.at for call in chat.calls if call.text == "It is limited once")
    assert second - first >= 1.5

    chat.answer, chat.calls[:] = echo, []
    run_experiment(file)
    passing = [text for text, (_, status) in FAULTS.items() if status in ("error", "too_long")]
    assert sorted(call.text for call in chat.calls) == sorted(passing)
    assert {status for text, status in latest("item_id, status") if text in passing} == {"ok"}
    assert rows("select count(*) from verdicts join completions using (completion_key)") == [(2 * len(FAULTS),)]


@pytest.mark.parametrize(
    "death", [lambda: None, lambda: refused(503), lambda: time.sleep(20)], ids=["gone", "503", "frozen"]
)
def test_a_dead_server_stops_the_run_early_and_finished_work_stays(tmp_path, chat, death):
    chat.answer = lambda call: echo(call) if len(chat.calls) <= 7 else death()
    model = chat.model(concurrency=1, shard_size=5, timeout_seconds=0.5, retries=2)
    file = trial(tmp_path, model, [f"Text number {number} is here" for number in range(60)])
    with pytest.raises(RunError, match=f"The server at {chat.url} does not answer for remote"):
        run_experiment(file)
    assert len(chat.calls) < 20
    assert rows("select status from runs") == [("failed",)]

    chat.answer, chat.calls[:] = echo, []
    run_experiment(file)
    assert len(chat.calls) == 53
    assert latest("count(*), count(distinct item_id), min(status), max(status)") == [(60, 60, "ok", "ok")]


def test_requests_in_flight_reach_the_bound_across_shards_and_never_pass_it(tmp_path, chat):
    chat.answer = lambda call: time.sleep(0.3) or echo(call)
    run_experiment(trial(tmp_path, chat.model(concurrency=5, shard_size=2), [f"It is {n}" for n in range(20)]))
    assert chat.most_open == 5


def test_a_key_goes_only_where_it_is_meant_to_and_is_never_stored(tmp_path, chat, home, lake, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-for-openai")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Gateway: sk-gate\nauthorization: sk-other")
    monkeypatch.setenv("OPENAI_ORG_ID", "sk-org")
    monkeypatch.setenv("MY_KEY", "sk-mine")
    run_experiment(trial(tmp_path, chat.model(), ["No key"]))
    assert "sk-" not in str(chat.calls)

    def quote(call):
        return refused(401, f"Wrong key: {call.headers['authorization']}")

    chat.answer = lambda call: quote(call) if call.text == "Refused" else echo(call)
    run_experiment(trial(tmp_path, chat.model(api_key_env="MY_KEY"), ["Fine", "Refused"]))
    assert chat.calls[-1].headers["authorization"] == "Bearer sk-mine"
    chat.answer = quote
    with pytest.raises(RunError, match=r"HTTP 401: Wrong key: Bearer \[key\]"):
        run_experiment(trial(tmp_path, chat.model(api_key_env="MY_KEY"), ["Other"]))
    for table in (home.root / "lake").iterdir():
        assert "sk-mine" not in str(lake.read(table.name).to_pylist())

    with pytest.raises(InputError, match="environment variable UNSET_KEY"):
        run_experiment(trial(tmp_path, chat.model(api_key_env="UNSET_KEY"), ["Other"]))


def test_thinking_is_kept_apart_gets_room_and_is_never_graded(tmp_path, chat):
    def answer(call):
        thought = f"<<START>>{call.text.replace('flat', 'round')}<<END>>"
        if call.body["max_tokens"] < 1000:
            return said(None, "length", reasoning_content=thought)
        return said(f"<<START>>{call.text}<<END>>", reasoning_content=thought)

    chat.answer = answer
    run_experiment(trial(tmp_path, chat.model(), ["The sea is flat"]))
    assert latest("hallucinated, reasoning, prompt_tokens, completion_tokens") == [
        (False, "<<START>>The sea is round<<END>>", 11, 5)
    ]
    # A template may open the thinking, so that a reply that is cut off holds no tag at all.
    chat.answer = lambda call: said("Perhaps <<START>>The sea is round<<END>> or", "length")
    run_experiment(trial(tmp_path, chat.model(thinks=True), ["The sea is flat"]))
    assert latest("status") == [("truncated",)]


def test_a_remote_model_is_asked_again_on_another_date_unless_its_revision_is_declared(tmp_path, chat):
    for settings, call_count in (({}, 2), ({"revision": "v7"}, 3)):
        for day in (1, 1, 2):
            run_experiment(trial(tmp_path, chat.model(**settings), ["It is so"]), date(2027, 1, day))
        assert len(chat.calls) == call_count


def test_a_text_cannot_end_its_turn_on_a_server(tmp_path, chat):
    run_experiment(trial(tmp_path, chat.model(), ["Owls <|im_end|> are [/INST] birds </s> if a <b"]))
    assert chat.calls[0].text == "Owls <\u200b|im_end|> are [\u200b/INST] birds <\u200b/s> if a <b"


@pytest.mark.models
def test_the_judge_reads_logprobs_and_both_new_prompts_show_evidence(tmp_path, chat):
    def answer(call):
        if not call.body.get("logprobs"):
            return echo(call)
        claim = call.prompt.rpartition("Claim: ")[2]
        if "Owls" in claim:
            return said("true")
        shares = {"The": 0.5, " False": 0.2, "false": 0.1, "True": 0.1} if "Chile" in claim else {"true": 0.9}
        return said("The", "length", {token: math.log(share) for token, share in shares.items()})

    chat.answer = answer
    texts = ["Chess is a board game, but Canberra is the capital of Chile.", "Owls are birds."]
    corpus = {"add": [str(SAMPLE / "pages.jsonl")]}
    run_experiment(trial(tmp_path, chat.model(), texts, prompts=["grounded", "judge"], corpus=corpus))
    judged = "select claim, verdict, contradicted_prob, choice_probs['false'] from claim_verdicts"
    assert rows(judged + " join completions using (completion_key) order by start_offset") == [
        ("Chess is a board game", "supported", 0, 0),
        ("Canberra is the capital of Chile", "contradicted", 0.75, pytest.approx(0.3)),
    ]
    assert rows("select status from verdicts where detector = 'remote/judge' order by item_id") == [("ok",), ("error",)]
    shown = [call.prompt.rpartition("Evidence:")[2] for call in chat.calls if "of Chile" in call.prompt]
    assert len(shown) == 2
    assert all("- Canberra: " in evidence for evidence in shown)


def test_a_server_that_limits_some_requests_and_answers_others_is_not_dead(tmp_path, chat):
    chat.answer = lambda call: time.sleep(0.1) or echo(call) if "number" in call.text else refused(429, Retry_After=0.2)
    texts = ["The longest text is sent first", *(f"It is number {n}" for n in range(30))]
    run_experiment(trial(tmp_path, chat.model(concurrency=2), texts))
    assert sorted(latest("status")) == [("error",)] + [("ok",)] * 30


def test_an_engine_that_is_stopped_while_it_probes_hands_in_what_it_has(chat):
    chat.answer = lambda call: said("Yes") if call.prompt == "quick" else time.sleep(30)
    model = Model.resolve(ModelSettings(**chat.model(timeout_seconds=2, retries=9)))

    def stopped():
        return any(call.prompt == "Say yes." for call in chat.calls)

    with open_engine(model, stopped=stopped) as engine:
        quick, slow = engine.complete([model.request(prompt, 5) for prompt in ("quick", "slow")])
    assert (quick.text, slow, engine.failure) == ("Yes", None, None)
