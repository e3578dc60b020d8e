import functools
import http.server
import threading
from collections import Counter

import pytest
from builders import SAMPLE, jsonl

from factspan.api import InputError
from factspan.tasks.datasets.fever import decidable, on_pages, read_claims


def row(number, claim, label):
    return {"id": number, "claim": claim, "label": label, "evidence": [[[1, 2, "Up_-LRB-film-RRB-", 0]]]}


def test_leaves_out_undecidable_repeated_and_disputed_claims(tmp_path):
    records = [
        row(7, "Up is a film.", "SUPPORTS"),
        row(2, "up  is a film", "SUPPORTS"),
        row(3, "Up is long.", "SUPPORTS"),
        row(4, "Up is long.", "REFUTES"),
        row(5, "Up is loved.", "NOT ENOUGH INFO"),
        row(6, "Up is a book.", "refutes"),
    ]
    claims = decidable(read_claims(str(jsonl(tmp_path / "a[1].jsonl", records))))
    assert [(claim.id, claim.label, claim.page) for claim in claims] == [
        ("2", "SUPPORTS", "Up (film)"),
        ("6", "REFUTES", "Up (film)"),
    ]


def test_a_bom_blank_lines_and_windows_line_ends_change_nothing(tmp_path):
    saved = tmp_path / "saved.jsonl"
    saved.write_bytes(b"\xef\xbb\xbf" + (SAMPLE / "claims.jsonl").read_bytes().replace(b"\n", b"\r\n\r\n"))
    assert read_claims(str(saved)) == read_claims(str(SAMPLE / "claims.jsonl"))


def test_reads_from_an_address(tmp_path, monkeypatch):
    monkeypatch.setattr("datasets.config.HF_DATASETS_CACHE", tmp_path)
    monkeypatch.setattr("datasets.config.DOWNLOADED_DATASETS_PATH", tmp_path)
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=SAMPLE)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as site:
        threading.Thread(target=site.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{site.server_port}"
        assert read_claims(f"{address}/claims.jsonl") == read_claims(str(SAMPLE / "claims.jsonl"))
        with pytest.raises(InputError, match=r"absent\.jsonl"):
            read_claims(f"{address}/absent.jsonl")
        site.shutdown()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b'\n{"id": 1, "claim": "A b.", "label": "MAYBE"}', "line 2: `label`"),
        (b'{"id": 1, "label": "REFUTES"}', "line 1: `claim` is missing"),
        (b'{"id": 1, "claim": " . ", "label": "REFUTES"}', "line 1: `claim`"),
        (b'{"id": 1,', "line 1: not valid JSON"),
        (b'{"id": 1, "claim": "Caf\xe9", "label": "REFUTES"}', "not UTF-8"),
        (b"", "holds no claims"),
        (b"\n\n", "holds no claims"),
    ],
)
def test_a_bad_row_is_named(tmp_path, content, message):
    (tmp_path / "bad.jsonl").write_bytes(content)
    with pytest.raises(InputError, match=message):
        read_claims(str(tmp_path / "bad.jsonl"))


def test_fever_dev_has_enough_claims_on_pages_that_nothing_was_fitted_to(shared):
    claims = decidable(read_claims(str(shared / "data/fever/paper_dev.jsonl")))
    fit, held_out = on_pages(claims, "fit"), on_pages(claims, "held_out")
    assert len(fit) + len(held_out) == len(claims)
    assert not {claim.page for claim in fit} & {claim.page for claim in held_out}
    assert min(Counter(claim.label for claim in held_out).values()) > 1000
