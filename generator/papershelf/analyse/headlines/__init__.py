"""A title for an abstract that has none, made of the abstract's own words. See docs/headlines.md.

1. Prepare (`abstract`, `casing`): note the abbreviations, and lower the terms in Title Case.
2. Find the name that the authors coin (`coined_names`).
3. Give each word a part of speech (`dictionary`, `parts_of_speech`, `tagger`).
4. Draft phrases from each claim (`claims`, `drafts`, `trimming`), ending only where `grammar` allows.
5. Join a draft with the paper's topic (`topic_phrases`, `joining`).
6. Rank the drafts (`salience`, `scoring`, `ranking`). With none, take an opening (`excerpts`).
"""

from collections.abc import Iterator

from papershelf.analyse.headlines.abstract import Abstract
from papershelf.analyse.headlines.excerpts import excerpted, is_english
from papershelf.analyse.headlines.ranking import ranked

__all__ = ["headlines"]

_CHARACTERS_READ = 5_000
_UNTITLED = "Untitled paper"


def headlines(text: str) -> Iterator[str]:
    """Headlines for the plain text of an abstract, the best first. There is always at least one."""
    text = text.strip()[:_CHARACTERS_READ]
    grammatical = ranked(Abstract(text)) if is_english(text) else iter(())
    for source in (grammatical, excerpted(text), iter([_UNTITLED])):
        if best := next(source, ""):
            yield best
            yield from source
            return
