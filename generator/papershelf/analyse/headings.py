"""The headings that a list's keeper put papers under, as tags."""

from collections import defaultdict
from collections.abc import Sequence

from papershelf.analyse.tag_keys import name_key
from papershelf.model import Tag

_NESTING = " > "


def heading_tags(headings: Sequence[Sequence[str]]) -> dict[str, Tag]:
    """A tag for each heading, given each paper's in reading order. A nested one is "Parent > Child".

    A heading's place is where it first heads a paper. A paper that is listed again further down brings its
    second heading along early, so that counts only for a heading with no paper of its own.
    """
    ordered = dict.fromkeys(
        [*(own[0] for own in headings if own), *(text for own in headings for text in own)]
    )
    parts = {text: text.rpartition(_NESTING)[::2] for text in ordered}
    parents = defaultdict(set)
    for parent, name in parts.values():
        parents[name_key(name)].add(name_key(parent))
    by_key: dict[str, Tag] = {}
    tags = {}
    for text, (parent, name) in parts.items():
        area = parent.replace(_NESTING, ": ")
        # "Surveys" under two parents is two topics, and each needs a name and an address of its own.
        name = f"{area}: {name}" if area and len(parents[name_key(name)]) > 1 else name
        tags[text] = by_key.setdefault(name_key(name), Tag(name, "heading", area, len(by_key)))
    return tags
