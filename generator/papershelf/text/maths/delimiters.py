"""Finds where a formula or a TeX argument ends, and tells a formula's dollar signs from prices."""

import re
from typing import NamedTuple

_DEPTH = 8


def _group_pattern() -> str:
    """Match balanced braces. The bound on depth also bounds how often one character is looked at."""
    group = r"\{(?:[^{}\\\n]++|\\.)*+\}"
    for _ in range(_DEPTH - 1):
        group = rf"\{{(?:[^{{}}\\\n]++|\\.|{group})*+\}}"
    return group


GROUP = _group_pattern()

_DOLLARS = re.compile(rf"\$((?:[^${{}}\\\n]++|\\.|{GROUP})++)\$|\$((?:[^$\\\n]++|\\.)++)\$")
_DOUBLE_DOLLARS = re.compile(rf"\$\$((?:[^${{\\]++|\\.|{GROUP}|\{{)++)\$\$", re.DOTALL)
_PARENTHESES = re.compile(r"\\\(((?:[^\\]++|\\[^()])++)\\\)")
_BRACKETS = re.compile(r"\\\[((?:[^\\]++|\\[^\[\]])++)\\\]")
_DISPLAYS = r"(?:equation|displaymath|align|eqnarray|gather|multline)\*?"
_ENVIRONMENT = re.compile(
    rf"\\begin\{{({_DISPLAYS})\}}((?:[^\\]++|\\(?!(?:begin|end)\{{{_DISPLAYS}\}}).)++)\\end\{{\1\}}",
    re.DOTALL,
)
_GROUP_OR_COMMAND = re.compile(rf"{GROUP}|\\[a-zA-Z]+")
_PROSE = re.compile(r"(?:^| |\()(?!(?:log|exp|min|max|ln|mod)\b)[A-Za-z][a-z]+[,.;:]? |[\u3001-\u9fff]")
# Unescaped in JSON, the \t of $\times$ arrives as a tab, by now a space.
_LOST_BACKSLASH_T = re.compile(r"^ (?=imes\b|ext(?:bf|it|tt|sc|rm)?\{|(?:ilde|heta|au)\b)")
_NOTATION = re.compile(r"\\[a-zA-Z]|[\^_=]")


class Found(NamedTuple):
    body: str
    end: int
    display: bool


def formula_at(source: str, start: int) -> Found | None:
    """Find the formula whose opening delimiter is at `start`, if there is one."""
    if match := _DOUBLE_DOLLARS.match(source, start) or _BRACKETS.match(source, start):
        return Found(match[1], match.end(), display=True)
    if match := _PARENTHESES.match(source, start):
        return Found(match[1], match.end(), display=False)
    if match := _ENVIRONMENT.match(source, start):
        body = match[2]
        if "&" in body or "\\\\" in body:
            body = rf"\begin{{aligned}}{body}\end{{aligned}}"
        return Found(body, match.end(), display=True)
    if match := _DOLLARS.match(source, start):
        body, end = _LOST_BACKSLASH_T.sub(r"\\t", match[1] or match[2]), match.end()
        if dollars_mean_maths(body, source[start - 1 : start], source[end : end + 1]):
            return Found(body, end, display=False)
    return None


def dollars_mean_maths(body: str, before: str, after: str) -> bool:
    """Whether `$body$`, between these two characters, is a formula and not what lies between two prices."""
    if body.isspace():
        return False
    tight = body == body.strip()
    prose = " " in body or not body.isascii()
    prose = prose and _PROSE.search(_GROUP_OR_COMMAND.sub("0", body)) is not None
    starts_as_price = body.lstrip()[0].isdigit()
    if _NOTATION.search(body):
        return not prose or (tight and not (starts_as_price and after.isdigit())) or body[0] == "\\"
    if prose:
        return tight and not starts_as_price and not before.isdigit() and not after.isdigit()
    if starts_as_price:
        return not after.isdigit() and (tight or not after.isalnum())
    amounts = before.isdigit() and body[-1].isdigit()  # 5$, 20$
    variables = body[-1] in "/:" and after.isalpha()  # $HOME/$USER
    return not amounts and not variables and (tight or not after.isdigit())
