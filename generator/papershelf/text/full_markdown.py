"""Renders notes, the introduction, the footer and pages: Markdown with formulas, and nothing unsafe."""

import html
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.inlinepatterns import InlineProcessor
from markdown.treeprocessors import Treeprocessor
from markdown.util import STX, AtomicString

from papershelf.limits import NESTING_DEPTH
from papershelf.text.autolinks import ANCHOR, address_around, link_to
from papershelf.text.maths.delimiters import formula_at
from papershelf.text.rendering import NO_MACROS, literal, render
from papershelf.text.richtext import RichText
from papershelf.text.whitespace import without_controls
from papershelf.urls import is_web_url

_Match = tuple[Element, int, int] | tuple[None, None, None]

# Python-Markdown takes quadratic time in the marks of one paragraph, and recurses on nesting.
_MOST_MARKS = 1000
_MARKS = "[]*_`<$\\\n"
_BLANK_LINE = re.compile(r"\n[ \t]*\n")
_DEEP = re.compile(rf"^(?:[ \t]*+(?:>|[-*+] |\d+\. )){{{NESTING_DEPTH // 2}}}", re.MULTILINE)
_TOO_INTRICATE = (
    f"a paragraph is over the limit of {_MOST_MARKS:,} Markdown marks or {NESTING_DEPTH // 2} levels, "
    "so only inline markup is rendered; split it with blank lines"
)
_FORMULA = re.compile(r'<formula n="(\d+)">[^<]*</formula>')
_LONE_PARAGRAPH = re.compile(r"<p>(.*)</p>", re.DOTALL)
_TAG = re.compile(r"<[^>]*>")
_LOCAL = re.compile(r"(?!//)[^:&\\\x00-\x1f?#]*(?:[?#][^\x00-\x1f]*)?")
_MARKDOWN_PAGE = re.compile(r"^([^?#]*)\.(?:md|markdown)(?=$|[?#])", re.IGNORECASE)
_MAIL = re.compile(r"mailto:[^\s<>]+")


@dataclass
class _Findings:
    formulas: list[RichText] = field(default_factory=list)
    urls: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)


def render_markdown(source: str, macros: Mapping[str, str] = NO_MACROS, *, root: str = "") -> RichText:
    """Render full Markdown with formulas. Relative links get `root` in front, and HTML stays text."""
    if not source.strip():
        return RichText()

    source = "\n".join(source.splitlines())
    crowded = any(sum(map(part.count, _MARKS)) > _MOST_MARKS for part in _BLANK_LINE.split(source))
    if not (crowded or _DEEP.search(source)):
        with suppress(RecursionError):
            return _convert(source, macros, root)
    inline = render(source, macros, block=True)
    return replace(inline, problems=(_TOO_INTRICATE, *inline.problems))


def _convert(source: str, macros: Mapping[str, str], root: str) -> RichText:
    found = _Findings()
    markdown = Markdown(extensions=["fenced_code", "tables", "sane_lists"], output_format="xhtml")
    markdown.ESCAPED_CHARS += ["$", "%", "&"]
    markdown.preprocessors.deregister("html_block")
    for name in ("html", "automail"):
        markdown.inlinePatterns.deregister(name)
    # After code spans and before backslash escapes.
    markdown.inlinePatterns.register(_Formulas(macros, found), "formula", 185)
    markdown.inlinePatterns.register(_Addresses(ANCHOR), "address", 115)
    # Last, when addresses are in their final form.
    markdown.treeprocessors.register(_SafeLinks(root, found), "safe_links", -10)
    page = markdown.convert(without_controls(source))
    plain = literal(html.unescape(_TAG.sub("", page)))
    page = _FORMULA.sub(lambda match: _LONE_PARAGRAPH.sub(r"\1", found.formulas[int(match[1])].html), page)
    return RichText(
        page, plain.text, plain.tex, tuple(dict.fromkeys(found.urls)), tuple(dict.fromkeys(found.problems))
    )


class _Formulas(InlineProcessor):
    def __init__(self, macros: Mapping[str, str], found: _Findings) -> None:
        super().__init__(r"(?<!\\)(?:\$|\\[(\[]|\\begin)")
        self.macros, self.found = macros, found

    def handleMatch(self, m: re.Match[str], data: str) -> _Match:  # type: ignore[override]
        start = m.start()
        formula = formula_at(data.replace("\n", " "), start)
        # STX marks what Markdown has already taken out, such as a code span.
        if formula is None or STX in formula.body or (m[0] == r"\[" and formula.body.isdigit()):
            return None, None, None
        rendered = render(data[start : formula.end].replace("\n", " "), self.macros, block=formula.display)
        element = Element("formula", n=str(len(self.found.formulas)))
        element.text = AtomicString(rendered.text)
        self.found.formulas.append(rendered)
        self.found.problems += rendered.problems
        return element, start, formula.end


class _Addresses(InlineProcessor):
    ANCESTOR_EXCLUDES = ("a",)

    def handleMatch(self, m: re.Match[str], data: str) -> _Match:  # type: ignore[override]
        span = address_around(data, 0, m.end())
        link = span and link_to(data[span[0] : span[1]])
        if not span or not link:
            return None, None, None
        element = Element("a", href=link.url)
        element.text = AtomicString(data[span[0] : span[1]])
        return element, *span


class _SafeLinks(Treeprocessor):
    def __init__(self, root: str, found: _Findings) -> None:
        super().__init__()
        self.root, self.found = root, found

    def run(self, root: Element) -> None:
        for element in root.iter():
            if element.tag == "a":
                self._check_link(element, element.get("href", ""))
            elif element.tag == "img":
                self._check_image(element, element.get("src", ""))

    def _check_link(self, link: Element, address: str) -> None:
        if is_web_url(address):
            self.found.urls.append(address)
        elif _LOCAL.fullmatch(address):
            link.set("href", self._rebased(_MARKDOWN_PAGE.sub(r"\1.html", address)))
        elif not _MAIL.fullmatch(address):
            self.found.problems.append(
                f'the link to "{address[:60]}" is shown as text; use https:, mailto: or a path'
            )
            link.tag, link.attrib = "span", {}
            link.text, link.tail = f"[{link.text or ''}", f"]({address}){link.tail or ''}"

    def _check_image(self, image: Element, address: str) -> None:
        if _LOCAL.fullmatch(address):
            image.set("src", self._rebased(address))
            return
        self.found.problems.append(
            f'the image "{address[:60]}" is on another host and is not shown; put it among the static files'
        )
        image.text = image.get("alt") or address
        image.tag, image.attrib = ("a", {"href": address}) if is_web_url(address) else ("span", {})

    def _rebased(self, address: str) -> str:
        if address.startswith("#"):
            return address
        return self.root + (address.lstrip("/ ") or "index.html")
