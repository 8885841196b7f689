"""Finds the columns of a file that decide what is published: by name, by values, or as a form's question."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from papershelf.model import Mark, Says
from papershelf.read.columns.table import FieldTable, is_form, name_key
from papershelf.read.deciding.marks import DecidingColumn, Role
from papershelf.read.formats.data.openreview import venue_mark
from papershelf.read.formats.tables.spreadsheets import SHEET_STATUS
from papershelf.read.settings import ReadSettings
from papershelf.read.values.cleaning import one_line, texts_of
from papershelf.read.values.verdicts import (
    HOLDING_BACK,
    REFUSALS,
    UNKNOWN,
    is_only_verdict,
    leans_to,
    meanings,
    verdict,
    without_reason,
)
from papershelf.reader import Row

_ROLE_OF_TARGET: dict[str, Role] = {
    "private": "private",
    "visible": "visible",
    "consent": "consent",
    "withdrawn": "withdrawn",
    "rejected": "rejected",
    "excluded": "excluded",
    "exclusion_reason": "exclusion_reason",
    "included": "included",
    "decision": "decision",
    "fields.decision": "decision",
    "accepted": "decision",
    "status": "status",
}
_ABOUT_THE_PAPER = frozenset(
    {
        "title",
        "abstract",
        "authors",
        "coauthors",
        "keywords",
        "subjects",
        "headings",
        "venue",
        "venue_id",
        "key",
    }
)
_FEW_ANSWERS = 6
_LONGEST_VERDICT = 40
_LONGEST_CODE = 2
_SHORTEST_STATEMENT = 5
_TICKS = frozenset("xX✓✔✅☑√")
_YEAR = re.compile(r"(?:19|20)\d\d")
_NOTES = frozenset({"notes", "Notes", "note", "N1"})
_RAYYAN = "RAYYAN-INCLUSION"
_RAYYAN_VOTES = re.compile(r"RAYYAN-INCLUSION: *\{([^{}]*)")
_COVIDENCE_REASON = re.compile(r"(?:^|; *)Exclusion reason: *([^;]+)")
_AMONG_KEYWORDS = "Verdict among keywords"
_KEYWORD_VERDICT = re.compile(r"(?:^|[;,|\n]) *#?(excluded?|rejected|withdrawn) *(?![^;,|\n])", re.IGNORECASE)

_Values = Counter[str]


class DecidingColumns:
    """The deciding columns of one file, which give each of its rows its marks."""

    def __init__(self, rows: Sequence[Row], table: FieldTable, settings: ReadSettings) -> None:
        self._table = table
        self._keeps_rejected = settings.include_rejected
        self._dialect = rows[0].dialect if rows else ""
        self._rows = len(rows)
        names = dict.fromkeys(name for row in rows for name in row.cells)
        self._keyword_columns = [name for name in names if "keywords" in self._targets(name)]
        cells_under: defaultdict[str, list[object]] = defaultdict(list)
        chosen = {name_key(name): listed for name, listed in settings.publish.items()}
        for row in rows:
            for name, cell in self._cells(row).items():
                cells_under[name].append(cell)
        values = {name: self._counted(name, cells) for name, cells in cells_under.items()}
        # A review's own questions about its studies stand beside their citations.
        is_bibliography = not table.fields(values, self._dialect).isdisjoint(("doi", "year", "venue"))
        self._is_our_export = "title_derived" in table.fields(values, self._dialect)
        self._may_be_form = is_form(values) or not is_bibliography
        self._has_decision = any(
            self._role_by_name(name, _filled(counts)) in ("decision", "included")
            for name, counts in values.items()
            if self._targets(name) & _ROLE_OF_TARGET.keys() and _filled(counts)
        )
        self.columns: list[DecidingColumn] = []
        for name, counts in values.items():
            column = self._column(name, counts)
            if name_key(name) in chosen:
                column = replace(column or DecidingColumn(name, "status"), chosen=chosen[name_key(name)])
            if column:
                self.columns.append(column)
        self._venue_columns = [
            name
            for name in values
            if self._targets(name) & {"venue", "venue_id"} and name_key(name) not in chosen
        ]
        self._marks: dict[tuple[str, ...], Mark] = {}

    def marks(self, row: Row) -> tuple[Mark, ...]:
        cells = self._cells(row)
        marks = [self._mark(column, _texts(cells.get(column.name))) for column in self.columns]
        for name in self._venue_columns:
            marks += filter(None, (venue_mark(name, text) for text in _texts(cells.get(name))))
        if any(mark.says == "accepted" for mark in marks):
            # Every accepted paper was submitted, and one decision needs no second.
            marks = [mark._replace(says="yes") if _adds_nothing(mark) else mark for mark in marks]
        if self._keeps_rejected:
            chosen = {column.name for column in self.columns if column.chosen is not None}
            marks = [m if m.is_final or m.column in chosen else m._replace(says="yes") for m in marks]
        return tuple(marks)

    def _cells(self, row: Row) -> Mapping[str, object]:
        """The row's cells, and a cell for each verdict that is hidden in its notes or its keywords."""
        hidden = {} if _NOTES.isdisjoint(row.cells) else dict(_screening_notes(row))
        for name in self._keyword_columns:
            if found := _KEYWORD_VERDICT.search(";".join(texts_of(row.cells.get(name)))):
                hidden[_AMONG_KEYWORDS] = found[1]
        return {**row.cells, **hidden} if hidden else row.cells

    def _counted(self, name: str, cells: Sequence[object]) -> _Values:
        """How often a column holds each value. A list or a mapping counts only under a name that decides."""
        targets = self._targets(name)
        if targets & _ABOUT_THE_PAPER:
            return Counter()
        is_named = bool(targets & _ROLE_OF_TARGET.keys())
        return Counter(
            cell.strip() if isinstance(cell, str) else "; ".join(_texts(cell))
            for cell in cells
            if is_named or isinstance(cell, str | bool)
        )

    def _mark(self, column: DecidingColumn, texts: list[str]) -> Mark:
        key = (column.name, *texts)
        if key not in self._marks:
            self._marks[key] = column.mark(texts)
        return self._marks[key]

    def _targets(self, name: str) -> set[str]:
        return self._table.fields([name], self._dialect)

    def _column(self, name: str, counts: _Values) -> DecidingColumn | None:
        targets = self._targets(name)
        is_ignored = self._table.is_mapped(name) and not targets
        if is_ignored or targets & _ABOUT_THE_PAPER:
            return None
        if name == _AMONG_KEYWORDS:
            return DecidingColumn(name, "status")
        filled = _filled(counts)
        role = (
            self._role_by_name(name, filled)
            or self._role_by_wording(name, filled)
            or self._role_by_values(name, filled)
        )
        if role is None:
            return None
        # Only the sheets of a workbook that are named for a refusal have this column.
        # What a site of ours exports was published there.
        return DecidingColumn(
            name, role, "yes" if name == SHEET_STATUS or self._is_our_export else _if_empty(role, filled)
        )

    def _role_by_name(self, name: str, filled: _Values) -> Role | None:
        targets = self._targets(name)
        role = next((role for target, role in _ROLE_OF_TARGET.items() if target in targets), None)
        # A table that has a place for decisions, and none in it, was exported too early.
        is_awaited = "decision" in targets and not self._is_our_export
        if not (filled or role == "consent" or is_awaited):
            return None
        if "accepted" in targets and all(map(_YEAR.search, filled)):
            return None  # A journal's date of acceptance.
        if role in ("status", "decision") and not self._table.is_mapped(name):
            # A field of the user's own has their words, so its values must show that it decides.
            is_own = any(t.startswith("fields.") and t != "fields.decision" for t in targets)
            is_vague = name_key(name) in ("outcome", "presentationtype")
            if is_vague or (is_own and not any(map(is_only_verdict, filled))):
                return None
        return role

    def _role_by_wording(self, name: str, filled: _Values) -> Role | None:
        """A name that is on no list can still ask for a yes or a no."""
        if self._dialect or not filled or re.fullmatch(r"\S+\.\S+", name):
            return None
        words = set(meanings(name.rstrip("?？ "), "names"))
        is_on_publishing = bool(words & {"publishing", "appearing", "private", "guarded"})
        if "other_thing" in words and not (is_on_publishing and "paper" in words):
            return None
        subject = words - {"paper", "person"}
        if subject == {"private"}:
            return "private"
        if subject == {"publishing"} and _are_answers(filled):
            return "visible"
        is_question = "?" in name or "？" in name or len(name.split()) >= _SHORTEST_STATEMENT
        is_few = len(filled) <= _FEW_ANSWERS
        if is_on_publishing:
            may_decide = _are_answers(filled) or (is_question and is_few)
        elif "other_matter" in words or not is_few or self._targets(name):
            may_decide = False
        elif is_question and (self._may_be_form or "person" in words):
            may_decide = _are_choices(filled)
        else:
            are_codes = _are_answers(filled) or all(len(value) <= _LONGEST_CODE for value in filled)
            is_named_so = subject == {"leave"} or ("deciding" in words and not self._has_decision)
            may_decide = is_named_so and are_codes
        # Where everybody said the same, only a no or a plea for privacy can be a refusal.
        is_unanimous = len(filled) == 1 and filled.total() == self._rows
        is_harmless = is_unanimous and leans_to(min(filled)) != "no" and words.isdisjoint(HOLDING_BACK)
        return "question" if may_decide and not is_harmless else None

    def _role_by_values(self, name: str, filled: _Values) -> Role | None:
        said: _Values = Counter()
        for value, count in filled.items():
            lead = without_reason(value[: _LONGEST_VERDICT + 1])
            if (
                len(lead) <= _LONGEST_VERDICT
                and not re.search(r"\d|/", lead)
                and UNKNOWN not in meanings(lead)
            ):
                said[verdict(lead)] += count
        del said[UNKNOWN]
        is_mostly = 2 * said.total() >= filled.total() or len(filled) <= _FEW_ANSWERS
        words = set(meanings(name, "names"))
        if said.keys() & {"included", "excluded"} and "deciding" in words and "other_matter" not in words:
            return "included"
        # Beside the decision itself, other verdicts are the reviewers' advice.
        if not self._has_decision:
            is_named_so = "format" in said and bool({"deciding", "result"} & words)
            is_partly_open = said.keys() & {"submitted", "undecided"} and said.keys() & {"format", "listed"}
            # A bibliography's note may say "Accepted" of its newest entries, and nothing of the others.
            is_thorough = is_mostly and not self._dialect and 2 * filled.total() >= self._rows
            if "rejected" in said or (is_thorough and ("accepted" in said or is_named_so or is_partly_open)):
                return "status"
            if "excluded" in said and is_mostly:
                return "question"  # It may also be what a study did with its cattle.
        return "remark" if "withdrawn" in said else None


def _are_answers(filled: _Values) -> bool:
    """Whether most cells say yes or no."""
    return 2 * sum(count for value, count in filled.most_common(50) if leans_to(value)) > filled.total()


def _are_choices(filled: _Values) -> bool:
    """Whether a question's few answers could hold a refusal: they are neither free text nor formats."""
    if any(leans_to(value) or verdict(value) in REFUSALS for value in filled):
        return True
    return filled.total() >= 2 * len(filled) and any(verdict(value) != "format" for value in filled)


def _if_empty(role: Role, filled: _Values) -> Says:
    """What an empty cell says in a column that has this role and these other values."""
    if role == "consent":
        return "no"
    if role in ("included", "question") or (role == "visible" and filled.keys() <= _TICKS):
        return "unknown"
    if role == "status":
        # Where a status only says what was read or has appeared, a paper needs none.
        said = set(map(verdict, filled))
        return "undecided" if said - {"listed", "public", UNKNOWN, *REFUSALS} or "rejected" in said else "yes"
    return "undecided" if role == "decision" else "yes"


def _adds_nothing(mark: Mark) -> bool:
    """Whether a mark is an empty decision or "Submitted", which an acceptance beside it settles."""
    return mark.says == "undecided" and (not mark.value or verdict(mark.value) == "submitted")


def _texts(cell: object) -> list[str]:
    """The texts in a cell. A question mark is kept: elsewhere it means empty, but here it means unsure."""
    return ["?"] if cell == "?" else [one_line(text) for text in texts_of(cell)]


def _filled(counts: _Values) -> _Values:
    """The counts without the values that mean empty, such as "N/A"."""
    return Counter(
        {value: n for value, n in counts.items() if len(value) > _LONGEST_VERDICT or _texts(value)}
    )


def _screening_notes(row: Row) -> Iterator[tuple[str, str]]:
    """Rayyan and Covidence write their verdicts into a record's notes. Each becomes a column."""
    for name in sorted(_NOTES):
        for text in texts_of(row.cells.get(name)):
            if found := _RAYYAN_VOTES.search(text):
                yield _RAYYAN, " and ".join(sorted(set(re.findall(r'=> *"+(\w+)', found[1]))))
            if found := _COVIDENCE_REASON.search(text):
                yield "Exclusion reason", found[1]
