"""GET requests that keep to each host's pace, try again with back-off and stop at a size limit."""

import os
import re
import ssl
import time
from collections.abc import Callable, Mapping
from importlib import metadata
from typing import NamedTuple
from urllib.parse import unquote, urljoin, urlsplit
from urllib.request import getproxies, proxy_bypass

import truststore
import urllib3
from urllib3 import BaseHTTPResponse, Retry, exceptions

_BUSY = frozenset({408, 429, 500, 502, 503, 504, 520, 521, 522, 523, 524})
"""The statuses after which the same request may succeed later."""

_NEEDS_PAYMENT = b"Plan upgrade required"
"""OpenAlex says this under 429, and no wait helps."""
_TIMEOUT = urllib3.Timeout(connect=4, read=60)
_RETRIES = 4
_LONGEST_WAIT = 120
_MOST_REDIRECTS = 10
_LOOPBACK = ("localhost", "127.0.0.1", "::1")


class FetchError(Exception):
    """Its text names the host and the cause. It never holds the URL's query, which may hold a key."""

    def __init__(self, text: str, status: int | None = None, body: bytes = b"") -> None:
        super().__init__(text)
        self.status = status
        self.body = body


class UnreachableError(FetchError):
    """No connection could be made."""


class Reply(NamedTuple):
    body: bytes
    headers: Mapping[str, str]


def fetch(url: str, *, limit: int) -> bytes | None:
    """Give what is at `url`, or None if the server says that nothing is. Any other failure is FetchError."""
    with Client(reconnects=_RETRIES) as client:
        reply = client.get(url, limit=limit)
    return reply.body if reply else None


class Client:
    """Makes one request at a time, and remembers when each host may next be asked."""

    def __init__(
        self,
        intervals: Mapping[str, float] | None = None,
        *,
        contact: str = "",
        reconnects: int = 1,
        on_retry: Callable[[str], None] = lambda reason: None,
    ) -> None:
        """`intervals` gives the seconds between two requests to a host, and `contact` an e-mail address."""
        self._intervals = dict(intervals or {})
        self._agent = f"papershelf/{metadata.version('papershelf')}" + (contact and f" (mailto:{contact})")
        self._reconnects = reconnects
        self._on_retry = on_retry
        self._next_turn: dict[str, float] = {}
        self._pools: dict[str, urllib3.PoolManager] = {}

    def __enter__(self) -> "Client":
        return self

    def __exit__(self, *exception: object) -> None:
        for pool in self._pools.values():
            pool.clear()

    @property
    def has_had_reply(self) -> bool:
        return bool(self._next_turn)

    def get(
        self,
        url: str,
        *,
        limit: int,
        accept: str = "*/*",
        expect: bytes = b"",
        own_headers: Mapping[str, str] | None = None,
    ) -> Reply | None:
        """As `fetch`. A reply that lacks the pattern `expect` is an error page or cut short, and is retried.

        `own_headers` may hold a key, so a redirect to another host does not get them.
        """
        first_host = _host_of(url)
        # Redirects are followed here, because the next host has a pace of its own.
        for _ in range(_MOST_REDIRECTS):
            host = _host_of(url)
            headers = {"Accept": accept, **((own_headers or {}) if host == first_host else {})}
            response, body = self._with_retries(url, limit, headers, expect)
            if location := response.get_redirect_location():
                url = urljoin(url, location)
            elif response.status == 200:
                return Reply(body, response.headers)
            elif response.status in (404, 410):
                return None
            else:
                raise FetchError(_answered(host, response), response.status, body)
        raise FetchError(f"{host} redirects more than {_MOST_REDIRECTS} times")

    def _with_retries(
        self, url: str, limit: int, headers: Mapping[str, str], expect: bytes
    ) -> tuple[BaseHTTPResponse, bytes]:
        # Retry is driven from here and not by the pool, so that it also covers a body that is cut short.
        retry = Retry(_RETRIES, connect=self._reconnects, read=2, other=0, backoff_factor=1)
        host = _host_of(url)
        while True:
            response, error = None, None
            try:
                response, body = self._request(url, limit, headers)
            except exceptions.HTTPError as raised:
                error, failure = raised, _failure(host, raised)
            else:
                if response.status in _BUSY and _NEEDS_PAYMENT not in body:
                    failure = FetchError(_answered(host, response), response.status)
                elif response.status == 200 and not re.search(expect, body):
                    failure = FetchError(f"{host} answered with an error page", response.status)
                else:
                    return response, body
            try:
                retry = retry.increment("GET", url, response, error)
            except exceptions.MaxRetryError:
                raise failure from None
            wait = _retry_after(retry, response)
            if wait > _LONGEST_WAIT:
                raise FetchError(
                    f"{failure}, and asks for a wait of {wait / 60:,.0f} minutes", failure.status
                )
            self._on_retry(str(failure))
            time.sleep(max(wait, retry.get_backoff_time(), 0.5))

    def _request(self, url: str, limit: int, headers: Mapping[str, str]) -> tuple[BaseHTTPResponse, bytes]:
        host = _host_of(url)
        if host in self._next_turn:
            if (wait := self._next_turn[host] - time.monotonic()) > _LONGEST_WAIT:
                raise FetchError(f"{host} asks for a wait of {wait / 60:,.0f} minutes")
            time.sleep(max(wait, 0))
        target = _rerouted(url)
        response = self._pool_for(target).request(
            "GET",
            target,
            headers={"User-Agent": self._agent, "Accept-Encoding": "gzip", **headers},
            retries=False,
            redirect=False,
            timeout=_TIMEOUT,
            preload_content=False,
        )
        self._intervals[host] = max(self._intervals.get(host, 0), _stated_interval(response))
        # Zotero may ask for a pause even in a reply that succeeds.
        self._next_turn[host] = time.monotonic() + max(self._intervals[host], _seconds(response, "Backoff"))
        body = bytearray()
        for part in response.stream():
            body += part
            if len(body) > limit:
                response.close()
                raise FetchError(f"the reply of {host} is over the limit of {limit:,} bytes")
        return response, bytes(body)

    def _pool_for(self, url: str) -> urllib3.PoolManager:
        parts, proxies = urlsplit(url), getproxies()
        is_direct = parts.hostname in _LOOPBACK or proxy_bypass(parts.netloc)
        proxy = "" if is_direct else proxies.get(parts.scheme) or proxies.get("all", "")
        if proxy not in self._pools:
            self._pools[proxy] = _proxy_pool(proxy) if proxy else urllib3.PoolManager(ssl_context=_tls())
        return self._pools[proxy]


def _host_of(url: str) -> str:
    try:
        parts = urllib3.util.parse_url(url)
    except exceptions.LocationParseError:
        parts = urllib3.util.Url()
    if parts.scheme not in ("http", "https") or not parts.host:
        raise FetchError("the address is no http or https URL")
    return parts.host


def _rerouted(url: str) -> str:
    """With PAPERSHELF_SERVICES=BASE in the environment, https://HOST/PATH is at BASE/HOST/PATH."""
    base = os.environ.get("PAPERSHELF_SERVICES", "").rstrip("/")
    if base and url.startswith("https://") and not url.startswith(f"{base}/"):
        return f"{base}/{url.removeprefix('https://')}"
    return url


def _tls() -> ssl.SSLContext:
    """Trusts the system's certificates, which Python from python.org does not find on macOS by itself."""
    if os.environ.get("SSL_CERT_FILE"):
        return ssl.create_default_context()
    return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def _proxy_pool(proxy: str) -> urllib3.ProxyManager:
    parts = urllib3.util.parse_url(proxy if "://" in proxy else f"http://{proxy}")
    if parts.scheme not in ("http", "https"):
        raise UnreachableError(f"the environment names a {parts.scheme} proxy, and only http and https work")
    login = urllib3.make_headers(proxy_basic_auth=unquote(parts.auth)) if parts.auth else None
    return urllib3.ProxyManager(parts.url, proxy_headers=login, ssl_context=_tls())


def _stated_interval(response: BaseHTTPResponse) -> float:
    """Crossref says in each reply how many requests it takes in how many seconds."""
    stated = " ".join(response.headers.get(f"x-rate-limit-{name}", "") for name in ("limit", "interval"))
    found = re.fullmatch(r"([1-9]\d{0,5}) (\d{1,2})s", stated)
    return int(found[2]) / int(found[1]) if found else 0


def _retry_after(retry: Retry, response: BaseHTTPResponse | None) -> float:
    if response is None:
        return 0
    if response.headers.get("X-RateLimit-Remaining") == "0":  # OpenAlex's budget for the day is spent.
        return _seconds(response, "X-RateLimit-Reset")
    try:
        return retry.get_retry_after(response) or 0
    except exceptions.InvalidHeader:
        return 0


def _seconds(response: BaseHTTPResponse, header: str) -> int:
    return int(value) if re.fullmatch("[0-9]{1,6}", value := response.headers.get(header, "")) else 0


def _answered(host: str, response: BaseHTTPResponse) -> str:
    return f"{host} answered {response.status} {response.reason or ''}".strip()


def _failure(host: str, error: exceptions.HTTPError) -> FetchError:
    match error:
        case exceptions.ProxyError():
            return UnreachableError(f"cannot reach {host} through the proxy that the environment names")
        case exceptions.SSLError():
            return UnreachableError(f"cannot connect securely to {host} ({error})")
        case exceptions.ConnectTimeoutError():  # This includes a refused connection and an unknown name.
            return UnreachableError(f"cannot reach {host}")
        case exceptions.ReadTimeoutError():
            return FetchError(f"{host} did not answer in time")
    return FetchError(f"{host} broke off its reply")
