"""Which column holds what. A column that nothing here names is never published."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence, Set
from functools import lru_cache
from importlib.resources import files

from papershelf.fields import BUILT_IN, Field
from papershelf.model import Publication
from papershelf.read.columns.questions import asked_for
from papershelf.read.values.links import LINK_COLUMNS
from papershelf.support import yamlfile
from papershelf.support.diagnostics import suggestion

IGNORE = "ignore"

_NAMES = yamlfile.parse_one(files(__package__).joinpath("names.yaml").read_text("utf-8"), "").plain()
LISTS = frozenset(
    {
        "authors",
        "coauthors",
        "editors",
        "translators",
        "author_notes",
        "keywords",
        "subjects",
        "headings",
        "session",
        "slots",
    }
    | {"url", "doi", "venue_id", "attachment", *LINK_COLUMNS}
)
"""The targets that take all their columns. The others take the first that is filled."""
TAG_DIALECTS = ("wos", "ris")

DECIDING = frozenset(
    {"decision", "status", "accepted", "rejected", "withdrawn", "included", "excluded", "exclusion_reason"}
    | {"visible", "private", "consent"}
)
"""The targets that say whether a paper is published."""

_NOT_ALPHANUMERIC = re.compile(r"[\W_]+")
_NUMBERED = re.compile(r"((?:co)?authors?|keywords?|tags?)\d{1,3}")
_REMARK = re.compile(r"\((?:s|optional|required|en|english)\)", re.IGNORECASE)
_MARKED_NAME = re.compile(
    r"(?P<last_resort>\?)?(?:(?P<dialect>bib|ris|wos|medline|refer):)?(?P<name>.*)", re.DOTALL
)
_FORM_COLUMNS = frozenset({"timestamp", "completiontime", "email", "emailaddress"})
"""Beside one of these, "Name" is a person's."""
_TRANSLATED_TIMESTAMPS = frozenset(
    {"zeitstempel", "horodateur", "marcatemporal", "carimbodedatahora", "informazionicronologiche"}
    | {
        "tijdstempel",
        "sygnaturaczasowa",
        "отметкавремени",
        "时间戳记",
        "時間戳記",
        "タイムスタンプ",
        "타임스탬프",
    }
)
_PERSON_COLUMNS = frozenset(
    {"name", "yourname", "fullname", "yourfullname", "firstnamelastname", "firstnamesurname", "namesurname"}
)
_BESIDE = {"source": ({"volume"}, "venue"), "number": ({"volume", "pages"}, "issue")}
"""Names that are too vague, except beside these columns. CSL has `page`, and its `number` is no issue."""
_LAST_RESORT = 1000
_LONGEST_NAME = 300
_IDENTIFIERS = ("doi", "arxiv", "openreview", "key", "url")
_YIELDING = LINK_COLUMNS[1:]
_PROGRAMME = ("start", "start_day", "end", "room", "position")
_INCIDENTAL = {f"fields.{field.name}" for field in BUILT_IN if field.core or field.type == "image"}
_WITH_RULES = {
    field.name: field.type
    for field in BUILT_IN
    if field.name in (*Publication._fields, "collection", "session", "pmid")
}
"""The fields that the normaliser works out from several columns, and their types."""


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """The form in which the names of columns are compared."""
    return _NOT_ALPHANUMERIC.sub("", _REMARK.sub("", unicodedata.normalize("NFKC", name)).casefold()) or name


def is_numbered(column: str) -> bool:
    """Whether a column is one of a series that makes one list, such as "Author 2"."""
    return _NUMBERED.fullmatch(name_key(column)) is not None


def names_person(column: str) -> bool:
    """Whether a column holds who filled in a form, who may be no author."""
    return name_key(column) in _PERSON_COLUMNS


def is_form(columns: Iterable[str]) -> bool:
    """Whether these are the columns of a form's answers."""
    return any(
        name_key(column) in _FORM_COLUMNS | _TRANSLATED_TIMESTAMPS
        or (len(column.split()) > 2 and asked_for(column) == "title")
        for column in columns
    )


def own_target(field: Field) -> str:
    """Where a plan puts a field that is read by its type alone, apart from anything else of its name."""
    return f"fields.{field.name}"


class FieldTable:
    """The columns of the built-in and the declared fields, under those that the config maps."""

    def __init__(self, columns: Mapping[str, str], fields: Sequence[Field] = BUILT_IN) -> None:
        self.by_type = {own_target(field): field for field in fields if _is_read_by_type(field)}
        """The fields that need no rules of their own, by their target."""
        self._replacing = {
            target: field for target, field in self.by_type.items() if field.name in _WITH_RULES
        }
        self._declared = {field.name for field in fields if field not in BUILT_IN}
        self._found: dict[tuple[str, ...], set[str]] = {}
        self._index: dict[tuple[str, str], dict[str, int]] = {}
        built_in = {field.name: field.columns for field in BUILT_IN}
        for target, listed in _NAMES.items():
            self._add(target, listed.split())
        for field in fields:
            if field.name in _WITH_RULES:
                self._add(field.name, built_in[field.name] if _is_read_by_type(field) else field.columns)
        for target, field in self.by_type.items():
            names = field.columns
            if field.name == "type":  # A curator's own kinds of paper are not the entry types of exports.
                names = tuple(name for name in names if name not in built_in["type"]) or ("type",)
            self._add(target, (*names, target), take_over=self.declares(field.name))
        self._targets = {name: name for targets in self._index.values() for name in targets}
        self._targets |= {field.name: target for target, field in self.by_type.items()} | {IGNORE: IGNORE}
        self._mapped = {name_key(column): self._target(name) for column, name in columns.items()}
        choices = [name for name in self._targets if "." not in name]
        self.faults = {
            column: f'columns: "{name}" is no field; {suggestion(name, choices)}'
            for column, name in columns.items()
            if not self._target(name)
        }
        """For each column that the config maps wrongly, what is wrong."""

    def declares(self, name: str) -> bool:
        """Whether the config or a plugin declares a field of this name."""
        return name in self._declared

    def is_mapped(self, column: str) -> bool:
        """Whether the config's `columns` gives the column another meaning, or hides it."""
        return name_key(column) in self._mapped

    def _add(self, target: str, names: Iterable[str], *, take_over: bool = False) -> None:
        for rank, name in enumerate(names):
            marked = _MARKED_NAME.fullmatch(name)
            assert marked
            targets = self._index.setdefault((marked["dialect"] or "", name_key(marked["name"])), {})
            if take_over:
                # A column of the curator's own is no link and no stand-in, but a date still gives the year.
                for other in [t for t, rank in targets.items() if t in _YIELDING or rank >= _LAST_RESORT]:
                    del targets[other]
            targets.setdefault(target, rank + _LAST_RESORT * bool(marked["last_resort"]))

    def _target(self, name: str) -> str | None:
        """What the config means by `name`, which may be any of a field's columns."""
        aliases = (t for t, rank in self._index.get(("", name_key(name)), {}).items() if rank < _LAST_RESORT)
        return self._targets.get(name) or next(aliases, None)

    def _look_up(self, column: str, dialect: str) -> Mapping[str, int]:
        """Each target of a column, and the column's rank among that target's."""
        if len(column) > _LONGEST_NAME:
            return {}
        key = name_key(column)
        if target := self._mapped.get(key):
            return {} if target == IGNORE else {target: -1}
        if numbered := _NUMBERED.fullmatch(key):
            key = numbered[1]
        general, specific = self._index.get(("", key), {}), self._index.get((dialect, key))
        if not general and (asked := asked_for(column)):
            # A form's "Title" may be "Dr", so a question about the title stays in reserve.
            return {asked: _LAST_RESORT - (asked == "title")}
        return (
            specific | {t: rank for t, rank in general.items() if t in self.by_type} if specific else general
        )

    def plan(self, columns: Collection[str], dialect: str = "") -> list[tuple[str, str]]:
        """Each column to read and its target, the preferred ones first."""
        known = [(rank, c, target) for c in columns for target, rank in self._look_up(c, dialect).items()]
        if not _FORM_COLUMNS.isdisjoint(map(name_key, columns)):
            known = [
                found
                for found in known
                if found[0] < 0 or (name_key(found[1]), found[2]) != ("name", "title")
            ]
        if "completiontime" in map(name_key, columns) or not is_programme({target for *_, target in known}):
            known = [found for found in known if found[2] not in _PROGRAMME]
        known += self._by_context(columns, known, dialect)
        best: dict[str, int] = {}
        plan = []
        for rank, column, target in sorted(known, key=lambda found: found[0]):
            if best.setdefault(target, rank) == rank or rank < _LAST_RESORT:
                plan.append((column, target))
        return plan

    def _by_context(
        self, columns: Collection[str], known: Sequence[tuple[int, str, str]], dialect: str
    ) -> list[tuple[int, str, str]]:
        """The columns whose meaning follows from the others."""
        targets = {target for *_, target in known}
        taken = {column for _, column, target in known if target not in ("accession", "title")}
        found = []
        for column in columns:
            if dialect or column in taken or self.is_mapped(column):
                continue
            beside, target = _BESIDE.get(name_key(column), (None, ""))
            if beside and beside <= set(map(name_key, columns)):
                found.append((_LAST_RESORT, column, target))
            elif "coauthors" in targets and names_person(column):
                found.append((_LAST_RESORT, column, "authors"))
        return [one for one in found if one[2] not in targets]

    def taken_over(self, targets: Set[str]) -> Iterator[str]:
        """The core fields whose built-in reading a declaration replaces, in a row with these targets."""
        for target, field in self._replacing.items():
            if field.type != _WITH_RULES[field.name] or target in targets:
                yield field.name

    def fields(self, columns: Iterable[str], dialect: str = "") -> set[str]:
        shape = (dialect, *columns)
        if shape not in self._found:
            self._found[shape] = {target for column in shape[1:] for target in self._look_up(column, dialect)}
        return set(self._found[shape])


def describe_paper(targets: Set[str]) -> bool:
    """Whether columns with these targets give a paper, or name one and add a field to it."""
    if "title" in targets or "abstract" in targets:
        return True
    return targets >= {"session", "start"} or (not targets.isdisjoint(_IDENTIFIERS) and adds_fields(targets))


def decide_on_paper(targets: Set[str]) -> bool:
    """Whether columns with these targets name a paper and say if it is published, as `ID,Decision` do."""
    return not targets.isdisjoint((*_IDENTIFIERS, "title")) and not targets.isdisjoint(DECIDING)


def is_programme(targets: Set[str]) -> bool:
    """Whether the targets tell when something is shown. A start alone may be when a form was begun."""
    is_timed = "start" in targets and not targets.isdisjoint(
        ("end", "room", "position", "start_day", "date", "day")
    )
    return is_timed or "session" in targets or "slots" in targets


def adds_fields(targets: Set[str]) -> bool:
    """Whether any of the targets is worth a table of its own: a session, an award, a declared field."""
    return any(
        t in ("session", "start") or (t.startswith("fields.") and t not in _INCIDENTAL) for t in targets
    )


def _is_read_by_type(field: Field) -> bool:
    if field.name not in _WITH_RULES:
        return True
    return field.type != _WITH_RULES[field.name] or (field.name == "type" and not field.core)
