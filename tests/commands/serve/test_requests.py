"""What the server answers, and to whom."""

import os
import socket

import pytest

from commands.serve.serving import SEEDS, serving
from papershelf.commands.serve.server import listen
from papershelf.commands.serve.view import Screen
from support import files_of, papershelf, write


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    files = {
        "papershelf.yaml": "base_url: https://example.org/reading/\nstatic: static\noffline: true\n",
        "static/My talk é.pdf": "slides",
        "static/replaced.txt": "public",
        "site/.git/config": "private",
    }
    with serving(tmp_path_factory.mktemp("served"), SEEDS | files) as running:
        write(running.folder, {"site/notes.txt": "private", "private.txt": "private"})
        yield running


@pytest.mark.parametrize(
    ("path", "kind"),
    [
        ("/", "text/html"),
        ("/index.html?q=kiln", "text/html"),
        ("/topics/", "text/html"),
        ("/assets/js/boot.js", "javascript"),
        ("/My%20talk%20%C3%A9.pdf", "application/pdf"),
    ],
)
def test_the_sites_files_are_served(served, path, kind):
    response = served.get(path)
    assert response.status == 200 and kind in response.headers["Content-Type"]


@pytest.mark.parametrize(
    "path",
    [
        *("/../private.txt", "/%2e%2e/private.txt", "/..%5cprivate.txt", "/assets/../../private.txt", "/%00"),
        *(
            "/notes.txt",
            "/.git/config",
            "/.papershelf-manifest.json",
            "/assets/",
            "/.papershelf-serve/../view.py",
        ),
    ],
)
def test_nothing_else_is(served, path):
    response = served.get(path)
    assert response.status == 404 and "Page not found" in response.text


@pytest.mark.skipif(os.name == "nt", reason="needs symbolic links")
def test_a_symlink_in_a_files_place_is_not_followed(served):
    assert served.get("/replaced.txt").text == "public"
    (served.folder / "site/replaced.txt").unlink()
    (served.folder / "site/replaced.txt").symlink_to(served.folder / "private.txt")
    assert served.get("/replaced.txt").status == 404


@pytest.mark.parametrize(
    ("host", "status"),
    [("localhost:9", 200), ("[::1]", 200), ("example.org", 403), ("localhost.example.org", 403), ("", 403)],
)
def test_only_this_machines_names_are_answered(served, host, status):
    assert served.get("/", Host=host).status == status


def test_the_404_page_uses_this_server_and_not_the_published_site(served):
    page = served.get("/a/b/c").text
    assert 'href="/assets/css/site.css"' in page and "example.org" not in page


def test_the_reload_script_is_served_and_never_written(served):
    assert "/.papershelf-serve/reload.js" in served.get("/").text
    assert not any(b"papershelf-serve" in data for data in files_of(served.folder / "site").values())


def test_no_offline_copy_is_offered_since_it_would_hide_edits(served):
    assert (served.folder / "site/offline/version.json").exists()
    assert served.get("/offline/version.json").status == 204


def test_a_busy_port_gets_a_clear_answer(served):
    result = papershelf("serve", "--port", served.port, cwd=served.folder, expect=1)
    assert f"port {served.port} is already in use" in result.stderr


def test_it_binds_to_loopback_and_passes_over_a_busy_usual_port(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as other:
        busy = other.getsockname()[1]
        monkeypatch.setattr("papershelf.commands.serve.server._USUAL_PORTS", [busy])
        with listen(None, Screen()) as server:
            host, port = server.socket.getsockname()
    assert host == "127.0.0.1" and port != busy
