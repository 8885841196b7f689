"""What the user is asked about a column whose values do not say whether to publish."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from papershelf.model import Mark, Record
from papershelf.read.columns.table import name_key
from papershelf.read.values.verdicts import HOLDING_BACK, meanings, says_only
from papershelf.reader import quoted
from papershelf.support.buckets import buckets
from papershelf.support.diagnostics import Location, Report

_MOST_VALUES = 20


@dataclass(frozen=True, slots=True)
class Question:
    column: str
    location: Location
    """Of the first row whose value is unclear."""
    counts: Counter[str]
    """Every value of the column. An empty cell is the empty text."""
    unclear: tuple[str, ...]
    approving: tuple[str, ...]
    """The values that are known to mean yes."""

    @property
    def suggested(self) -> tuple[str, ...]:
        """The values to propose for `publish`: none, if the column's name does not show which allow it."""
        words = set(meanings(self.column, "names"))
        negations = len(words.intersection(HOLDING_BACK))
        if (
            self.approving
            or negations > 1
            or not (negations or words & {"publishing", "appearing", "deciding"})
        ):
            return self.approving
        return tuple(value for value in self.counts if says_only(value, "no" if negations else "yes"))

    def listed(self, values: Iterable[str]) -> str:
        return counted_values({value: self.counts[value] for value in values})


def counted_values(counts: Mapping[str, int]) -> str:
    shown = [f"{quoted(value) if value else 'empty'} ({n:,})" for value, n in Counter(counts).most_common()]
    more = len(shown) - _MOST_VALUES
    return ", ".join(shown[:_MOST_VALUES]) + (f" and {more:,} more" if more > 0 else "")


def questions_about(unclear_marks: Sequence[tuple[Location, Mark]], rows: Iterable[Record]) -> list[Question]:
    """One for each name of a column, since `publish` holds for all the files that have it."""
    by_column = buckets((name_key(mark.column), (where, mark)) for where, mark in unclear_marks)
    marks = buckets(
        (name_key(mark.column), mark) for row in (rows if unclear_marks else ()) for mark in row.marks
    )
    questions = []
    for key, own in by_column.items():
        unclear = Counter(mark.value for _, mark in own)
        counts = Counter(mark.value for mark in marks.get(key, ())) | unclear
        approving = dict.fromkeys(m.value for m in marks.get(key, ()) if m.says in ("yes", "accepted"))
        where, first = own[0]
        known = tuple(value for value in approving if value not in unclear)
        questions.append(Question(first.column, where, counts, tuple(unclear), known))
    return questions


def ask(questions: Sequence[Question], chosen: Mapping[str, Sequence[str]], report: Report) -> None:
    """Each message has the whole `publish` setting, so that pasting one answers them all."""
    setting = flow({**chosen, **{question.column: question.suggested for question in questions}})
    for question in questions:
        others = [value for value in question.counts if value not in question.unclear]
        problem = (
            f"the column {quoted(question.column)} may decide what is published, and it is not clear "
            f"whether to publish {question.listed(question.unclear)}"
            + (f"; it also holds {question.listed(others)}" if others else "")
        )
        empty = ' ("" is an empty cell)' if "" in question.counts else ""
        advice = (
            f"in papershelf.yaml, list the values to publish{empty}, as in `publish: {setting}`, "
            f"or say that the column decides nothing, with `columns: {flow({question.column: 'ignore'})}`"
        )
        report.error(question.location, f"{problem}; {advice}")


def flow(value: object) -> str:
    """The value as one line of YAML, for the user to paste."""
    return json.dumps(value, ensure_ascii=False)
