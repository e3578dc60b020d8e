"""The client against replies that were recorded from Wikipedia, served on loopback."""

import json
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest

from factspan.api import RunError
from factspan.tasks.retrieval import wikipedia

PYTHON = "Python (programming language)"
LAG = (200, {"Retry-After": "1"}, json.dumps({"error": {"code": "maxlag", "lag": 7}}).encode())


@pytest.fixture
def replies(monkeypatch):
    queue = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            assert self.path.startswith("/en/api.php?")
            status, headers, body = queue.pop(0)
            self.send_response(status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, args=(0.01,)).start()
        monkeypatch.setenv("FACTSPAN_WIKIPEDIA_URL", f"http://127.0.0.1:{server.server_port}/{{lang}}/api.php")
        monkeypatch.setattr(wikipedia, "RETRIES", 2)
        yield queue
        server.shutdown()


@pytest.fixture
def recorded(shared):
    return lambda name: (200, {}, next((shared / "data/wikipedia/api").glob(f"*.test_{name}_0.json")).read_bytes())


@pytest.fixture
def client(home, replies):
    return wikipedia.Wikipedia(home, "en", "operator@example.org")


def test_a_title_is_normalized_and_has_its_revision_after_a_429_and_a_lag_error(client, replies, recorded):
    replies += [(429, {"Retry-After": "1"}, b""), LAG, recorded("exists_true")]
    assert client.latest("Python_(programming_language)") == (PYTHON, "1345336232")


def test_a_missing_page_is_none(client, replies, recorded):
    replies.append(recorded("exists_false"))
    assert client.latest("NonExistentPage_WikiAPI_Test_12345") is None


@pytest.mark.parametrize(("name", "limit"), [("default", 10), ("limit", 3)])
def test_a_search_stops_at_its_limit_though_the_reply_could_be_continued(client, replies, recorded, name, limit):
    replies += [recorded(name), recorded(name)]
    titles = client.titles_for("Python programming", limit)
    assert (titles[:2], len(titles), len(replies)) == ([PYTHON, "History of Python"], limit, 1)


@pytest.mark.parametrize(
    "failure",
    [
        [LAG] * 3,
        [(429, {"Retry-After": "86400"}, b"")],
        [(403, {}, b"Please set a user agent")],
        [(200, {}, b"<html>Sign in to this network</html>")],
        [(200, {}, b"{}")],
        [(200, {}, b'{"error": {"code": "internal_api_error_DBQueryError"}}')],
    ],
)
def test_a_failure_is_never_an_empty_result_and_is_not_remembered(client, replies, recorded, failure):
    replies += [*failure, recorded("limit")]
    with pytest.raises(RunError, match="Wikipedia could not be read"):
        client.titles_for("Python", 3)
    assert client.titles_for("Python", 3)[0] == PYTHON


def test_an_answer_to_another_question_is_not_a_missing_page(client, replies, recorded):
    replies.append(recorded("text"))
    with pytest.raises(RunError, match="not what was asked"):
        client.rendered(PYTHON)
