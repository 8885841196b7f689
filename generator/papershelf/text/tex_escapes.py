"""Escapes plain text for a BibTeX field, and unescapes a field that is read.

`escape_tex` spells each character in a way that `from_bibtex` cannot take for Zotero's escaped
markup, so that our own exports read back as the same text.
"""

import re

from papershelf.text.maths.delimiters import dollars_mean_maths, formula_at

_ESCAPED = {
    "\\": r"\textbackslash{}",
    "{": r"\textbraceleft{}",  # BibTeX would count \{ as a brace
    "}": r"\textbraceright{}",
    "^": r"\textasciicircum{}",
    "~": r"\textasciitilde{}",
    "`": r"\textasciigrave{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "$": r"\textdollar{}",
    "*": "{*}",
    "-": "-{}",
    "'": "'{}",
    "]": "]{}",
    "&amp": r"\&{}amp",
}
_SPECIAL = re.compile(r"\\|\{|\}|\^|~|`|<|>|%|#|_|&(?:amp)?|\$\d?|\*(?! )|-(?=-)|'(?=')|\](?=\()")

_ZOTERO_ESCAPES = {
    r"{\textbackslash}": "\\",
    r"{\textasciicircum}": "^",
    r"{\textasciitilde}": "~",
    r"{\textless}": "<",
    r"{\textgreater}": ">",
    r"{\textbar}": "|",
    r"\^{}": "^",
} | {f"\\{character}": character for character in "{}_%&#"}
_ZOTERO_ESCAPE = "|".join(map(re.escape, _ZOTERO_ESCAPES))
_ZOTERO_MATHS = re.compile(rf"\\\$((?:{_ZOTERO_ESCAPE}|[^\\$\n])++)\\\$")
_ZOTERO_COMMAND = re.compile(
    r"\{\\textbackslash\}(?:([a-zA-Z]+)\\\{((?:[^\\{}]|\\[_%&#]|\{\w*\})*+)\\\}|(?=\\%))"
)
_TOKEN = re.compile(
    r"(?P<address>\\(?:url|href)\{[^{}]*+\})"
    r"|(?P<command>\\[a-zA-Z]++(?:\*?\[[^\[\]{}]*+\])* ?|\\[\"'`^~=.]|[_^])"
    r"|\\.|\{[^\w\s{}\\$]?\}|[{}$]"
)


def escape_tex(text: str) -> str:
    """Make plain text safe between the braces of a BibTeX field."""
    return _SPECIAL.sub(lambda special: _ESCAPED.get(special[0]) or f"\\{special[0]}", text)


def from_bibtex(value: str) -> str:
    """Drop the protective braces of a BibTeX field, and restore the markup that Zotero escapes."""
    value = _ZOTERO_COMMAND.sub(lambda m: f"\\{m[1]}{{{m[2]}}}" if m[1] else "", value)
    value = value.replace(r"\&amp;", r"\&")
    parts: list[str] = []
    closers: list[tuple[str, bool]] = []  # for each open brace: what its end leaves, and if it is an argument
    position, argument_at = 0, -1
    while token := _TOKEN.search(value, position):
        parts.append(value[position : token.start()])
        text, end = _maths_at(value, token.start()) or (token[0], token.end())
        if text == "{":
            is_argument = token.start() == argument_at
            kept = is_argument or value.startswith("\\", end)
            closers.append(("}" if kept else "", is_argument))
            text = "{" if kept else ""
        elif text == "}" and closers:
            text, was_argument = closers.pop()
            if not text and token.start() == argument_at:
                text = "{}"  # the brace ended a command's name
            argument_at = end if was_argument else -1
        elif token.lastgroup:
            argument_at = end
        parts.append(text)
        position = end
    source = "".join([*parts, value[position:]])
    return source.replace(r"{\textless}", "<").replace(r"{\textgreater}", ">").strip()


def _maths_at(value: str, start: int) -> tuple[str, int] | None:
    if found := formula_at(value, start):
        return value[start : found.end], found.end
    if escaped := _ZOTERO_MATHS.match(value, start):
        body = re.sub(_ZOTERO_ESCAPE, lambda escape: _ZOTERO_ESCAPES[escape[0]], escaped[1])
        before, after = value[start - 1 : start], value[escaped.end() : escaped.end() + 1]
        if ("\\" in body or not after.isdigit()) and dollars_mean_maths(body, before, after):
            return f"${body}$", escaped.end()
    return None
