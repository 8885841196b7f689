"""Renders notes, the introduction, the footer and pages as GitHub does, with formulas and nothing unsafe."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from urllib.parse import unquote
from zlib import crc32

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, html_block
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.anchors import anchors_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.gfm import gfm_plugin

from papershelf.support.limits import NESTING_DEPTH
from papershelf.support.urls import is_web_url
from papershelf.text.autolinks import ANCHOR, address_around, link_to
from papershelf.text.comments import with_empty_comments
from papershelf.text.maths.delimiters import formula_at
from papershelf.text.rendering import NO_MACROS, literal, render
from papershelf.text.richtext import RichText
from papershelf.text.whitespace import without_controls

_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_LINE_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)
_LOCAL = re.compile(r"(?!//)[^:?#]*(?:[?#].*)?")
_MARKDOWN_PAGE = re.compile(r"^([^?#]*)\.(?:md|markdown)(?=$|[?#])", re.IGNORECASE)
_FORMULA_START = re.compile(r"\$|\\[(\[]|\\begin")


@dataclass
class Document:
    """Rendered Markdown, with the line of the source that each fault and link comes from."""

    body: RichText = field(default_factory=RichText)
    problems: list[tuple[int, str]] = field(default_factory=list)
    links: dict[str, int] = field(default_factory=dict)
    """Each address of a link or picture, as the HTML has it."""


def render_markdown(source: str, macros: Mapping[str, str] = NO_MACROS, *, root: str = "") -> RichText:
    """Render a text that can stand on any page. Its paths start at the site's root, which `root` leads to."""
    # Several such texts can share a page, so each has footnote ids of its own.
    name = f"{crc32(source.encode(errors='replace')):x}"
    return _Renderer(macros, root, root).render(source, {"docId": name}).body


def render_document(source: str, macros: Mapping[str, str], *, root: str, title: str = "") -> Document:
    """Render a page. A path starts at the page's folder or, after a slash, at `root`."""
    return _Renderer(macros, root, "", title).render(source, {})


class _Renderer:
    """Goes through the parser's tokens, turning formulas into MathML and whatever is unsafe into text."""

    def __init__(self, macros: Mapping[str, str], root: str, folder: str, title: str = "") -> None:
        self._macros, self._root, self._folder, self._title = macros, root, folder, title
        self._document = Document()
        self._line = 1
        self._headings: set[object] = set()

    def render(self, source: str, env: dict[str, object]) -> Document:
        source = with_empty_comments(without_controls(re.sub("\r\n?", "\n", source)))
        # The parser is slow on a heap of open brackets, and drops blocks that lie deeper than its limit.
        is_too_deep = source.count("[") - source.count("]") > NESTING_DEPTH
        tokens = [] if is_too_deep else _parser().parse(source, env)
        if is_too_deep or any(token.level >= NESTING_DEPTH - 1 for token in tokens):
            self._warn(f"nesting is over the limit of {NESTING_DEPTH} levels, so only inline markup is shown")
            body = render(source, self._macros, block=True)
        else:
            self._headings = {token.attrs["id"] for token in tokens if token.type == "heading_open"}
            tokens = list(self._blocks(tokens))
            html = _parser().renderer.render(tokens, _parser().options, env).strip()
            urls = tuple(filter(is_web_url, self._document.links))
            body = replace(literal("".join(_text_of(tokens))), html=html, urls=urls)
        problems = dict.fromkeys(problem for _, problem in self._document.problems)
        return replace(self._document, body=replace(body, problems=(*problems, *body.problems)))

    def _warn(self, problem: str) -> None:
        self._document.problems.append((self._line, problem))

    def _blocks(self, tokens: Sequence[Token]) -> Iterator[Token]:
        tick = ""
        for token in tokens:
            self._line = token.map[0] + 1 if token.map else self._line
            if token.type == "math_block" or (token.type == "fence" and token.info.strip() == "math"):
                token = self._formula(f"$${token.content}$$", block=True)
            elif token.type == "html_block":
                if "-->" not in token.content:
                    self._warn("this comment never ends, so all after it is left out; close it with -->")
                token = _rendered(render(_COMMENT.sub("", token.content), self._macros, block=True))
            elif "checked" in token.meta:  # A real checkbox would be a control with no label.
                tick = "☑ " if token.meta.pop("checked") else "☐ "
            elif token.type == "inline":
                token.children, tick = [_text(tick), *self._inline(token.children or ())], ""
            yield token

    def _inline(self, tokens: Sequence[Token]) -> Iterator[Token]:
        link_ends: list[Token] = []
        for token in tokens:
            if token.type == "formula":
                yield self._formula(token.content, block=False)
            elif token.type == "html_inline":
                if _LINE_BREAK.fullmatch(token.content):
                    yield Token("hardbreak", "br", 0)
                else:
                    yield _text(_COMMENT.sub("", token.content))
            elif token.type == "link_open":
                start, end = self._link(token)
                link_ends.append(end)
                yield start
            elif token.type == "link_close":
                yield link_ends.pop()
            elif token.type == "image":
                yield from self._image(token, in_link=bool(link_ends))
            elif token.type == "text" and not link_ends:
                yield from self._with_bare_addresses(token.content)
            else:
                yield token
            self._line += token.content.count("\n") + (token.type in ("softbreak", "hardbreak"))

    def _formula(self, source: str, *, block: bool) -> Token:
        formula = render(source.replace("\n", " "), self._macros, block=True)
        for problem in formula.problems:
            self._warn(problem)
        return _rendered(formula if block else replace(formula, html=re.sub("</?p>", "", formula.html)))

    def _link(self, link: Token) -> tuple[Token, Token]:
        """Give what opens and what closes a link, which is plain text if the link is not safe."""
        address = str(link.attrs["href"])
        if address.startswith("#"):
            address = self._fragment(address)
        elif _LOCAL.fullmatch(address):
            address = self._rebased(_MARKDOWN_PAGE.sub(r"\1.html", address))
        elif not (is_web_url(address) or address.startswith("mailto:")):
            self._warn(f'the link to "{address[:60]}" is shown as text; use https:, mailto: or a path')
            return (_text("<"), _text(">")) if link.info == "auto" else (_text("["), _text(f"]({address})"))
        link.attrs["href"] = address
        self._document.links.setdefault(address, self._line)
        return link, Token("link_close", "a", -1)

    def _fragment(self, address: str) -> str:
        name = unquote(address[1:]).lower()
        if name in self._headings:
            return f"#{name}"
        if self._title and name not in ("", "top", "main", _slug(self._title)):
            self._warn(f'the link to "{address[:60]}" names no heading of this page; correct it')
        return "#top" if self._title and name == _slug(self._title) else address

    def _image(self, image: Token, *, in_link: bool) -> Iterator[Token]:
        address = str(image.attrs["src"])
        if _LOCAL.fullmatch(address):
            image.attrs["src"] = address = self._rebased(address)
            self._document.links.setdefault(address, self._line)
            yield image
            return
        advice = "put it among the static files"
        self._warn(f'the image "{address[:60]}" is on another host and is not shown; {advice}')
        label = image.content or address
        yield from self._linked(address, label) if is_web_url(address) and not in_link else [_text(label)]

    def _with_bare_addresses(self, text: str) -> Iterator[Token]:
        """Link the addresses with no scheme, such as github.com/x/y, as abstracts do."""
        position = 0
        for anchor in re.finditer(ANCHOR, text):
            span = address_around(text, position, anchor.end()) if anchor.start() >= position else None
            if span and (link := link_to(text[span[0] : span[1]])):
                yield _text(text[position : span[0]])
                yield from self._linked(link.url, text[span[0] : span[1]])
                position = span[1]
        yield _text(text[position:])

    def _linked(self, url: str, label: str) -> list[Token]:
        start, end = self._link(Token("link_open", "a", 1, attrs={"href": url}))
        return [start, _text(label), end]

    def _rebased(self, address: str) -> str:
        start = self._root if address.startswith("/") else self._folder
        return start + (address.lstrip("/") or "index.html")


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        """Let every link through, so that `_Renderer` can warn of those that it refuses."""
        return True


@cache
def _parser() -> MarkdownIt:
    parser = _Parser("commonmark", {"maxNesting": NESTING_DEPTH})
    parser.use(gfm_plugin).use(anchors_plugin, max_level=6, slug_func=_slug)
    parser.options["strikethrough_single_tilde"] = False  # "70~100 or 5~10" is two ranges.
    # Our own rule for inline formulas tells them from prices, as in abstracts.
    parser.use(dollarmath_plugin, allow_labels=False, allow_blank_lines=False).disable("math_inline")
    parser.inline.ruler.before("escape", "formula", _read_formula)
    parser.block.ruler.at("html_block", _read_comment, {"alt": ["paragraph", "reference", "blockquote"]})
    return parser


def _read_formula(state: StateInline, silent: bool) -> bool:
    if not _FORMULA_START.match(state.src, state.pos):
        return False
    found = formula_at(state.src.replace("\n", " "), state.pos)
    # \[1\] is an escaped reference, and a dollar sign in code closes no formula.
    if not found or found.end > state.posMax or (found.display and found.body.isdigit()):
        return False
    source = state.src[state.pos : found.end]
    if source.startswith("$`") and source.endswith("`$"):  # GitHub's other way to write one.
        source = rf"\({source[2:-2]}\)"
    if "`" in source:
        return False
    if not silent:
        state.push("formula", "", 0).content = source
    state.pos = found.end
    return True


def _read_comment(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Only a comment is an HTML block. Other HTML is text, so the Markdown within it is still read."""
    is_comment = state.src.startswith("<!--", state.bMarks[start] + state.tShift[start])
    return is_comment and html_block(state, start, end, silent)


def _slug(heading: str) -> str:
    return re.sub(r"[^\w -]", "", heading.strip().lower()).replace(" ", "-") or "section"


def _text(content: str) -> Token:
    return Token("text", "", 0, content=content)


def _rendered(text: RichText) -> Token:
    """The parser's renderer writes the content of this kind of token as it is."""
    return Token("html_inline", "", 0, content=text.html, meta={"text": text.text})


def _text_of(tokens: Sequence[Token]) -> Iterator[str]:
    for token in tokens:
        yield from _text_of(token.children) if token.children else [token.meta.get("text", token.content)]
        yield " " * (token.block or token.type.endswith("break"))
