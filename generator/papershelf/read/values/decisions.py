"""How a paper's decision is worded on the site. Whether it is published is for read/deciding/."""

import re
import unicodedata
from functools import lru_cache

from papershelf.read.values.cleaning import is_yes

_ACCEPTED = re.compile(r"\b(?:accept|oral|poster|spotlight|highlight|notable|findings)", re.IGNORECASE)


def acceptance(*texts: str) -> str:
    """The first text that tells how a paper was accepted. Others, such as "to read", are not shown."""
    return standard_spelling(next((text for text in texts if len(text) <= 60 and _ACCEPTED.search(text)), ""))


@lru_cache(maxsize=64)
def standard_spelling(decision: str) -> str:
    """One spelling of "ACCEPT", "accept" and "Accept.", so that they are one filter."""
    decision = " ".join(unicodedata.normalize("NFKC", decision).split()).removesuffix(".")
    if is_yes(decision):
        return "Accept"
    return decision.capitalize() if decision.isupper() else decision[:1].upper() + decision[1:]
