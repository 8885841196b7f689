"""Divides the paragraphs of typed text into titles, bylines, labelled fields and prose."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from papershelf.read.formats.typed.labels import MAIN_FIELDS, SECTION, Label, Labels
from papershelf.read.formats.typed.paragraphs import (
    WIDEST_WRAP,
    Paragraph,
    cut,
    ends_sentence,
    is_hard_break,
    joined,
    room_left,
    wrap_width,
)
from papershelf.read.values.names import bylines
from papershelf.read.values.venues import conference_in
from papershelf.reader import SourceFile

IDENTIFIER = re.compile(
    r"<?(?:https?://|(?:doi: ?)?10\.\d{4,9}/|(?:arxiv: ?)?\d{4}\.\d{4})\S*", re.IGNORECASE
)
SENTENCE = re.compile(r"(?:^|[.:?!] )We \S|, we |\b[Tt]his (?:paper|work|study)\b")

_INNER_STOP = re.compile(r"[a-z)]{3}\. [A-Z]|。")
_GOES_ON = re.compile(r"[a-zà-ÿ-]+(?:[ ,.]|$)|\(")
_ONE_LINE = frozenset({"arxiv", "doi", "key", "date", "year"})
"""Fields whose value never runs on."""
_LONGEST_TITLE = 300
_MOST_TITLE_LINES = 6
# The scores that make first lines a title: in a file that has titles, and on their own evidence.
_LIKELY, _CERTAIN = 2, 6


class Part(NamedTuple):
    """Some lines that belong together, and what they are."""

    kind: Literal["heading", "phrase", "byline", "label", "prose", "reference"]
    """A phrase is a title, unless no abstract follows. A byline has authors, a venue or a link."""
    lines: Paragraph
    label: Label | None = None
    cells: Mapping[str, str] | None = None
    """What a reference says."""

    @property
    def is_abstract(self) -> bool:
        return self.kind == "prose" or bool(self.label and "abstract" in self.label.fields)


def is_collection(text: str) -> bool:
    """Whether a phrase names a conference and its year."""
    return len(text.split()) <= 8 and conference_in(text) is not None


def is_list_name(text: str) -> bool:
    """Whether a phrase names a set of papers and not one."""
    names_a_set = re.search(
        r"\b(?:papers|abstracts|list|publications|readings|session)\b|论文|列表", text, re.I
    )
    return is_collection(text) or bool(names_a_set and len(text.split()) <= 6)


class Layout:
    """How one text is laid out: its width, its labels and whether it has titles. It cuts text into parts."""

    def __init__(self, paragraphs: Sequence[Paragraph], file: SourceFile) -> None:
        self.width = wrap_width([line for paragraph in paragraphs for line in paragraph])
        self.labels = Labels(paragraphs, file)
        self.common_words = bylines.lower_case_words(file.text)
        lines = (
            line.text for paragraph in paragraphs for line in paragraph[:4] if re.search("[,·]", line.text)
        )
        lists = sum(bylines.count_names(text, self.common_words) > 1 for text in lines)
        self.has_name_lists = lists > 0
        self._has_authors = 4 * (lists + sum(map(self._has_one_name, paragraphs))) > len(file.text) // 1500
        self.has_labelled_titles = "title" in self.labels.main_fields
        self.is_structured = bool(self.labels.main_fields) or self._has_titles(paragraphs)
        """Whether the text is more than a run of abstracts."""

    def parts(self, paragraphs: Sequence[Paragraph]) -> Iterator[Part]:
        title, has_title = "", False
        for paragraph in paragraphs:
            width = self._width_of(paragraph)
            for lines in self._papers(paragraph, width) if self.is_structured else [paragraph]:
                for part in self._parts(lines, width, has_title=has_title):
                    text, fields = joined(part.lines), part.label.fields if part.label else set()
                    is_alone = part.kind == "phrase" and part.lines == lines
                    if is_alone and title[-1:] not in ("", ".") and _is_sentence(text):
                        part = part._replace(kind="prose")
                    elif part.kind == "phrase" or "title" in fields:
                        title, has_title = text, True
                    has_title = has_title and part.kind != "prose" and "abstract" not in fields
                    yield part

    def _parts(self, lines: Paragraph, width: int, *, has_title: bool) -> Iterator[Part]:
        """`has_title` says that a title above still waits for its abstract."""
        labels = {
            line.number: self.labels.find(line.text, before, width, only_private=not self.is_structured)
            for line, before in zip(lines, ["", *(line.text for line in lines)], strict=False)
        }
        for run in cut(lines, [bool(labels[line.number]) for line in lines[1:]]):
            label = labels[run[0].number]
            if label and label.value and label.fields & _ONE_LINE and run[1:] and self.is_structured:
                yield Part("label", [run[0]._replace(text=label.value)], label)
                yield from self._unlabelled(run[1:], width, has_title=has_title)
            elif label:
                yield from self._labelled(run, label, width)
            elif self.is_structured:
                yield from self._unlabelled(run, width, has_title=has_title)
            else:
                yield Part("byline" if IDENTIFIER.fullmatch(joined(run)) else "prose", run)

    def _has_one_name(self, paragraph: Paragraph) -> bool:
        """Whether one of its first lines is a name that would have fitted on the line above."""
        return any(
            bylines.count_names(line.text, self.common_words) == 1
            and room_left(before.text, line.text, self.width) >= 0
            for before, line in pairwise(paragraph[:3])
        )

    def _width_of(self, paragraph: Paragraph) -> int:
        """Pasted paragraphs have their own widths, but a short one does not show it."""
        own = wrap_width(paragraph)
        return own if own and len(paragraph) > 4 and abs(own - self.width) > 12 else self.width

    def _has_titles(self, paragraphs: Sequence[Paragraph]) -> bool:
        """Whether a third of the abstracts have a title above them, or the text is titles with authors."""
        titles: list[str] = []
        above, cited = "", 0
        for paragraph in paragraphs:
            width = self._width_of(paragraph)
            for lines in self._papers(paragraph, width):
                text = joined(lines)
                count, score = self._title_lines(lines, width)
                is_byline = self._byline_lines(lines) == len(lines)
                cited += bool(above) and is_byline and bylines.has_names(text, self.common_words)
                if self._is_phrase(lines) or (
                    count and self._byline_lines(lines[count:]) == len(lines) - count
                ):
                    above = joined(lines[: count or None]) if is_list_name(above) or not above else above
                    cited += bool(count) and self._has_authors and self._byline_lines(lines[count:]) > 0
                elif not IDENTIFIER.fullmatch(text) and not is_byline:
                    own = joined(lines[:count]) if score >= _CERTAIN - (len(paragraphs) > 1) else ""
                    titles.append(own or (above if 2 * len(above) < len(text) else ""))
                    above = ""
        titled = sum(bool(title) and not is_list_name(title) for title in titles)
        # One phrase above the first of several abstracts is their heading.
        is_heading = titled == 1 and len(titles) > 1 and bool(titles[0]) and not is_list_name(titles[0])
        return (titled > 0 and 3 * titled >= len(titles) and not is_heading) or cited > len(titles)

    def _papers(self, paragraph: Paragraph, width: int) -> list[Paragraph]:
        """A paragraph cut at each further title, for files with no blank lines."""
        starts, length = [], 0
        for at, (before, line) in enumerate(pairwise(paragraph), 1):
            length += len(before.text)
            has_ended = (length > 100 and ends_sentence(before.text)) or length > 2 * WIDEST_WRAP
            starts.append(
                has_ended
                and is_hard_break(before.text, line.text, width)
                and not (IDENTIFIER.fullmatch(line.text) or self.labels.find(line.text, "", width))
                and self._title_lines(paragraph[at : at + 9], width)[1] >= _CERTAIN - (not width)
                and bylines.count_names(before.text, self.common_words) < 2
            )
            length = 0 if starts[-1] else length
        return cut(paragraph, starts)

    def _labelled(self, run: Paragraph, label: Label, width: int) -> Iterator[Part]:
        """A label's value may run on over several lines, and be followed by an abstract that has no label."""
        count = len(run)
        rest = joined(run[1:])
        if label.fields and "abstract" not in label.fields and len(rest) > 100 and ends_sentence(rest):
            count = 1 if label.value else 2
            if "title" in label.fields:
                count = max(count, self._title_lines(run, width)[0])
            count += self._byline_lines(run[count:]) if "authors" in label.fields else 0
        yield Part("label", [run[0]._replace(text=label.value), *run[1:count]], label)
        if run[count:]:
            yield Part("prose", run[count:])

    def _unlabelled(self, lines: Paragraph, width: int, *, has_title: bool) -> Iterator[Part]:
        """Up to a heading, a title, a byline, an abstract and its links, in that order."""
        first, rest = lines[0].text, lines[1:]
        is_heading = rest and (first.startswith("#") or is_collection(first)) and not self._byline_lines(rest)
        if is_heading and self._title_lines(rest, width)[1] >= _CERTAIN:
            yield Part("heading", lines[:1])
            lines = rest
        elif (
            self._has_authors
            and self._byline_lines(lines) == 1
            and not has_title
            and self._title_lines(rest, width)[1] >= _CERTAIN - 1
        ):
            yield Part("label", lines[:1], Label("authors", first, {"authors"}))
            lines = rest
        count, score = self._title_lines(lines, width)
        if self._byline_lines(lines, under_title=has_title) == len(lines) and not self._is_phrase(lines[:1]):
            count = 0
        elif self._is_phrase(lines) and not (count and self._has_byline(lines[:count], lines[count:], width)):
            count = len(lines)
        elif score < (_CERTAIN if has_title else _LIKELY):
            count = 0
        start, end = count + self._byline_lines(lines[count:], under_title=has_title or count > 0), len(lines)
        while end > start + 1 and self._closes(lines[end - 1].text) and ends_sentence(lines[end - 2].text):
            end -= 1
        parts = (
            Part("phrase", lines[:count]),
            Part("byline", lines[count:start]),
            Part("prose", lines[start:end]),
            Part("byline", lines[end:]),
        )
        yield from (part for part in parts if part.lines)

    def continues_names(self, before: str, line: str) -> bool:
        """Whether a line goes on with the list of names above it, and is no affiliation."""
        if not (before.endswith((",", " and", "&")) or line.startswith(("and ", "& "))):
            if "," not in before or is_hard_break(before, line, self.width):
                return False
            # Unless more names follow, the break must be inside one.
            start, end = before.rpartition(",")[2].split(), re.split(",| and ", line)[0].split()
            is_acronym = "".join(end).isupper() and not "".join(start).isupper()
            name = " ".join(start + end).removeprefix("and ")
            is_name = not is_acronym and min(len(start), len(end)) < 2 and bylines.count_names(name, ())
            if not (is_name or bylines.count_names(line.partition(",")[2], self.common_words)):
                return False
        return bool(bylines.count_names(f"{before} {line}".removeprefix("and "), self.common_words))

    def _closes(self, text: str) -> bool:
        """Whether a line under an abstract is its link, or its authors."""
        is_signed = not ends_sentence(text) and bylines.count_names(text.lstrip("-–— "), self.common_words)
        return bool(is_signed or IDENTIFIER.fullmatch(text))

    def _byline_lines(self, lines: Paragraph, *, under_title: bool = False) -> int:
        """How many of the first lines hold only authors, venues, addresses and links.

        Only `under_title` can any short phrase below the names be an affiliation, and not the title.
        """
        count = 0
        for at, line in enumerate(lines):
            following = lines[at + 1].text if at + 1 < len(lines) else ""
            # A wrapped list of names may leave half a name on a line.
            before = lines[at - 1].text if at else ""
            is_rest = self.continues_names(before, line.text)
            stands_alone = not following or is_hard_break(line.text, following, self.width)
            is_place = under_title and count and stands_alone and bylines.may_be_affiliation(line.text)
            is_place = is_place and not (following and bylines.count_names(following, self.common_words) > 1)
            if not (is_rest or is_place or self._is_byline(line.text, after_names=at > 0)):
                break
            if not _GOES_ON.match(following) or following.startswith("and ") or IDENTIFIER.match(line.text):
                count = at + 1
        return count

    def _has_byline(self, head: Paragraph, rest: Paragraph, width: int) -> bool:
        """One name alone may as well be the end of a wrapped title, such as "Digital Twins"."""
        last, following = head[-1].text, rest[0].text
        if not (re.search(r"[,;·@\d]", following) or is_hard_break(last, following, width)):
            is_unfinished = last.split()[-1] in bylines.MINOR_WORDS
            is_above_list = any(bylines.count_names(line.text, self.common_words) > 1 for line in rest[1:2])
            if not self._has_authors or is_unfinished or is_above_list:
                return False
        return bool(self._byline_lines(rest[:3]))

    def _is_byline(self, text: str, *, after_names: bool = False) -> bool:
        """Before any names, "Hospital Wards" is more likely the end of a title than an address."""
        if IDENTIFIER.fullmatch(text) or bylines.count_names(text, self.common_words):
            return True
        words = text.split()
        if sum(word.islower() and word not in bylines.MINOR_WORDS for word in words) > 2 + len(words) // 8:
            return False
        if bylines.INSTITUTION.search(text) and (after_names or "@" in text):
            return not SENTENCE.search(text)
        cells, unread = bylines.byline_cells(text.strip("*_"), self.common_words)
        return (unread <= 1 or bool(bylines.INSTITUTION.search(text))) and (
            "authors" in cells or bylines.is_venue(text) or ("year" in cells and len(words) < 6)
        )

    def _is_phrase(self, lines: Paragraph) -> bool:
        """Whether the lines could be one title."""
        if len(lines) > _MOST_TITLE_LINES or len(text := joined(lines)) > _LONGEST_TITLE:
            return False
        if IDENTIFIER.fullmatch(text) or SECTION.fullmatch(text) or text[-1] in ",;，":
            return False
        if _is_title_case(text):
            return True
        is_sentence = text[-1] == "." and len(text.split()) > 16
        return not (is_sentence or SENTENCE.search(text) or _INNER_STOP.search(text))

    def _title_lines(self, lines: Paragraph, width: int) -> tuple[int, int]:
        """How many of the first lines most likely make a title above the rest, and a score for that."""
        best_count = best_score = 0
        for count in range(1, min(len(lines), _MOST_TITLE_LINES + 1)):
            if len(joined(lines[:count])) > _LONGEST_TITLE or SECTION.fullmatch(lines[0].text):
                break
            if (score := self._score(lines[:count], lines[count:], width)) > best_score:
                best_count, best_score = count, score
            if is_hard_break(lines[count - 1].text, lines[count].text, width) and score >= _CERTAIN - 1:
                break
        return best_count, best_score

    def _score(self, head: Paragraph, rest: Paragraph, width: int) -> int:
        title, last, following = joined(head), head[-1].text, rest[0].text
        is_hard = is_hard_break(last, following, width)
        label = self.labels.parse(following)
        has_byline = self._has_byline(head, rest, width)
        evidence = (
            (3, is_hard),
            (1, is_hard and not 0 <= room_left(last, following, width) < width // 5),
            (3, _is_title_case(title)),
            (2, re.match(r"#{1,6} |\*\*.*\*\*$", title)),
            (4, has_byline or (label and label.fields & MAIN_FIELDS)),
            (1, not following[0].islower()),
            (1, not _is_title_case(following) and len(joined(rest[:9])) > len(title)),
            (-5, _GOES_ON.match(following) and not has_byline),
            (-4, last.split()[-1] in bylines.MINOR_WORDS or last[-1] in ",;:-，"),
            (-4, not self._is_phrase(head)),
            (-2, last[-1] in ".。"),
            (-2, len(head) > 1 and re.search(r"\([A-Z]\w+\) ", last)),
            (-7, any(self._has_byline(head[:at], head[at:] + rest[:1], width) for at in range(1, len(head)))),
        )
        return sum(weight for weight, holds in evidence if holds)


def _is_sentence(text: str) -> bool:
    return text[-1] in ".。" and not _is_title_case(text)


def _is_title_case(text: str) -> bool:
    words = [word.strip(",:?") for word in re.sub(r"\$[^$]*\$", "", text).split() if word[0].isalpha()]
    words = [word for word in words if word not in bylines.MINOR_WORDS]
    return any(word[0].isupper() for word in words) and sum(map(str.islower, words)) <= len(words) // 8
