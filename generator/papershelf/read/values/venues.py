"""Venues, and the collections that they and plain-text headings name."""

import re
from functools import lru_cache
from typing import NamedTuple

from papershelf.read.values.cleaning import plain


class Venue(NamedTuple):
    name: str = ""
    year: int | None = None
    remark: str = ""
    """What followed the name and the year: "poster" in "ICLR 2024 poster"."""


_SHORT_NAME = (
    r"(?:(?=[\w&+/-]{0,11}[A-Z][\w&+/-]{0,11}[A-Z])[A-Za-z0-9][A-Za-z0-9&+/-]{0,13}[A-Za-z]"
    r"|(?i:interspeech|eurocrypt|asiacrypt|eurographics|humanoids|icml|iclr|neurips|cvpr|emnlp))"
)
_YEAR = r"(?:[ _-]?((?:19|20)\d\d)|[ ]?['’](\d\d))(?!\d)"
_NAME_THEN_YEAR = re.compile(rf"(?<![A-Za-z0-9])({_SHORT_NAME}){_YEAR}", re.ASCII)
_YEAR_THEN_NAME = re.compile(rf"(?<!\d)((?:19|20)\d\d) ?年? ?({_SHORT_NAME})(?![A-Za-z0-9])", re.ASCII)
_ANY_YEAR = re.compile(r"(?<![\w.:–-])(?:19|20)\d\d(?![\w–-]|\.\d)")
_YEAR_AT_END = re.compile(r", (?:19|20)\d\d\.?$")
_CONFERENCE = re.compile(_SHORT_NAME, re.ASCII)
_NOT_A_CONFERENCE = re.compile(r"\w*rxiv|corr|ssrn|phd|covid-?|papers|list|ai|ml|llms?|nlp", re.IGNORECASE)
_SUBMITTED = re.compile(r"^submitted to ", re.IGNORECASE)
_IN_EMPHASIS = re.compile(r"^[Ii]n:? (?=[*_])")
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,2})(?=\S)(.+?)(?<=\S)\1(?![\w*])")
_LEAD_IN = re.compile(r"^(?:In:? (?=Proc)|(?:Accepted|Rejected|Desk rejected) by |Under review for )")
_ABOUT_ACCEPTANCE = re.compile(
    r"(?:(?:conference|main|track|oral|poster|spotlight\w*|regular|notable|top|\d+%|talk|submitted|submission"
    r"|accept(?:ed)?|withdrawn|desk|rejected|papers?)\b[ %]*|\d+% ?)*",
    re.IGNORECASE,
)
_OPENREVIEW_GROUP = re.compile(
    r"(?:^|[=/])([A-Za-z][\w-]{1,20})(?:\.[a-z]{2,3})?/((?:19|20)\d\d)(?:/([^?&]*)|$)"
)
_VIRTUAL_SITE = re.compile(r"//(?:www\.)?(\w+)\.(?:cc|thecvf\.com|ecva\.net)/+virtual/(20\d\d)/", re.I)
_SPELLINGS = {"neurips": "NeurIPS", "mlsys": "MLSys"}
_LONGEST = 300

JOURNAL_MACROS = {
    f"\\{macro}": name.replace("_", " ")
    for macro, _, name in (
        pair.partition("=")
        for pair in """aap=A&A aaps=A&AS aapr=A&A_Rev. aj=AJ apj=ApJ apjl=ApJL apjs=ApJS apss=Ap&SS
        araa=ARA&A baas=BAAS grl=Geophys._Res._Lett. icarus=Icarus jcap=JCAP jgr=J._Geophys._Res.
        mnras=MNRAS nat=Nature pasa=PASA pasj=PASJ pasp=PASP physrep=Phys._Rep. pra=Phys._Rev._A
        prb=Phys._Rev._B prc=Phys._Rev._C prd=Phys._Rev._D pre=Phys._Rev._E prl=Phys._Rev._Lett.
        procspie=Proc._SPIE solphys=Sol._Phys. ssr=Space_Sci._Rev.""".split()  # noqa: SIM905
    )
}
"""How NASA's ADS writes journals in BibTeX."""


def bare_name(text: str) -> str:
    """A venue in plain text, without the "In *...*" of a citation or the "Accepted by" of OpenReview."""
    if "*" in text or "_" in text:
        text = _EMPHASIS.sub(r"\2", _IN_EMPHASIS.sub("", text[:_LONGEST]))
    return _LEAD_IN.sub("", plain(text))


def conference_in(heading: str) -> Venue | None:
    """The conference that a heading such as "ICML 2026 Papers" names."""
    heading = heading[:_LONGEST]
    if found := _NAME_THEN_YEAR.search(heading):
        venue = Venue(found[1], _year(found))
    elif found := _YEAR_THEN_NAME.search(heading):
        venue = Venue(found[2], int(found[1]))
    else:
        return None
    return venue if is_conference(venue.name) else None


@lru_cache(maxsize=256)
def parse_venue(text: str) -> Venue:
    """ "ICLR 2024 poster" is ICLR in 2024. A name that says more than that stays whole."""
    found = _NAME_THEN_YEAR.match(name := _SUBMITTED.sub("", text)) if len(text) <= _LONGEST else None
    if not found or not is_conference(found[1]):
        return Venue(text)
    remark = name[found.end() :].strip()
    if _ABOUT_ACCEPTANCE.fullmatch(remark[:60]) and len(remark) <= 60:
        return Venue(found[1], _year(found), remark)
    return Venue(name, _year(found), remark)


def with_year_taken_out(name: str) -> Venue:
    """The one year in a long name. The name keeps it, unless it ends as "Conference on Clay, 2021"."""
    years = set(_ANY_YEAR.findall(name))
    if len(years) != 1:
        return Venue(name)
    return Venue(_YEAR_AT_END.sub("", name), int(years.pop()))


def openreview_venue(group: str) -> Venue:
    """The venue in an id such as `ICLR.cc/2024/Conference` or `ICML.cc/2025/Workshop/Kilns/-/Submission`."""
    found = _OPENREVIEW_GROUP.search(group[:_LONGEST])
    if not found:
        return Venue()
    track = (found[3] or "").split("/")
    if track[0].lower() == "workshop" and len(track) > 1 and track[1] != "-":
        return Venue(f"{found[1]} {found[2]} Workshop {track[1].replace('_', ' ')}", int(found[2]))
    return Venue(found[1], int(found[2]))


def virtual_site_venue(url: str) -> Venue:
    """The venue in an address such as `https://icml.cc/virtual/2024/poster/1`."""
    found = _VIRTUAL_SITE.search(url) if "/virtual/" in url else None
    return Venue(_SPELLINGS.get(found[1].lower(), found[1].upper()), int(found[2])) if found else Venue()


@lru_cache(maxsize=256)
def is_conference(name: str) -> bool:
    """Whether a name looks like a conference's short name, such as "ICML"."""
    return bool(_CONFERENCE.fullmatch(name)) and not _NOT_A_CONFERENCE.fullmatch(name)


def _year(found: re.Match[str]) -> int:
    return int(found[2]) if found[2] else int(found[3]) + (2000 if found[3] < "50" else 1900)
