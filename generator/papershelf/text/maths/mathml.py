"""Converts one TeX formula to MathML, through math-core."""

import re
from functools import lru_cache
from itertools import accumulate

from math_core import LatexError, LatexToMathML

from papershelf.text.maths.delimiters import GROUP
from papershelf.text.maths.guards import limit_passed, with_openers_grouped
from papershelf.text.maths.linear import to_unicode
from papershelf.text.maths.macros import common_meaning, expand
from papershelf.text.maths.portable import with_drawn_lines
from papershelf.text.pieces import Formula, Problem
from papershelf.text.whitespace import one_line

_CONVERTER = LatexToMathML(allow_unreliable_rendering=True, fancy_error=False)
_MOST_UNKNOWN = 20
_FITS_ANY_LINE = 18
"""A formula of more characters may be wider than a phone, so the style sheet lets it scroll."""
_FITS_A_PARAGRAPH = 32
"""A formula of more characters will scroll on a phone, so the keyboard must be able to reach it."""

# In an operator's name math-core refuses scripts and leaves & unescaped.
_COMPOUND_OPERATOR = re.compile(
    r"\\operatorname(?:withlimits)?+\*?+(?![a-zA-Z]| ?\{(?:[a-zA-Z\d -]|\\[,;! ])*\})|(\\.)"
)
_UNKNOWN = re.compile(r'Unknown command "\\([a-zA-Z]+)')
_ENTITIES = {"&lt;": "<", "&gt;": ">", "&amp;": "&"}
_ENTITY = re.compile("|".join(_ENTITIES))
_UNSHOWN = re.compile(r"\\(?:(?:text)?color(?:\[\w+\])?|label)\{[^{}]*\}|(\\.)")
_TEXT = re.compile(rf"\\(text[a-z]*|mbox)({GROUP})|\\.")
_INNER_MATHS = re.compile(r"(?<!\\)\$([^$]*)\$")
_ESCAPED_FOR_MARKDOWN = re.compile(
    r"\\(\*)|\\(_)(?=\{|\\(?![lr]brace)[a-zA-Z]|[^\W_](?![^\W_]))|\\(\\[{}%|a-zA-Z])|\\."
)
_BARE_SPECIAL = re.compile(r"\\.|([%#&])")
_LIKE_A_LINK = re.compile(r"\]\((?= ?[\w-]+[:.])")
_ANGLE = re.compile(r"(\\(?:left|right|[bB]igg?[lr]?)) ?([<>])")
_STARRED = re.compile(r"(\\(?!operatorname|hspace|tag)[a-zA-Z]+)\*")
_ESCAPED_BRACE = re.compile(r"\\([{}])|\\.")
_MARKUP = re.compile(
    r"(?:[^<&]++|&(?:lt|gt|amp|quot|ApplyFunction);"
    r'|</?(?:math|m[a-z]+|b|i|em|code|span)(?: (?!on|href|src|id)[a-z]+="[^"<&]*")*+/?>)*+'
)


class _Unreadable(Exception):
    pass


@lru_cache(maxsize=8192)
def convert(body: str, *, display: bool = False) -> tuple[Formula | None, tuple[Problem, ...]]:
    """Give the formula, if it can be read, and what the user should be told about it."""
    problems: list[Problem] = []
    try:
        _check_size(body)
        tex, mathml = _convert_with_guesses(_tidy(body), display, problems)
    except _Unreadable as fault:
        shown = body if len(body) <= 60 else f"{body[:60]}…"
        return None, (Problem(f"the formula ${shown}$ is shown as its source ({fault}); correct its TeX"),)
    mathml = mathml.replace("&ApplyFunction;", "\u2061")
    text = one_line(to_unicode(mathml))
    attributes = ' class="long"' * (display or len(text) > _FITS_ANY_LINE)
    attributes += ' tabindex="0"' * (len(text) > _FITS_A_PARAGRAPH)
    html = with_drawn_lines(mathml).replace("<math", f"<math{attributes}", 1)
    return Formula(html, text, tex, display), tuple(problems)


def is_maths_command(name: str) -> bool:
    try:
        _CONVERTER.convert_with_local_state(f"\\{name}", displaystyle=False)
    except LatexError as error:
        return _UNKNOWN.search(str(error)) is None
    return True


def unknown_command(name: str) -> Problem:
    return Problem(
        f"the TeX command \\{name[:60]} is unknown and shown as a word; define it under macros in the config"
    )


def _convert_with_guesses(tex: str, display: bool, problems: list[Problem]) -> tuple[str, str]:
    for _ in range(_MOST_UNKNOWN):
        _check_size(tex)
        try:
            mathml = _CONVERTER.convert_with_local_state(with_openers_grouped(tex), displaystyle=display)
        except LatexError as error:
            unknown = _UNKNOWN.search(str(error))
            if unknown is None:
                reason = str(error).partition(": ")[2].rstrip(".")
                raise _Unreadable(reason[:1].lower() + reason[1:]) from None
            meaning = common_meaning(unknown[1])
            if meaning is None:
                problems.append(unknown_command(unknown[1]))
                meaning = rf"\operatorname{{{unknown[1]}}}"
            tex = _tidy(expand(tex, {unknown[1]: meaning}) or tex)
        else:
            if not _MARKUP.fullmatch(mathml):
                raise _Unreadable("it needs more than plain MathML")
            return tex, mathml
    raise _Unreadable("it has too many unknown commands")


def _check_size(tex: str) -> None:
    if reason := limit_passed(tex):
        raise _Unreadable(reason)


def _tidy(tex: str) -> str:
    """Undo what web forms do to TeX, and make it safe in a BibTeX field."""
    tex = _ENTITY.sub(lambda entity: _ENTITIES[entity[0]], one_line(tex))
    has_table = "\\begin" in tex or "\\substack" in tex
    if "\\" in tex:
        if not has_table:
            tex = _ESCAPED_FOR_MARKDOWN.sub(lambda m: m[1] or m[2] or m[3] or m[0], tex)
        tex = _STARRED.sub(r"\1 *", _UNSHOWN.sub(lambda m: m[1] or " ", tex))
        tex = _COMPOUND_OPERATOR.sub(lambda m: m[1] or r"\mathrm", tex)
        tex = _ANGLE.sub(lambda m: m[1] + (r"\langle " if m[2] == "<" else r"\rangle "), tex)
        if "$" in tex:
            tex = _TEXT.sub(_lift_inner_maths, tex)
        if not _braces_pair_up(tex):  # BibTeX counts escaped braces too
            tex = _ESCAPED_BRACE.sub(lambda m: {"{": r"\lbrace ", "}": r"\rbrace "}.get(m[1], m[0]), tex)
    tex = _BARE_SPECIAL.sub(lambda m: f"\\{m[1]}" if m[1] and not (has_table and m[1] == "&") else m[0], tex)
    tex = one_line(_LIKE_A_LINK.sub("] (", tex)).strip()
    return f"{tex} {{}}" if tex.endswith("\\") else tex or "{}"


def _lift_inner_maths(text: re.Match[str]) -> str:
    """math-core has no maths inside text, so `\\text{a $x$}` becomes `\\text{a }x\\text{}`."""
    return _INNER_MATHS.sub(lambda inner: f"}}{inner[1]}\\{text[1]}{{", text[0])


def _braces_pair_up(tex: str) -> bool:
    depths = list(accumulate((1 if brace == "{" else -1 for brace in re.findall("[{}]", tex)), initial=0))
    return min(depths) == depths[-1] == 0
