"""What browser tests share."""

import threading
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from importlib.metadata import distribution
from urllib.parse import unquote, urlsplit


@contextmanager
def pages_host(sites):
    """Serve `{"/prefix/": folder}` on loopback as GitHub Pages does, 404.html included. Gives the origin."""

    class Handler(SimpleHTTPRequestHandler):
        def site(self):
            path = unquote(urlsplit(self.path).path)
            prefix = next((prefix for prefix in sites if path.startswith(prefix)), None)
            return (sites[prefix], path.removeprefix(prefix)) if prefix else (None, "")

        def translate_path(self, path):
            folder, route = self.site()
            return str(folder / route) if folder else ""

        def send_error(self, code, message=None, explain=None):
            folder, _ = self.site()
            self.send_response(code)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write((folder / "404.html").read_bytes() if folder else b"")

        def log_message(self, *arguments):
            pass

    class Server(ThreadingHTTPServer):
        request_queue_size = 128

    with Server(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def axe_violations(page):
    """What axe-core finds on the page as it now stands, as readable lines."""
    script = distribution("axe-playwright-python").locate_file("axe_playwright_python/axe.min.js")
    page.evaluate(script.read_text("utf-8"))
    found = page.evaluate(
        "axe.run(document, {iframes: false, preload: false}).then(result => result.violations)"
    )
    return [f"{rule['id']}: {node['html'][:150]}" for rule in found for node in rule["nodes"]]
