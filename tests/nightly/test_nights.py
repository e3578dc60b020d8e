"""Nights and backfills, on a real Prefect server, with stand-ins for the models."""

from datetime import UTC, datetime

import pytest
import stand_ins
from builders import SAMPLE, jsonl, model_folder, rows
from nights import KEYWORD, answers, day, nightly, tables, write_logs

from factspan import api
from factspan.cli.main import main
from factspan.flows.main import backfill, run_experiment
from factspan.tasks.inference import engines
from factspan.tasks.report.status import read_status
from factspan.tasks.report.summary import AlarmError, ResultError
from factspan.warehouse.home import Home

pytestmark = pytest.mark.usefixtures("server")

FEVER = {"fever": str(SAMPLE / "claims.jsonl"), "size": 4}


def outcomes(dates):
    return {outcome.run_date.day: outcome.status for outcome in dates.dates}


def test_a_backfill_equals_single_nights_and_loads_each_model_once(tmp_path, home, script, monkeypatch):
    for number in (1, 2, 4):
        write_logs(tmp_path, number, answers(number, gold=False) + answers(number, wrong=5, model="b"))
    models = [model_folder(tmp_path, name) for name in "mn"]
    file = nightly(tmp_path, {"pair_on": "topic", "label": "gold"}, data=FEVER, models=models, prompts=["fact"])
    opened, open_engine = [], engines.open_engine
    monkeypatch.setattr(engines, "open_engine", lambda model, *_: opened.append(model.name) or open_engine(model))
    monkeypatch.setattr(stand_ins.Keyword, "made", 0)

    with pytest.raises(ResultError, match="1 of 4 dates failed: 2026-03-03") as failure:
        backfill(file, day(1), day(4))
    assert outcomes(failure.value.results) == {1: "published", 2: "published", 3: "failed", 4: "published"}
    assert (opened, stand_ins.Keyword.made) == (["m", "n"], 1)
    assert len(script.calls) == len(set(script.calls))
    together = tables(home)
    assert len(rows("select distinct text from items where part = 'anchor'")) == 4
    assert len(rows("select distinct text from items where part = 'fresh'")) > 8
    assert rows("select max(n) from (select count(*) as n from gold_claims group by run_id, source_id)") == [(1,)]
    fresh = "select source_id from gold_claims join runs using (run_id) where item_id ^@ 'fresh:' and run_date = $day"
    drawn = [set(rows(fresh, day=day(number))) for number in (1, 2, 4)]
    recurring = [0, len(drawn[1] & drawn[0]) / 8, len(drawn[2] & (drawn[0] | drawn[1])) / 8]
    assert [share for (share,) in rows("select recurring_claim_share from nights")] == recurring
    api.rebuild()
    assert tables(home) == together

    script.calls.clear()
    write_logs(tmp_path, 3)
    assert outcomes(backfill(file, day(1), day(4))) == {1: "skipped", 2: "skipped", 3: "published", 4: "skipped"}
    assert not any("day 2" in prompt for _, prompt in script.calls)
    (tmp_path / "logs" / f"{day(3)}-app.jsonl").unlink()

    monkeypatch.setenv("FACTSPAN_HOME", str(tmp_path / "alone"))
    for number in (1, 2, 4):
        run_experiment(file, day(number))
    assert tables(Home.open()) == together


def test_a_night_looks_back_for_late_logs_and_missed_dates_but_not_for_deleted_files(tmp_path):
    file = nightly(tmp_path)
    for number in range(6):
        write_logs(tmp_path, number)
    extra = write_logs(tmp_path, 2, answers(2, 3, model="c"), "extra")
    assert outcomes(run_experiment(file, day(1)).dates) == {1: "published"}
    assert outcomes(run_experiment(file, day(3)).dates) == {2: "published", 3: "published"}
    extra.unlink()
    write_logs(tmp_path, 1, answers(1, 5, model="b"), "late")
    assert outcomes(run_experiment(file, day(4)).dates) == {1: "published", 4: "published"}
    assert rows("select text_count from nights") == [(25,), (23,), (20,), (20,)]
    assert rows("select count(*) from verdicts") == [(88,)]
    assert rows("select is_current from runs where run_date = $day", day=day(1)) == [(False,), (True,)]


def test_a_date_keeps_its_rows_when_a_file_is_gone_and_takes_those_of_one_that_was_rewritten(tmp_path, caplog):
    gone = write_logs(tmp_path, 1, answers(1, 90, model="b"), "rotated")
    for number in (1, 2):
        write_logs(tmp_path, number)
    backfill(nightly(tmp_path), day(1), day(2))
    gone.unlink()
    write_logs(tmp_path, 1, answers(1, 21))
    write_logs(tmp_path, 2, answers(2, 22, model="c"))
    dates = backfill(nightly(tmp_path, {"pair_on": "topic"}), day(1), day(2))
    assert outcomes(dates) == {1: "skipped", 2: "published"}
    assert rows("select text_count from nights") == [(110,), (22,)]
    assert "2026-03-01 stays as it is" in caplog.text


def test_a_detector_that_stops_answering_raises_an_alarm_once(tmp_path):
    for number in (1, 2, 4):
        write_logs(tmp_path, number, answers(number, 100))
    write_logs(tmp_path, 3, answers(3, 100, text="unsure"))
    with pytest.raises(AlarmError):
        backfill(file := nightly(tmp_path), day(1), day(3))
    write_logs(tmp_path, 3, answers(3, 1, model="b"), "late")
    assert outcomes(run_experiment(file, day(4)).dates) == {3: "published", 4: "published"}
    assert rows("select run_date, watches, trial_count from alarms") == [(day(3), "null_share", 101)]


def test_a_jump_is_published_and_sent_without_user_text_and_then_fails_the_run(tmp_path, chat, monkeypatch, capsys):
    sent = chat.calls
    monkeypatch.setenv("HOOK", chat.url)
    chat.answer = lambda call: (200, {}, {})
    file = nightly(tmp_path, night={"webhook_env": "HOOK"})
    for number, wrong in enumerate([20, 23, 18, 80, 80], 1):
        write_logs(tmp_path, number, answers(number, 400, 20) + answers(number, 400, wrong, "client-x"))
    backfill(file, day(1), day(3))
    assert main(["run", file, "--date", str(day(4))]) == 1
    printed = capsys.readouterr()
    assert "rose from 5.1% to 20.0% of 400 texts for model client-x" in printed.out
    assert "alarms fired. The results are published." in printed.err
    assert rows("select group_value, value from alarms") == [(None, 0.125), ("client-x", 0.2)]
    assert rows("select flagged_count from flag_rates where run_date = $day", day=day(4)) == [(100,), (20,), (80,)]
    assert [call.body["event"] for call in sent] == ["alarm"]
    assert not any(word in str(sent[0].body) for word in ("client-x", "Answer"))

    with pytest.raises(AlarmError):
        run_experiment(file, day(5), retries=1, retry_delay_seconds=0)
    with pytest.raises(api.RunError, match="no rows of 2026-03-06"):
        run_experiment(file, day(6), retries=1, retry_delay_seconds=0)
    assert [call.body["event"] for call in sent] == ["alarm", "alarm", "failure"]
    assert [run_date.day for (run_date,) in rows("select run_date from runs")] == [1, 2, 3, 4, 5, 6, 6]

    assert main(["status"]) == 1
    printed = capsys.readouterr().out
    assert all(words in printed for words in ("OVERDUE", "Missing dates: 2026-03-06 to", "logs_are_found", "client-x"))


def test_a_night_is_overdue_only_once_its_time_has_passed(tmp_path, lake):
    file = nightly(tmp_path)
    assert api.status(file).schedules[0].is_overdue
    for number in (1, 3):
        write_logs(tmp_path, number)
        run_experiment(file, day(number))
    [early], [late] = (read_status(lake, datetime(2026, 3, 5, hour, tzinfo=UTC)).schedules for hour in (11, 12))
    assert (early.is_overdue, early.missing_dates) == (False, [day(2)])
    assert (late.is_overdue, late.missing_dates) == (True, [day(2), day(4)])
    write_logs(tmp_path, 400)
    run_experiment(file, day(400))
    assert read_status(lake, datetime(2026, 3, 5, 12, tzinfo=UTC)).schedules[0].is_overdue


def test_anchors_regress_only_while_the_detector_is_the_same(tmp_path, monkeypatch):
    texts = [f"Claim {n} is {'wrong' if n % 2 else 'right'}." for n in range(40)]
    anchors = [{"text": text, "claims": [{"text": text, "is_false": "wrong" in text}]} for text in texts]
    file = nightly(tmp_path, data={"file": str(jsonl(tmp_path / "anchors.jsonl", anchors))}, nightly={})
    backfill(file, day(1), day(2))
    monkeypatch.setenv("KEYWORD_IS_BLIND", "1")
    with pytest.raises(AlarmError):
        run_experiment(file, day(3))
    assert rows("select detector, value, baseline, baseline_night_count from alarms") == [(KEYWORD, 0.5, 1, 2)]
    monkeypatch.setattr(stand_ins.Keyword, "version", 2, raising=False)
    run_experiment(file, day(4))
    assert rows("select baseline_night_count from monitors") == [(0,), (1,), (2,), (0,)]


@pytest.mark.models
def test_a_new_corpus_restarts_only_the_baselines_that_read_it(tmp_path):
    api.add_pages(SAMPLE / "pages.jsonl")
    file = nightly(tmp_path, detectors=["evidence"])
    records = [
        {"id": 1, "text": "The shop opens at ten.", "source": "The shop opens at nine.", "model": "rag"},
        {"id": 2, "text": "The Suez Canal opened in 1869.", "model": "bare"},
    ]
    for number in (1, 2):
        write_logs(tmp_path, number, records)
        summary = run_experiment(file, day(number))
        api.add_pages(jsonl(tmp_path / "more.jsonl", [{"title": "Tarn", "text": "A tarn is a lake."}]))
    assert [(rate.group_value, rate.flagged_rate, rate.baseline) for rate in summary.rates] == [
        (None, 0.5, None),
        ("bare", 0, None),
        ("rag", 1, 1),
    ]


def test_the_rate_is_corrected_by_the_labels_of_recent_nights(tmp_path):
    # Of 40 hallucinated texts 30 are flagged, and of 60 sound ones 6. So 20% flagged is (0.2 - 0.1) / 0.65 truly.
    labelled = answers(1, 40, 30, gold=True) + answers(1, 60, 6, "b", gold=False)
    write_logs(tmp_path, 1, [*labelled, *({"id": n, "text": "unsure"} for n in range(25))])
    write_logs(tmp_path, 2, [*answers(2, 100, 20), *({"id": n, "text": "unsure"} for n in range(25))])
    backfill(nightly(tmp_path, {"label": "gold"}), day(1), day(2))
    columns = "flagged_rate, null_share, corrected_rate, corrected_rate_low, corrected_rate_high"
    first, second = rows(f"select {columns} from flag_rates where group_column is null")
    assert first[:3] == pytest.approx((0.36, 0.2, 0.4))
    assert second[:3] == pytest.approx((0.2, 0.2, 0.1 / 0.65), abs=1e-6)
    assert second[3] < second[2] < second[4] < 0.4
