"""The links and badges in an entry of a README, each with its kind."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple
from urllib.parse import unquote

from papershelf.read.formats.markdown.blocks import DECORATION, Span, text_of
from papershelf.read.values.names import bylines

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


class Link(NamedTuple):
    url: str
    kind: str = "paper"
    label: str = ""

    @property
    def is_to_paper(self) -> bool:
        return bool(_SCHOLARLY.search(self.url) or _PAPER.search(self.label))


def is_local_file(url: str) -> bool:
    """Whether a link names a file beside the README that may belong to a paper, as no picture does."""
    return url.lower().endswith((".pdf", ".ppt", ".pptx", ".zip", ".mp4", ".ipynb"))


def link_kind(text: str) -> str:
    """The kind of link that words such as "Project page" name, or nothing if they say more than that."""
    kinds = _kinds_mentioned(text)
    rest = _FILLER.sub("", re.sub(r"(?<=.)\([^()]*\)", "", text))
    for kind in kinds:
        rest = _KINDS[kind].sub("", rest)
    return kinds[0] if kinds and not re.search(r"[^\W\d_]", rest) else ""


def _kinds_mentioned(text: str) -> list[str]:
    return [kind for kind, words in _KINDS.items() if words.search(text)] if len(text) < 40 else []


def runs(spans: Iterable[Span]) -> Iterator[tuple[bool, list[Span]]]:
    """Group spans by their link, and say of each group if it is an aside: a badge, a venue or "[code]"."""
    for (url, image, code), group in groupby(spans, lambda s: (s.url, s.image, s.code and not s.url)):
        run = list(group)
        text = text_of(run)
        is_button = url and (link_kind(text) or bylines.URL.match(text) or not re.search(r"\w", text))
        yield bool(image or is_button or ((url or code) and bylines.is_venue(text))), run


def take_links(spans: Sequence[Span], kind: str) -> tuple[list[Link], str]:
    """The links, but not those on authors' names, and the text that is left. `kind` may come from a label."""
    links, text = [], ""
    was_italic = False
    for is_aside, run in runs(with_bare_links(spans)):
        url, words = run[0].url, text_of(run) or _badge_text(run[0])
        named = next(iter(_kinds_mentioned(words)), "")
        is_wanted = is_aside or kind or named or _SCHOLARLY.search(url) or "github.com/" in url
        if is_wanted and (bylines.URL.match(url) or is_local_file(url)):
            own = kind if kind not in ("", "paper") else named or "paper"
            links.append(Link(url, own, f"{kind} {words}" if is_aside else kind))
            is_aside = is_aside or bool(kind) or len(words.split()) < 3 + bool(named)
        if is_aside:
            venues = [
                piece for piece in words.split("|") if bylines.is_venue(piece) and re.search(r"\d", piece)
            ]
            text += "\n".join(["", *venues, ""])
            continue
        for span in run:
            ends_italics = was_italic and not span.italic and re.match(r" +[A-Z(\d]", span.text)
            starts_venue = (span.italic or span.bold) and bylines.is_venue(span.text)
            text += "\n" * bool(ends_italics or starts_venue) + DECORATION.sub("", span.text)
            was_italic = span.italic
    return links, text


def _badge_text(span: Span) -> str:
    """A badge's description, and the words in an address such as `badge/Conference-ICML'24-blue`."""
    badge = re.search(r"/badge/([^?#]*)-[^-?#]*(?:[?#]|$)|[?&]message=([^&]*)", unquote(span.image))
    words = (badge[1] or badge[2] or "").replace("_", " ") if badge else ""
    words = re.sub(r"^(?:conference|journal|venue|published?|pub|paper)-+", "", words, flags=re.IGNORECASE)
    return "|".join(filter(None, [words.replace("-", " ").strip(), span.text]))


def with_bare_links(spans: Sequence[Span]) -> Iterator[Span]:
    """The spans, with each address that is typed as plain text made a link."""
    for span in spans:
        if span.url or span.image:
            yield span
            continue
        for at, piece in enumerate(re.split(f"({bylines.URL.pattern})", span.text)):
            yield span._replace(text=piece, url=piece if at % 2 else "")
