"""Searching. The pages are model-written."""

import json

import pytest
from builders import jsonl
from hypothesis import given
from hypothesis import strategies as st

from factspan import api
from factspan.cli.main import main
from factspan.tasks.retrieval import index as index_module
from factspan.tasks.retrieval.background import background
from factspan.tasks.retrieval.index import Index, Writer
from factspan.tasks.retrieval.ranking import Hit, Ranker
from factspan.tasks.retrieval.retriever import Evidence
from factspan.tasks.retrieval.topic import on_topic


def index_of(lang="en", **pages):
    writer = Writer(lang)
    for number, (title, texts) in enumerate(pages.items(), 1):
        if isinstance(texts, str):
            writer.add_redirect(number, title, texts)
        else:
            writer.add(number, title.replace("_", " "), "r", [(place, "", text) for place, text in enumerate(texts)])
    return writer.finish()


@pytest.mark.parametrize(
    ("lang", "query", "wanted", "other"),
    [
        ("en", "opened in 1911", "It opened in 1911.", "It opened in 1912."),
        ("en", "1869", "It opened in 1869¹.", "It opened in 18691."),
        ("en", "12500 people", "It has 12,500 people.", "It has 12 or 500 people."),
        ("en", "Zurich bridges", "A bridge in Zürich.", "Bridges."),
        ("de", "Häusern", "Die Häuser sind alt.", "Die Bäume sind alt."),
        ("fi", "talossa", "Talo on vanha.", "Puu on vanha."),
        ("zh", "上海在哪里", "他住在上海市。", "他在海上。"),
        ("ja", "東京タワー", "東京タワーは高い。", "京都は東にある。"),
        ("ar", "محمد", "وُلِدَ مُحَمَّد هنا", "ولد أحمد هنا"),
        ("hi", "1947 दिल्ली", "१९४७ में दिल्ली", "दिल ली दिल्ली"),
    ],
)
def test_each_language_and_numbers(lang, query, wanted, other):
    assert Index.of_source([other, wanted], "r", lang).search(query, 1)[0].passage.text == wanted


def test_a_page_is_found_by_its_title_and_by_a_redirect():
    index = index_of(Tessel=["It is long."], Oslo=["The old crossing is near Tessel."], **{"Old Crossing": "Tessel"})
    assert index.search("Is Tessel near?", 1)[0].passage.title == "Tessel"
    assert {it.passage.title: it.by_redirect for it in index.search("old crossing", 5)} == {
        "Tessel": True,
        "Oslo": False,
    }


@given(st.text())
def test_any_text_is_a_query_and_not_a_command(query):
    assert Index.of_source([f"{query} quince"], "r").search(f'{query} quince" AND (x:', 1)


def test_the_end_of_a_long_passage_is_found():
    [match] = index_of(List=["apples, " * 500 + "and one quince."]).search("quince", 1)
    assert match.passage.text.endswith("one quince.")
    assert len(match.passage.text) <= 700


def test_in_a_large_index_rare_words_find_and_common_ones_still_count(monkeypatch):
    monkeypatch.setattr(index_module, "_SMALL", 400)
    index = Index.of_source(["A red mill."] * 300 + ["A blue pond."] * 150 + ["A blue quince.", "A red quince."], "r")
    assert index.search("red quince", 1)[0].passage.text == "A red quince."
    assert len(index.search("mill pond quince", 500)) == 152
    assert len(index.search("a", 500)) == 452


def test_one_long_page_does_not_crowd_out_the_others():
    index = index_of(Mill=["A mill."] * 500, Pond=["It lies by a mill and has ducks."])
    assert [match.passage.title for match in index.best_pages("mill", 2, 1)] == ["Mill", "Pond"]


def test_a_page_named_like_a_common_word_is_on_topic_only_where_the_claim_has_its_capital():
    [match] = index_of(Her=["It came out in 2013."]).search("her", 1)
    found = Evidence((Hit(match, relevance=-5),))
    assert on_topic("Ann Lee wrote Her.", found) == found
    assert on_topic("Ann Lee sold her house.", found) == Evidence()


def test_background_adds_the_opening_and_follows_a_name_to_its_page():
    film = ["Dusk is a film.", "It stars Ann Lee."]
    index = index_of(Dusk=film, Ann_Lee=["She is a Welsh actress."], Bo=["Bo is a Welsh actress."])
    added = background("Dusk stars a Welsh actress.", index.search("stars", 1), 1, index)
    assert [(passage.title, passage.position) for passage in added] == [("Dusk", 0), ("Ann Lee", 0)]


@pytest.mark.models
def test_a_passage_with_none_of_the_words_is_found_by_embedding_only_its_page(tmp_path):
    filler = [f"He was a guest of club number {number}." for number in range(30)]
    pages = {"Ivo Marsh": [*filler, "His spouse: Clara Dunn."], "Pond": ["It has ducks."] * 30}
    api.add_pages(jsonl(tmp_path / "a.jsonl", [{"title": title, "text": texts} for title, texts in pages.items()]))
    searcher, query = api.load_searcher(), "Who was Ivo Marsh married to?"
    assert "Clara" not in str(searcher.search(query, 10, rerank=False))
    assert api.query("from embeddings", corpus="default").rows == []
    assert "Clara" in searcher.search(query, 1)[0].text
    assert api.query("select distinct title, len(vector) from embeddings", corpus="default").rows == [
        ("Ivo Marsh", 384)
    ]


@pytest.mark.models
def test_the_command_tells_the_language_from_the_query(tmp_path, capsys):
    rows = [
        {"title": "长江", "text": "长江是中国最长的河流。它流入东海。", "lang": "zh"},
        {"title": "Rhein", "text": "Der Rhein mündet in die Nordsee. Er ist lang.", "lang": "de"},
        {"title": "Rhine", "text": "The Rhine is long."},
    ]
    api.add_pages(jsonl(tmp_path / "a.jsonl", rows))
    for query, text in (
        ("长江流入哪个海？", "它流入东海。"),
        ("Wo mündet der Rhein?", "Der Rhein mündet in die Nordsee."),
    ):
        assert main(["corpus", "search", query, "--format", "json"]) == 0
        assert json.loads(capsys.readouterr().out)[0]["text"] == text
    assert main(["corpus", "search", "Rhin", "--lang", "fr"]) == 2
    assert "only in de, en, zh" in capsys.readouterr().err


@pytest.mark.models
def test_a_long_source_is_searched_by_meaning_and_leaves_no_vector(lake):
    filler = [f"He was a guest of club number {number}." for number in range(30)]
    source = Index.of_source([*filler, "His spouse: Clara Dunn."], "r")
    [[best, *_]] = Ranker(lake).passages([("Who was he married to?", source)])
    assert "Clara" in best.passage.text
    assert lake.read("embeddings").num_rows == 0
