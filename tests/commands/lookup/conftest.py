import socket

import pytest

from commands.lookup.invented_services import InventedServices
from commands.lookup.loopback import Clock, Server, serving
from papershelf.support import network


@pytest.fixture
def server(monkeypatch):
    """Every https request goes to it, so that no test can reach a real service."""
    clock = Clock()
    monkeypatch.setattr(network, "time", clock)
    with serving(Server(clock)) as running:
        monkeypatch.setenv("PAPERSHELF_SERVICES", running.url)
        yield running


@pytest.fixture
def no_network(server, monkeypatch):
    """Every https request goes to a port of ours that refuses connections."""
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        monkeypatch.setenv("PAPERSHELF_SERVICES", f"http://127.0.0.1:{closed.getsockname()[1]}")
        yield server


@pytest.fixture
def services(server, tmp_path, monkeypatch):
    """The invented services, and an empty folder to work in."""
    monkeypatch.chdir(tmp_path)
    for name in ("PAPERSHELF_EMAIL", "NCBI_API_KEY", "OPENALEX_API_KEY"):
        monkeypatch.delenv(name, raising=False)
    server.answer = InventedServices()
    return server.answer
