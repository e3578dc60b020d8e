import psutil
import pytest
from builders import SAMPLE, SMOL, eventually, experiment, is_gone, rows

# Compiling would take longer than these few requests.
VLLM = {**SMOL, "name": "served", "engine": "vllm", "dtype": "float32", "vllm_args": ["--enforce-eager"]}


def server_processes(flow):
    servers = [child for child in flow.children() if "serve" in child.cmdline()]
    return servers + [child for server in servers for child in server.children(recursive=True)]


def has_replies(home):
    return any((home.root / "lake" / "completions").glob("*.parquet"))


def test_a_flow_starts_vllm_gets_the_embedded_engines_answers_and_stops_it(tmp_path, start, home):
    file = experiment(
        tmp_path,
        corpus={"add": [str(SAMPLE / "pages.jsonl")]},
        models=[{**VLLM, "shard_size": 4, "concurrency": 4}, {**SMOL, "name": "embedded", "dtype": "float32"}],
        prompts=["fact", "grounded", "judge"],
        gates={"min_parse_rate": 0},
    )
    flow = start(file)
    eventually(lambda: has_replies(home) or flow.poll() is not None, 400)
    processes = server_processes(flow)
    listening = {it.laddr.ip for process in processes for it in process.net_connections() if it.status == "LISTEN"}
    assert flow.wait(400) == 0, flow.stdout.read()
    assert listening == {"127.0.0.1"}
    assert all(map(is_gone, processes))

    def of(model, columns, table):
        return rows(
            f"select prompt, item_id, {columns} from {table} join detectors using (run_id, detector) "
            "join completions using (completion_key) where model = $model order by all",
            model=model,
        )

    replies = "completion, finish, prompt_tokens, hard_labels"
    assert len(of("served", replies, "verdicts")) == 16
    assert of("served", replies, "verdicts") == of("embedded", replies, "verdicts")
    served, embedded = (
        of(name, "start_offset, contradicted_prob", "claim_verdicts") for name in ("served", "embedded")
    )
    assert len(served) == 16
    assert [row[-1] for row in served] == pytest.approx([row[-1] for row in embedded], abs=2e-3)

    # With every reply stored, no server is needed.
    again = start(file, FACTSPAN_VLLM="missing")
    assert again.wait(200) == 0, again.stdout.read()


@pytest.mark.parametrize("victim", ["flow", "server"])
def test_nothing_is_left_after_kill_9_and_finished_replies_stay(tmp_path, start, home, victim):
    flow = start(experiment(tmp_path, models=[{**VLLM, "shard_size": 1, "concurrency": 1, "retries": 1}]))
    eventually(lambda: has_replies(home) or flow.poll() is not None, 400)
    processes = server_processes(flow)
    assert len(processes) > 2
    psutil.Process.kill(flow if victim == "flow" else processes[0])
    eventually(lambda: all(map(is_gone, processes)))
    if victim == "server":
        assert flow.wait(100) == 1
        assert "does not answer for served" in flow.stdout.read()
    assert has_replies(home)


def test_a_failed_start_shows_vllms_own_cause(tmp_path, start):
    flow = start(experiment(tmp_path, models=[{**VLLM, "gpus": 2}]), CUDA_VISIBLE_DEVICES="0,1")
    assert flow.wait(400) == 1
    output = flow.stdout.read()
    assert "attention heads (9) must be divisible by tensor parallel size (2)" in output
    assert "Traceback" not in output
