"""Tells authors, venues and years apart in the free text that people type beside a title.

`common_words` are the words that the file also writes in lower case, which are unlikely to be names.
"""

import re
from collections.abc import Container, Iterator
from itertools import takewhile

from papershelf.read.values.dates import parse_month
from papershelf.read.values.names.parts import PARTICLES
from papershelf.read.values.venues import is_conference
from papershelf.text.stop_words import STOP_WORDS

URL = re.compile(r"https?://[^\s<>\"（），。]*[^\s<>\"（），。.,;:)\]*|]")
MINOR_WORDS = frozenset(
    """a about across after against an and are as at be before between beyond but by can do for from
    in into is it its not of on onto or over per than that the through to toward towards under upon
    using versus via vs when while with within without yet""".split()  # noqa: SIM905
)
"""The words that title case leaves in lower case."""

_FOOTNOTE_NUMBERS = re.compile(r"(?<=[^\W\d])\d(?:,\d)*\b")
_NAME_MARKS = re.compile(
    r"^[Bb]y |\([^()]{0,120}\)|\$\^[^$]{0,20}\$|[*∗†‡§¶#✉¹²³⁴⁵⁶⁷⁸⁹\\]|" + _FOOTNOTE_NUMBERS.pattern
)
_ET_AL = re.compile(r"[, ]+(?:et\.? al\b\.?|and others|等)[. ]*$|[, ]*(?:\.\.\.|…)$")
_BETWEEN_NAMES = re.compile(r"[,;，、；·]| (?:and|&) ")
_INITIALS = re.compile(r"(?:[^\W\d_]\.[ -]?)+[^\W\d_]?|[A-Z]{1,2}")
_NAME_WORD = re.compile(r"[^\W\d_][^\W\d_]*(?:['’.-]+[^\W\d_]+)*\.?")
_CJK_NAMES = re.compile(
    r"[\u4e00-\u9fff\uac00-\ud7af]{2,4}(?:[ ,;，、；]+[\u4e00-\u9fff\uac00-\ud7af]{2,4})*"
)
_NO_NAME = re.compile(
    r"[a-z]{3,}(?:tions?|sions?|ments?|ness|ity|ities|ics|ology|ical|ized|ised|ive|ional|works?)"
    r"|(?![a-z]{0,2}[aeiou]{1,3}(?:ng?)?[bdjlmnpqtxy]ing$)[a-z]{5,}ing"  # But not Zhouping.
    r"|in|the|for|with|from|of|on|hospital|university|institute|college|models?|data|systems?|papers?|code|review|survey|letters|nature|science|journal|research|report|best"
    r"|oral|poster|spotlight|award|workshop|google|microsoft|meta|deepmind|team|labs?|project|page|coming|soon"
    r"|abstract|extended|student"
)
INSTITUTION = re.compile(
    r"\S@\S+\.\w|\b(?:Universi\w+|Univ\.|Institut\w*|Department|Dept\.|Laborator\w+|College|School of|Faculty"
    r"|Hospital|Academy|Cent(?:er|re) (?:for|of)|Inc\.|Ltd\b|Corresponding author)|大学|学院|研究所"
    r"|^[\d¹²³⁴†] ?[A-Z][a-z]+ [A-Z].*, "
)
_YEAR = re.compile(
    r"(?<![\d.–-])((?:19|20)\d\d)(?:[./-](\d\d?)(?:[./-]\d\d?)?)?(?![\d–]|\.\d)|(?<=[A-Za-z]) ?['’](\d\d)\b"
)
_SHORT_YEAR = re.compile(r"\b([A-Z][A-Za-z]{1,8}[A-Z])[ -]?([012]\d)\b(?![.-]\d)")
# Before another capitalised word, these start a journal's name, such as "Oral Oncology".
_REMARK = re.compile(
    r"\b(?:oral|spotlight|poster|highlight|long|short|main|best\b.*)\b"
    r"(?! (?!paper|presentation|talk|track|conference|poster|oral)(?-i:[A-Z][a-z]))|\(\W*\)",
    re.IGNORECASE,
)
_SHOWN_AS = re.compile(r"\b(?:oral|spotlight|highlight)\b(?! [A-Za-z]{3})", re.IGNORECASE)
_AWARD = re.compile(
    r"\b(?:best|outstanding|distinguished) (?:[a-z]+ ){0,3}?paper(?: (?:award|finalist|nominee|runner.up))*",
    re.IGNORECASE,
)
_TRACK = re.compile(r"\W{0,3}(findings|workshop)\b", re.IGNORECASE)
_LEAD_IN = re.compile(
    r"^(?:(?:accepted|published|presented|to appear) (?:at|in|by|to)|in|@):? ", re.IGNORECASE
)
_ARXIV = re.compile(
    r"arxiv(?: preprint)?(?: arxiv)?(?:[: ]+(?:abs/)?(\d{4}\.\d{4,5})(?:v\d+)?)?", re.IGNORECASE
)
_PIECE_END = re.compile(r"\n|(?<=[^\W\d_]{2}|.[\d)])(?<!Proc)(?<!Conf)(?<!\bJr)\.(?: |$)|[|\[\]]| [-–—/] ")
_EDGES = ' \t.,;:()-–—*_`"“”'
_PERIODICAL = re.compile(r"(?:In )?(?:Proceedings|Journal|Transactions) o[fn] ")
_VOLUME = re.compile(r"[A-Z][^,]{3,80}, (?:vol\. ?)?\d{1,4}(?: ?\([\d-]+\)|[,:] ?\d)")


def lower_case_words(text: str) -> set[str]:
    """The words that a file writes in lower case. Those are ordinary words, and unlikely to be names."""
    return set(re.findall(r"(?<![\w/.@-])[a-z]{4,}(?![\w/@]|\.\w)", URL.sub("", text)))


def count_names(text: str, common_words: Container[str]) -> int:
    """How many people `text` lists, or 0 if it is no list of names. "Et al." counts as one more."""
    text, more = _ET_AL.subn("", _NAME_MARKS.sub("", text).strip(" .,;"))
    if _CJK_NAMES.fullmatch(text):
        return len(re.split(r"[ ,;，、；]+", text)) + more
    parts = [words for part in _BETWEEN_NAMES.split(f" {text} ") if (words := part.split())]
    words = [word for part in parts for word in part if word not in PARTICLES]
    full = [word for word in words if not _INITIALS.fullmatch(word)]
    odd = [word for word in full if not _is_name_word(word, common_words)]
    # A list may hold a name that is also a word, or one that its owner types in lower case.
    lower = [word for part in parts if len(part) == 2 and STOP_WORDS.isdisjoint(part) for word in part]
    lower = [word for word in lower if word.islower() and not _NO_NAME.fullmatch(word)]
    odd = [word for word in odd if word not in lower or 2 * len(lower) > len(words) or "," not in text]
    if (
        not full
        or len(odd) > (len(full) // 3 if len(parts) > 2 else 0)
        or any(len(part) > 6 for part in parts)
    ):
        return 0
    if any((word in MINOR_WORDS and len(parts) < 6) or re.search(r"[:?!/=@]|\d\d", word) for word in words):
        return 0
    # One word between commas is a name only in "Lee, Ann and Chen, Bo", "Lee, A." or "Lee et al.".
    people = re.split(r";| and ", text)
    is_inverted = len(people) > 1 and all(person.strip(" ,").count(",") == 1 for person in people)
    if 2 * sum(len(part) == 1 for part in parts) >= len(parts) and not (is_inverted or more or full != words):
        return 0
    return len(parts) + more


def may_be_affiliation(text: str) -> bool:
    """Whether text under a list of names could say where they work, as "1MIT, 2Kiln Works" does."""
    words = [word for word in re.findall(r"[^\W\d_]+", text) if word not in MINOR_WORDS]
    is_short = len(words) <= 5 * len(re.split(r"[,;]", text)) and len(text) < 400
    is_sentence = re.search(r"[a-z]{4}[.?!]$|[:。]", text)
    return bool(words) and is_short and not is_sentence and all(w in PARTICLES for w in words if w.islower())


def bracketed_names(title: str, common_words: Container[str]) -> tuple[str, str]:
    """The title and the names of "Kilns (Ann Lee)". With no such names, the title stays whole."""
    found = re.fullmatch(r"(.+) \(([^()]+)\)", title)
    return (found[1], found[2]) if found and count_names(found[2], common_words) else (title, "")


def are_surely_names(text: str, common_words: Container[str]) -> bool:
    """One name with no initial may as well be a remark, such as "Digital Twins"."""
    return count_names(text, common_words) > (not re.search(r"\b[A-Z]\. ", text))


def has_names(byline: str, common_words: Container[str]) -> bool:
    """Whether a byline surely lists people."""
    return are_surely_names(byline_cells(byline, common_words)[0].get("authors", ""), common_words)


def _is_name_word(word: str, common_words: Container[str]) -> bool:
    lower = word.lower().rstrip(".")
    is_capitalised = not word[0].islower() or bool(re.match(r"[a-z]{1,3}['’-][A-Z]", word))
    is_word = lower in common_words or _NO_NAME.fullmatch(lower)
    return bool(_NAME_WORD.fullmatch(word)) and is_capitalised and not is_word


def venue_and_year(text: str) -> dict[str, str]:
    """What "ICML'24", "In Kiln Letters 3(1), 2020", "arXiv 2024.03" or "16 Jul 2022" says."""
    cells = {}
    if arxiv := _ARXIV.search(text):
        cells = {"venue": "arXiv"} | ({"arxiv": arxiv[1]} if arxiv[1] else {})
        text = text.replace(arxiv[0], " ")
    text = _SHORT_YEAR.sub(r"\1'\2", text)
    year = _YEAR.search(text)
    name, rest = (text[: year.start()], text[year.end() :]) if year else (text, "")
    if year:
        cells["year"] = year[1] or f"{19 if year[3] > '50' else 20}{year[3]}"
    name = re.sub(r"[ ,]+(?:vol\.? ?|pp\.? ?)?\d[\d(),:–. -]*$", "", name.strip(_EDGES) or rest.strip(_EDGES))
    name = _LEAD_IN.sub("", _REMARK.sub("", name).strip(_EDGES))
    if name.count("(") > name.count(")"):
        name += ")"
    words = re.findall(r"(?<![^\W_])[^\W\d_]+|(?<=\d)[A-Z]+", name)
    if words and len(words) <= 16 and not name[0].islower() and not all(map(parse_month, words)):
        track = _TRACK.match(rest) if rest.strip(_EDGES) != name else None
        cells["venue"] = f"{name} {track[1].capitalize()}" if track else name
    if cells.get("venue", "").lower() in ("preprint", "n/a", "none", "tbd"):
        del cells["venue"]
    return cells | honours(text)


def honours(text: str) -> dict[str, str]:
    """The "Oral" or "Best Paper Award" beside a venue. Its column is one that the gate does not read."""
    found = {"presentation type": _SHOWN_AS.search(text), "award": _AWARD.search(text)}
    return {name: words[0] for name, words in found.items() if words}


def is_venue(text: str) -> bool:
    """Whether `text` says only where or when a paper appeared."""
    words = [word for word in re.findall(r"[^\W\d_]+", _REMARK.sub("", text)) if not parse_month(word)]
    other = [word for word in words if not (is_conference(word) or _TRACK.match(word) or _ARXIV.match(word))]
    if _YEAR.search(_SHORT_YEAR.sub(r"\1'\2", text)) or _ARXIV.search(text):
        return len(other) <= 1 or bool(_LEAD_IN.match(text) and len(other) <= 3)
    return False


def byline_cells(text: str, common_words: Container[str]) -> tuple[dict[str, str], int]:
    """The authors, venue and year in `text`, and how many of its words are none of these."""
    cells: dict[str, str] = {}
    unread = 0
    before = ""
    if doi := re.search(r"(?i:doi:? ?)?(10\.\d{4,9}/\S+)", text):
        cells["doi"], text = doi[1], text.replace(doi[0], "")
    if (opening := re.match(r"\s*\(([^()]+)\)", text)) and are_surely_names(opening[1], common_words):
        text = f"{opening[1]}\n{text[opening.end() :]}"
    for piece in _pieces(text, common_words):
        names, rest = ("", piece) if "authors" in cells else _leading_names(piece, common_words)
        if names:
            # A piece ends before its full stop, also where that belongs to an initial.
            names = re.sub(r"(, (?:[A-Z]\.[ -]?)*[A-Z])$", r"\1.", _FOOTNOTE_NUMBERS.sub("", names))
            # Between Chinese names, a comma or a space always parts two people.
            cells["authors"] = re.sub(r"[ ,，]+", "; ", names) if _CJK_NAMES.fullmatch(names) else names
        words = rest.split()
        is_phrase = sum(word.islower() and word not in MINOR_WORDS for word in words) > 2
        if not is_phrase and (
            _YEAR.search(rest)
            or _VOLUME.match(rest)
            or (names and _PERIODICAL.match(rest))
            or is_venue(rest)
            or is_conference(rest)
        ):
            found = venue_and_year(rest)
            if "venue" not in found and before:  # As in "*Kiln Letters*, 2020".
                found |= venue_and_year(before)
            if cells.get("venue") == "arXiv" and "venue" in found and is_venue(rest):
                cells |= found
            cells = found | cells
        elif honoured := not is_phrase and len(words) < 5 and honours(rest):
            cells = honoured | cells
        else:
            unread += len(words)
        before = rest if not is_phrase and not INSTITUTION.search(rest) else ""
    return cells, unread


def _pieces(text: str, common_words: Container[str]) -> Iterator[str]:
    text = re.sub(r"(?<=[^\W\d]) \((?=[^()]{0,120}[,.;] )[^()\d]{0,120}\)", "", text)  # An affiliation.
    text = re.sub(r"\(([^()]{0,60}(?:\d{4}|['’]\d\d)[^()]{0,30})\)", r"\n\1\n", text)
    text = re.sub(r"\bet\.? al\b[.,]*", "et al\n", text)
    # A raised dot parts the names from one another, or else the names from the venue and the rest.
    text = "\n".join(_parted_at_dots(line, common_words) for line in text.split("\n"))
    for piece in _PIECE_END.split(text):
        if re.search(r"\w", piece):
            yield re.sub(r"^by ", "", piece.strip(' \t.,;:-–—_`"“”'), flags=re.IGNORECASE)


def _parted_at_dots(line: str, common_words: Container[str]) -> str:
    parts = line.split(" · ")
    if len(parts) == 1 or count_names(line, common_words) == len(parts):
        return line
    names = list(takewhile(lambda part: count_names(part, common_words) == 1, parts))
    return "\n".join([" · ".join(names), *parts[len(names) :]])


def _leading_names(piece: str, common_words: Container[str]) -> tuple[str, str]:
    """The names that a piece starts with, and the rest of it, as in "Ann Lee, Bo Chen, ICML 2024"."""
    pair = re.match(r"([A-Z][a-z][\w-]* (?:and|&) [A-Z][a-z][\w-]*), (.*)", piece)
    if pair and is_venue(pair[2]) and re.search(r"[A-Za-z]", pair[2]):
        return pair[1], pair[2]
    ends = [found.start() for found in re.finditer(r"[,;]|(?<= [A-Z])\. ", piece)][-6:]
    for end in (len(piece), *reversed(ends)):
        names = piece[:end]
        last = _NAME_MARKS.sub("", names).rpartition(",")[2].strip()
        if re.search(r"\d\d", last) or (len(last) > 2 and is_conference(last)) or INSTITUTION.search(last):
            continue
        if count_names(names, common_words) and not (
            last.lower() in common_words or _NO_NAME.fullmatch(last.lower())
        ):
            return names, piece[end:].strip(" ,;.")
    return "", piece
