"""What one entry of a README says: its title, authors, venue, year and links."""

import re
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from urllib.parse import unquote

from papershelf.readers.formats import bylines
from papershelf.readers.formats.markdown_blocks import Span, text_of
from papershelf.readers.venues import is_conference

# What lists call each kind of link.
_LINK_WORDS = {
    "code": r"code\w*|git(?:hub|lab)|repo(?:sitory)?|implementations?|(?:py)?torch|tensorflow|jax|keras"
    r"|caffe|matlab|代码",
    "project": r"project|(?:home|web) ?(?:page|site)?|site|page|demo|主页|项目",
    "data": r"data(?:sets?)?|benchmark|数据集?",
    "video": r"video|talk|youtube|bilibili|recording|视频",
    "slides": r"slides?|presentation|ppt",
    "poster": r"poster",
    "paper": r"papers?|pdf|arxiv|abs(?:tract)?|preprint|doi|openreview|links?|html|url|article|论文|链接",
    "link": r"blog|post|models?|weights|checkpoints?|hugging ?face|hf|colab|supp\w*|appendix"
    r"|bib(?:tex)?|cite|citation"
    r"|notes?|summary|reviews?|twitter|tweet|leaderboard|docs?|here|download|解读|笔记",
}
_KINDS = {kind: re.compile(rf"(?<![a-z])(?:{words})(?![a-z])", re.I) for kind, words in _LINK_WORDS.items()}
_FILLER = re.compile(
    r"(?<![a-z])(?:official|unofficial|authors?|source|full|text|and|deleted|v\d|\d+)(?![a-z])|下载", re.I
)
_SCHOLARLY = re.compile(
    r"arxiv\.org/(?:abs|pdf|html)|rxiv\.org|doi\.org|/doi/|openreview\.net/(?:forum|pdf)|\.pdf\b|aclanthology|aclweb\.org/anth"
    r"|//(?:proceedings|papers|openaccess|ojs|ieeexplore|pubmed|journals|eprint|dl\.acm|link\.springer)\."
    r"|(?:jmlr|ijcai|aaai|usenix|semanticscholar)\.org/\w|(?:nature|sciencedirect|mdpi|ssrn)\.com/\w|huggingface\.co/papers",
    re.IGNORECASE,
)
_PAPER = re.compile(r"paper|pdf|论文", re.IGNORECASE)
_DECORATION = re.compile(
    r"(?<!\w):[a-z_+-][a-z\d_+-]+:(?![\w/])|[\U0001f000-\U0001faff\u2600-\u27bf\u2b00-\u2bff\ufe0f\u200d]"
    r"|\[[ xX]\] |\[//\]:.*"
)
_LABEL = re.compile(r"\W{0,3}([^\W\d][\w ]{0,24}?)(?:[（(][^()（）]{0,30}[)）])? ?[:：](?!//)\s*")
_LABELLED_FIELDS = {
    "title": r"(?:paper )?title|标题|题目",
    "authors": r"authors?|作者",
    "venue": r"venue|conference|journal|publi(?:sher|cation|shed(?: in)?)|year|date|会议|期刊",
    "keywords": r"key ?words?|tags|关键词",
    "abstract": r"abstract|摘要",
    "": r"tl;?dr|summary|description|affiliations?|institut\w+|organi[sz]ations?|comments?|notes?"
    r"|tasks?|env\w*",
}
_LEADING_TAG = re.compile(
    r"\s*(?:\[([^\[\]]{0,40})\]|\(([^()]{0,40})\)|【([^【】]{0,40})】|((?:19|20)\d\d[./-]\d\d?(?:[./-]\d\d?)?))[\s:,|–—-]*"
)
_QUOTED = re.compile(
    r'(?:^|(?<=\s))(?:"([^"\n]{8,})"|“([^“”\n]{8,})”|《([^《》\n]+)》)'
    r"(?=[\s.,;]*(?:$|[^\sa-z]|in |arXiv|by ))"
)
_END_OF_TITLE = re.compile(r"\n|(?<!\bvs)(?<!\b[A-Z])(?<!\bal)\.(?: |$)|(?<=[?!]) |, | [-–—|] | by | ?[(\[]")


@dataclass
class Entry:
    title: str = ""
    is_marked: bool = False
    """Whether the title is set off as one, by bold type, a link, quotes or a label."""
    cells: dict[str, str] = field(default_factory=dict)
    links: list[dict[str, str]] = field(default_factory=list)
    unread: int = 0
    """How many words are none of these, before the title or in an entry without one."""

    @property
    def has_paper_link(self) -> bool:
        return any(
            _SCHOLARLY.search(link["url"]) or _PAPER.search(link.get("text", "")) for link in self.links
        )

    def add(self, other: "Entry") -> None:
        if self.cells.get("venue") == "arXiv" and other.cells.get("venue", "arXiv") != "arXiv":
            self.cells |= {name: other.cells[name] for name in ("venue", "year") if name in other.cells}
        self.cells = other.cells | self.cells
        self.links += other.links


def undecorated(text: str) -> str:
    return " ".join(_DECORATION.sub(" ", text).split())


def link_kind(text: str) -> str:
    """The kind of link that words such as "Project page" name, or nothing if they say more than that."""
    kinds = [kind for kind, words in _KINDS.items() if words.search(text)] if len(text) < 60 else []
    rest = _FILLER.sub("", text)
    for kind in kinds:
        rest = _KINDS[kind].sub("", rest)
    others = re.findall(r"[^\W\d_]+", rest)
    return (
        kinds[0]
        if kinds and (not others or (len(others) == 1 and len(text.split()) < 3 and text[0] in "[("))
        else ""
    )


def is_labelled(text: str) -> bool:
    """Whether text starts with a label that lists use, such as "Authors:" or "Code:"."""
    label = _LABEL.match(text)
    return bool(label and (link_kind(label[1]) or _field_labelled(label[1]) is not None))


def _field_labelled(label: str) -> str | None:
    return next((name for name, words in _LABELLED_FIELDS.items() if re.fullmatch(words, label, re.I)), None)


def details(spans: Sequence[Span], ordinary: Container[str], kind: str = "") -> Entry:
    """What text beside a title says. `kind` is that of its links, if a table's column names one."""
    entry = Entry()
    for line in _lines(spans):
        label = _LABEL.match(text_of(line))
        name = _field_labelled(label[1]) if label else None
        line_kind = (link_kind(label[1]) if label and name is None else "") or kind
        text = _take_links(line, entry, line_kind)
        if label and name is not None:
            value = undecorated(text_of(line)[label.end() :])
            if name == "venue":
                entry.cells |= bylines.venue_and_year(value)
            elif name:
                entry.cells[name] = value
        elif not (label and line_kind):
            cells, unread = bylines.byline_cells(re.sub(r"<sup>.*?</sup>", "", text), ordinary)
            entry.add(Entry(cells=cells))
            entry.unread += unread
    entry.title = entry.cells.pop("title", "")
    entry.is_marked = bool(entry.title)
    return entry


def titled(spans: Sequence[Span], ordinary: Container[str], *, is_cell: bool = False) -> Entry:
    """An entry that starts with its title, or with its authors and then its title."""
    label = _LABEL.match(text_of(spans))
    if label and re.fullmatch(_LABELLED_FIELDS["title"], label[1], re.IGNORECASE):
        return details(spans, ordinary)
    spans = [span._replace(text=_DECORATION.sub("", span.text)) for span in _with_bare_links(spans)]
    # Each character of the text, with its span. Links such as "[code]" and badges only end a phrase.
    entry = Entry()
    letters: list[Span] = []
    for is_aside, run in _runs(spans):
        if is_aside:
            entry.add(details(run, ordinary))
            letters.append(Span("\n"))
        else:
            letters += [span._replace(text=letter) for span in run for letter in span.text]
    text = "".join(letter.text for letter in letters)
    start, end, entry.is_marked = _find_title(text, letters, ordinary, is_cell=is_cell)
    entry.title = _tidied(text[start:end])
    urls = dict.fromkeys(letter.url for letter in letters[start:end] if letter.url)
    entry.links[:0] = [{"url": url, "kind": "paper"} for url in urls if bylines.URL.match(url)]
    before = details(_spans(letters[:start]), ordinary)
    entry.add(details(_spans(letters[end:]), ordinary))
    entry.add(before)
    entry.unread = before.unread
    dated = re.search(r" ?[(\[]([^()\[\]]{4,30})[)\]]$", entry.title)
    if dated and bylines.is_venue(dated[1]):
        entry.title = _tidied(entry.title[: dated.start()])
        entry.cells = bylines.venue_and_year(dated[1]) | entry.cells
    elif not entry.is_marked and bylines.is_venue(entry.title):
        entry.title = ""
    return entry


def _find_title(
    text: str, letters: Sequence[Span], ordinary: Container[str], *, is_cell: bool
) -> tuple[int, int, bool]:
    """Where the title starts and ends, and whether it is set off."""
    start = _after_tags(text, letters)
    marked = [
        (_after_tags(text, letters, first, end), end)
        for first, end in _marked_ranges(text, letters)
        if end > start
        and not bylines.is_venue(text[first:end])
        and not is_conference(text[first:end].strip("[]() "))
    ]
    after_authors = _after_authors(text, start, ordinary)
    if any(first >= after_authors for first, _ in marked) or not any(
        first <= start + 1 and end >= after_authors - 2 for first, end in marked
    ):
        start = after_authors
    marked = [(first, end) for first, end in marked if end > start and re.search(r"\w", text[first:end])]
    plain_end = text.find("\n", start) if is_cell else _end_of_plain_title(text, start, ordinary)
    plain_end = len(text) if plain_end < 0 else plain_end
    long = [(first, end) for first, end in marked if _length(text[first:end]) > 2]
    long = [
        (first, end)
        for first, end in long
        if first <= start + 2 or bylines.count_names(text[first:end], ordinary) < 2
    ]
    if long and (long[0][0] < plain_end or _length(text[start:plain_end]) < 3):
        first, end = long[0]
        # Bold words inside a sentence or a longer title set nothing off.
        if (
            letters[first].url
            or not re.match(r" ?[a-z]|:", text[end:])
            or re.match(r" (?:by|in|arxiv)\b", text[end:], re.I)
        ):
            return first, end, True
    if marked and marked[0][0] <= start + 2:
        first, end = marked[0]
        has_more = re.match(r":? ?[^\W\d]|: ", text[end:plain_end]) and not letters[first].url
        rest = text[end:plain_end]
        if not has_more or bylines.byline_cells(rest, ordinary)[1] < 2:
            return first, end, True
    return start, plain_end, False


def _after_tags(text: str, letters: Sequence[Span], start: int = 0, end: int | None = None) -> int:
    """The position after what stands before a title, such as "[ICML 2024]", "(arXiv)" or "2024/03"."""
    end = len(text) if end is None else end
    while True:
        while start < end and text[start] in " \n\t]:|,.-–—":
            start += 1
        tag = _LEADING_TAG.match(text, start, end)
        if (
            tag
            and _length(text[tag.end() : end]) > 1
            and _length(tag[0]) < 5
            and not text[tag.end()].islower()
        ):
            start = tag.end()
        elif text.startswith(("[\n", "(\n"), start) or (start < end and text[start] == ")"):
            start += 1
        else:
            return start


def _after_authors(text: str, start: int, ordinary: Container[str]) -> int:
    """The position after the authors and year that a citation starts with."""
    ends = list(
        re.finditer(r"\.? ?\((?:19|20)\d\d\w?\)[.:,]? |[.:,] (?:(?:19|20)\d\d\. )?|\n", text[: start + 600])
    )
    for found in reversed([end for end in ends if end.start() > start][:40]):
        names = text[start : found.start()]
        count = (
            0
            if re.search(r"[a-z]{3}\. |\n", names.replace("et al.", ""))
            else bylines.count_names(names, ordinary)
        )
        is_plain = count > 1 or (
            count and re.search(r"\b[A-Z]\b\.?(?: |$)", names) and "." in names + found[0]
        )
        following = re.split(r"[.,\n] ", text[found.end() :], maxsplit=1)[0]
        if is_plain and _length(following) > 1 and not bylines.is_venue(following):
            is_cut_short = (
                found[0] == ", "
                and not re.match(r'["“]', following)
                and bylines.count_names(following, ordinary)
            )
            return start if is_cut_short else found.end()
    return start


def _marked_ranges(text: str, letters: Sequence[Span]) -> list[tuple[int, int]]:
    """The ranges in links, quotes and bold type. Of two that start together, a link comes first."""
    ranges = [
        (found.start() + 1, found.end() - 1, 1)
        for found in _QUOTED.finditer(text)
        if not letters[found.start()].url and not letters[found.start()].bold
    ]
    for rank, style in ((0, lambda at: letters[at].url), (2, lambda at: letters[at].bold)):
        for value, run in groupby(range(len(letters)), style):
            places = list(run)
            is_whole_words = not re.search(
                r"\w", text[places[0] - 1 : places[0]] + text[places[-1] + 1 : places[-1] + 2]
            )
            if value and (is_whole_words or len(places) > 20):
                ranges.append((places[0], places[-1] + 1, rank))
    return [(first, end) for first, end, _ in sorted(ranges, key=lambda found: (found[0], found[2]))]


def _end_of_plain_title(text: str, start: int, ordinary: Container[str]) -> int:
    """A title that nothing sets off ends at a full stop, or where authors or a venue follow."""
    for found in _END_OF_TITLE.finditer(text, start + 1):
        rest = text[found.end() :]
        if found[0].startswith(".") or not re.search(r"\w", rest.partition("\n")[0]):
            return found.start()
        if found[0] == "\n" and not (
            rest[0].islower() or text[start : found.start()].split()[-1] in bylines.MINOR_WORDS
        ):
            return found.start()
        following = re.split(r"[.)\]\n](?<!\b[A-Z]\.)| [-–—|] ", rest[:300], maxsplit=1)[0]
        names = bylines.count_names(re.sub(r", [^,]*\d\d.*", "", following), ordinary)
        if bylines.is_venue(following) or names > (found[0] != " by "):
            return found.start()
        if found[0] != " by " and re.match(r"[A-Z]\. ?[A-Z]", rest):
            return found.start()
    return len(text)


def _runs(spans: Iterable[Span]) -> Iterator[tuple[bool, list[Span]]]:
    """The spans by link, each with whether it is a badge or a link that only names its kind."""
    for (url, image, code), group in groupby(
        spans, lambda span: (span.url, span.image, span.code and not span.url)
    ):
        run = list(group)
        text = text_of(run)
        is_aside = url and (
            link_kind(text) or bylines.URL.match(text) or not re.search(r"\w", text) or bylines.is_venue(text)
        )
        yield bool(image or is_aside or (code and bylines.is_venue(text))), run


def _take_links(spans: Sequence[Span], entry: Entry, kind: str) -> str:
    """Add the links to `entry`, but not those on authors' names, and give the text that is left."""
    text = ""
    was_italic = False
    for is_aside, run in _runs(_with_bare_links(spans)):
        url, words = run[0].url, text_of(run) or _badge_text(run[0])
        named = link_kind(words) or next(
            (k for k in _KINDS if _KINDS[k].search(words) and (is_aside or len(words) < 30)), ""
        )
        if bylines.URL.match(url) and (
            is_aside or kind or named or _SCHOLARLY.search(url) or "github.com/" in url
        ):
            own = kind if kind not in ("", "paper") else named or "paper"
            entry.links.append({"url": url, "kind": own, "text": f"{kind} {words if is_aside else ''}"})
            is_aside = is_aside or bool(kind) or _length(words) < 3
        if is_aside:
            text += "\n" + "".join(
                f"{piece}\n"
                for piece in words.split("|")
                if bylines.is_venue(piece) and re.search(r"\d", piece)
            )
            continue
        for span in run:
            ends_italics = was_italic and not span.italic and re.match(r" +[A-Z(\d]", span.text)
            starts_venue = (span.italic or span.bold) and bylines.is_venue(span.text)
            text += "\n" * bool(ends_italics or starts_venue) + _DECORATION.sub("", span.text)
            was_italic = span.italic
    return text


def _badge_text(span: Span) -> str:
    """A badge's description, and the words in an address such as `badge/Conference-ICML'24-blue`."""
    badge = re.search(r"/badge/([^?#]*)-[^-?#]*(?:[?#]|$)|[?&]message=([^&]*)", unquote(span.image))
    words = (badge[1] or badge[2] or "").replace("_", " ") if badge else ""
    words = re.sub(r"^(?:conference|journal|venue|published?|pub|paper)-+", "", words, flags=re.IGNORECASE)
    return "|".join(filter(None, [words.replace("-", " ").strip(), span.text]))


def _with_bare_links(spans: Sequence[Span]) -> Iterator[Span]:
    for span in spans:
        if span.url or span.image:
            yield span
            continue
        for at, piece in enumerate(re.split(f"({bylines.URL.pattern})", span.text)):
            yield span._replace(text=piece, url=piece if at % 2 else "")


def _lines(spans: Sequence[Span]) -> list[list[Span]]:
    """The spans, cut at each line that starts with a label."""
    lines: list[list[Span]] = [[]]
    for at, span in enumerate(spans):
        first, *others = span.text.split("\n")
        lines[-1].append(span._replace(text=first))
        for other in others:
            lines[-1].append(Span(" " if re.search(r"(?:,| and)$", text_of(lines[-1][-1:])) else "\n"))
            if _LABEL.match(other + text_of(spans[at + 1 : at + 3])):
                lines.append([])
            lines[-1].append(span._replace(text=other))
    return lines


def _spans(letters: Sequence[Span]) -> list[Span]:
    runs = groupby(letters, lambda letter: letter._replace(text=""))
    return [style._replace(text="".join(letter.text for letter in run)) for style, run in runs]


def _length(text: str) -> int:
    """In words, counting two Chinese characters as one."""
    return len(
        re.findall(r"[\u3040-\u9fff]{1,2}|[^\s\u3040-\u9fff]*[^\W\u3040-\u9fff][^\s\u3040-\u9fff]*", text)
    )


def _tidied(title: str) -> str:
    title = " ".join(title.split()).strip(" ,;:|*_`-–—").removesuffix("[").strip()
    if title.startswith("[") and title.find("]") in (-1, len(title) - 1):
        title = title.strip("[]")
    if re.fullmatch(r'"[^"]*"\.?|“[^“”]*”\.?', title):
        title = title.rstrip(".")[1:-1]
    return title.rstrip(" ,") if title.endswith("...") else title.rstrip(" ,.")
