"""The curator's own writing (notes, introduction, footer, pages) to RichText."""

import re
from collections.abc import Mapping
from dataclasses import replace

from papershelf.limits import NESTING_DEPTH
from papershelf.text.rendering import NO_MACROS, render
from papershelf.text.richtext import RichText

# Python-Markdown takes quadratic time in the marks of one paragraph, and recurses on nesting.
_MOST_MARKS = 1000
_MARKS = "[]*_`<$\\\n"
_BLANK_LINE = re.compile(r"\n[ \t]*\n")
_DEEP = re.compile(rf"^(?:[ \t]*+(?:>|[-*+] |\d+\. )){{{NESTING_DEPTH // 2}}}", re.MULTILINE)
_TOO_INTRICATE = (
    f"a paragraph is over the limit of {_MOST_MARKS:,} Markdown marks or {NESTING_DEPTH // 2} levels, "
    "so only inline markup is rendered; split it with blank lines"
)


def render_markdown(source: str, macros: Mapping[str, str] = NO_MACROS, *, root: str = "") -> RichText:
    """Full Markdown with formulas. Relative links get `root` in front, and HTML stays text."""
    if not source.strip():
        return RichText()
    from papershelf.text.markdown_extension import convert  # late: most builds have no Markdown

    source = "\n".join(source.splitlines())
    crowded = any(sum(map(part.count, _MARKS)) > _MOST_MARKS for part in _BLANK_LINE.split(source))
    converted = None if crowded or _DEEP.search(source) else convert(source, macros, root)
    if converted is not None:
        return converted
    inline = render(source, macros, block=True)
    return replace(inline, problems=(_TOO_INTRICATE, *inline.problems))
