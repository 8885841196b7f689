"""Whether a paper was accepted, rejected or withdrawn."""

import re
import unicodedata
from functools import lru_cache

from papershelf.readers.cells import Cells
from papershelf.readers.cleaning import is_no, is_yes

REJECTED = "rejected"
WITHDRAWN = "withdrawn"
UNDECIDED = "undecided"

_WITHDRAWN = re.compile(r"withdr[ae]w", re.IGNORECASE)
_REJECTED = re.compile(r"reject|decline|not[ _-]accept|unaccepted|abgelehnt|rejet|rechaz|拒", re.IGNORECASE)
_NOT_ACCEPTED_VENUE = re.compile(r"\bsubmitted\b|rejected[ _](?:submission|by)|[/_]rejected\b", re.IGNORECASE)
_WITHDRAWN_VENUE = re.compile(r"withdrawn[ _](?:submission|by)|retracted_acceptance", re.IGNORECASE)
_EXCLUDED = re.compile(r"exclude|denied|refus|not (?:selected|included|invited)", re.IGNORECASE)
_UNDECIDED = re.compile(
    r"pending|undecided|no decision|(?:under|in) review|submitted|\btb[acd]\b|wait|on hold|maybe|borderline"
    r"|revis|resubmit|待定|审稿中",
    re.IGNORECASE,
)
_UNDECIDED_VENUE = re.compile(r"/(?:Under_Review|Decision_Pending|Assign(?:ing|ed)_AE)$")
_ALSO_ACCEPTED = re.compile(
    r"\b(?:talk|award|best|main|long|short|full|regular|workshop|demo|invite|keynote|publish|camera|include"
    r"|selected|approved|angenommen|aceptad|aceit)|接收|录用|採択",
    re.IGNORECASE,
)
_ACCEPTED = re.compile(r"\b(?:accept|oral|poster|spotlight|highlight|notable|findings)", re.IGNORECASE)


def refusal(cells: Cells) -> str:
    """`REJECTED`, `WITHDRAWN`, `UNDECIDED` or nothing."""
    facts = cells.facts
    # "Submitted to ..." is OpenReview's word for rejected. In a BibTeX `journal` it is an author's own news.
    venue = facts["venue"] if cells.columns.get("venue", "").strip().lower() == "venue" else ""
    said = (facts.get(name, "") for name in ("decision", "status", "accepted", "rejected", "withdrawn"))
    return _refusal(" ".join([venue, *cells.texts("venue_id")]), *said)


@lru_cache(maxsize=64)
def _refusal(venue: str, decision: str, status: str, accepted: str, rejected: str, withdrawn: str) -> str:
    decision = spelt_alike(decision)
    verdict = f"{decision} {spelt_alike(status)}"
    if _WITHDRAWN.search(verdict) or _WITHDRAWN_VENUE.search(venue) or is_yes(withdrawn):
        return WITHDRAWN
    flagged = is_yes(rejected) or is_no(accepted) or is_no(decision)
    if flagged or _REJECTED.search(verdict) or _EXCLUDED.match(decision) or _NOT_ACCEPTED_VENUE.search(venue):
        return REJECTED
    return UNDECIDED if is_open(decision) or _UNDECIDED_VENUE.search(venue) else ""


def is_open(decision: str) -> bool:
    return bool(_UNDECIDED.search(decision)) and not is_acceptance(decision)


@lru_cache(maxsize=64)
def is_acceptance(decision: str) -> bool:
    return is_yes(decision) or bool(_ACCEPTED.search(decision) or _ALSO_ACCEPTED.search(decision))


def acceptance(*texts: str) -> str:
    """The first text that tells how a paper was accepted. A status such as "to read" is private."""
    return spelt_alike(next((text for text in texts if len(text) <= 60 and _ACCEPTED.search(text)), ""))


@lru_cache(maxsize=64)
def spelt_alike(decision: str) -> str:
    """One spelling of "ACCEPT", "accept" and "Accept.", so that they are one filter."""
    decision = " ".join(unicodedata.normalize("NFKC", decision).split()).removesuffix(".")
    if is_yes(decision):
        return "Accept"
    return decision.capitalize() if decision.isupper() else decision[:1].upper() + decision[1:]
