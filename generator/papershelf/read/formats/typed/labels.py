"""The labels in typed text, such as "Title:", told apart from the colons in titles and sentences."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from papershelf.read.formats.typed.paragraphs import Paragraph, ends_sentence, is_hard_break
from papershelf.read.values.links import LINK_KINDS
from papershelf.reader import SourceFile

MAIN_FIELDS = frozenset({"title", "authors", "abstract"})
SECTION = re.compile(
    r"\W{0,2}(?:background|context|introduction|importance|objectives?|aims?|purpose|motivation|design|settings?"
    r"|participants|patients|interventions?|(?:materials and |main )?(?:methods?|outcomes?|results?)"
    r"|methodology|findings|conclusions?|discussion|interpretation|significance|limitations|implications"
    r"|目的|方法|结果|结论)(?: and \w+)?\W{0,2}(?:[:：]|$)",
    re.IGNORECASE,
)
"""A label inside a structured abstract, which is part of its text."""

_PLAIN_FIELDS = MAIN_FIELDS | {"keywords", "venue", "date", "url"}
_LABEL = re.compile(
    r"(?:[-*•] |\[?\d{1,4}[.)\]] |#{1,6} )?[*_【]{0,2}"
    r"(?:(?P<name>[^\W\d_](?:[\w/()'’;-]|\*(?=\w)){0,24}(?: [\w/()'’#-]{1,15}){0,3}?)"
    r"(?:[*_]{0,2} ?[:：](?!//)|】[:：]?)"
    r"|(?P<bare>Title|TITLE|Authors?|AUTHORS?|Abstract|ABSTRACT|Keywords|摘要)[*_]{0,2}(?:$|[.—\t]| [-–—] ))"
    r"(?:[*_]{1,2}(?!\S))?\s*"
)
PRIVATE = re.compile(
    r"(?:(?:my|private|internal|reviewers?'?) )?(?:notes?|comments?|remarks?|reviews?)|todo|rating|score"
    r"|e-?mail|contact|address|phone|备注|笔记",
    re.IGNORECASE,
)
_POSITION_PAPER = re.compile(r"Position: (?:[^\s\d]+ ){3}")
# These stand in for a main field in a table. In a text they as often start a title.
_VAGUE = re.compile(r"name|text|body|description|summary|paper", re.IGNORECASE)


class Label(NamedTuple):
    name: str
    value: str
    """The rest of its line."""
    fields: set[str]
    """The fields that it names. An unknown label names none."""


class Labels:
    """The labels that one text uses, and how often."""

    def __init__(self, paragraphs: Sequence[Paragraph], file: SourceFile) -> None:
        self._file = file
        self._uses = Counter(
            label.name
            for lines in paragraphs
            for line in lines
            if (label := self.parse(line.text)) and (line is lines[0] or not label.name.islower())
        )
        self._usual = max(2, len(paragraphs) // 4, len(file.text) // 5000)
        self.main_fields = (
            file.fields(name for name in self._uses if not _VAGUE.fullmatch(name)) & MAIN_FIELDS
        )
        """Which of title, authors and abstract the text labels."""

    def parse(self, text: str) -> Label | None:
        """The label that a line would start with, wherever it stood."""
        if not (found := _LABEL.match(text)) or SECTION.match(text) or _POSITION_PAPER.match(text):
            return None
        name = found["name"] or found["bare"]
        return Label(name, text[found.end() :], self._file.fields([name]))

    def find(self, text: str, before: str, width: int, *, only_private: bool = False) -> Label | None:
        """The label that a line starts with. `before` is the line above it in its paragraph."""
        label = self.parse(text)
        above = self.parse(before)
        if not label or (above and not above.value and "title" in above.fields):
            return None
        is_usual = self._uses[label.name] >= self._usual
        is_wrapped = bool(before) and not is_hard_break(before, text, width)
        if is_wrapped and not ends_sentence(before):
            if not (label.fields & self.main_fields or is_usual or (label.fields and above)):
                return None
        elif PRIVATE.fullmatch(label.name):
            # "SCORE: A Unified Framework" above an abstract is a title.
            is_title = not (before or is_usual) and len(re.findall(r"\b[A-Z][a-z]", label.value)) > 2
            return None if is_title and "title" not in self.main_fields and not only_private else label
        if only_private:
            return None
        if label.fields and label.fields <= {"url", *LINK_KINDS} and not re.search(r"\w[./]\w", label.value):
            return label if before and self.main_fields else None  # "Code: a study of programs" is a title.
        if label.fields:
            # "Session: Kilns Matter" and "TAG: Tiny Ash Glazes" are titles, though they start with a field.
            is_acronym = label.name.isupper() and len(label.name) < 5 and " " in label.value
            is_plain = label.fields & _PLAIN_FIELDS or before or " " not in label.value
            is_plain = is_plain and not is_acronym and not _VAGUE.fullmatch(label.name)
            return label if is_plain or "title" in self.main_fields else None
        is_among_labels = "title" in self.main_fields or bool(above and above.fields - {"arxiv", "doi"})
        is_apart = is_among_labels and not is_wrapped
        return label if is_apart or (is_usual and (before or is_among_labels)) else None
