"""Finds papers by their identifiers, at arXiv, doi.org, PubMed and OpenAlex."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import islice
from urllib.parse import quote

from papershelf.commands.lookup.hosts import (
    ARXIV,
    OPENALEX,
    PUBMED,
    REPLY_BYTES,
    Progress,
    open_client,
    records_in,
)
from papershelf.commands.lookup.id_lists import Identifier, identifiers_of
from papershelf.model import Record
from papershelf.read.values.identifiers import ARXIV_DOI
from papershelf.support.diagnostics import Location, Report
from papershelf.support.network import Client, FetchError, Reply, UnreachableError

_FAILURES_IN_A_ROW = 3
_NAMED_IN_A_MESSAGE = 5
_MALFORMED_ARXIV_ID = re.compile(rb"/api/errors#incorrect_id_format_for_([^<\"]+)")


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
        self.without_extras: dict[str, list[Identifier]] = {}
        """The same for papers that were found, but that OpenAlex could not be asked about."""

    def find(self, identifier: Identifier) -> Record | None:
        """Give the paper, or None if there is none. A failure is noted in `failed`, and raised."""
        try:
            record = self._find(identifier)
        except FetchError as failure:
            self.failed.setdefault(str(failure), []).append(identifier)
            raise
        if record and not record.abstract and record.publication.doi:
            other = self.extras(Identifier("DOI", record.publication.doi.lower()))
            return replace(record, abstract=other.abstract, openalex=other.openalex) if other else record
        return record

    def extras(self, doi: Identifier) -> Record | None:
        """Ask OpenAlex, which has abstracts and references that Crossref lacks. A failure is only noted."""
        try:
            return self.in_openalex(doi)
        except FetchError as failure:
            self.without_extras.setdefault(str(failure), []).append(doi)
            return None

    def in_openalex(self, doi: Identifier) -> Record | None:
        return self._get(self._openalex, doi.value)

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
        try:
            reply = ARXIV.get(
                self._client, "api/query", b"</feed>", id_list=",".join(ids), max_results=len(ids)
            )
        except FetchError as failure:
            malformed = _MALFORMED_ARXIV_ID.search(failure.body)
            others = [value for value in ids if not malformed or value.encode() != malformed[1]]
            if others == ids:
                raise
            return self._ask_arxiv(others) if others else {}
        return by_identifier(reply, "arXiv")

    def _ask_pubmed(self, ids: list[str]) -> dict[str, Record]:
        return by_identifier(pubmed_articles(self._client, ids), "PMID")

    def _ask_openalex(self, dois: list[str]) -> dict[str, Record]:
        # A comma or a bar would end the filter.
        if not (dois := [doi for doi in dois if not re.search("[,|]", doi)]):
            return {}
        reply = OPENALEX.get(
            self._client, "works", b'"results"', filter=f"doi:{'|'.join(dois)}", per_page=100
        )
        return by_identifier(reply, "DOI")

    def _ask_doi(self, dois: list[str]) -> dict[str, Record]:
        (doi,) = dois
        url = f"https://doi.org/{quote(doi, safe='/:;()')}"
        try:
            reply = self._client.get(url, limit=REPLY_BYTES, accept="application/vnd.citationstyles.csl+json")
        except FetchError as failure:
            if failure.status not in (204, 403, 406):
                raise
            reply = Reply(b"", {})
        if reply is None:
            return {}
        # Some agencies ignore the request for data, and send the paper's web page or a refusal.
        records = records_in(reply.body) if reply.body.lstrip().startswith(b"{") else ()
        if not (record := records[0] if records else self._openalex.get(doi)):
            raise FetchError("doi.org answered with something other than a paper's record")
        stated = {"arxiv": doi.removeprefix(ARXIV_DOI)} if doi.startswith(ARXIV_DOI) else {"doi": doi}
        return {doi: replace(record, fields={**stated, **record.fields})}


def pubmed_articles(client: Client, ids: Sequence[str]) -> Reply:
    return PUBMED.get(
        client,
        "entrez/eutils/efetch.fcgi",
        rb"</PubmedArticleSet>|<PubmedArticleSet ?/>",
        retmode="xml",
        id=",".join(ids),
    )


def by_identifier(reply: Reply, scheme: str) -> dict[str, Record]:
    """A service leaves out what it does not have, so records are matched by id and not by position."""
    records = records_in(reply.body)
    return {value: record for record in records for kind, value in identifiers_of(record) if kind == scheme}


@contextmanager
def open_services(upcoming: Sequence[Identifier], report: Report, progress: Progress) -> Iterator[Services]:
    """When the block ends, each cause of failure is reported once, with the papers that it concerns."""
    with open_client(progress) as client:
        services = Services(client, upcoming)
        yield services
    where = Location("network")
    advice = "run the command again later" if client.has_had_reply else "check the network and any proxy"
    for cause, papers in services.failed.items():
        report.error(where, f"{cause}, so these were not looked up: {_listed(papers)}; {advice}")
    # With no reply at all, that is the command's failure and not a missing extra.
    tell = report.warn if client.has_had_reply else report.error
    for cause, papers in services.without_extras.items():
        tell(
            where,
            f"{cause}, so these may lack an abstract: {_listed(papers)}; run `papershelf fill` later",
        )


def _listed(papers: Sequence[Identifier]) -> str:
    papers = list(dict.fromkeys(papers))
    more = len(papers) - _NAMED_IN_A_MESSAGE
    return ", ".join(map(str, papers[:_NAMED_IN_A_MESSAGE])) + (f" and {more:,} more" if more > 0 else "")
