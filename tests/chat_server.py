"""A loopback server of OpenAI's chat protocol, whose behaviour a test chooses."""

import json
import threading
import time
from collections import Counter
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Call:
    body: dict
    headers: dict
    attempt: int
    at: float = field(default_factory=time.monotonic)

    @property
    def prompt(self):
        return self.body["messages"][0]["content"]

    @property
    def text(self):
        return self.prompt.rpartition("Text: ")[2].partition("\n")[0]


def said(content, finish="stop", logprobs=None, **message):
    top = [{"token": token, "logprob": logprob} for token, logprob in (logprobs or {}).items()]
    choice = {"message": {"role": "assistant", "content": content, **message}, "finish_reason": finish}
    choice["logprobs"] = {"content": [{**top[0], "top_logprobs": top}]} if top else None
    return 200, {"choices": [choice], "usage": {"prompt_tokens": 11, "completion_tokens": 5}}, {}


def refused(status, message="no", **headers):
    return status, {"error": {"message": message}}, {name.replace("_", "-"): value for name, value in headers.items()}


def echo(call):
    return said(f"<<START>>{call.text}<<END>>")


class ChatServer(ThreadingHTTPServer):
    """`answer` takes a call and returns a status, a body and headers, or None to drop the connection."""

    request_queue_size = 128
    block_on_close = False

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.answer, self.calls, self.lock = echo, [], threading.Lock()
        self.attempts = Counter()
        self.open_count = self.most_open = 0
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def model(self, **settings):
        return {"id": "remote", "engine": "openai", "base_url": self.url, "retries": 1, **settings}

    def handle_error(self, *_):
        """A client that has timed out is gone before its answer."""


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server, body = self.server, json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        with server.lock:
            server.attempts[asked := str(body.get("messages"))] += 1
            attempt = server.attempts[asked]
            server.calls.append(call := Call(body, {key.lower(): it for key, it in self.headers.items()}, attempt))
            server.open_count += 1
            server.most_open = max(server.most_open, server.open_count)
        answer = server.answer(call)
        with server.lock:
            server.open_count -= 1
        if answer:
            status, content, headers = answer
            data = content if isinstance(content, bytes) else json.dumps(content).encode()
            self.send_response(status)
            for name, value in {"Content-Type": "application/json", "Content-Length": len(data), **headers}.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(data)

    def log_message(self, *_):
        pass
