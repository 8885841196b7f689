"""OpenReview's notes, in both versions of its API."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from papershelf.reader import Row, SourceFile
from papershelf.readers.cleaning import text_of

_NOTE_KEYS = ("id", "forum", "invitation", "invitations", "replyto")


def is_note(cells: Mapping[str, object]) -> bool:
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
        else:
            cells = _submission(row.cells, decisions)
            if _is_under_review(cells) and _hides_authors(row.cells):
                del cells["authors"]
                problem = "this paper is under anonymous review, so its authors are not published"
                file.warn_once("anonymous", row.line, f"{problem}; export again once it is decided")
            yield row._replace(cells=cells)


def _is_under_review(cells: Mapping[str, object]) -> bool:
    return text_of(cells.get("venueid")).endswith("/Submission") and not text_of(cells.get("decision"))


def _hides_authors(note: Mapping[str, object]) -> bool:
    """A chair's export holds the fields that the public cannot read, each with its `readers`."""
    content = note.get("content")
    authors = content.get("authors") if isinstance(content, dict) else None
    readers = authors.get("readers") if isinstance(authors, dict) else None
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
