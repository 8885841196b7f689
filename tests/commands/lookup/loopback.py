"""An HTTP server on loopback, and a clock that makes every wait instant."""

import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple
from urllib.parse import parse_qsl, unquote, urlsplit

ERROR_PAGE = (
    "<!DOCTYPE html><html><head><title>Error</title></head><body><p>Try again later.</p></body></html>"
)


class Request(NamedTuple):
    target: str
    headers: dict
    time: float

    @property
    def path(self):
        return unquote(urlsplit(self.target).path)

    @property
    def query(self):
        return dict(parse_qsl(urlsplit(self.target).query))


class Clock:
    """Stands in for the `time` module."""

    def __init__(self):
        self.now = 0.0

    def monotonic(self):
        return self.now

    def sleep(self, seconds):
        self.now += seconds


class Server:
    def __init__(self, clock):
        self.url = ""
        self.clock = clock
        self.requests = []
        self.answer = lambda request: (404, ERROR_PAGE)
        """Gives a status, a body and perhaps headers."""

    def answer_in_turn(self, *replies):
        """The last reply is repeated."""
        self.answer = lambda request: replies[min(len(self.requests), len(replies)) - 1]


@contextmanager
def serving(server, tls=None):
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            request = Request(self.path, dict(self.headers), server.clock.now)
            server.requests.append(request)
            status, body, *headers = server.answer(request)
            body = body.encode() if isinstance(body, str) else body
            self.send_response(status)
            for name, value in {"Content-Length": len(body), **dict(*headers)}.items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as listener:
        if tls:
            listener.socket = tls.wrap_socket(listener.socket, server_side=True)
        server.url = f"{'https' if tls else 'http'}://127.0.0.1:{listener.server_port}"
        threading.Thread(target=listener.serve_forever, args=(0.01,)).start()
        try:
            yield server
        finally:
            listener.shutdown()
