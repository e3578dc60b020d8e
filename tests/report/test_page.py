"""The report in a real browser that has no network."""

import json
import re
from datetime import date, timedelta

import duckdb
import pytest
from builders import experiment, flagging, gold_pair, jsonl, model_folder, publish, rows
from nights import KEYWORD, answers, day, nightly, write_logs
from playwright.sync_api import expect, sync_playwright

from factspan import api
from factspan.api import ClaimVerdict, Item, SoftSpan, Span, Verdict
from factspan.cli.main import main
from factspan.flows.main import backfill, run_experiment
from factspan.tasks.items import GoldSpans
from factspan.tasks.report.summary import AlarmError
from factspan.tasks.verdicts import Passage, Probabilities
from factspan.warehouse import publishing
from factspan.warehouse.runs import Run

MARKUP = '</script><img src=x onerror="console.error(1)"> & {{ 7*7 }} \'><b>'


@pytest.fixture
def visit(chromium):
    """Opens a report, and fails the test if the page complains or asks for anything else."""
    trouble = []

    def open_page(file, **options):
        page = browser.new_context(offline=True, **options).new_page()
        page.on("console", lambda said: said.type == "error" and trouble.append(said.text))
        page.on("pageerror", lambda error: trouble.append(error))
        page.on("request", lambda request: request.url != file.as_uri() and trouble.append(request.url))
        page.goto(file.as_uri())
        expect(page.locator(".chart:visible > svg")).to_have_count(page.locator(".chart:visible").count())
        return page

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        yield open_page
        browser.close()
    assert trouble == []


def drawn(page, part):
    """The numbers in a heat map's cells."""
    return page.locator(f"{part} .mark-text.role-mark text").all_text_contents()


def marked(example, side):
    return example.locator(f".{side} mark.marked").all_text_contents()


def test_an_empty_warehouse_says_what_to_run(visit, capsys, home):
    assert main(["report"]) == 0
    assert capsys.readouterr().out == f"{home.report}\n"
    expect(visit(home.report).locator("main")).to_contain_text("Run factspan run")


def test_a_warehouse_that_lacks_a_later_table_is_built_again(lake):
    pair = gold_pair("a", "Owls hunt, while cows fly.", ["Owls hunt", "cows fly"], [False, True])
    publish(lake, [pair], {"mine": [flagging(pair[1], (0, 1))]})
    with duckdb.connect(lake.home.warehouse.resolve()) as connection:
        connection.execute("drop table choices")
    assert "Owls hunt" in api.report().read_text()


def test_each_filter_leaves_the_examples_that_fit_it(lake, visit):
    text, claims = "Owls hunt, while cows fly.", ["Owls hunt", "cows fly"]
    pairs = [gold_pair(key, text, claims, [False, True]) for key in "abc"]
    pairs[2] = Item("c", text, "de"), pairs[2][1]
    flags = {"keen": [(0, 1), (1, 1), (1, 0)], "lazy": [(0, 0), None, (0, 1)]}
    found = {
        name: [flagging(gold, it) for (_, gold), it in zip(pairs, its, strict=True)] for name, its in flags.items()
    }
    publish(lake, pairs, found)
    page = visit(api.report())

    def left(**choices):
        for name in ("detector", "lang", "kind"):
            page.select_option(f"[name={name}]", choices.get(name, ""))
        return sorted(
            " ".join(it.locator("header bdi").all_text_contents()[:2]) for it in page.locator("article:visible").all()
        )

    assert len(left()) == 6
    assert left(detector="lazy") == ["lazy a", "lazy b", "lazy c"]
    assert left(lang="de") == ["keen c", "lazy c"]
    assert left(kind="missed") == ["keen c", "lazy a"]
    assert left(kind="false alarm") == ["keen b", "keen c"]
    assert left(kind="correct") == ["keen a", "lazy c"]
    assert left(kind="no answer") == ["lazy b"]
    assert left(kind="missed", detector="keen", lang="en") == []
    expect(page.locator("output")).to_have_text("0 of 6")
    # Three of keen's six claims are right, and of lazy's too, with no answer for two.
    expect(page.locator(".leaderboard tr", has_text="lazy")).to_contain_text(re.compile(r"0\.500.*66\.7%", re.S))


@pytest.mark.parametrize("look", [{"color_scheme": "dark"}, {"viewport": {"width": 360, "height": 700}}])
def test_markup_and_any_script_stay_text_with_spans_on_their_characters(lake, visit, look):
    cases = {
        "markup": (f"{MARKUP} is <i>false</i>.", "<i>false</i>"),
        "arabic": ("افتتح الجسر عام 1987 في القاهرة.", "1987 في القاهرة"),
        "astral": ("  😀𝒳 e\u0301tait 桥\n👩‍👩‍👧 wrong", "wrong"),
    }
    pairs, verdicts = [], []
    for key, (text, wrong) in cases.items():
        pairs.append(gold_pair(key, text, [text[:5], wrong], [False, True]))
        start, end = text.index(wrong), text.index(wrong) + len(wrong)
        claim = ClaimVerdict(start, end, "contradicted", Probabilities(0, 1, 0), (Passage(MARKUP, 0, MARKUP, "1"),))
        soft = (SoftSpan(0, 3, 0.25), SoftSpan(start, end, 0.9))
        verdicts.append(Verdict(key, "ok", 0.9, True, (Span(start, end),), soft, (claim,)))
    publish(lake, pairs, {MARKUP: verdicts})
    page = visit(api.report(), **look)

    page.select_option("[name=detector]", MARKUP)
    for key, (text, wrong) in cases.items():
        example = page.locator("article:visible", has=page.get_by_text(key, exact=True))
        assert example.locator(".text").all_text_contents() == [text, text]
        assert marked(example, "found") == marked(example, "gold") == [wrong]
        assert example.locator(".found mark[title='0.25']").text_content() == text[:3]
        assert example.locator("blockquote").text_content() == f"{MARKUP} {MARKUP}"
        direction = example.locator(".found").evaluate("it => getComputedStyle(it).direction")
        assert direction == ("rtl" if key == "arabic" else "ltr")
    assert page.locator("img, i").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_each_night_writes_its_trends_alarms_and_failures_and_forgetting_deletes_it(tmp_path, home, server, visit):
    for number in (1, 2, 3):
        write_logs(tmp_path, number, answers(number, 100, 60 if number == 3 else 5))
    file = nightly(tmp_path)
    backfill(file, day(1), day(2))
    assert "on day 2" in home.report.read_text()
    with pytest.raises(AlarmError):
        run_experiment(file, day(3))
    with pytest.raises(api.RunError):
        run_experiment(file, day(4))
    run_experiment(file, day(1))
    page = visit(home.report)

    expect(page.locator(".rates tr", has_text="all texts")).to_contain_text("60.0%")
    assert page.locator(".trends .alarms_marks path").count() == len(rows("from alarms")) == 2
    expect(page.locator(".trouble").first).to_contain_text("The run for 2026-03-04 failed")
    expect(page.locator(".trouble").nth(1)).to_contain_text("Missing dates: 2026-03-04 to")
    expect(page.locator(".gates td").first).to_have_text("2026-03-04")
    page.select_option("[name=kind]", "flagged")
    assert page.locator("article:visible").count() == 10
    page.get_by_text("Show more").click()
    assert {word for it in page.locator("article:visible").all() for word in marked(it, "found")} == {"wrong"}
    assert page.locator("article:visible").count() == 40

    api.forget("a7")
    assert not home.report.exists()
    assert "Answer 7 of" not in api.report().read_text()


def test_a_model_prompt_detector_and_dataset_from_outside_reach_the_marts_and_the_report(tmp_path, server, chat, visit):
    (tmp_path / "mine.txt").write_text("Mark what is false.\nText: {text}")
    (tmp_path / "mine.py").write_text(
        "from factspan.api import Span, Verdict\n"
        "class LastWord:\n"
        "    def detect(self, items):\n"
        "        return [Verdict(it.id, 'ok', 1.0, True, (Span(it.text.rindex(' ') + 1, len(it.text)),))\n"
        "            for it in items]"
    )
    (tmp_path / "mine.csv").write_text(
        "text,claim1,claim2,combination\n"
        "Owls hunt while cows fly,Owls hunt,cows fly,TF\nFish sing while bees sting,Fish sing,bees sting,FT\n"
    )
    sections = {
        "data": {"file": "mine.csv"},
        "models": [{"id": "my-model", "engine": "openai", "base_url": chat.url}],
        "prompts": ["v1", {"name": "mine", "file": "mine.txt", "task": "mark"}],
        "detectors": ["mine.py:LastWord"],
    }
    run_experiment(experiment(tmp_path, **sections))

    scores = dict(rows("select detector, sentence_accuracy from leaderboard where kind <> 'baseline'"))
    assert scores == {"mine.py:LastWord": 0.5, "my-model/mine": 0, "my-model/v1": 0, "my-model/vote": 0}
    page = visit(api.report(tmp_path / "mine.html"))
    assert set(page.locator(".leaderboard td bdi").all_text_contents()) > scores.keys()
    assert page.locator(".grid .role-axis-label text").all_text_contents() == ["my-model", "mine", "v1", "vote"]
    assert drawn(page, ".grid") == ["0.50"] * 3
    [(tokens,)] = rows("select prompt_tokens from detector_costs where detector = 'my-model/mine'")
    assert page.locator(".cost tr", has_text="my-model/mine").locator("td").nth(5).inner_text() == str(tokens)
    page.select_option("[name=detector]", "mine.py:LastWord")
    page.select_option("[name=kind]", "missed")
    example = page.locator("article:visible")
    assert (marked(example, "found"), marked(example, "gold")) == (["sting"], ["Fish sing"])


def test_the_matrix_has_each_generator_and_evaluator_beside_another_experiment(tmp_path, lake, script, server, visit):
    def reply(model, prompt):
        sentence = json.loads(re.findall(r'^Sentence: (".*")$', prompt, re.MULTILINE)[-1])
        return f"{sentence} That is {model}, too." if prompt.endswith("Changed:") else f"Put so: {sentence}"

    script.reply = reply
    sources = jsonl(tmp_path / "in.jsonl", [{"source": f"Sentence {number}."} for number in range(3)])
    data = {"hallucigen": str(sources), "generators": [model_folder(tmp_path, name) for name in ("odd", "wrong")]}
    run_experiment(experiment(tmp_path, name="pairs", data=data, models=[], detectors=[KEYWORD, "stand_ins:Other"]))
    publish(lake)
    page = visit(api.report())

    expect(page.locator(".breakdowns")).to_be_hidden()
    page.select_option("#experiment", "pairs")
    matrix = ".breakdowns figure:has-text('that each model wrote')"
    expect(page.locator(f"{matrix} svg")).to_be_visible()
    assert drawn(page, matrix) == ["0.00", "1.00", "1.00", "0.00"]
    page.select_option("[name=detector]:visible", KEYWORD)
    for kind, heading in {"correct": "Picked as the hallucination", "no answer": "Neither was picked"}.items():
        page.select_option("[name=kind]:visible", kind)
        expect(page.locator("article:visible h4", has_text=heading)).to_have_count(3)
    [(p_value,)] = rows("select holm_p_value from detector_comparisons where metric = 'choice_accuracy'")
    assert page.locator(".leaderboard td:last-child:visible").all_inner_texts() == ["–", f"{p_value:.2g}"]


def test_spans_err_where_over_half_of_them_does(lake, visit):
    run = Run.start(lake, "trial", date(2027, 1, 1), "{}")
    run.record("items", [Item("a", "x" * 20)])
    run.record("gold_spans", [GoldSpans("a", (Span(0, 2), Span(4, 6)), (), "a")])
    marks = {"correct": (0, 8), "false alarm": (0, 9), "missed": (0, 1), "missed,false alarm": (10, 12)}
    for name, span in marks.items():
        run.record("verdicts", [Verdict("a", "ok", 1, True, (Span(*span),))], detector=name)
        run.record("detectors", [{"detector": name, "held_back": False}])
    run.end("published")
    publishing.publish(lake)
    examples = visit(api.report()).locator("article").all()
    assert {it.get_attribute("data-detector"): it.get_attribute("data-kind") for it in examples} == {
        it: it for it in marks
    }


def test_over_a_year_of_nights_stays_small_and_says_what_is_left_out(lake, visit):
    text = "<&>" * 3_000
    for number in range(400):
        run = Run.start(lake, "trial", date(2026, 1, 1) + timedelta(days=number), "{}", is_night=True)
        size = 400 if number == 399 else 30
        items = [{"id": str(n), "text": text if size > 30 else "Fine.", "lang": "en"} for n in range(size)]
        run.record("items", [it | {"part": "log", "groups": {"model": f"m{int(it['id']) % 30}"}} for it in items])
        run.record("verdicts", [Verdict(it["id"], "ok", 1, True, (Span(0, 3),)) for it in items], detector="mine")
        run.record("detectors", [{"detector": "mine", "held_back": False}])
        run.end("published")
    publishing.publish(lake)

    file = api.report()
    assert file.stat().st_size < 10_000_000
    notes = " ".join(" ".join(visit(file).locator(".left-out:visible").all_inner_texts()).split())
    for note in ("13 of 31 lines", "before the last 366 days", "of 400 verdicts", "characters 0 to 1,500 of 9,000"):
        assert note in notes
