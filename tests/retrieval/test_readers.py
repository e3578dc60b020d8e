"""Each format, from a file to its passages. The texts are model-written."""

import bz2
import gzip
import json
import os
import re
import tarfile
import zipfile
from xml.sax.saxutils import escape

import polars as pl
import pytest
from builders import jsonl
from hypothesis import given
from hypothesis import strategies as st

from factspan import api
from factspan.tasks.retrieval.readers import files
from factspan.tasks.retrieval.readers.html import html_page
from factspan.tasks.retrieval.readers.text import text_page
from factspan.tasks.retrieval.readers.wikitext import wikitext_page

MARKUP = re.compile(
    r"\{\{|\}\}|\[\[|\]\]|\{\||\|\}|'''|==|</?[a-z]+[ />]|&(#\w+|[a-z]+);|\b(style|align|colspan)=|thumb\||__[A-Z]"
)


def loaded(*paths, columns="title, section, text", **options):
    api.add_pages(paths, **options)
    return api.query(f"select {columns} from passages order by title, source, position", corpus="default").rows


def wikitext(text):
    return [(section, text) for _, section, text in wikitext_page(text, "T", "en", "1", ["datei"]).passages]


def test_fevers_escapes_tokens_and_link_columns_are_undone_inside_its_zip(tmp_path):
    lines = "0\tIt -LRB- `` Dusk '' -RRB- is Lee 's film , from 2001 .\tLee\tAnn_Lee\n1\t\n2\tIt won ."
    rows = [{"id": "", "text": "", "lines": ""}, {"id": "Ame\u0301lie_-LRB-film-RRB-", "text": "", "lines": lines}]
    with zipfile.ZipFile(tmp_path / "wiki-pages.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.write(jsonl(tmp_path / "rows.jsonl", rows), "wiki-pages/wiki-001.jsonl")
        archive.writestr("__MACOSX/wiki-pages/._wiki-001.jsonl", b"\0\5\xff")
    assert loaded(tmp_path / "wiki-pages.zip", columns="title, position, text") == [
        ("Amélie (film)", 0, 'It ("Dusk") is Lee\'s film, from 2001.'),
        ("Amélie (film)", 2, "It won."),
    ]


def test_the_shared_dumps_load_with_no_markup_and_with_their_infoboxes_and_tables(shared):
    passages = loaded(shared / "data/wikipedia/dumps", columns="title, lang, section || ' ' || text")
    assert [passage for passage in passages if MARKUP.search(passage[2])] == []
    assert {lang for _, lang, _ in passages} == {"bg", "en"}
    texts = {(title, text) for title, _, text in passages}
    assert ("Albert Einstein", "Infobox birth date: 14 March 1879") in texts
    assert any(re.search("Date: 1 October 1982; .*Helmut Kohl.*; Yes: 256; No: 235", text) for _, text in texts)
    assert api.query("select redirect_to from redirects where title = 'AynRand'", corpus="default").rows == [
        ("Ayn Rand",)
    ]


def test_a_saved_wikipedia_page_has_its_title_language_and_revision(shared):
    pages = set(loaded(shared / "data/mushroom/pages/es.tar.gz", columns="title, lang, revision"))
    assert len(pages) == 50
    assert all(lang == "es" and revision.isdecimal() and "Wikipedia" not in title for title, lang, revision in pages)


def test_wikitext_keeps_what_a_reader_sees():
    text = """{{Infobox bridge
| image = Tessel.jpg
| opened = {{Start date|1911|05|02}}<ref name=a>{{cite web|title=Lost}}</ref>
| length = {{convert|120|m|ft|0}}
}}
[[Datei:Tessel|mini|A [[view]]]]'''Tessel''' ({{IPA-nl|t}}) crosses the [[Aa (river)|Aa]]&nbsp;at [[Oslo]].<!-- x -->
== Use ==
* Trams<ref name=a/>
* Carts
{| class="wikitable"
|+ Traffic
! rowspan=2 | Year !! colspan=2 | Count
|-
! Day !! Night
|-
| 1950 || rowspan=2 | 40 || 3
|-
| 1960 || style="color:red" {{no}}
|}
== See also ==
* [[Other bridge]]
[[Category:Bridges]] [[de:Tessel]]"""
    assert wikitext(text) == [
        ("", "Tessel crosses the Aa at Oslo."),
        ("Infobox", "opened: 2 May 1911"),
        ("Infobox", "length: 120 m"),
        ("Use", "Trams"),
        ("Use", "Carts"),
        ("Use", "Traffic – Year: 1950; Count Day: 40; Count Night: 3"),
        ("Use", "Traffic – Year: 1960; Count Day: 40; Count Night: No"),
    ]


PIECES = [
    "{{",
    "}}",
    "[[",
    "]]",
    "{|",
    "|}",
    "|-",
    "|",
    "\n",
    "<ref>",
    "</ref>",
    "<td>",
    "'''",
    " word ",
    "* ",
    "convert",
]


@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_broken_wikitext_leaves_no_markup(text):
    assert not [passage for _, passage in wikitext(text) if MARKUP.search(passage)]


@given(st.lists(st.from_regex(r"[A-Za-zé中]{1,8}[.:]?|\n|\n\n", fullmatch=True), max_size=30).map(" ".join))
def test_no_word_of_a_users_text_is_lost(text):
    for page in (text_page(text, "n", "t", None), html_page(f"<div><p>{escape(text)}", "n", "t", None)):
        kept = " ".join(f"{section} {text}" for _, section, text in page.passages)
        assert set(re.findall(r"\w+", text)) <= set(re.findall(r"\w+", kept)) | {""}


def test_a_folder_of_documents(tmp_path, caplog):
    docs = tmp_path / "docs"
    (docs / "a").mkdir(parents=True)
    (docs / "a/notes.txt").write_text("\ufeffHours\r\n\r\nThe shop opens\r\nat nine. It shuts at 5.\r\nPhone: 12\r\n")
    (docs / "notes.txt").write_text("Parking is free")
    (docs / "b.MD").write_text(
        "---\ntitle: Leave\n---\n## Days\nStaff get **25** [days](x).\n\n|Grade|Days|\n|-|-|\n|A|30|"
    )
    html = (
        "<meta charset=latin1><title>Café</title><nav>Home</nav><h2>Menu</h2><p>Tea is <b>free</b>.<script>x</script>"
    )
    (docs / "c.html").write_bytes(html.encode("latin-1"))
    (docs / "logo.png").write_bytes(b"\x89PNG")
    assert sorted(loaded(docs)) == [
        ("Café", "Menu", "Tea is free."),
        ("Leave", "Days", "Days – Grade: A; Days: 30"),
        ("Leave", "Days", "Staff get 25 days."),
        ("notes", "", "Parking is free"),
        ("notes", "Hours", "It shuts at 5."),
        ("notes", "Hours", "Phone: 12"),
        ("notes", "Hours", "The shop opens at nine."),
    ]
    assert caplog.text.count("1 .png") == 1

    (docs / "notes.txt").write_text("Parking costs 2 euros")
    load = api.add_pages([docs / "notes.txt"])
    assert (load.changed_count, load.page_count) == (1, 4)
    moved = docs.rename(tmp_path / "moved")
    assert api.add_pages(moved).snapshot == load.snapshot
    (moved / "notes.txt").write_text("Parking costs 3 euros")
    assert [text for _, _, text in loaded(moved) if "Parking" in text] == ["Parking costs 3 euros"]
    assert api.add_pages(moved / "notes.txt", lang="de").page_count == 4
    assert api.remove_pages([str(moved / "a/../notes.txt")]).page_count == 3


def test_a_pipe_is_read_once(tmp_path):
    reader, writer = os.pipe()
    os.write(writer, b'{"id": "Oslo", "lines": "0\\tIt is cold ."}')
    os.close(writer)
    assert loaded(f"/dev/fd/{reader}") == [("Oslo", "", "It is cold.")]
    os.close(reader)


def test_links_and_odd_names_in_a_folder(tmp_path):
    for folder in ("docs", "elsewhere"):
        (tmp_path / folder).mkdir()
    (tmp_path / "blob").write_text("**One.**")
    (tmp_path / "elsewhere" / os.fsdecode(b"caf\xe9.txt")).write_text("Two.")
    for name, target in {"policy.md": "../blob", "more": "../elsewhere", "loop": "."}.items():
        (tmp_path / "docs" / name).symlink_to(target)
    assert loaded(tmp_path / "docs", columns="title, text") == [("caf\\xe9", "Two."), ("policy", "One.")]


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        (
            "a.md",
            "Use a <script> tag or <your-key>.\n\nIt is <b>free</b>.",
            ["Use a <script> tag or <your-key>.", "It is free."],
        ),
        ("a.md", "# Rules\n## No refunds on Sundays\n## Hours\nNine.", ["No refunds on Sundays", "Nine."]),
        (
            "a.txt",
            "Ann is the chair\n\nIt opened in\nMay 1869 in\nEgypt.",
            ["Ann is the chair", "It opened in May 1869 in Egypt."],
        ),
        ("a.txt", "# of staff: 40\n# of shops: 3", ["of staff: 40", "of shops: 3"]),
        (
            "a.html",
            "<div class=infobox><p>Shut.<table><tr><td>A<td>1</table></div><div hidden>Yes.</div>",
            ["Shut.", "A: 1", "Yes."],
        ),
        (
            "a.html",
            "<table><tr><th>Plan<th>Price<tr><th>Basic<th>5<tr><th>Free<td><tr><th>Pro<td>9</table>",
            ["Plan: Basic; Price: 5", "Free", "Plan: Pro; Price: 9"],
        ),
    ],
)
def test_a_users_facts_are_neither_lost_nor_mixed(tmp_path, name, content, expected):
    (tmp_path / name).write_text(content)
    assert [text for (text,) in loaded(tmp_path / name, columns="text")] == expected


def test_a_users_rows_replace_their_own_and_never_wikipedias(tmp_path):
    api.add_pages(jsonl(tmp_path / "wiki.jsonl", [{"id": "Nile", "lines": "0\tA river ."}]))
    files = [jsonl(tmp_path / f"{name}.jsonl", [{"title": "Nile", "text": f"Room {name}."}]) for name in "ab"]
    assert loaded(*files, columns="text") == [("Room a.",), ("Room b.",), ("A river.",)]
    load = api.add_pages(jsonl(files[0], [{"title": "Nile", "text": "Room c."}]))
    assert (load.changed_count, load.removed_count, load.page_count) == (1, 2, 2)


def test_prose_beside_back_matter_and_a_mention_of_disambiguation_are_kept():
    text = "{{Italic disambiguation}}<!-- {{dab}} -->A town.\n==Sources==\nIt rises here.\n* A book\n==Use==\nFishing."
    assert wikitext(text) == [("", "A town."), ("Sources", "It rises here."), ("Use", "Fishing.")]


def test_rows_that_share_a_title_or_an_id_with_another_files_are_all_kept(tmp_path):
    first = jsonl(tmp_path / "a.jsonl", [{"Title": "FAQ", "Text": "One."}, {"title": "FAQ", "text": "Two."}])
    second = jsonl(tmp_path / "b.jsonl", [{"id": 1, "text": "Three."}, {"text": "Vier.", "lang": "DE"}])
    (tmp_path / "c.jsonl.gz").write_bytes(gzip.compress(json.dumps({"id": 1, "text": "Five."}).encode()))
    texts = loaded(first, second, tmp_path / "c.jsonl.gz", columns="text, lang")
    assert sorted(texts) == [("Five.", "en"), ("One.", "en"), ("Three.", "en"), ("Two.", "en"), ("Vier.", "de")]


def test_wikimedias_parquet_has_its_language_in_the_address(tmp_path):
    text = "Tessel ist eine Brücke.\n\nGeschichte \nSie wurde im 19. Jahrhundert gebaut. Sie steht noch."
    row = {"id": "7", "url": "https://de.wikipedia.org/wiki/Tessel", "title": "Tessel", "text": text}
    pl.DataFrame([row]).write_parquet(tmp_path / "train-[0].parquet")
    assert loaded(tmp_path / "train-[0].parquet", columns="lang, section, text") == [
        ("de", "", "Tessel ist eine Brücke."),
        ("de", "Geschichte", "Sie wurde im 19. Jahrhundert gebaut."),
        ("de", "Geschichte", "Sie steht noch."),
    ]


def test_a_dump_with_history_gives_the_last_revision(tmp_path):
    revisions = "".join(f"<revision><id>{n}</id><text>It is {n} m.</text></revision>" for n in (7, 9))
    xml = f"<mediawiki><page><title>Mill</title><ns>0</ns>{revisions}</page></mediawiki>"
    (tmp_path / "wiki.xml-p1p9.bz2").write_bytes(bz2.compress(xml.encode()))
    assert loaded(tmp_path / "wiki.xml-p1p9.bz2", columns="revision, text") == [("9", "It is 9 m.")]


@pytest.mark.parametrize("name", ["a.zip", "a.tar.gz", "a.parquet", "a.jsonl", "a.xml"])
def test_every_kind_of_cut_off_file_is_named(tmp_path, name):
    rows = [{"id": number, "text": f"Town {number**7} has a river."} for number in range(300)]
    source, file = jsonl(tmp_path / "a.jsonl", rows), tmp_path / name
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as zipped, tarfile.open(tmp_path / "a.tar.gz", "w:gz") as tarred:
        zipped.write(source, source.name)
        tarred.add(source, source.name)
    pl.DataFrame(rows).write_parquet(tmp_path / "a.parquet")
    (tmp_path / "a.xml").write_text("<mediawiki><page><title>Mill</title><ns>0</ns></page></mediawiki>")
    file.write_bytes(file.read_bytes()[: file.stat().st_size // 2])
    with pytest.raises(api.InputError, match=f"{name}.*: the file is cut off or damaged"):
        api.add_pages([file])


def test_a_tar_file_that_ends_inside_a_header_is_cut_off(tmp_path):
    (tmp_path / "a.txt").write_text("One.")
    with tarfile.open(tmp_path / "a.tar", "w", format=tarfile.USTAR_FORMAT) as archive:
        for name in ("a.txt", "b.txt"):
            archive.add(tmp_path / "a.txt", name)
    os.truncate(tmp_path / "a.tar", 1100)
    with pytest.raises(api.InputError, match="cut off"):
        api.add_pages(tmp_path / "a.tar")


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.txt", "Café".encode("utf-16"), "not UTF-8"),
        ("a.html", b"<p>Caf\xe9</p>", "not UTF-8"),
        ("a.jsonl", b'{"text": "a", "lang": "German"}', "line 1: 'German' is not a language code"),
        ("a.txt", b" \n", "no page has any text"),
        ("a.txt", b"x" * 1001, "may have up to"),
        ("a.pdf", b"%PDF", "this is not text, Markdown"),
        ("a.xml", b"<rss></rss>", "not a MediaWiki export"),
        ("a.jsonl", b'{"text": "a"}\n{"txt": "b"}\n', "line 2: `text` is missing"),
        ("a.jsonl", b'[{"text": "a"}]\n', "line 1: each line must be one JSON object"),
    ],
)
def test_bad_input_names_its_cause(tmp_path, monkeypatch, name, content, message):
    monkeypatch.setattr(files, "PAGE_BYTES", 1000)
    (tmp_path / name).write_bytes(content)
    with pytest.raises(api.InputError, match=message):
        api.add_pages([tmp_path / name])
