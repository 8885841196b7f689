"""Whether a paper was accepted, rejected or withdrawn."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache

from papershelf.readers.cleaning import is_no, is_yes

REJECTED = "rejected"
WITHDRAWN = "withdrawn"

_WITHDRAWN = re.compile(r"withdr[ae]w", re.IGNORECASE)
_REJECTED = re.compile(r"reject|decline|not[ _-]accept|unaccepted|abgelehnt|rejet|rechaz|拒", re.IGNORECASE)
_NOT_ACCEPTED_VENUE = re.compile(r"\bsubmitted\b|rejected[ _]submission", re.IGNORECASE)
_WITHDRAWN_VENUE = re.compile(r"withdrawn[ _]submission", re.IGNORECASE)
_ACCEPTED = re.compile(r"\b(?:accept|oral|poster|spotlight|highlight|notable|findings)", re.IGNORECASE)
_PAPER_EVENT = re.compile(r"poster|oral|spotlight|paper|journal", re.IGNORECASE)


def refusal(facts: Mapping[str, str], venue: str) -> str:
    """`REJECTED`, `WITHDRAWN` or nothing. `venue` is OpenReview's name and id of it."""
    flags = (facts.get("accepted", ""), facts.get("rejected", ""), facts.get("withdrawn", ""))
    return _refusal(f"{facts.get('decision', '')} {facts.get('status', '')}", venue, *flags)


@lru_cache(maxsize=64)
def _refusal(verdict: str, venue: str, accepted: str, rejected: str, withdrawn: str) -> str:
    verdict = spelt_alike(verdict)
    if _WITHDRAWN.search(verdict) or _WITHDRAWN_VENUE.search(venue) or is_yes(withdrawn):
        return WITHDRAWN
    flagged = is_yes(rejected) or is_no(accepted)
    return REJECTED if flagged or _REJECTED.search(verdict) or _NOT_ACCEPTED_VENUE.search(venue) else ""


def acceptance(*texts: str) -> str:
    """The first text that tells how a paper was accepted. A status such as "to read" is private."""
    return spelt_alike(next((text for text in texts if len(text) <= 60 and _ACCEPTED.search(text)), ""))


@lru_cache(maxsize=64)
def spelt_alike(decision: str) -> str:
    """One spelling of "ACCEPT", "accept" and "Accept.", so that they are one filter."""
    decision = " ".join(unicodedata.normalize("NFKC", decision).split()).removesuffix(".")
    return decision.capitalize() if decision.isupper() else decision[:1].upper() + decision[1:]


def other_event(kind: str) -> str:
    """Why an item in a conference's programme is no paper, such as "workshop", or nothing if it is one."""
    return "" if not kind or _PAPER_EVENT.search(kind) else kind[:40].lower()
