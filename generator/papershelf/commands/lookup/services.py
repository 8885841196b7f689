"""Asks arXiv, doi.org, PubMed and OpenAlex about papers, within the limits that each of them sets."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import islice
from urllib.parse import quote, urlencode

from papershelf.commands.lookup.id_lists import Identifier, identifiers_of
from papershelf.model import Record
from papershelf.read.settings import ReadSettings
from papershelf.read.sources import read_file
from papershelf.read.values.identifiers import ARXIV_DOI
from papershelf.support.diagnostics import Location, Report
from papershelf.support.network import BUSY, Client, FetchError, UnreachableError

Progress = Callable[[str], None]

_SECONDS_BETWEEN_REQUESTS = {
    "export.arxiv.org": 3,
    "doi.org": 0.2,
    "api.crossref.org": 0.2,
    "data.crosscite.org": 0.3,
    "api.datacite.org": 0.3,
    "eutils.ncbi.nlm.nih.gov": 0.34,
    "api.openalex.org": 0.1,
}
_REPLY_BYTES = 100_000_000
_FAILURES_IN_A_ROW = 3
_NAMED_IN_A_MESSAGE = 5
_MALFORMED_ARXIV_ID = re.compile(rb"/api/errors#incorrect_id_format_for_([^<\"]+)")
# Replies are read by the built-in rules, whatever columns and fields the catalogue declares.
_READ_SETTINGS = ReadSettings(include_rejected=True)


class _Service:
    """Looks up one value at a time. It asks about those that come next as well, and keeps the answers."""

    def __init__(
        self, ask: Callable[[list[str]], dict[str, Record]], batch_size: int, upcoming: Iterable[str]
    ) -> None:
        self._ask = ask
        self._batch_size = batch_size
        self._upcoming = list(upcoming)
        self._answers: dict[str, Record | None] = {}
        self._failures: list[FetchError] = []

    @property
    def is_unreachable(self) -> bool:
        return bool(self._failures) and isinstance(self._failures[-1], UnreachableError)

    def get(self, value: str) -> Record | None:
        if value not in self._answers:
            # One DOI can fail by itself, but a batch that failed after its retries means a service is down.
            if self.is_unreachable or len(self._failures) * self._batch_size >= _FAILURES_IN_A_ROW:
                raise self._failures[-1]
            start = self._upcoming.index(value) if value in self._upcoming else 0
            others = (v for v in self._upcoming[start:] if v != value and v not in self._answers)
            batch = [value, *islice(others, self._batch_size - 1)]
            try:
                found = self._ask(batch)
            except FetchError as failure:
                self._failures.append(failure)
                raise
            self._failures.clear()
            self._answers |= {asked: found.get(asked) for asked in batch}
        return self._answers[value]


class Services:
    """Finds papers by their identifiers. `upcoming` lists, in order, those that may be asked for."""

    def __init__(self, client: Client, upcoming: Sequence[Identifier]) -> None:
        def values(scheme: str) -> Iterable[str]:
            return dict.fromkeys(identifier.value for identifier in upcoming if identifier.scheme == scheme)

        self._client = client
        self._arxiv = _Service(self._ask_arxiv, 100, values("arXiv"))
        self._pubmed = _Service(self._ask_pubmed, 200, values("PMID"))
        self._doi = _Service(self._ask_doi, 1, ())
        self._openalex = _Service(self._ask_openalex, 100, values("DOI"))
        self.failed: dict[str, list[Identifier]] = {}
        """Each cause of failure, with the papers that it kept from being looked up."""
        self.without_abstract: dict[str, list[Identifier]] = {}
        """The same for papers that were found, but whose abstracts could not be asked for."""

    def find(self, identifier: Identifier) -> Record | None:
        """Give the paper, or None if there is none. A failure is noted in `failed`, and raised."""
        try:
            record = self._find(identifier)
        except FetchError as failure:
            self.failed.setdefault(str(failure), []).append(identifier)
            raise
        if record and not record.abstract and record.publication.doi:
            return replace(record, abstract=self.abstract(Identifier("DOI", record.publication.doi.lower())))
        return record

    def abstract(self, doi: Identifier) -> str:
        """Ask OpenAlex, which has many abstracts that publishers do not give to Crossref."""
        try:
            record = self._get(self._openalex, doi.value)
        except FetchError as failure:
            self.without_abstract.setdefault(str(failure), []).append(doi)
            return ""
        return record.abstract if record else ""

    def _find(self, identifier: Identifier) -> Record | None:
        scheme, value = identifier
        if scheme == "PMID":
            return self._get(self._pubmed, value)
        if scheme == "DOI":
            return self._get(self._doi, value)
        try:
            return self._get(self._arxiv, value)
        except FetchError as failure:
            # DataCite holds arXiv's papers too. If that fails as well, arXiv's failure is the one to tell.
            try:
                record = self._get(self._doi, ARXIV_DOI + value)
            except FetchError:
                record = None
            if record is None:
                raise failure from None
            return record

    def _get(self, service: _Service, value: str) -> Record | None:
        services = (self._arxiv, self._pubmed, self._doi, self._openalex)
        if not self._client.has_had_reply and sum(other.is_unreachable for other in services) > 1:
            raise UnreachableError("cannot reach any service")
        return service.get(value)

    def _ask_arxiv(self, ids: list[str]) -> dict[str, Record]:
        query = urlencode({"id_list": ",".join(ids), "max_results": len(ids)}, safe=",/")
        try:
            return self._batch(f"https://export.arxiv.org/api/query?{query}", "arXiv", b"</feed>")
        except FetchError as failure:
            malformed = _MALFORMED_ARXIV_ID.search(failure.body)
            others = [value for value in ids if not malformed or value.encode() != malformed[1]]
            if others == ids:
                raise
            return self._ask_arxiv(others) if others else {}

    def _ask_pubmed(self, ids: list[str]) -> dict[str, Record]:
        terms = {"db": "pubmed", "retmode": "xml", "id": ",".join(ids), "tool": "papershelf"}
        query = urlencode(terms | _settings(email="PAPERSHELF_EMAIL", api_key="NCBI_API_KEY"), safe=",")
        url = f"https://eutils.ncbi.nlm.nih.gov/entrez/eutils/efetch.fcgi?{query}"
        return self._batch(url, "PMID", b"<PubmedArticleSet")

    def _ask_openalex(self, dois: list[str]) -> dict[str, Record]:
        # A comma or a bar would end the filter.
        if not (dois := [doi for doi in dois if not re.search("[,|]", doi)]):
            return {}
        terms = {"filter": f"doi:{'|'.join(dois)}", "per_page": "100"}
        query = urlencode(terms | _settings(api_key="OPENALEX_API_KEY"), safe=":/")
        # Here 403 means "slow down", and 429 that the day's requests are used up.
        return self._batch(f"https://api.openalex.org/works?{query}", "DOI", b'"results"', BUSY ^ {403, 429})

    def _ask_doi(self, dois: list[str]) -> dict[str, Record]:
        (doi,) = dois
        url = f"https://doi.org/{quote(doi, safe='/:;()')}"
        try:
            reply = self._client.get(
                url, limit=_REPLY_BYTES, accept="application/vnd.citationstyles.csl+json"
            )
        except FetchError as failure:
            if failure.status not in (204, 403, 406):
                raise
            reply = b""
        if reply is None:
            return {}
        # Some agencies ignore the request for data, and send the paper's web page or a refusal.
        records = _records(reply, "reply.json") if reply.lstrip().startswith(b"{") else ()
        if not (record := records[0] if records else self._openalex.get(doi)):
            raise FetchError("doi.org answered with something other than a paper's record")
        stated = {"arxiv": doi.removeprefix(ARXIV_DOI)} if doi.startswith(ARXIV_DOI) else {"doi": doi}
        return {doi: replace(record, fields={**stated, **record.fields})}

    def _batch(self, url: str, scheme: str, expect: bytes, busy: frozenset[int] = BUSY) -> dict[str, Record]:
        """A service leaves out what it does not have, so records are matched by id and not by position."""
        reply = self._client.get(url, limit=_REPLY_BYTES, busy=busy, expect=expect)
        if reply is None:
            raise FetchError(f"{url.split('/')[2]} answered 404 Not Found", 404)
        records = _records(reply, "reply.xml" if b"<" in expect else "reply.json")
        return {
            value: record for record in records for kind, value in identifiers_of(record) if kind == scheme
        }


@contextmanager
def open_services(upcoming: Sequence[Identifier], report: Report, progress: Progress) -> Iterator[Services]:
    """When the block ends, each cause of failure is reported once, with the papers that it concerns."""
    contact = "".join(_settings(email="PAPERSHELF_EMAIL").values())
    with Client(
        _SECONDS_BETWEEN_REQUESTS, contact=contact, on_retry=lambda why: progress(f"{why}; trying again")
    ) as client:
        services = Services(client, upcoming)
        yield services
    where = Location("network")
    advice = "run the command again later" if client.has_had_reply else "check the network and any proxy"
    for cause, papers in services.failed.items():
        report.error(where, f"{cause}, so these were not looked up: {_listed(papers)}; {advice}")
    # With no reply at all, that is the command's failure and not a missing extra.
    tell = report.warn if client.has_had_reply else report.error
    for cause, papers in services.without_abstract.items():
        tell(where, f"{cause}, so these have no abstract yet: {_listed(papers)}; run `papershelf fill` later")


def _listed(papers: Sequence[Identifier]) -> str:
    papers = list(dict.fromkeys(papers))
    more = len(papers) - _NAMED_IN_A_MESSAGE
    return ", ".join(map(str, papers[:_NAMED_IN_A_MESSAGE])) + (f" and {more:,} more" if more > 0 else "")


def _settings(**variables: str) -> dict[str, str]:
    """Give the values of those environment variables that are set."""
    values = {name: os.environ.get(variable, "").strip() for name, variable in variables.items()}
    return {
        name: value for name, value in values.items() if value and value.isascii() and value.isprintable()
    }


def _records(reply: bytes, name: str) -> Sequence[Record]:
    source = read_file(name, reply, _READ_SETTINGS).source
    return source.records if source else ()
