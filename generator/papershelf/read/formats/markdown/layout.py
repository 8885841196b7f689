"""What most entries of a list have in common. One entry alone often leaves open what its parts are."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from papershelf.read.formats.markdown.blocks import Block
from papershelf.read.formats.markdown.entry import Entry

_FEWEST = 2
_FEWEST_FOR_A_RULE = 5


@dataclass(frozen=True, slots=True)
class ListLayout:
    """The defaults assume nothing, for a first reading."""

    kinds: frozenset[str] = frozenset()
    """The kinds of block, such as "item", in which many papers stand. Empty if that is not known."""
    title_first: bool = False
    """Whether entries open with a title in a link, in quotes or in bold type, and not with authors."""
    marks_titles: bool = False
    """Whether nearly every entry sets its title off in one of these ways."""

    @classmethod
    def of(cls, entries: Sequence[tuple[Block, Entry]]) -> "ListLayout":
        """Learn it from the entries that are papers beyond doubt."""
        sure = [(block, entry) for block, entry in entries if entry.title and entry.has_evidence]
        if len(sure) < _FEWEST:
            return cls()
        kinds = Counter(block.kind for block, _ in sure)
        marked = [entry for _, entry in sure if entry.is_marked]
        return cls(
            frozenset(kind for kind, count in kinds.items() if 3 * count >= kinds.most_common(1)[0][1]),
            title_first=2 * sum(not entry.has_authors_first for entry in marked) > len(sure),
            marks_titles=len(sure) >= _FEWEST_FOR_A_RULE and 10 * len(marked) >= 8 * len(sure),
        )

    def admits(self, block: Block, entry: Entry, *, is_in_section: bool) -> bool:
        """A line of credits can look like a paper, so another kind of block needs more evidence."""
        if not self.kinds or block.kind in self.kinds or "abstract" in entry.cells:
            return True
        return entry.has_evidence if is_in_section else entry.has_paper_link
