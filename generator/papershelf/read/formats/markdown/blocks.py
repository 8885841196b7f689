"""A README as a flat run of headings, paragraphs, list items and table rows.

READMEs mix Markdown with HTML, so the Markdown is rendered and only HTML is read.
"""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from html.parser import HTMLParser
from typing import TYPE_CHECKING, Literal, NamedTuple

if TYPE_CHECKING:
    from markdown_it.rules_inline import StateInline


class Span(NamedTuple):
    """A run of text in one style. A line break is "\\n"."""

    text: str
    url: str = ""
    bold: bool = False
    italic: bool = False
    code: bool = False
    image: str = ""
    """The address of a picture, whose `text` is its description."""


@dataclass
class Block:
    """A heading, paragraph, list item or table row."""

    kind: Literal["heading", "paragraph", "item", "row"]
    line: int
    level: int = 0
    """Of a heading, its level. Of a row, which table it is in. Of the others, how many lists they are in."""
    cells: list[list[Span]] = field(default_factory=lambda: [[]])
    """Only a row has more than one."""
    fold: int = 0
    """Which `<details>` it stands in, counting from 1, or else 0."""
    is_quote: bool = False
    is_summary: bool = False
    """Whether it is the caption of its `<details>`."""

    @property
    def spans(self) -> list[Span]:
        return [span for cell in self.cells for span in cell]


def text_of(spans: Sequence[Span]) -> str:
    """The spans' text on one line, without the descriptions of pictures."""
    return " ".join("".join(span.text for span in spans if not span.image).split())


DECORATION = re.compile(
    r":[a-z_+-][a-z\d_+-]+:(?![\w/])|[\U0001f000-\U0001faff\u2600-\u27bf\u2b00-\u2bff\ufe0f\u200d]"
    r"|\[[ xX]\] |\[//\]:.*"
)
"""Emoji, their codes, tick boxes and comments."""
_FORMULA = re.compile(r"\$(?=\S)[^$\n]{1,300}(?<=\S)\$(?!\d)")
_STYLES = {"b": "bold", "strong": "bold", "i": "italic", "em": "italic", "cite": "italic", "code": "code"}
_HIDDEN = frozenset({"pre", "script", "style", "s", "del", "strike", "svg"})
_PARAGRAPHS = frozenset({"p", "div", "summary", "details", "blockquote", "center", "dt", "dd", "hr"})
_IGNORED = frozenset(
    {"span", "font", "u", "ins", "mark", "small", "big", "kbd", "tt", "picture", "source", "video"}
    | {"thead", "tbody", "tfoot", "caption", "col", "colgroup", "dl", "input", "sub", "sup", "nobr"}
)


def undecorated(text: str) -> str:
    """The text without emoji, tick boxes and comments."""
    return " ".join(DECORATION.sub(" ", text).split())


def blocks(text: str) -> list[Block]:
    """Cut a README into its blocks, in reading order."""
    from markdown_it import MarkdownIt  # It is slow to load.

    # An indented line in a README is an item's details far more often than code.
    markdown = MarkdownIt("commonmark").enable(["table", "strikethrough"]).disable("code")
    markdown.inline.ruler.before("escape", "formula", _formula)
    # An accent apart from its letter would end a name.
    tokens = markdown.parse(unicodedata.normalize("NFC", text).replace("\xa0", " "))
    for token in tokens:
        if token.type == "html_block" and token.map:
            numbered = enumerate(token.content.split("\n"), token.map[0] + 1)
            token.content = "\n".join(
                f'<line n="{number}">{line}' if line.lstrip().startswith("<") else line
                for number, line in numbered
            )
        elif token.nesting == 1 and token.map:
            token.attrSet("n", token.map[0] + 1)
    reader = _HtmlReader()
    reader.feed(markdown.renderer.render(tokens, markdown.options, {}).replace("<![", "&lt;!["))
    reader.close()
    return [block for block in reader.blocks if any(span.text.strip() or span.image for span in block.spans)]


def _formula(state: "StateInline", silent: bool) -> bool:
    """Keeps `$a_1 * \\{b\\}$` as it is written, where Markdown would see emphasis and escapes."""
    found = _FORMULA.match(state.src, state.pos, state.posMax)
    if not found or "](" in found[0]:
        return False
    if not silent:
        state.pending += found[0]
    state.pos = found.end()
    return True


class _HtmlReader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.blocks = [Block("paragraph", 1)]
        self._style = Span("")
        self._line = 1
        self._lists = self._tables = self._quotes = 0
        self._folds = [0]
        self._folds_seen = 0
        self._hidden = ""
        self._in_row = False
        self._tall_cells: dict[int, list[list[Span]]] = {}

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = {name: value or "" for name, value in attrs}
        if re.fullmatch(r"[0-9]{1,9}", attributes.get("n", "")):
            self._line = int(attributes["n"])
        if self._hidden or tag in _HIDDEN:
            self._hidden = self._hidden or tag
        elif tag in _STYLES:
            self._style = self._style._replace(**{_STYLES[tag]: True})  # type: ignore[arg-type]
        elif tag == "a":
            self._style = self._style._replace(url=attributes.get("href", "").strip())
        elif tag == "img":
            self._add(
                self._style._replace(text=attributes.get("alt", ""), image=attributes.get("src") or "?")
            )
        elif tag == "br":
            self._add(Span("\n"))
        elif tag in ("sub", "sup"):
            self.handle_data(f"<{tag}>")
        elif (
            not self._open_block(tag, attributes.get("rowspan", ""))
            and tag not in _IGNORED
            and tag != "line"
            and not attrs
        ):
            self.handle_data(f"<{tag}>")  # A title may hold <think>.

    def _open_block(self, tag: str, rowspan: str) -> bool:
        self._quotes += tag == "blockquote"
        if tag == "details":
            self._folds_seen += 1
            self._folds.append(self._folds_seen)
        if tag == "table":
            self._tables += 1
            self._tall_cells = {}
        elif tag == "tr":
            self._start(Block("row", self._line, self._tables, []))
        elif tag in ("td", "th"):
            self._open_cell(int(rowspan) if re.fullmatch(r"[0-9]{1,4}", rowspan) else 1)
        elif tag in ("ul", "ol"):
            self._lists += 1
        elif not (tag in _PARAGRAPHS or tag == "li" or re.fullmatch("h[1-6]", tag)):
            return False
        elif self._in_row:
            self._add(Span("\n"))
        elif tag == "li":
            self._start(Block("item", self._line, self._lists))
        elif tag not in _PARAGRAPHS:
            self._start(Block("heading", self._line, int(tag[1])))
        elif self.blocks[-1].kind == "paragraph" or text_of(self.blocks[-1].spans):
            self._start(Block("paragraph", self._line, self._lists, is_summary=tag == "summary"))
        return True

    def _open_cell(self, rows: int) -> None:
        """A short cell that spans rows is repeated in each of them."""
        cells = self.blocks[-1].cells
        while self._tall_cells.get(len(cells)):
            cell = self._tall_cells[len(cells)].pop()
            cells.append(cell if len(cell) < 20 and len(text_of(cell)) < 300 else [])
        cells.append([])
        self._tall_cells[len(cells) - 1] = [cells[-1]] * (rows - 1)

    def handle_endtag(self, tag: str) -> None:
        if self._hidden:
            self._hidden = "" if tag == self._hidden else self._hidden
        elif tag in _STYLES:
            self._style = self._style._replace(**{_STYLES[tag]: False})  # type: ignore[arg-type]
        elif tag == "a":
            self._style = self._style._replace(url="")
        elif tag in ("sub", "sup"):
            self.handle_data(f"</{tag}>")
        elif tag in ("ul", "ol"):
            self._lists = max(self._lists - 1, 0)
        elif tag == "blockquote":
            self._quotes = max(self._quotes - 1, 0)
        elif tag == "details" and len(self._folds) > 1:
            self._folds.pop()
        ends_block = tag in ("ul", "ol", "summary") or re.fullmatch("h[1-6]", tag)
        if tag in ("tr", "table") or (ends_block and not self._in_row):
            self._start(Block("paragraph", self._line, self._lists))

    def handle_data(self, data: str) -> None:
        if not self._hidden:
            self._add(self._style._replace(text=data))

    def _start(self, block: Block) -> None:
        block.fold, block.is_quote = self._folds[-1], self._quotes > 0
        self.blocks.append(block)
        self._style, self._in_row = Span("", bold=block.is_summary), block.kind == "row"

    def _add(self, span: Span) -> None:
        block = self.blocks[-1]
        if block.cells:
            block.line = block.line if block.cells[0] or block.kind != "paragraph" else self._line
            block.cells[-1].append(span)
