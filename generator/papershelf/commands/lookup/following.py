"""Lists all the papers of a library, a person or a query.

Each function gives the whole list or raises FetchError, as a part of one would pass for papers removed.
"""

import json
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from papershelf.catalogue.facts import additions, with_facts
from papershelf.commands.lookup.hosts import ARXIV, OPENALEX, ORCID, PUBMED, ZOTERO, records_in
from papershelf.commands.lookup.services import by_identifier, pubmed_articles
from papershelf.config.settings import Followed
from papershelf.fields import BUILT_IN
from papershelf.model import Record
from papershelf.support.network import Client, FetchError

Papers = dict[str, Record | None]
"""By the service's id for each. One that is listed, but could not be read, is None."""

_Item = TypeVar("_Item")

_MOST_IN_A_QUERY = 9_999  # PubMed gives no more.
_MOST_IN_A_LIBRARY = 50_000
_TRIES_FOR_A_PAGE = 3
_ARXIV_ENTRY = re.compile(rb"<id>https?://arxiv\.org/abs/([^<]+?)(?:v\d+)?</id>")
_PUBMED_ARTICLE = re.compile(rb"<(?:MedlineCitation|BookDocument)\b[^>]*>\s*<PMID[^>]*>(\d+)")


class QueryError(FetchError):
    """What is followed must be changed, so trying again would not help."""


def papers_of(followed: Followed, client: Client) -> Papers:
    try:
        return _SERVICES[followed.service](followed, client)
    except (ValueError, KeyError, TypeError, AttributeError, IndexError):
        raise FetchError("the reply is cut short, or not in the form that this service documents") from None


def completed(record: Record, others: Sequence[Record]) -> Record:
    """The record with what others of the same paper add, and with the longest list of authors."""
    authors = max((one.authors for one in (record, *others)), key=len)
    return replace(with_facts(record, additions(record, others, BUILT_IN)), authors=authors)


def _all_pages(page_from: Callable[[int], tuple[int, Mapping[str, _Item]]], most: int) -> dict[str, _Item]:
    """`page_from` gets how many items have come, and gives the total and the next items by their ids."""
    total, page = page_from(0)
    if total > most:
        raise QueryError(f"it has {total:,} papers, which is over the limit of {most:,}")
    items, tries = dict(page), 0
    while len(items) < total:
        now, page = page_from(len(items))
        if now != total or not items.keys().isdisjoint(page):
            raise FetchError("its list changed while it was being read")
        if (tries := 0 if page else tries + 1) == _TRIES_FOR_A_PAGE:
            raise FetchError(f"only {len(items):,} of its {total:,} items came")
        items |= page
    return items


def _read(item: object) -> Record | None:
    """Each item is read alone, so that what is written of it does not depend on the rest of its page."""
    return next(iter(records_in(json.dumps(item).encode())), None)


def _zotero(followed: Followed, client: Client) -> Papers:
    versions = set()

    def listed(path: str, **terms: str) -> dict[str, Any]:
        def page_from(start: int) -> tuple[int, dict[str, Any]]:
            reply = ZOTERO.get(
                client, f"{followed.value}/{path}", rb"\]\s*\Z", limit=100, start=start, **terms
            )
            versions.add(reply.headers.get("Last-Modified-Version"))
            return int(reply.headers["Total-Results"]), {item["key"]: item for item in json.loads(reply.body)}

        return _all_pages(page_from, _MOST_IN_A_LIBRARY)

    collections = [item["data"] for item in listed("collections").values() if not item["data"].get("deleted")]
    paths = dict(_collections_under(followed.collection, (), collections))
    if followed.collection and all(one["key"] != followed.collection for one in collections):
        raise QueryError(f"the library has no collection {followed.collection}")
    # A collection's list leaves out the items of those under it.
    folders = (
        [f"collections/{key}/" for key in (followed.collection, *paths)] if followed.collection else [""]
    )
    items: dict[str, Any] = {}
    for folder in folders:
        items |= listed(f"{folder}items/top", sort="dateAdded", direction="asc")
    if len(versions - {None}) > 1:
        raise FetchError("the library changed while it was being read")
    papers: Papers = {}
    for key, item in items.items():
        data = item["data"]
        if data["itemType"] not in ("note", "attachment", "annotation") and not data.get("deleted"):
            own = (paths[one] for one in data.get("collections", ()) if one in paths)
            # The top collection is the area, and each one below it a topic there.
            headings = {f"{top} > {name}" if below else top for top, *below in own for name in below or [top]}
            record = _read([item])
            papers[f"zotero:{key}"] = record and replace(record, headings=tuple(sorted(headings)))
    return papers


def _collections_under(
    parent: str, above: tuple[str, ...], collections: Sequence[Mapping[str, Any]]
) -> Iterator[tuple[str, tuple[str, ...]]]:
    """The key of each collection below `parent`, with the names that lead down to it."""
    for collection in collections:
        if (collection["parentCollection"] or "") == parent:
            path = (*above, collection["name"].replace(" > ", ": "))
            yield collection["key"], path
            yield from _collections_under(collection["key"], path, collections)


def _orcid(followed: Followed, client: Client) -> Papers:
    works = f"v3.0/{followed.value}/works"
    # A group is one work, as each of several sources describes it. The owner prefers the highest index.
    groups = [
        sorted(group["work-summary"], key=lambda one: (-int(one.get("display-index") or 0), one["put-code"]))
        for group in json.loads(ORCID.get(client, works, b'"group"').body)["group"]
    ]
    codes = [str(summary["put-code"]) for group in groups for summary in group]
    details: dict[int, Any] = {}
    for start in range(0, len(codes), 100):
        reply = ORCID.get(client, f"{works}/{','.join(codes[start : start + 100])}", b'"bulk"')
        details |= {one["work"]["put-code"]: one for one in json.loads(reply.body)["bulk"] if one.get("work")}
    papers: Papers = {}
    for group in groups:
        own = [summary["put-code"] for summary in group]
        versions = [
            record for code in own if code in details and (record := _read({"bulk": [details[code]]}))
        ]
        is_whole = versions and all(code in details for code in own)
        papers[f"orcid:{min(own)}"] = completed(versions[0], versions[1:]) if is_whole else None
    return papers


def _openalex(followed: Followed, client: Client) -> Papers:
    kind = {"A": "author.id", "I": "institutions.lineage"}.get(followed.value[0], "institutions.ror")
    cursor: str | None = "*"

    def page_from(_: int) -> tuple[int, dict[str, Any]]:
        nonlocal cursor
        if not cursor:
            raise FetchError("its list ended early")
        terms = {"filter": f"authorships.{kind}:{followed.value}", "per_page": 100, "cursor": cursor}
        reply = json.loads(OPENALEX.get(client, "works", b'"results"', **terms).body)
        cursor = reply["meta"].get("next_cursor") if reply["results"] else cursor
        return reply["meta"]["count"], {work["id"].rpartition("/")[2]: work for work in reply["results"]}

    works = _all_pages(page_from, _MOST_IN_A_QUERY)
    # Paratext is a cover and the like. The keywords are a machine's guesses, and would pass for the authors'.
    papers = {key: work | {"keywords": []} for key, work in works.items() if not work.get("is_paratext")}
    return {f"openalex:{key}": _read([work]) for key, work in papers.items()}


def _arxiv(followed: Followed, client: Client) -> Papers:
    def page_from(start: int) -> tuple[int, Papers]:
        terms = {"search_query": followed.value, "sortBy": "submittedDate", "sortOrder": "ascending"}
        reply = ARXIV.get(client, "api/query", b"</feed>", start=start, max_results=200, **terms)
        total, records = re.findall(rb"totalResults[^>]*>(\d+)", reply.body)[0], by_identifier(reply, "arXiv")
        ids = (found.decode().lower() for found in _ARXIV_ENTRY.findall(reply.body))
        return int(total), {f"arXiv:{one}": records.get(one) for one in ids}

    return _all_pages(page_from, _MOST_IN_A_QUERY)


def _pubmed(followed: Followed, client: Client) -> Papers:
    def ids_from(start: int) -> tuple[int, dict[str, None]]:
        terms = {"term": followed.value, "retmode": "json", "retstart": start, "retmax": _MOST_IN_A_QUERY}
        reply = PUBMED.get(client, "entrez/eutils/esearch.fcgi", b'"esearchresult"', **terms)
        result = json.loads(reply.body)["esearchresult"]
        if "ERROR" in result:
            raise FetchError(f"PubMed answered: {str(result['ERROR'])[:200]}")
        # PubMed drops such a term, and so answers a wider query than was asked.
        if unknown := result.get("errorlist", {}).get("phrasesnotfound"):
            raise QueryError(f"PubMed does not know {', '.join(unknown)}, and would search without it")
        return int(result["count"]), dict.fromkeys(result["idlist"])

    wanted = list(_all_pages(ids_from, _MOST_IN_A_QUERY))

    def page_from(_: int) -> tuple[int, Papers]:
        batch = wanted[:200]
        reply = pubmed_articles(client, batch)
        came, records = (
            {one.decode() for one in _PUBMED_ARTICLE.findall(reply.body)},
            by_identifier(reply, "PMID"),
        )
        wanted[:200] = [one for one in batch if one not in came]
        return total, {f"PMID:{one}": records.get(one) for one in batch if one in came}

    total = len(wanted)
    return _all_pages(page_from, total) if wanted else {}


_SERVICES = {"zotero": _zotero, "orcid": _orcid, "openalex": _openalex, "arxiv": _arxiv, "pubmed": _pubmed}
