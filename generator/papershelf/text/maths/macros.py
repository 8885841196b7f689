"""Expands TeX macros: the catalogue's, those that a text defines, and those that authors commonly assume."""

import re
import tomllib
from collections.abc import Mapping
from pathlib import Path

from papershelf.text.maths.delimiters import GROUP

_PASSES = 8
_GROWTH = 20
_COMMAND = re.compile(r"\\([a-zA-Z]+)|\\.", re.DOTALL)
_ARGUMENT = re.compile(rf" ?({GROUP}|\\[a-zA-Z]+|\\.|[^\s{{}}$\\])")
_PARAMETER = re.compile(r"(?<!\\)#([1-9])")
_ENDS_IN_COMMAND = re.compile(r"\\[a-zA-Z]+\Z")
_DEFINITION = re.compile(
    rf"\\(?:(?:re)?newcommand|providecommand|def)\*? ?\{{?\\([a-zA-Z]+)\}}?(?:\[\d\]|(?:#\d)*) ?({GROUP}) ?"
)
_ONLY_DEFINITIONS = re.compile(r"\$\$? ?\x00+\$\$?|\x00")

_TABLE = tomllib.loads(Path(__file__).with_name("common_macros.toml").read_text("utf-8"))
_COMMON: dict[str, str] = {name: rf"\operatorname{{{name}}}" for name in _TABLE["operators"].split()}
_COMMON |= {name: meaning for meaning, names in _TABLE["meanings"].items() for name in names.split()}
_LETTERS = [
    (re.compile(r"([RNZQCEF])\1?|bb([A-Z])|([A-Z])bb|(P)P"), "mathbb"),
    (re.compile(r"(?:c|cal|mc)([A-Z])|([A-Z])cal|cal(o)"), "mathcal"),
    (re.compile(r"(?:bf|b|v)([A-Za-z])|m([A-Z])|([A-Za-z])bf"), "mathbf"),
    (re.compile(r"([A-Za-z])"), "mathit"),
]


def common_meaning(name: str) -> str | None:
    """Give what authors nearly always define `\\name` to be."""
    if name in _COMMON:
        return _COMMON[name]
    for pattern, font in _LETTERS:
        if match := pattern.fullmatch(name):
            letter = "".join(match.groups(""))
            return rf"\{font}{{{letter.upper() if font == 'mathcal' else letter}}}"
    return None


def take_definitions(source: str) -> tuple[str, dict[str, str]]:
    """Give `source` without its `\\newcommand`s, and what they define."""
    defined = {match[1]: match[2][1:-1] for match in _DEFINITION.finditer(source)}
    return (_ONLY_DEFINITIONS.sub("", _DEFINITION.sub("\x00", source)) if defined else source), defined


def expand(source: str, macros: Mapping[str, str]) -> str | None:
    """Replace `macros` in `source`. The result is None if they never stop growing or using each other."""
    limit = 2000 + _GROWTH * len(source)
    for _ in range(_PASSES):
        expanded = _expand_once(source, macros, limit)
        if expanded is None or expanded == source:
            return expanded
        source = expanded
    return None


def _expand_once(source: str, macros: Mapping[str, str], limit: int) -> str | None:
    parts: list[str] = []
    position = size = 0
    for command in _COMMAND.finditer(source):
        if command.start() < position or command[1] not in macros:
            continue
        parts.append(source[position : command.start()])
        position = command.end()
        body = _PARAMETER.split(macros[command[1]])
        arguments: list[str] = []
        for _ in range(max(map(int, body[1::2]), default=0)):
            argument = _ARGUMENT.match(source, position)
            position = argument.end() if argument else position
            text = argument[1] if argument else ""
            arguments.append(text[1:-1] if text.startswith("{") else text)
        body[1::2] = [arguments[int(number) - 1] for number in body[1::2]]
        parts += body
        size += len(body) + sum(map(len, body))
        if size > limit:
            return None
    return _join([*parts, source[position:]])


def _join(parts: list[str]) -> str:
    """Keep a command's name from running into the letters after it."""
    joined = [""]
    for part in filter(None, parts):
        if part[0].isalpha() and _ENDS_IN_COMMAND.search(joined[-1]):
            joined.append(" ")
        joined.append(part)
    return "".join(joined)
