"""Three deploys of one catalogue, and a host that can be stopped, starved or stalled."""

import mimetypes
import random
import shutil
import threading
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace
from urllib.parse import unquote, urlsplit

import papershelf
from papershelf.output import manifest
from support import jsonl, papers_of, write

KEEP = "[data-keep-offline]"


@cache
def deploys(temporary):
    """In `second` one word of one paper has changed. `off` is that with the setting turned off."""
    folder, chance = temporary / "deploys", random.Random(1)
    words = ["".join(chance.choices("abdeiklmnorstu", k=7)) for _ in range(3000)]
    records = [
        {"title": f"Firing {words[number]} clay", "abstract": " ".join(chance.choices(words, k=150)) + "."}
        for number in range(200)
    ]
    write(
        folder,
        {"papershelf.yaml": """title: 'Kilns & "glazes"'\nstatic: static""", "static/Vortrag é.pdf": "x"},
    )

    def deploy(name, word, offline):
        edited = records[0] | {"abstract": f"{records[0]['abstract']} It needs {word}."}
        write(folder, {"seeds/papers.jsonl": jsonl([edited, *records[1:]])})
        built = papershelf.build(config=folder / "papershelf.yaml", offline=offline)
        return shutil.copytree(built.output, folder / name)

    first = deploy("first", "zeolite", True)
    edited = next(paper["url"] for paper in papers_of(first) if paper["title"] == records[0]["title"])
    return SimpleNamespace(
        first=first,
        second=deploy("second", "feldspar", True),
        off=deploy("off", "feldspar", False),
        edited=edited,
    )


def routes_in(site):
    routes = [route for route, _, _ in manifest.read(site)]
    return [route for route in routes if not route.startswith(("offline", "papershelf-"))]


class Host:
    """Serves `{"/prefix/": folder}` on loopback. Browsers may cache for ten minutes, as on Pages."""

    def __init__(self, sites):
        self.sites, self.asked, self.port = sites, [], 0
        self.packs_left, self.stalls, self.stalls_all = None, False, False
        self.error = None
        self.released, self._counting, self._server = threading.Event(), threading.Lock(), None

    def __enter__(self):
        self.start()
        self.origin = f"http://127.0.0.1:{self.port}"
        return self

    def __exit__(self, *error):
        self.released.set()
        self.stop()

    def start(self):
        host = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                host._answer(self)

            def log_message(self, *arguments):
                pass

        class Server(ThreadingHTTPServer):
            request_queue_size = 128

            def handle_error(self, *arguments):
                """Browsers hang up."""

        self._server = Server(("127.0.0.1", self.port), Handler)
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    def _answer(self, request):
        path = unquote(urlsplit(request.path).path)
        if self.stalls_all or self._is_starved(path):
            if not (self.stalls or self.stalls_all):
                return
            self.released.wait()
        prefix = max((prefix for prefix in self.sites if path.startswith(prefix)), key=len, default=None)
        file = prefix and self.sites[prefix] / (path.removeprefix(prefix) or "index.html")
        if self.error or not (file and file.is_file()):
            request.send_error(self.error or 404)
            return
        content = file.read_bytes()
        self.asked.append(path)
        request.send_response(200)
        request.send_header("Content-Type", mimetypes.guess_type(file)[0] or "application/octet-stream")
        request.send_header("Content-Length", len(content))
        request.send_header("Cache-Control", "max-age=600")
        request.end_headers()
        request.wfile.write(content)

    def _is_starved(self, path):
        with self._counting:
            if self.packs_left is None or not path.endswith(".bin"):
                return False
            self.packs_left -= 1
            return self.packs_left < 0
