"""The key `follow`: the libraries, people and queries whose papers `sync` fetches."""

import re
from urllib.parse import parse_qs, unquote, urlsplit

from papershelf.config import parsers
from papershelf.config.settings import Followed
from papershelf.support.diagnostics import InputError, Location
from papershelf.support.yamlfile import Node

_ORCID = r"(?:\S*orcid\.org/)?((?:\d{4}-){3}\d{3}[\dX])/?"
# For each service, what its value or the link to it looks like, and what to write if it is neither.
_FORMS = {
    "zotero": (
        r"(?:\S*zotero\.org/)?((?:groups|users)/\d+)(?:/\S*)?",
        "groups/NUMBER, from the group's address, or users/NUMBER, from zotero.org/settings/keys",
    ),
    "orcid": (_ORCID, "an iD such as 0000-0002-1825-0097"),
    "openalex": (
        r"(?:\S*(?:openalex|ror)\.org/(?:authors/|institutions/)?)?([AI]\d+|0[a-z\d]{6}\d\d)/?",
        "an author's id such as A5023888391, an institution's such as I136199984, or a ROR id",
    ),
    "arxiv": (r"(\S.*)", "a query such as cat:cs.CL AND ti:hallucination"),
    "pubmed": (r"(\S.*)", "a query such as wildfire smoke AND asthma"),
}
_COLLECTION = re.compile(r"[A-Z\d]{8}")
_ARXIV_FIELDS = {"title": "ti", "author": "au", "abstract": "abs"}


def followed(node: Node) -> tuple[Followed, ...]:
    """Read the value of `follow`. An item may also be a link."""
    found = (one for item in node.items for one in _items(item))
    return tuple({one.file: one for one in found}.values())


def _items(item: Node) -> list[Followed]:
    if isinstance(item.value, str):
        return [from_link(item.value, item.location)]
    if not isinstance(item.value, dict) or not item.value.keys() - {"collection"}:
        raise item.error("expected a service; write each as in `- orcid: 0000-0002-1825-0097`")
    item.check_keys([*_FORMS, "collection"])
    values = {key: parsers.line(node) for key, node in item.value.items()}
    collection = values.pop("collection", "").upper()
    if collection and not ("zotero" in values and _COLLECTION.fullmatch(collection)):
        raise item.error("`collection` goes with `zotero`, and is the 8 letters and digits in its address")
    return [_checked(key, value, collection, item.value[key].location) for key, value in values.items()]


def from_link(link: str, where: Location) -> Followed:
    """What an ORCID iD stands for, or the address of a page at one of the services."""
    link = link.strip()
    if re.fullmatch(_ORCID, link, re.IGNORECASE):
        return _checked("orcid", link, "", where)
    parts = (
        urlsplit(link if "//" in link else f"//{link}") if "[" not in link.partition("?")[0] else urlsplit("")
    )
    host, query = parts.hostname or "", {name: values[0] for name, values in parse_qs(parts.query).items()}
    page = f"{host}{unquote(parts.path)}"
    if host.endswith("zotero.org"):
        return _checked("zotero", page, "", where)
    if host.endswith("orcid.org"):
        return _checked("orcid", query.get("orcid", page), "", where)
    if host.endswith(("openalex.org", "ror.org")):
        if "," in query.get("filter", ""):
            raise InputError(
                where, "only one author or institution can be followed; take the other filters off"
            )
        return _checked(
            "openalex", query["filter"].rpartition(":")[2] if "filter" in query else page, "", where
        )
    if host.endswith("ncbi.nlm.nih.gov") and "term" in query:
        return _checked("pubmed", _pubmed_query(parse_qs(parts.query), where), "", where)
    if host.endswith("arxiv.org") and (search := _arxiv_query(parts.path, query)):
        return _checked("arxiv", search, "", where)
    advice = "give an ORCID iD, or a link to a Zotero library, to OpenAlex, or to a search at arXiv or PubMed"
    raise InputError(where, f'"{link[:80]}" is nothing to follow; {advice}')


def _pubmed_query(query: dict[str, list[str]], where: Location) -> str:
    """The ticks beside a search stand in its address as `filter`, and must not be lost."""
    term = query["term"][0]
    for name in query.get("filter", ()):
        if not (years := re.fullmatch(r"years\.(\d{4})-(\d{4})", name)):
            advice = "take it off, and say it in the search itself, as in `asthma AND review[pt]`"
            raise InputError(where, f'the filter "{name[:60]}" cannot be followed; {advice}')
        term = f"({term}) AND {years[1]}:{years[2]}[dp]"
    return term


def _arxiv_query(path: str, query: dict[str, str]) -> str:
    if listing := re.match(r"/list/([\w.-]+)", path):
        return f"cat:{listing[1]}"
    field = _ARXIV_FIELDS.get(query.get("searchtype", ""), "all")
    terms = re.findall(r'"[^"]+"|[^\s",]+', query.get("query", ""))
    return query.get("search_query") or " AND ".join(f"{field}:{term}" for term in terms if term != "AND")


def _checked(service: str, given: str, collection: str, where: Location) -> Followed:
    pattern, example = _FORMS[service]
    if not (found := re.fullmatch(pattern, given, re.IGNORECASE)):
        raise InputError(where, f'"{given[:80]}" does not fit {service}; write {example}')
    value = found[1]
    if service == "orcid" and not _has_right_check_digit(value):
        raise InputError(where, f"{value} is no ORCID iD, since its last digit does not fit; look for a typo")
    if service == "zotero":
        in_link = re.search(rf"/collections/({_COLLECTION.pattern})", given)
        return Followed(service, value.lower(), collection or (in_link[1] if in_link else ""), where)
    if service in ("orcid", "openalex"):
        value = value.lower() if service == "openalex" and value[0] == "0" else value.upper()
    return Followed(service, value, "", where)


def _has_right_check_digit(orcid: str) -> bool:
    """By ISO 7064, MOD 11-2."""
    digits = (10 if digit in "xX" else int(digit) for digit in reversed(orcid.replace("-", "")))
    return sum(digit << place for place, digit in enumerate(digits)) % 11 == 1
