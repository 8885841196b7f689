"""Finds the title in an entry of a README. `letters` give each character of its text with its style."""

import re
from collections.abc import Container, Sequence
from itertools import groupby
from typing import NamedTuple

from papershelf.read.formats.markdown.blocks import Span
from papershelf.read.values.names import bylines
from papershelf.read.values.venues import is_conference

_TAG = re.compile(
    r"(?:\[[^\[\]]{0,40}\]|\([^()]{0,40}\)|【[^【】]{0,40}】|\d{1,4}[.)] "
    r"|(?:19|20)\d\d[./-]\d\d?(?:[./-]\d\d?)?"
    r"|(?P<venue>[\w '’]{3,20}(?:: | - )(?:[A-Z]\w+[A-Z] - )?))[\s:,|–—-]*"
)
_QUOTED = re.compile(
    r'(?<!\S)(?:"[^"\n]{8,}"|“[^“”\n]{8,}”|《[^《》\n]+》)(?=[\s.,;]*+(?:$|[^a-z]|in |arXiv|by ))'
)
_END_OF_AUTHORS = re.compile(r'\.? ?\((?:19|20)\d\d\w?\)[.:,]? |[.:,] (?:(?:19|20)\d\d\. )?|\n| (?=["“])')
# The end of a sentence, a year, or a word after the last initial of "Lee, A., Chen, B." and "Lee A, Chen B.".
_PAST_AUTHORS = re.compile(
    r"\n|\w[a-zà-ž](?<![JSD]r)(?<!\bSt)(?<!\bal)\. |\d{4}"
    r"|^[^,.]+, [A-Z]\.[,. ].*[A-Z]\. (?!and |et )\w\w[^,]*$|^[^,.]+ [A-Z]{1,3},.*\. "
)
_END_OF_TITLE = re.compile(
    r"\n|(?<!\bvs)(?<!\b[A-Z])(?<!\bal)\.(?: |$)| [-–—|] |(?<=[?!]) (?![-–—|] |by )|, | by | ?[(\[]"
)
_WORD = re.compile(r"[\u3040-\u9fff]{1,2}|[^\W\u3040-\u9fff][^\s\u3040-\u9fff]*")


class Title(NamedTuple):
    """Where the title stands in an entry's text."""

    start: int
    end: int
    is_marked: bool
    authors: str
    """The names before it, as a citation has them."""


def find_title(
    text: str, letters: Sequence[Span], common_words: Container[str], *, is_cell: bool, title_first: bool
) -> Title:
    """A link, quotes or bold type mark the title, or else it is the first sentence or a cell's first line."""
    opening = _after_tags(text, 0, len(text))
    marked = [
        (_after_tags(text, first, end), end) for first, end in _marked_ranges(text, letters) if end > opening
    ]
    start = _after_authors(text, opening, common_words)
    opens_marked = bool(marked) and marked[0][0] <= opening + 1
    # The only marked text is the title, though it reads like names. In a list of such entries, any is.
    if opens_marked and (title_first or marked[-1][0] < start <= marked[0][1] + 2):
        start = opening
    authors = text[opening:start].strip(" .,:\n")
    marked = [(first, end) for first, end in marked if end > start and _length(text[first:end])]
    plain_end = f"{text}\n".index("\n", start) if is_cell else _end_of_sentence(text, start, common_words)
    for first, end in marked:
        is_first = first <= start + 2
        if _length(text[first:end]) < 3 or (
            not is_first and bylines.count_names(text[first:end], common_words) > 1
        ):
            continue
        # Bold words inside a sentence or a longer title mark nothing.
        goes_on = re.match(r":| ?(?!by |in |arxiv|arXiv)[a-z]", text[end:]) and not letters[first].url
        if not goes_on and (first < plain_end or _length(text[start:plain_end]) < 3):
            return Title(first, end, True, authors)
        break
    if marked and marked[0][0] <= start + 2:
        first, end = marked[0]
        rest = "" if letters[first].url else text[end:plain_end]
        # A short name in bold may only start the title: "**KilnNet**: Nets for Kilns".
        if not re.match(r":? ?[^\W\d]|: ", rest) or bylines.byline_cells(rest, common_words)[1] < 2:
            return Title(first, end, True, authors)
    return Title(start, plain_end, False, authors)


def tidied(title: str) -> str:
    """The title without the brackets, quotes and punctuation around it."""
    title = re.sub(r" ?\(@[^()]*\)$", "", " ".join(title.split()))  # Some lists add "(@MIT)".
    title = title.strip(" ,;:|*_`-–—").removesuffix("[").removesuffix("(").strip()
    if title.startswith("[") and title.find("]") in (-1, len(title) - 1):
        title = title.strip("[]")
    if re.fullmatch(r'"[^"]*"\.?|“[^“”]*”\.?', title):
        title = title.rstrip(".")[1:-1]
    return title.rstrip(" ,") if title.endswith("...") else title.rstrip(" ,.")


def _after_tags(text: str, start: int, end: int) -> int:
    """The position after what stands before a title, such as "[ICML 2024]", "ICML 2024:" or "2024/03"."""
    while start < end:
        tag = _TAG.match(text, start, end)
        if text[start] in " \n\t]):|,.-–—" or text.startswith(("[\n", "(\n"), start):
            start += 1
        elif (
            not tag or _length(tag[0]) > 4 or _length(text[tag.end() : end]) < 2 or text[tag.end()].islower()
        ) or (tag["venue"] and not (re.search(r"\d\d", tag[0]) and bylines.is_venue(tag[0]))):
            break
        else:
            start = tag.end()
    return start


def _after_authors(text: str, start: int, common_words: Container[str]) -> int:
    """The position after the authors and year that a citation starts with."""
    for found in reversed(list(_END_OF_AUTHORS.finditer(text, start + 1))[:40]):
        names, rest = text[start : found.start()], text[found.end() :]
        following = re.split(r"[.,\n] ", rest, maxsplit=1)[0]
        if _PAST_AUTHORS.search(names) or bylines.is_venue(following):
            continue
        is_sentence = found[0] == ". " and re.search(r"[a-zà-ž]$|^[^,.]+ [A-Z]{1,3},", names) and "," in names
        is_closed = is_sentence or rest.startswith(('"', "“")) or re.search(r"\d{4}", found[0])
        if _length(following if not is_closed else rest.partition(". ")[0]) < 2:
            continue
        # One name alone could be a short title, unless it has an initial or the title follows in quotes.
        is_quoted = rest.startswith(('"', "“"))
        is_plain = (is_quoted and " " in names) or re.search(r"\b[A-Z]\.|\d{4}", names + found[0])
        if bylines.count_names(f"{names} et al" if is_plain else names, common_words) > 1:
            goes_on = found[0] == ", " and not is_quoted and bylines.count_names(following, common_words)
            return start if goes_on else found.end()
    return start


def _marked_ranges(text: str, letters: Sequence[Span]) -> list[tuple[int, int]]:
    """The ranges in links, quotes and bold type, but no venues. Of two that start alike, a link leads."""
    ranges = []
    for style in (lambda at: letters[at].url, lambda at: letters[at].bold):
        for is_on, run in groupby(range(len(letters)), style):
            places = list(run)
            first, end = places[0], places[-1] + 1
            around = text[first - 1 : first] + text[end : end + 1]
            is_remark = first and around == "()"
            if is_on and not is_remark and (end - first > 20 or not re.search(r"\w", around)):
                ranges.append((first, end))
    quotes = (found.span() for found in _QUOTED.finditer(text))
    ranges += [
        (first + 1, end - 1) for first, end in quotes if not (letters[first].url or letters[first].bold)
    ]
    is_tag = [bylines.is_venue(text[a:b]) or is_conference(text[a:b].strip("[]() ")) for a, b in ranges]
    return sorted((found for found, skip in zip(ranges, is_tag, strict=True) if not skip), key=lambda r: r[0])


def _end_of_sentence(text: str, start: int, common_words: Container[str]) -> int:
    """A title that nothing marks ends at a full stop, or where authors or a venue follow."""
    for found in _END_OF_TITLE.finditer(text, start + 1):
        rest = text[found.end() :]
        if found[0].startswith(".") or not re.search(r"\w", rest.partition("\n")[0]):
            return found.start()
        is_wrapped = rest[0].islower() or text[: found.start()].rpartition(" ")[2] in bylines.MINOR_WORDS
        following = re.split(r"[.)\]\n](?<!\b[A-Z]\.)| [-–—|] ", rest[:300], maxsplit=1)[0]
        names = bylines.count_names(re.sub(r", [^,]*\d\d.*", "", following), common_words)
        has_names = names > (found[0] not in (" by ", " — ", " | ")) or re.match(r"[A-Z]\. ?[A-Z]", rest)
        if (found[0] == "\n" and not is_wrapped) or has_names or bylines.is_venue(following):
            return found.start()
    return len(text)


def _length(text: str) -> int:
    """In words, counting two Chinese characters as one."""
    return len(_WORD.findall(text))
