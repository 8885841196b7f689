"""OpenReview's notes, in both versions of its API."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache

from papershelf.model import Mark
from papershelf.read.values.cleaning import text_of
from papershelf.reader import Row, SourceFile

_NOTE_KEYS = ("id", "forum", "invitation", "invitations", "replyto")
# OpenReview keeps a paper's state in its venue and in the venue's id. "Submitted to" stays on a rejected one.
_STATES = {
    "withdrawn": re.compile(r"withdrawn[ _](?:submission|by)|retracted_acceptance", re.IGNORECASE),
    "rejected": re.compile(r"\bsubmitted\b|rejected[ _](?:submission|by)|[/_]rejected\b", re.IGNORECASE),
    "undecided": re.compile(r"/(?:Under_Review|Decision_Pending|Assign(?:ing|ed)_AE)$"),
}
_ACCEPTED = re.compile(r"^Accepted by |\d (?:oral|poster|spotlight)", re.IGNORECASE)
_STILL_OPEN = re.compile(r"(?<!/-)/(?:Active_)?Submission$")


@lru_cache(maxsize=256)  # A conference has a handful of venues, and thousands of papers.
def venue_mark(column: str, text: str) -> Mark | None:
    """What a venue says of the decision. In a BibTeX `journal`, "Submitted" is only an author's own news."""
    if column.strip().lower() not in ("venue", "venueid", "venue_id", "invitation", "invitations"):
        return None
    if state := next((state for state, pattern in _STATES.items() if pattern.search(text)), ""):
        return Mark(column, text, "no", state)
    if _STILL_OPEN.search(text):
        return Mark(column, text, "undecided")
    return Mark(column, text, "accepted") if _ACCEPTED.search(text) else None


def is_note(cells: Mapping[str, object]) -> bool:
    """Whether a record is in OpenReview's shape."""
    content = cells.get("content")
    return isinstance(content, dict) and ("title" in content or any(key in cells for key in _NOTE_KEYS))


def note_rows(rows: Sequence[Row], file: SourceFile) -> Iterator[Row]:
    """Rows with each note's content laid open. Reviews and comments are left out, but decisions count."""
    decisions = _decisions(row.cells for row in rows if row.cells.get("replyto"))
    for row in rows:
        if "replyto" in row.cells and text_of(row.cells["replyto"]):
            file.omit("review or comment")
        elif not is_note(row.cells):
            yield row
        elif text_of(row.cells.get("ddate")):
            file.omit("deleted")
        elif _is_private(row.cells):
            file.omit("private")
            problem = "OpenReview does not show this note to the public, so it is left out"
            file.warn_once("private note", row.line, f"{problem}; export again once it is public")
        else:
            cells = _submission(row.cells, decisions)
            content = row.cells["content"]
            hidden = (
                [name for name, cell in content.items() if _is_private(cell)]
                if isinstance(content, dict)
                else []
            )
            if shown := [name for name in hidden if file.fields([name])]:
                problem = f"OpenReview hides this paper's {' and '.join(shown)} from the public, and so do we"
                file.warn_once("private field", row.line, f"{problem}; export again once the paper is public")
            yield row._replace(cells={name: cell for name, cell in cells.items() if name not in hidden})


def _is_private(value: object) -> bool:
    """A chair's export holds the notes and fields that the public cannot read, each with its `readers`."""
    readers = value.get("readers") if isinstance(value, dict) else None
    return isinstance(readers, list) and "everyone" not in readers


def _content(note: Mapping[str, object]) -> dict[str, object]:
    content = note.get("content")
    if not isinstance(content, dict):
        return {}
    return {name: cell.get("value") if isinstance(cell, dict) else cell for name, cell in content.items()}


def _decisions(replies: Iterable[Mapping[str, object]]) -> dict[str, str]:
    """The decision on each forum that has one."""
    decisions = {}
    for reply in replies:
        content = _content(reply)
        is_meta_review = "Meta_Review" in text_of(reply.get("invitation") or reply.get("invitations"))
        if decision := text_of(content.get("decision")):
            decisions[text_of(reply.get("forum"))] = decision
        elif is_meta_review and (advice := text_of(content.get("recommendation"))).startswith("Reject"):
            decisions.setdefault(text_of(reply.get("forum")), advice)
    return decisions


def _submission(note: Mapping[str, object], decisions: Mapping[str, str]) -> dict[str, object]:
    cells = {name: cell for name, cell in note.items() if name not in ("content", "details")} | _content(note)
    forum = text_of([note.get("forum"), note.get("id")])
    cells["forum"] = forum
    details = note.get("details")
    replies = (details.get("directReplies") or details.get("replies")) if isinstance(details, dict) else None
    own = _decisions(r for r in replies if isinstance(r, dict)) if isinstance(replies, list) else {}
    if decision := next(iter(own.values()), "") or decisions.get(forum):
        cells.setdefault("decision", decision)
    return cells
