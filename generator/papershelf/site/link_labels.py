"""What a paper's links are called on its page and on its card."""

from collections import Counter

from papershelf.model import Link, Paper
from papershelf.support import urls
from papershelf.support.translatable import translatable
from papershelf.support.translation import Translator

_LABELS = {
    "paper": translatable("Paper"),
    "pdf": "PDF",
    "doi": "DOI",
    "arxiv": "arXiv",
    "openreview": "OpenReview",
    "code": translatable("Code"),
    "project": translatable("Project page"),
    "data": translatable("Data"),
    "video": translatable("Video"),
    "talk": translatable("Talk"),
    "slides": translatable("Slides"),
    "poster": translatable("Poster"),
    "blog": translatable("Blog"),
    "supplement": translatable("Supplement"),
    "link": translatable("Link"),
}
# Nearly every paper has one of these, so on a card it would say nothing.
_COMMON = ("paper", "doi", "openreview", "link")


def page_links(paper: Paper, translator: Translator) -> list[tuple[str, str]]:
    """A link is named for its kind, and for its host where the kind says nothing or repeats."""
    repeats, firsts = Counter(link.kind for link in paper.links), _firsts(paper)
    labelled = []
    # The first link of each kind comes first, since a database can list twenty copies before the code.
    for link in sorted(paper.links, key=lambda link: link is not firsts[link.kind]):
        label = _label(link, translator)
        if urls.is_web_url(link.url) and (link.kind == "link" or repeats[link.kind] > 1):
            place = _place(link.url, [other.url for other in paper.links if other.kind == link.kind])
            label = place if link.kind == "link" else f"{label} ({place})"
        labelled.append((label, link.url))
    return labelled


def card_links(paper: Paper, translator: Translator, *, every_kind: bool) -> list[tuple[str, str]]:
    firsts = _firsts(paper)
    kinds = (kind for kind in _LABELS if kind in firsts and (every_kind or kind not in _COMMON))
    return [(_label(firsts[kind], translator), firsts[kind].url) for kind in kinds]


def _place(url: str, alike: list[str]) -> str:
    """The link's host. If others of its kind share that, the first part of the path that differs follows."""
    _, _, host, *path = url.split("/")
    rivals = [other.split("/")[3:] for other in alike if other != url and other.split("/")[2:3] == [host]]
    own = (part for part in path if rivals and all(part not in rival for rival in rivals))
    return host.removeprefix("www.") + next((f": {part[:24]}" for part in own), "")


def _firsts(paper: Paper) -> dict[str, Link]:
    return {link.kind: link for link in reversed(paper.links)}


def _label(link: Link, translator: Translator) -> str:
    return translator.gettext(_LABELS.get(link.kind) or link.kind.capitalize())
