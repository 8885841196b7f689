"""What kind of item a record is, and whether it was accepted."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache

from papershelf.readers.columns import name_key

REJECTED = "rejected"
WITHDRAWN = "withdrawn"

_TYPE_NAMES = {
    "article-journal": "article journal_article article-journal jour ejour j review letter editorial erratum",
    "paper-conference": """paper-conference inproceedings conference conference_paper conf cpaper poster oral
        spotlight proceedings_paper proceedings-article conference_proceedings conference_proceedings_article
        conference_abstract conference_and_workshop_papers c""",
    "chapter": "chapter incollection inbook chap book_section book_chapter",
    "book": "book mvbook booklet proceedings collection edbook ebook edited_book monograph",
    "thesis": "thesis phdthesis mastersthesis thes dissertation",
    "report": "report techreport rprt",
    "article": "preprint posted-content informal_and_other_publications",
    "manuscript": "manuscript unpublished unpb manscpt",
    "webpage": "webpage online electronic www elec web",
    "dataset": "dataset data",
    "software": "software comp computer_program",
    "patent": "patent pat",
    "article-magazine": "article-magazine magazine_article mgzn",
    "article-newspaper": "article-newspaper newspaper_article news",
    "post-weblog": "post-weblog blog blog_post",
}
_TYPES = {name_key(name): kind for kind, names in _TYPE_NAMES.items() for name in names.split()}
_WITHDRAWN = re.compile(r"withdr[ae]w", re.IGNORECASE)
_REJECTED = re.compile(r"reject|decline|not[ _-]accept|unaccepted|abgelehnt|rejet|rechaz|拒", re.IGNORECASE)
_NOT_ACCEPTED_VENUE = re.compile(r"\bsubmitted\b|rejected[ _]submission", re.IGNORECASE)
_WITHDRAWN_VENUE = re.compile(r"withdrawn[ _]submission", re.IGNORECASE)
_ACCEPTED = re.compile(r"\b(?:accept|oral|poster|spotlight|highlight|notable|findings)", re.IGNORECASE)
_PAPER_EVENT = re.compile(r"poster|oral|spotlight|paper|journal", re.IGNORECASE)
_YES = frozenset({"true", "yes", "y", "1", "1.0", "x", "✓", "✔", "wahr", "ja", "vrai", "oui"})
_NO = frozenset({"false", "no", "n", "0", "0.0", "falsch", "nein", "faux", "non"})


def is_yes(text: str) -> bool:
    return text.lower() in _YES


def item_type(text: str, *, has_venue: bool) -> str:
    """The CSL type that an export's word stands for. An "article" in no journal is CSL's preprint."""
    key = name_key(text[:100].partition(";")[0])
    return "article" if key == "article" and not has_venue else _TYPES.get(key, "")


def refusal(facts: Mapping[str, str], venue: str) -> str:
    """`REJECTED`, `WITHDRAWN` or nothing. `venue` is OpenReview's name and id of it."""
    flags = (facts.get("accepted", ""), facts.get("rejected", ""), facts.get("withdrawn", ""))
    return _refusal(f"{facts.get('decision', '')} {facts.get('status', '')}", venue, *flags)


@lru_cache(maxsize=64)
def _refusal(verdict: str, venue: str, accepted: str, rejected: str, withdrawn: str) -> str:
    verdict = spelt_alike(verdict)
    if _WITHDRAWN.search(verdict) or _WITHDRAWN_VENUE.search(venue) or is_yes(withdrawn):
        return WITHDRAWN
    flagged = is_yes(rejected) or accepted.lower() in _NO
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
