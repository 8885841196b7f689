"""Which column holds what. A column that nothing here names is never published."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence, Set
from functools import lru_cache
from importlib.resources import files
from typing import NamedTuple

from papershelf.fields import BUILT_IN, ROLES, Field
from papershelf.model import Publication
from papershelf.read.columns.questions import asked_for
from papershelf.read.columns.targets import TIME_AND_PLACE, is_programme, own_target
from papershelf.read.values.links import LINK_COLUMNS
from papershelf.support import yamlfile
from papershelf.support.diagnostics import suggestion

IGNORE = "ignore"

_NAMES = yamlfile.parse_one(files(__package__).joinpath("names.yaml").read_text("utf-8"), "").plain()
TAG_DIALECTS = ("wos", "ris")
"""The dialects whose tags can also be the header of a table."""

_NOT_ALPHANUMERIC = re.compile(r"[\W_]+")
_NUMBERED = re.compile(r"((?:co)?authors?|keywords?|tags?)\d{1,3}")
_REMARK = re.compile(r"\((?:s|optional|required|en|english)\)", re.IGNORECASE)
_MARKED_NAME = re.compile(
    r"(?P<last_resort>\?)?(?:(?P<dialect>bib|ris|wos|medline|refer):)?(?P<name>.*)", re.DOTALL
)
_FORM_COLUMNS = frozenset({"timestamp", "completiontime", "email", "emailaddress"})
"""Beside one of these, "Name" is a person's."""
_TRANSLATED_TIMESTAMPS = frozenset(
    """zeitstempel horodateur marcatemporal carimbodedatahora informazionicronologiche tijdstempel
    sygnaturaczasowa отметкавремени 时间戳记 時間戳記 タイムスタンプ 타임스탬프""".split()  # noqa: SIM905
)
_PERSON_COLUMNS = frozenset(
    {"name", "yourname", "fullname", "yourfullname", "firstnamelastname", "firstnamesurname", "namesurname"}
)
_BESIDE = {"source": ({"volume"}, "venue"), "number": ({"volume", "pages"}, "issue")}
"""Names that are too vague, except beside these columns. CSL has `page`, and its `number` is no issue."""
_MAPPED, _LAST_RESORT = -1, 1000
"""The ranks of a column that the config maps, and of one that is read only if its target has no other."""
_LONGEST_NAME = 300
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


class _Match(NamedTuple):
    rank: int
    """Among a target's columns, the lowest is preferred."""
    column: str
    target: str


def field_table(columns: Mapping[str, str], fields: Sequence[Field]) -> "FieldTable":
    """The table for these settings. A folder can hold thousands of files, which all share it."""
    return _shared_table(tuple(columns.items()), tuple(fields))


@lru_cache(maxsize=2)
def _shared_table(columns: tuple[tuple[str, str], ...], fields: tuple[Field, ...]) -> "FieldTable":
    return FieldTable(dict(columns), fields)


class FieldTable:
    """Finds the targets of a column by its name. What the config's `columns` says comes first."""

    def __init__(self, columns: Mapping[str, str], fields: Sequence[Field] = BUILT_IN) -> None:
        self.by_type = {own_target(field): field for field in fields if _is_read_by_type(field)}
        """The fields that need no rules of their own, by their target."""
        self._replacing = {
            target: field for target, field in self.by_type.items() if field.name in _WITH_RULES
        }
        self._declared = {field.name for field in fields if field not in BUILT_IN}
        self._found: dict[tuple[str, ...], set[str]] = {}
        self._index: dict[tuple[str, str], dict[str, int]] = {}
        """For a dialect and a column's name, its targets and its rank in each."""
        built_in = {field.name: field.columns for field in BUILT_IN}
        for target, listed in _NAMES.items():
            self._add(target, listed.split())
        for role in ROLES:
            self._add(role.name, role.columns.split())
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
                # A declared field's column is no longer a link or a last resort, but keeps its other uses.
                for other, other_rank in list(targets.items()):
                    if (other in LINK_COLUMNS and other != "pdf") or other_rank >= _LAST_RESORT:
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
            return {} if target == IGNORE else {target: _MAPPED}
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
        keys = set(map(name_key, columns))
        matches = [
            _Match(rank, column, target)
            for column in columns
            for target, rank in self._look_up(column, dialect).items()
        ]
        if keys & _FORM_COLUMNS:
            matches = [
                m for m in matches if m.rank == _MAPPED or (name_key(m.column), m.target) != ("name", "title")
            ]
        # Microsoft Forms says when each answer was begun, which is no time in a programme.
        if "completiontime" in keys or not is_programme({match.target for match in matches}):
            matches = [match for match in matches if match.target not in TIME_AND_PLACE]
        matches += [] if dialect else self._by_context(columns, matches)
        best: dict[str, int] = {}
        return [
            (column, target)
            for rank, column, target in sorted(matches, key=lambda match: match.rank)
            if best.setdefault(target, rank) == rank or rank < _LAST_RESORT
        ]

    def _by_context(self, columns: Collection[str], matches: Sequence[_Match]) -> list[_Match]:
        """The columns whose meaning follows from the others."""
        keys, targets = set(map(name_key, columns)), {match.target for match in matches}
        taken = {match.column for match in matches if match.target not in ("accession", "title")}
        found = []
        for column in columns:
            if column in taken or self.is_mapped(column):
                continue
            beside, target = _BESIDE.get(name_key(column), (None, ""))
            if beside and beside <= keys:
                found.append(_Match(_LAST_RESORT, column, target))
            elif "coauthors" in targets and names_person(column):
                found.append(_Match(_LAST_RESORT, column, "authors"))
        return [match for match in found if match.target not in targets]

    def taken_over(self, targets: Set[str]) -> Iterator[str]:
        """The core fields whose built-in reading a declaration replaces, in a row with these targets."""
        for target, field in self._replacing.items():
            if field.type != _WITH_RULES[field.name] or target in targets:
                yield field.name

    def fields(self, columns: Iterable[str], dialect: str = "") -> set[str]:
        """The targets of columns with these names, whatever stands beside them."""
        shape = (dialect, *columns)
        if shape not in self._found:
            self._found[shape] = {target for column in shape[1:] for target in self._look_up(column, dialect)}
        return set(self._found[shape])


def _is_read_by_type(field: Field) -> bool:
    if field.name not in _WITH_RULES:
        return True
    return field.type != _WITH_RULES[field.name] or (field.name == "type" and not field.core)
