import pytest
from builders import SAMPLE, SMOL, experiment, rows

from factspan.cli.main import main

pytestmark = [pytest.mark.models, pytest.mark.usefixtures("server")]


def test_a_dry_run_foretells_the_run_and_loads_no_weights(tmp_path, capsys, monkeypatch, home):
    def forecast(file):
        with monkeypatch.context() as patch:
            # No model can be loaded onto a device that does not exist.
            patch.setenv("FACTSPAN_DEVICE", "nowhere")
            capsys.readouterr()
            assert main(["run", file, "--dry-run"]) == 0
        lines = [line.replace(",", "").split() for line in capsys.readouterr().out.splitlines()]
        return {line[0][5:]: line[2:5] for line in lines if line and line[0].startswith("smol/")}

    def trial(prompts):
        data, corpus = {"fever": str(SAMPLE / "claims.jsonl"), "size": 2}, {"add": [str(SAMPLE / "pages.jsonl")]}
        model, gates = {**SMOL, "name": "smol"}, {"min_parse_rate": 0}
        return experiment(tmp_path, data=data, corpus=corpus, models=[model], prompts=prompts, gates=gates)

    before = forecast(trial(["fact", "judge"]))
    assert not (home.root / "lake").exists()
    assert main(["run", trial(["fact", "judge"])]) == 0
    [(sent,)] = rows("select sum(prompt_tokens) from verdicts join completions using (completion_key)")
    assert before["fact"] == ["2", "0", str(sent)]
    assert before["judge"][:2] == ["4", "0"]
    assert before["judge"][2].startswith("~")
    assert rows("select count(*) from claim_verdicts where contradicted_prob between 0.001 and 0.999") == [(4,)]

    after = forecast(trial(["fact", "judge", "grounded"]))
    assert (after["fact"], after["judge"]) == (["2", "2", "0"], ["4", "4", "0"])
    assert after["grounded"][:2] == ["2", "0"]
    assert int(after["grounded"][2]) > 400
