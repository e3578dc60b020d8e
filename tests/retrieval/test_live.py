"""Fetching, from a real MediaWiki. Its pages are model-written."""

from itertools import pairwise

import pytest
import wiki_server
from builders import experiment, jsonl, lacking, rows

from factspan import api
from factspan.cli.main import main
from factspan.flows.main import refresh_corpus, run_experiment
from factspan.tasks.retrieval import wikipedia

PAGES = {
    "Template:Infobox lake": '<table class="infobox"><tr><th>Depth</th><td>{{{depth}}} metres</td></tr></table>',
    "Lake Orsa": "{{Infobox lake|depth=94}}\n'''Lake Orsa''' is a lake in [[Sweden]].\n\n== Fish ==\nIt has pike.",
    "Orsasjön": "#REDIRECT [[Lake Orsa]]",
    "Orsa (town)": "Orsa is a town in Dalarna.",
    "Orsa": "__DISAMBIG__ Orsa may mean:\n* [[Lake Orsa]], a lake\n* [[Orsa (town)]], a town",
    "Tessel Bridge": "The Tessel Bridge opened in 1911.",
    "长江": "长江是中国最长的河流。它流入东海。",
}


@pytest.fixture(scope="module")
def mediawiki(tmp_path_factory):
    if not wiki_server.is_installed():
        lacking("MediaWiki: run scripts/install-mediawiki")
    with wiki_server.running(tmp_path_factory.mktemp("wiki"), PAGES) as wiki:
        yield wiki


@pytest.fixture
def wiki(mediawiki, monkeypatch):
    monkeypatch.setenv("FACTSPAN_WIKIPEDIA_URL", f"http://{mediawiki.host}/api.php")
    monkeypatch.setenv("FACTSPAN_CONTACT", "operator@example.org")
    monkeypatch.setattr(wikipedia, "FIRST_RETRY_SECONDS", 0.01)
    mediawiki.fail_with()
    mediawiki.take_requests()
    return mediawiki


def held(statement="select title from pages order by title"):
    return api.query(statement, corpus="default").rows


def test_a_redirect_leads_to_its_page_with_infobox_sections_and_revision(wiki):
    fetch = api.fetch_pages(["Orsasjön", "orsa", "No such page", "a[b", "Lake Orsa|Orsa", "#top", "wikipedia:en:Oslo"])
    assert fetch.titles == ["Lake Orsa"]
    assert fetch.ambiguous == {"orsa": ["Lake Orsa", "Orsa (town)"]}
    assert len(fetch.missing) == 5
    assert held("select section, text from passages order by position") == [
        ("", "Lake Orsa is a lake in Sweden."),
        ("Infobox", "Depth: 94 metres"),
        ("Fish", "It has pike."),
    ]
    # The main page and the template are revisions 1 and 2.
    assert held("select revision from pages") == [("3",)]
    assert held("select title, redirect_to from redirects") == [("Orsasjön", "Lake Orsa")]


def test_requests_name_the_operator_ask_about_lag_and_keep_under_200_a_minute(wiki):
    api.fetch_pages(["Lake Orsa", "Tessel Bridge"])
    requests = wiki.take_requests()
    assert all("(operator@example.org)" in it["agent"] and it["maxlag"] == "5" for it in requests)
    assert min(second["time"] - first["time"] for first, second in pairwise(requests)) >= 60 / 200


def test_nothing_is_asked_twice(wiki):
    asked = (["Orsasjön", "No such page", "Orsa"], ["bridge", "nonesuch"])
    first = api.fetch_pages(*asked)
    assert first.request_count == len(wiki.take_requests()) > 0
    again, elsewhere = api.fetch_pages(*asked), api.fetch_pages(*asked, corpus="other")
    assert wiki.take_requests() == []
    assert (again.titles, again.missing, again.load.changed_count) == (first.titles, first.missing, 0)
    assert again.load.snapshot == elsewhere.load.snapshot == first.load.snapshot


def test_a_page_from_a_dump_is_not_asked_for(wiki, tmp_path):
    api.add_pages([jsonl(tmp_path / "dump.jsonl", [{"id": "Lake_Orsa", "lines": "0\tIt is deep ."}])])
    assert api.fetch_pages(["Lake_Orsa"]).titles == ["Lake Orsa"]
    assert wiki.take_requests() == []


def test_a_search_passes_over_disambiguation_pages(wiki):
    assert sorted(api.fetch_pages(searches=["orsa"]).titles) == ["Lake Orsa", "Orsa (town)"]


def test_refresh_downloads_only_the_pages_that_changed(wiki):
    wiki.edit("Mill", "The mill is red.")
    api.fetch_pages(["Mill", "Lake Orsa"])
    wiki.edit("Mill", "The mill is blue.")
    wiki.take_requests()
    assert api.fetch_pages(["Mill", "Lake Orsa"], refresh=True).load.changed_count == 1
    assert [request["page"] for request in wiki.take_requests() if request["action"] == "parse"] == ["Mill"]
    assert held("select text from passages where title = 'Mill'") == [("The mill is blue.",)]
    wiki.edit("Mill", "__DISAMBIG__ Mill may mean several things.")
    assert api.fetch_pages(["Mill"], refresh=True).load.removed_count == 1


def test_the_refresh_flow_updates_fetched_pages_and_asks_about_no_others(wiki, tmp_path, server):
    wiki.edit("Kiln", "The kiln is red.")
    api.fetch_pages(["Kiln"])
    api.add_pages(jsonl(tmp_path / "own.jsonl", [{"title": "Private plan", "text": "It is secret."}]))
    wiki.edit("Kiln", "The kiln is blue.")
    wiki.take_requests()
    refresh_corpus(experiment(tmp_path))
    assert held("select text from passages order by all") == [("It is secret.",), ("The kiln is blue.",)]
    assert "Private" not in str(wiki.take_requests())


def test_it_waits_as_long_as_a_429_and_a_lag_error_inside_a_200_ask(wiki):
    wiki.fail_with(429, "lag", 502)
    assert api.fetch_pages(["Tessel Bridge"]).titles == ["Tessel Bridge"]
    times = [request["time"] for request in wiki.take_requests()]
    assert times[1] - times[0] >= 1
    assert times[2] - times[1] >= 5


def test_an_outage_is_an_error_that_keeps_the_pages_before_it(wiki, capsys):
    wiki.fail_with("none", "none", "none", *[503] * 6)
    assert main(["corpus", "fetch", "Lake Orsa", "Tessel Bridge"]) == 1
    assert "Wikipedia could not be read" in capsys.readouterr().err
    assert held() == [("Lake Orsa",)]
    wiki.take_requests()
    assert main(["corpus", "fetch", "Lake Orsa", "Tessel Bridge"]) == 0
    assert [request["page"] for request in wiki.take_requests()] == ["Tessel Bridge"]


def test_nothing_is_sent_without_a_contact(wiki, monkeypatch, capsys):
    monkeypatch.delenv("FACTSPAN_CONTACT")
    assert main(["corpus", "fetch", "Lake Orsa"]) == 2
    assert "FACTSPAN_CONTACT" in capsys.readouterr().err
    assert wiki.take_requests() == []


def test_a_file_gets_pages_in_each_rows_language_and_a_row_with_a_source_is_not_sent(wiki, tmp_path):
    texts = [
        {"text": "Lake Orsa is full of sharks."},
        {"text": "The Tessel Bridge is private.", "source": "It is private."},
        {"text": "很长", "question": "长江", "lang": "zh"},
    ]
    assert main(["corpus", "fetch", "--for", str(jsonl(tmp_path / "texts.jsonl", texts)), "--limit", "1"]) == 0
    assert held("select lang, title from pages order by lang") == [("en", "Lake Orsa"), ("zh", "长江")]
    assert "tessel" not in str(wiki.take_requests()).lower()


@pytest.mark.models
def test_a_flow_fetches_its_evidence_and_fails_in_an_outage(wiki, server, tmp_path):
    claims = [{"text": "The Tessel Bridge opened in 1975", "is_false": True}]
    data = jsonl(tmp_path / "data.jsonl", [{"id": 1, "text": "The Tessel Bridge opened in 1975.", "claims": claims}])
    trial = experiment(tmp_path, data={"file": str(data)}, models=[], detectors=["evidence"], corpus={"fetch": True})
    wiki.fail_with(*[500] * 6)
    with pytest.raises(api.RunError, match="Wikipedia could not be read"):
        run_experiment(trial)
    assert rows("select status, (select count(*) from verdicts) from runs") == [("failed", 0)]
    run_experiment(trial)
    assert rows("select verdict, evidence[1].title from claim_verdicts") == [("contradicted", "Tessel Bridge")]
