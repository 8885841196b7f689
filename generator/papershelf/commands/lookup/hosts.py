"""How each service wants to be asked: its pace, its key, and what its refusals mean."""

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from urllib.parse import urlencode

from papershelf.model import Record
from papershelf.read.settings import ReadSettings
from papershelf.read.sources import read_file
from papershelf.support.network import Client, FetchError, Reply

Progress = Callable[[str], None]

REPLY_BYTES = 100_000_000
# Replies are read by the built-in rules, whatever columns and fields the catalogue declares.
_READ_SETTINGS = ReadSettings(include_rejected=True)


@dataclass(frozen=True, slots=True)
class Host:
    name: str
    seconds_between_requests: float
    terms: Mapping[str, str] = field(default_factory=dict)
    """What every query has. Here and in `headers`, `$NAME` stands for that environment variable."""
    headers: Mapping[str, str] = field(default_factory=dict)
    advice: Mapping[int, str] = field(default_factory=dict)
    """What a status means here."""

    def get(self, client: Client, path: str, expect: bytes, **terms: object) -> Reply:
        """Raises FetchError unless the reply has the pattern `expect`."""
        query = urlencode({**terms, **_filled_in(self.terms)}, safe=",:/*")
        url = f"https://{self.name}/{path}{query and '?'}{query}"
        try:
            if reply := client.get(
                url, limit=REPLY_BYTES, expect=expect, own_headers=_filled_in(self.headers)
            ):
                return reply
            raise FetchError(f"{self.name} answered 404 Not Found", 404)
        except FetchError as failure:
            if failure.status and failure.status in self.advice:
                raise FetchError(f"{failure} ({self.advice[failure.status]})", failure.status) from None
            raise


ARXIV = Host("export.arxiv.org", 3)
PUBMED = Host(
    "eutils.ncbi.nlm.nih.gov",
    0.34,
    terms={"db": "pubmed", "tool": "papershelf", "email": "$PAPERSHELF_EMAIL", "api_key": "$NCBI_API_KEY"},
)
OPENALEX = Host(
    "api.openalex.org",
    0.1,
    terms={"api_key": "$OPENALEX_API_KEY"},
    advice={
        401: "check OPENALEX_API_KEY",
        403: "this key, or this address, has no access",
        429: "a key in OPENALEX_API_KEY allows more requests a day",
    },
)
ORCID = Host(
    "pub.orcid.org",
    0.1,
    headers={"Accept": "application/json"},
    advice={404: "nobody has this iD", 409: "the record is locked or deactivated"},
)
ZOTERO = Host(
    "api.zotero.org",
    0.1,
    headers={"Zotero-API-Version": "3", "Zotero-API-Key": "$ZOTERO_API_KEY"},
    advice={403: "a private library needs a key that may read it in ZOTERO_API_KEY", 404: "check its number"},
)
# doi.org sends each request on to the DOI's agency.
_DOI_HOSTS = {"doi.org": 0.2, "api.crossref.org": 0.2, "data.crosscite.org": 0.3, "api.datacite.org": 0.3}


def open_client(progress: Progress) -> Client:
    paces = {host.name: host.seconds_between_requests for host in (ARXIV, PUBMED, OPENALEX, ORCID, ZOTERO)}
    contact = _variable("PAPERSHELF_EMAIL")
    return Client(paces | _DOI_HOSTS, contact=contact, on_retry=lambda why: progress(f"{why}; trying again"))


def records_in(reply: bytes) -> Sequence[Record]:
    """The papers in a service's JSON or XML, with only the facts that a source may publish."""
    name = "reply.xml" if reply.lstrip().startswith(b"<") else "reply.json"
    source = read_file(name, reply, _READ_SETTINGS).source
    return source.records if source else ()


def _filled_in(values: Mapping[str, str]) -> dict[str, str]:
    """A value whose variable is not set is left out."""
    filled = {name: _variable(value[1:]) if value[0] == "$" else value for name, value in values.items()}
    return {name: value for name, value in filled.items() if value}


def _variable(name: str) -> str:
    value = os.environ.get(name, "").strip()
    return value if value.isascii() and value.isprintable() else ""
