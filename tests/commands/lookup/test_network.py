import base64
import gzip
import ssl
from itertools import pairwise

import pytest
import trustme

from commands.lookup.loopback import ERROR_PAGE, Clock, Server, serving
from papershelf.support.network import Client, FetchError, UnreachableError, fetch

URL = "https://papers.invalid/shelf/a.json"


def gaps(server):
    return [round(later.time - earlier.time, 2) for earlier, later in pairwise(server.requests)]


def test_a_url_is_asked_for_under_the_base_that_the_environment_names(server):
    server.answer_in_turn((200, "kiln"))
    assert fetch(f"{URL}?b=1", limit=4) == b"kiln"
    assert [request.target for request in server.requests] == ["/papers.invalid/shelf/a.json?b=1"]


@pytest.mark.parametrize("status", [404, 410])
def test_nothing_there_is_none_at_once(server, status):
    server.answer_in_turn((status, ERROR_PAGE))
    assert fetch(URL, limit=1000) is None
    assert len(server.requests) == 1


def test_a_busy_server_is_asked_again_after_ever_longer_waits(server):
    server.answer_in_turn((503, ERROR_PAGE))
    with pytest.raises(FetchError, match=r"^papers\.invalid answered 503 Service Unavailable$"):
        fetch(f"{URL}?api_key=secret", limit=1000)
    assert gaps(server) == [0.5, 2, 4, 8]


@pytest.mark.parametrize(("header", "wait"), [("30", 30), ("soon", 0.5)])
def test_the_wait_that_a_server_asks_for_is_kept(server, header, wait):
    server.answer_in_turn((429, ERROR_PAGE, {"Retry-After": header}), (200, "kiln"))
    assert fetch(URL, limit=1000) == b"kiln"
    assert gaps(server) == [wait]


def test_a_wait_of_hours_is_a_failure(server):
    server.answer_in_turn((429, "", {"Retry-After": 7200}))
    with pytest.raises(FetchError, match="a wait of 120 minutes"):
        fetch(URL, limit=1000)
    assert len(server.requests) == 1


def test_a_refusal_is_not_taken_for_nothing_there(server):
    server.answer_in_turn((403, ERROR_PAGE))
    with pytest.raises(FetchError, match="403"):
        fetch(URL, limit=1000)


def test_a_reply_that_is_cut_short_is_asked_for_again(server):
    server.answer_in_turn((200, "ki", {"Content-Length": 4}), (200, "kiln"))
    assert fetch(URL, limit=1000) == b"kiln"


def test_the_limit_counts_unpacked_bytes(server):
    server.answer_in_turn((200, gzip.compress(b"k" * 200_000), {"Content-Encoding": "gzip"}))
    assert fetch(URL, limit=200_000) == b"k" * 200_000
    with pytest.raises(FetchError, match="over the limit of 1,000 bytes"):
        fetch(URL, limit=1000)


def test_a_redirect_is_followed_with_the_same_accept_header(server):
    server.answer_in_turn((302, "", {"Location": "https://agency.invalid/b"}), (200, "kiln"))
    with Client() as client:
        assert client.get(URL, limit=1000, accept="text/x-kiln").body == b"kiln"
    assert server.requests[1].path == "/agency.invalid/b"
    assert server.requests[1].headers["Accept"] == "text/x-kiln"


@pytest.mark.parametrize(("location", "cause"), [("a.json", "redirects more than"), ("mailto:a", "no http")])
def test_a_redirect_that_leads_nowhere_is_a_failure(server, location, cause):
    server.answer_in_turn((302, "", {"Location": location}))
    with pytest.raises(FetchError, match=cause):
        fetch(URL, limit=1000)


def test_a_host_is_asked_no_faster_than_we_know_or_it_says(server):
    server.answer_in_turn((200, ""), (200, "", {"x-rate-limit-limit": 1, "x-rate-limit-interval": "5s"}))
    with Client({"papers.invalid": 3}) as client:
        for _ in range(3):
            client.get(URL, limit=1000)
    assert gaps(server) == [3, 5]


def test_no_connection_is_a_failure_of_its_own_kind(no_network):
    with pytest.raises(UnreachableError, match=r"cannot reach papers\.invalid"):
        fetch(URL, limit=1000)


def test_the_proxy_of_the_environment_is_used_with_its_login(server, monkeypatch):
    monkeypatch.setenv("http_proxy", server.url.replace("//", "//ada:p%40ss@"))
    monkeypatch.setenv("no_proxy", "other.invalid")
    server.answer_in_turn((200, "kiln"))
    assert fetch("http://papers.invalid/a", limit=1000) == b"kiln"
    (request,) = server.requests
    assert request.target == "http://papers.invalid/a"
    assert request.headers["proxy-authorization"] == f"Basic {base64.b64encode(b'ada:p@ss').decode()}"


def test_a_certificate_is_checked_against_the_systems_or_the_named_ones(tmp_path, monkeypatch):
    authority, tls = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    for name in ("SSL_CERT_FILE", "PAPERSHELF_SERVICES"):
        monkeypatch.delenv(name, raising=False)
    with serving(Server(Clock()), tls) as server:
        server.answer_in_turn((200, "kiln"))
        with pytest.raises(UnreachableError, match="cannot connect securely"):
            fetch(server.url, limit=10)
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))
        assert fetch(server.url, limit=10) == b"kiln"
