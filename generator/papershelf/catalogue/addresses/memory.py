"""What a site remembers of its addresses, and the file in which it hands that to the next build."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal

import msgspec

from papershelf.catalogue.matching.fingerprints import Fingerprint
from papershelf.catalogue.matching.rewrites import Wording
from papershelf.support import urls
from papershelf.support.diagnostics import InputError, Location
from papershelf.support.file import File

FORMAT = 1

_LABEL_CHARACTERS = 48
_SAMPLE_PAPERS = 3
_ROUTES_IN_A_MESSAGE = 100
UNREADABLE = (msgspec.DecodeError, UnicodeError, RecursionError)

# Both become the names of files, and the memory may come from anywhere.
Id = Annotated[str, msgspec.Meta(pattern=r"\A[0-9a-f]{12}\Z")]
_NAME = r"[^\\/:.\x00-\x1f][^\\/:\x00-\x1f]*"
Route = Annotated[str, msgspec.Meta(pattern=rf"\A(?:{_NAME}/)*{_NAME}\.html\Z", max_length=1000)]


class RecordTrace(msgspec.Struct, frozen=True, omit_defaults=True, rename={"fingerprint": "marks"}):
    """A record that the catalogue has, or once had."""

    fingerprint: Fingerprint = Fingerprint()
    state: Literal["shown", "hidden", "unpublished", "moved", "gone"] = "shown"
    """A hidden record was once shown, and an unpublished one never. A moved one's paper has a new id."""
    live: bool = True
    """Whether a paper's page ever stood at its id."""
    label: str = ""
    """How a message names it. Like `wording`, it is kept only while the paper is published."""
    wording: Wording | None = None
    """Kept for an abstract that has no title to be recognised by."""

    @property
    def is_in_sources(self) -> bool:
        return self.state in ("shown", "hidden", "unpublished")


class PageTrace(msgspec.Struct, frozen=True, array_like=True):
    """A page other than a paper's that the site has, or that it has a redirect for."""

    name: str
    size: int = 0
    """How many papers it lists."""
    papers: tuple[Id, ...] = ()
    """A few of them."""
    state: Literal["shown", "moved", "gone"] = "shown"
    """A page that is gone is read from older files, and never written."""
    to: str = ""
    """The page that took its place."""

    @classmethod
    def listing(cls, name: str, ids: Sequence[str]) -> "PageTrace":
        return cls(name, len(ids), tuple(sorted(ids)[:_SAMPLE_PAPERS]))


class Memory(msgspec.Struct, frozen=True, rename={"forwards": "leads"}):
    format: int = FORMAT
    records: dict[Id, RecordTrace] = {}
    forwards: dict[Id, Id] = {}
    """For each id that is no paper's own, the record that it goes to. That may be forwarded in turn."""
    entries: dict[str, tuple[Id, ...]] = {}
    """For a digest of how a curation entry names its paper, that paper's records."""
    pages: dict[Route, PageTrace] = {}
    files: frozenset[str] = frozenset()
    """Checksums of the routes of the static files that a paper has linked to, which go when it goes."""

    @property
    def is_inferred(self) -> bool:
        """Whether it was read from papers.json, which has what the pages showed and not what sources said."""
        return self.format == 0

    def was_live(self, any_id: str) -> bool:
        return any_id in self.records and self.records[any_id].live

    def renamed(self, new_ids: Mapping[str, str]) -> "Memory":
        if not new_ids:
            return self
        return msgspec.structs.replace(
            self,
            records={new_ids.get(id_, id_): trace for id_, trace in self.records.items()},
            forwards={new_ids.get(id_, id_): new_ids.get(to, to) for id_, to in self.forwards.items()},
            entries={key: tuple(new_ids.get(id_, id_) for id_ in ids) for key, ids in self.entries.items()},
        )


def memory_file(memory: Memory, pages: Mapping[str, PageTrace], files: frozenset[str]) -> File:
    """The memory of the papers, completed with what later stages know. `pages` and `files` are as in it."""
    return File.of(urls.MEMORY_ROUTE, encode(msgspec.structs.replace(memory, pages=dict(pages), files=files)))


def encode(memory: Memory) -> bytes:
    """A line for each record keeps the differences small where the site is kept in git."""
    parts = [b'{"format":%d' % FORMAT]
    tables: dict[bytes, Mapping[str, object]] = {
        b"records": memory.records,
        b"leads": memory.forwards,
        b"entries": memory.entries,
        b"pages": memory.pages,
    }
    for name, table in tables.items():
        lines = (b"\n" + msgspec.json.encode({key: table[key]})[1:-1] for key in sorted(table))
        parts.append(b'"%s":{%s}' % (name, b",".join(lines)))
    if memory.files:
        parts.append(b'"files":[\n%s]' % b",\n".join(map(msgspec.json.encode, sorted(memory.files))))
    return b",\n".join(parts) + b"}\n"


def label_of(text: str) -> str:
    words = " ".join(text[: 2 * _LABEL_CHARACTERS].split())
    return words if len(words) <= _LABEL_CHARACTERS else words[:_LABEL_CHARACTERS].rsplit(" ", 1)[0] + "…"


def listed_routes(routes: Sequence[str]) -> str:
    rest = f" and {len(routes) - _ROUTES_IN_A_MESSAGE:,} more" if routes[_ROUTES_IN_A_MESSAGE:] else ""
    return ", ".join(routes[:_ROUTES_IN_A_MESSAGE]) + rest


class _Versioned(msgspec.Struct):
    format: int


def decode(content: bytes, where: Location) -> Memory:
    try:
        version = msgspec.json.decode(content, type=_Versioned).format
        if version > FORMAT:
            raise InputError(where, f"a newer papershelf wrote this, in format {version}; upgrade papershelf")
        if version != FORMAT:
            raise damaged(where, f"there is no format {version}")
        memory = msgspec.json.decode(content, type=Memory)
    except UNREADABLE as error:
        raise damaged(where, str(error)) from None
    pages = {route: trace for route, trace in memory.pages.items() if trace.state != "gone"}
    return msgspec.structs.replace(memory, pages=pages)


def damaged(where: Location, fault: str) -> InputError:
    advice = "restore it, or start afresh and lose the old addresses: delete it, or leave out --previous"
    return InputError(where, f"the last site's list of addresses is damaged ({fault[:120]}); {advice}")
