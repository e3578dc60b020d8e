import gzip
import json
from datetime import UTC, date, datetime
from zoneinfo import ZoneInfo

import polars as pl
import pytest
from builders import jsonl
from hypothesis import given
from hypothesis import strategies as st
from nights import answers, day

from factspan.api import InputError
from factspan.tasks.experiment import Experiment
from factspan.tasks.nightly import logs as reading
from factspan.tasks.nightly.settings import LogSettings, NightlySettings
from factspan.tasks.nightly.timestamps import dates_of
from factspan.tasks.quality.log_gate import check_logs

OSLO = ZoneInfo("Europe/Oslo")


@pytest.fixture
def read(tmp_path, lake):
    def read(path="{date}.*", number=1, **settings):
        checked = LogSettings.model_validate({"path": path, **settings}, context=tmp_path)
        return next(reading.read_logs(checked, OSLO, [day(number)], lake))

    return read


def ids(logs):
    return [item.id for item in logs.dataset.items]


def failures(logs):
    return {result.check_name: result.detail for result in check_logs(logs) if not result.passed}


@pytest.mark.parametrize(
    ("moment", "expected"),
    [
        ("2026-03-29T02:00Z", "2026-03-28"),  # The night of 23 hours.
        ("2026-03-29T22:00Z", "2026-03-29"),  # Midnight in summer time.
        ("2026-10-25T22:30Z", "2026-10-24"),  # Half past eleven, on the day of 25 hours.
        ("2026-10-25T23:00Z", "2026-10-25"),
    ],
)
def test_the_previous_day_is_that_of_the_time_zone(moment, expected):
    assert str(NightlySettings(timezone=OSLO).calendar.day_before(datetime.fromisoformat(moment))) == expected


def test_a_night_is_due_eight_hours_after_four():
    due = NightlySettings(timezone=OSLO).calendar.latest_due
    assert due(datetime(2026, 1, 10, 10, 59, tzinfo=UTC)) == date(2026, 1, 8)
    assert due(datetime(2026, 1, 10, 11, 0, tzinfo=UTC)) == date(2026, 1, 9)


@pytest.mark.parametrize(
    "spelling",
    [
        *("2026-03-13T23:30:00Z", "2026-03-14 00:30", "2026-03-14", "20260314", "2026/03/14 23:59", "14.03.2026"),
        *("3/14/2026 11:30 PM", "Fri, 13 Mar 2026 23:30:00 GMT", "March 14, 2026", "2026-03-13 23:30:00 UTC"),
        *("Sun Mar 15 2026 00:30:00 GMT+0300", 1773444600, 1773444600.5, "1773444600000", 1773444600000000000),
        *("13/Mar/2026:23:30:00 +0000", "2026-03-13 23:30:00 +0000 UTC", "2026-03-13T18:30:00-05:00[America/Lima]"),
        *("Sat Mar 14 2026 00:30:00 GMT+0100 (Central European Standard Time)", 1.7734446e18),
    ],
)
def test_a_timestamp_may_be_spelt_in_many_ways(spelling):
    assert dates_of(spelling, OSLO) == {date(2026, 3, 14)}


@pytest.mark.parametrize("spelling", [None, "", "soon", "12:30", "March 2026", "2026", 17, True, "2026-03-14 1:00 CST"])
def test_what_is_no_whole_date_is_not_guessed(spelling):
    assert dates_of(spelling, OSLO) == set()


@given(st.text(alphabet="0123456789-/:. TZ+,Marpm", max_size=30))
def test_no_timestamp_raises(text):
    assert len(dates_of(text, OSLO)) <= 2


def test_timestamps_date_rows_across_files_that_are_named_in_utc(tmp_path, read):
    jsonl(tmp_path / "2026-02-28.jsonl", [{"id": 1, "text": "a", "At": "2026-02-28T23:30Z"}])
    late = {"id": 3, "text": "c", "At": "2026-03-01T23:30Z"}
    jsonl(tmp_path / "2026-03-01.jsonl", [{"id": 2, "text": "b", "At": "2026-03-01T22:30Z"}, late])
    assert ids(read(timestamp="at")) == ids(read("*.jsonl", timestamp="at")) == ["1", "2"]


def test_a_file_of_other_dates_is_read_again_only_when_it_changes(tmp_path, read, monkeypatch):
    old = {"id": 1, "text": "a", "at": "2026-01-01"}
    jsonl(tmp_path / "old.jsonl", [old])
    assert not read("*.jsonl", timestamp="at").files
    with monkeypatch.context() as patch:
        patch.setattr(reading, "dated_records", None)
        assert not read("*.jsonl", timestamp="at").files
    jsonl(tmp_path / "old.jsonl", [old, {**old, "at": "2026-03-01"}])
    assert ids(read("*.jsonl", timestamp="at")) == ["1"]


@pytest.mark.parametrize(("stamp", "cause"), [("03/01/2026", "either way"), (None, "`at` is missing")])
def test_rows_that_cannot_be_dated_fail_the_night_by_their_cause(tmp_path, read, stamp, cause):
    jsonl(tmp_path / "all.jsonl", answers(1, at=stamp))
    assert cause in failures(read("all.jsonl", timestamp="at"))["rows_are_readable"]


def test_a_format_says_which_is_the_day(tmp_path, read):
    jsonl(tmp_path / "all.jsonl", answers(1, at="01/03/2026", id=None))
    assert len(ids(read("all.jsonl", timestamp="at", timestamp_format="%d/%m/%Y"))) == 20
    assert len(ids(read("all.jsonl", timestamp="at", timestamp_format="%m/%d/%Y"))) == 0


@given(st.integers(1, 60), st.sampled_from(["jsonl", "csv"]))
def test_a_row_torn_anywhere_costs_only_itself(tmp_path_factory, lake, cut, ending):
    folder = tmp_path_factory.mktemp("torn")
    records = [{"id": n, "text": f"Ångström, {n} på ö", "model": "m"} for n in range(3)]
    lines = [json.dumps(it, ensure_ascii=False) for it in records]
    if ending == "csv":
        lines = ["id,text,model", *(f'{it["id"]},"{it["text"]}",m' for it in records)]
    lines = [line.encode() for line in lines]
    lines[-2] = lines[-2][: min(cut, len(lines[-2]) - 2)]
    (folder / f"{day(1)}.{ending}").write_bytes(b"\n".join(lines) + b"\n")
    [logs] = reading.read_logs(LogSettings(path=f"{folder}/{{date}}.*"), OSLO, [day(1)], lake)
    assert (ids(logs), len(logs.set_aside)) == (["0", "2"], 1)


@pytest.mark.parametrize(("torn", "fails"), [(2, False), (3, True)])
def test_a_night_fails_above_one_row_in_a_hundred(tmp_path, read, torn, fails):
    file = jsonl(tmp_path / f"{day(1)}.jsonl", answers(1, 200 - torn))
    file.write_text(file.read_text() + '{"id": "x", "text": "secret\n' * torn)
    logs = read()
    assert (logs.row_count, len(logs.set_aside), bool(failures(logs))) == (200, torn, fails)
    assert "secret" not in str(logs.set_aside)


def test_a_row_logged_twice_counts_once_and_another_with_its_id_is_set_aside(tmp_path, read):
    first, second = answers(1, 2)
    jsonl(tmp_path / f"{day(1)}.jsonl", [first, first, {**second, "id": first["id"]}])
    logs = read()
    assert [item.text for item in logs.dataset.items] == [first["text"]]
    assert [row.place for row in logs.set_aside] == ["line 3"]


def test_rows_without_ids_keep_theirs_when_others_arrive(tmp_path, read):
    jsonl(tmp_path / f"{day(1)}.jsonl", [{"text": "same"}] * 2)
    before = ids(read())
    jsonl(tmp_path / f"{day(1)}.jsonl", [{"text": "late"}, *[{"text": "same"}] * 2])
    assert len(set(before)) == 2
    assert set(before) < set(ids(read()))


def test_a_compressed_or_rotated_file_or_a_folder_gives_the_same_rows(tmp_path, read):
    content = jsonl(tmp_path / "plain", answers(1)).read_bytes()
    (tmp_path / "2026/03/01/deep").mkdir(parents=True)
    (tmp_path / "2026/03/01/deep/app.log.1.gz").write_bytes(gzip.compress(content))
    (tmp_path / "2026/03/01/_SUCCESS").touch()
    (tmp_path / f"{day(1)}.jsonl").write_bytes(content)
    assert read("{date:%Y/%m/%d}").dataset == read().dataset
    assert read("{date:%Y/%m/%d}").files[0].digest == read().files[0].digest
    (tmp_path / "2026/03/01/deep/app.log.1.gz").write_bytes(gzip.compress(content)[:-20])
    assert "cut short" in failures(read("{date:%Y/%m/%d}"))["logs_can_be_read"]


def test_a_sample_keeps_pairs_together_and_labels_apart(tmp_path, read):
    records = [*answers(1, 100), *answers(1, 100, model="b", gold="no")]
    jsonl(tmp_path / f"{day(1)}.jsonl", records)
    origins = read(sample=20, pair_on="topic", label="gold").dataset.origins
    sample = [origin for origin in origins.values() if origin.part == "log"]
    assert (len(sample), len({origin.pair_key for origin in sample}), len(origins)) == (20, 10, 110)
    jsonl(tmp_path / f"{day(1)}.jsonl", records[::-1])
    assert read(sample=20, pair_on="topic", label="gold").dataset.origins == origins


def test_no_logs_or_a_misspelt_column_fails_the_night(tmp_path, read):
    assert "2026-03-01.*" in failures(read())["logs_are_found"]
    jsonl(tmp_path / f"{day(1)}.jsonl", answers(1, 1001))
    assert failures(read()) == {}
    assert "`modle`" in failures(read(group_by="modle"))["columns_are_usable"]
    assert "over 1,000 values" in failures(read(group_by="topic"))["columns_are_usable"]


@pytest.mark.parametrize(
    ("section", "message"),
    [
        ("{logs: {path: logs.jsonl}}", "put {date} in"),
        ("{logs: {path: '{date:%Y-%m}.jsonl'}}", "put {date} in"),
        ("{logs: {path: '{date}'}, timezone: Mars/Olympus}", "timezone"),
        ("{logs: {path: '{date}'}, webhook_env: 'https://example.org/secret'}", "environment variable"),
        ("{logs: {path: '{date}'}, fresh: 10}", "data.fever"),
        ("{logs: {path: '{date}'}, keep_days: 2}", "look_back_days"),
        ("{}", "`data` is missing"),
    ],
)
def test_a_bad_nightly_section_is_refused(tmp_path, section, message):
    (tmp_path / "bad.yaml").write_text(f"nightly: {section}")
    with pytest.raises(InputError, match=message):
        Experiment.read(tmp_path / "bad.yaml")


def test_logs_may_be_parquet_with_nested_columns_and_a_misspelt_one_fails_the_night(read, tmp_path):
    row = {"reply": {"text": "It opens.", "at": datetime.combine(day(1), datetime.min.time())}, "chunks": ["x"]}
    pl.DataFrame([row]).write_parquet(tmp_path / "all.parquet")
    logs = read("*.parquet", timestamp="reply.at", columns={"text": "reply.text", "source": "chunks"})
    assert [(item.text, item.source) for item in logs.dataset.items] == [("It opens.", ("x",))] and not failures(logs)
    logs = read("*.parquet", timestamp="reply.at", columns={"text": "reply.text", "source": "chunk"})
    assert failures(logs) == {"columns_are_usable": "no row has a value for `chunk`"}
