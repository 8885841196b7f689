"""The web server: for this machine's browser only, and for the site's files only."""

import errno
import io
import re
import shutil
import socketserver
import sys
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from urllib.parse import quote, unquote

from papershelf.commands.serve import additions
from papershelf.commands.serve.view import Screen, View
from papershelf.output import content_type, offline_copy
from papershelf.support.diagnostics import InputError, Location
from papershelf.support.file import File

_LOOPBACK = "127.0.0.1"
_USUAL_PORTS = range(8000, 8050)
_KEEP_ALIVE_SECONDS = 15
# Other host names are refused, against DNS rebinding. Any port will do, since a tunnel may change it.
_OWN_HOST = re.compile(r"(?:127\.0\.0\.1|\[::1\]|(?:[\w-]+\.)*localhost)(?::\d+)?", re.IGNORECASE)


class Server(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 128
    # On Windows this would let two servers share one port.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, port: int, screen: Screen) -> None:
        super().__init__((_LOOPBACK, port), _Handler)
        self.screen = screen
        self.address = f"http://{_LOOPBACK}:{self.server_address[1]}/"


def listen(port: int | None, screen: Screen) -> Server:
    """With no port given, on the first that is free."""
    if port is None:
        for usual in _USUAL_PORTS:
            with suppress(OSError):
                return Server(usual, screen)
    try:
        return Server(port or 0, screen)
    except OSError as error:
        busy = error.errno == errno.EADDRINUSE
        reason = "is already in use by another program" if busy else f"cannot be used ({error.strerror})"
        advice = "choose another, or leave out --port to take a free one"
        raise InputError(Location("--port"), f"port {port} {reason}; {advice}") from error


class _Handler(BaseHTTPRequestHandler):
    server: Server

    def handle(self) -> None:
        # Browsers hang up at every reload.
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """The terminal is for the build's messages."""

    def do_GET(self) -> None:
        if not _OWN_HOST.fullmatch(self.headers.get("Host", "")):
            self.send_error(HTTPStatus.FORBIDDEN, explain=f"Open {self.server.address} instead")
            return
        path, _, query = self.path.partition("?")
        route = unquote(path).removeprefix("/")
        if route == additions.EVENTS:
            self._send_events(query)
            return
        view = self.server.screen.view
        try:
            self._send_route(route + "index.html" if path.endswith("/") else route, view)
        except (FileNotFoundError, InputError):
            # A build removed the file just now, or is about to report why it cannot be rendered.
            self._send_page(HTTPStatus.SERVICE_UNAVAILABLE, additions.bare_page("Building the site…"), view)

    def do_HEAD(self) -> None:
        self.do_GET()

    def _send_route(self, route: str, view: View) -> None:
        if route == offline_copy.VERSION:
            # A stored copy would hide the edits, so none is offered, and one from earlier removes itself.
            self._start(HTTPStatus.NO_CONTENT, {})
        elif file := additions.FILES.get(route) or view.file(route):
            if route.endswith(".html"):
                self._send_page(HTTPStatus.OK, file.render(), view)
            else:
                self._send_file(file)
        elif view.file(f"{route}/index.html"):
            self._redirect(f"{route}/index.html")
        elif file := view.file("404.html"):
            self._send_page(HTTPStatus.NOT_FOUND, additions.at_any_depth(file.render(), view.base_url), view)
        else:
            title = "No site yet" if view.messages else "Building the site…"
            self._send_page(HTTPStatus.SERVICE_UNAVAILABLE, additions.bare_page(title), view)

    def _send_page(self, status: HTTPStatus, page: bytes, view: View) -> None:
        body = additions.added_to(page, view)
        self._start(status, {"Content-Type": "text/html; charset=utf-8", "Content-Length": len(body)})
        if self.command == "GET":
            self.wfile.write(body)

    def _send_file(self, file: File) -> None:
        kind = content_type(file.route)
        with file.source.open("rb") if file.source else io.BytesIO(file.render()) as content:
            self._start(HTTPStatus.OK, {"Content-Type": kind, "Content-Length": content.seek(0, io.SEEK_END)})
            if self.command == "GET":
                content.seek(0)
                shutil.copyfileobj(content, self.wfile)

    def _redirect(self, route: str) -> None:
        self._start(HTTPStatus.FOUND, {"Location": "/" + quote(route), "Content-Length": 0})

    def _send_events(self, version: str) -> None:
        """One event, as soon as the page that asks is out of date."""
        self._start(HTTPStatus.OK, {"Content-Type": "text/event-stream"})
        if self.command == "GET":
            self.wfile.write(b"retry: 500\n\n")
            while not self.server.screen.wait_for_change(version, _KEEP_ALIVE_SECONDS):
                self.wfile.write(b":\n\n")
            self.wfile.write(b"data: reload\n\n")

    def _start(self, status: HTTPStatus, headers: dict[str, object]) -> None:
        self.send_response(status)
        always = {"Cache-Control": "no-store", "Cross-Origin-Resource-Policy": "same-origin"}
        for name, value in (headers | always).items():
            self.send_header(name, str(value))
        self.end_headers()
