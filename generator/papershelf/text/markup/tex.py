"""Reads what starts with a backslash, a brace or a dollar sign."""

import re
import unicodedata

from papershelf.text.autolinks import link_to, unescape_address
from papershelf.text.markup import tex_commands as commands
from papershelf.text.markup.cursor import Cursor
from papershelf.text.maths import mathml
from papershelf.text.maths.delimiters import GROUP, Found, formula_at
from papershelf.text.maths.macros import common_meaning
from papershelf.text.maths.styled_words import SIGNS, as_text
from papershelf.text.pieces import CODE, SUBSCRIPT, SUPERSCRIPT, Break, End, Formula, Start, Style, styled
from papershelf.text.whitespace import one_line

_NAME = re.compile(r"[a-zA-Z]+")
_SPACE = re.compile(" ")
_OPEN = re.compile(r" ?\{")
_EMPTY_GROUP = re.compile(r"\{\}")
_GROUP = re.compile(rf" ?({GROUP})")
_RAW_ARGUMENT = re.compile(r" ?\{((?:[^{}\n]|\{\\?\w*\})*+)\}")
_OPTION = re.compile(r"\*?\[([^\[\]\n]{0,100})\]")
_STAR = re.compile(r"\*(?=[{\[])")
_VERBATIM = re.compile(r"([|!+/])([^\n]{1,200}?)\1")
_MATHS_ARGUMENTS = re.compile(rf"(?:\[\w\])?(?:{GROUP}){{0,2}}(?:[_^](?:{GROUP}|\w(?!\w)))*")
_LETTER = r"\\[ij](?![a-zA-Z]) ?|[^\W\d_]"
_ACCENTED = re.compile(rf"\{{({_LETTER})\}}|({_LETTER})|\{{\}}")
_ACCENTED_AFTER_NAME = re.compile(rf" ?\{{({_LETTER})\}}|(?: |(?=\\))({_LETTER})")
_DIGIT = re.compile(r" ?([1-9])")
_CITATION = re.compile(r"[a-zA-Z]*cite[a-z]*|(?:eq|auto|c|C|page)?ref")
_DOUBLED = re.compile(r"\\(?=%|(?:emph|text(?:bf|it|tt)|url)\{)")
_LOST_LINE_END = re.compile(r"(?<=[.:!?] \\)n(?=[A-Z])|(?<=[.:!?]\\)n(?![a-z])")
_ONE_MARK = re.compile(r"\{([^\w\s{}\\$]?)\}")
_TEX_GROUP = re.compile(r"\{(?= ?\\[^{}]|\$|[A-Z][^{},|\n]*\}|[a-z][\w-]* [^{},|:=\n]*\})")
_LETTERS_GROUP = re.compile(r"\{\w+\}")


def read_dollar(cursor: Cursor) -> None:
    if not _read_formula(cursor):
        cursor.position += 1
        cursor.add("$")


def read_open_brace(cursor: Cursor) -> None:
    """Braces that only group, as in `{\\em a}` or `{B}ayes`, go. Those of `{0, 1}` or `{{ x }}` stay."""
    start = cursor.position
    before = cursor.at(start - 1)
    if mark := cursor.take(_ONE_MARK):
        cursor.add(mark[1])
        return
    letters = _LETTERS_GROUP.match(cursor.source, start)
    in_word = letters is not None and (before.isalpha() or cursor.at(letters.end()).isalpha())
    in_literal = before == "{" and cursor.groups[-1] == ["}"] and cursor.at(start + 1) != "\\"
    is_argument = (before == "{" and not in_literal) or (before == "}" and cursor.pieces[-2:-1] != ["}"])
    cursor.position += 1
    if is_argument or (not in_literal and (in_word or _TEX_GROUP.match(cursor.source, start))):
        cursor.groups.append([])
    else:
        cursor.add("{")
        cursor.groups.append(["}"])


def read_close_brace(cursor: Cursor) -> None:
    cursor.position += 1
    if len(cursor.groups) > 1:
        cursor.add(*cursor.groups.pop())
    elif cursor.at(cursor.position).isalnum():  # a stray one may be all that parts two words
        cursor.add(" ")


def read_script(cursor: Cursor) -> None:
    """Read `x^{2}` or `CO_{2}` outside a formula."""
    style = SUPERSCRIPT if cursor.at(cursor.position) == "^" else SUBSCRIPT
    cursor.position += 1
    _wrap(cursor, style)


def read_backslash(cursor: Cursor) -> None:
    if _read_formula(cursor):
        return
    start = cursor.position
    cursor.position += 1
    if cursor.take(_LOST_LINE_END):
        cursor.add(" ")
    elif name := cursor.take(_NAME):
        _read_command(cursor, name[0], start)
    elif not _DOUBLED.match(cursor.source, cursor.position):
        _read_escape(cursor)


def _read_escape(cursor: Cursor) -> None:
    character = cursor.source[cursor.position : cursor.position + 1]
    if character in commands.ESCAPES:
        cursor.position += 1
        cursor.add(commands.ESCAPES[character])
    elif character in commands.ACCENTS:
        cursor.position += 1
        if not _read_accent(cursor, character, _ACCENTED):
            cursor.add(character)
    else:
        cursor.add("\\")


def _read_accent(cursor: Cursor, name: str, argument: re.Pattern[str]) -> bool:
    match = cursor.take(argument)
    letter = (match[1] or match[2] or "").strip("\\ ") if match else ""
    if letter:
        cursor.add(unicodedata.normalize("NFC", letter + commands.ACCENTS[name]))
    return bool(letter)


def _read_command(cursor: Cursor, name: str, start: int) -> None:
    if name in commands.WRAPPERS:
        _wrap(cursor, commands.WRAPPERS[name])
    elif name in commands.DECLARATIONS:
        cursor.take(_SPACE)
        if style := commands.DECLARATIONS[name]:
            cursor.add(Start(style))
            cursor.groups[-1].insert(0, End(style))
    elif name in commands.LETTERS:
        cursor.take(_SPACE)
        cursor.add(commands.LETTERS[name])
    elif name in commands.SYMBOLS:
        cursor.add(commands.SYMBOLS[name])
    elif name in SIGNS:
        cursor.add(Formula(SIGNS[name], SIGNS[name], f"\\{name}"))
    elif name in commands.ENCLOSURES and cursor.take(_OPEN):
        opening, closing = commands.ENCLOSURES[name]
        cursor.add(opening)
        cursor.groups.append([closing])
    elif name in commands.SETTINGS:
        for pattern in (_STAR, _OPTION, _RAW_ARGUMENT):
            cursor.take(pattern)
        if name in ("textcolor", "colorbox", "texorpdfstring"):
            _wrap(cursor, None)
        elif name.endswith("space"):
            cursor.add(" ")
    elif not (
        (name in commands.ACCENTS and _read_accent(cursor, name, _ACCENTED_AFTER_NAME))
        or _read_structure(cursor, name)
        or _read_reference(cursor, name, start)
        or _read_undelimited_maths(cursor, name, start)
    ):
        _read_unknown(cursor, name, start)


def _wrap(cursor: Cursor, style: Style | None) -> None:
    if cursor.take(_OPEN):
        cursor.add(Start(style) if style else "")
        cursor.groups.append([End(style)] if style else [])


def _read_structure(cursor: Cursor, name: str) -> bool:
    if name == "par":
        cursor.add(Break.PARAGRAPH)
    elif name == "item":
        if label := cursor.take(_OPTION):
            cursor.add(Break.PARAGRAPH, *cursor.read_inner(label[1]), " ")
        elif cursor.lists and cursor.lists[-1] is not None:
            cursor.lists[-1] += 1
            cursor.add(Break.PARAGRAPH, f"{cursor.lists[-1]}. ")
        else:
            cursor.add(Break.BULLET)
    elif name in ("begin", "end") and (environment := cursor.take(_RAW_ARGUMENT)):
        if name == "begin":
            cursor.take(_OPTION)
            cursor.lists.append(0 if "enum" in environment[1] else None)
        elif cursor.lists:
            cursor.lists.pop()
        cursor.add(Break.PARAGRAPH)
    elif name == "romannumeral" and (digit := cursor.take(_DIGIT)):
        cursor.add(commands.ROMAN_NUMERALS[int(digit[1])])
    elif name == "verb" and (verbatim := cursor.take(_VERBATIM)):
        cursor.add(*styled(CODE, verbatim[2]))
    else:
        return False
    return True


def _read_reference(cursor: Cursor, name: str, start: int) -> bool:
    if name in ("url", "href", "hyperlink") and (argument := cursor.take(_RAW_ARGUMENT)):
        address = unescape_address(argument[1])
        link = link_to(address)
        if name != "url" and not cursor.take(_EMPTY_GROUP) and cursor.take(_OPEN):
            cursor.add(Start(link) if link else "")
            cursor.groups.append([End(link) if link else f" ({address})"])
        else:
            cursor.add(*(styled(link, address) if link else [address]))
        return True
    if _CITATION.fullmatch(name):
        cursor.take(_STAR)
        notes = [note[1] for _ in range(2) if (note := cursor.take(_OPTION))]
        keys = cursor.take(_RAW_ARGUMENT)
        before, after = ["", "", *notes][-2:]
        cited = ", ".join(key.strip() for key in keys[1].split(",")) if keys else name
        cursor.add(" " if cursor.at(start - 1).isalnum() else "", "[")
        cursor.add(*cursor.read_inner(f"{before} " if before else ""), cited)
        cursor.add(*cursor.read_inner(f", {after}" if after else ""), "]")
        return True
    return False


def _read_undelimited_maths(cursor: Cursor, name: str, start: int) -> bool:
    """Read an `\\alpha` or `\\mathcal{O}` whose dollar signs were forgotten or stripped."""
    if name == "ensuremath" and (argument := cursor.take(_GROUP)):
        _add_formula(cursor, Found(argument[1][1:-1], cursor.position, display=False), start)
        return True
    if not (mathml.is_maths_command(name) or (len(name) > 2 and common_meaning(name))):
        return False
    arguments = _MATHS_ARGUMENTS.match(cursor.source, cursor.position)
    end = arguments.end() if arguments else cursor.position
    body = cursor.source[start:end]
    if mathml.convert(body)[0] is None:
        return False
    _add_formula(cursor, Found(body, end, display=False), start)
    return True


def _read_unknown(cursor: Cursor, name: str, start: int) -> None:
    """Keep the words: the arguments if there are any, or else the command's own name."""
    if cursor.at(cursor.position) == "{" and not cursor.take(_EMPTY_GROUP):
        group = _GROUP.match(cursor.source, cursor.position)
        cursor.position += 1
        cursor.groups.append([" "] if group and cursor.at(group.end()) == "{" else [])
    elif cursor.at(start - 1).isalnum() or cursor.at(start - 1) == ":":  # train\test, C:\data
        cursor.add(f"\\{name}")
    else:
        cursor.add(name, mathml.unknown_command(name))


def _read_formula(cursor: Cursor) -> bool:
    found = formula_at(cursor.source, cursor.position)
    if found:
        _add_formula(cursor, found, cursor.position)
    return found is not None


def _add_formula(cursor: Cursor, found: Found, start: int) -> None:
    cursor.position = found.end
    in_word = cursor.at(start - 1).isalpha() or cursor.at(found.end).isalpha()
    margin = " " if found.display else ""
    text = as_text(found.body, in_word=in_word)
    formula, problems = (None, ()) if text else mathml.convert(found.body, display=found.display)
    if formula:  # once tidied, it may turn out to be words after all
        text = as_text(formula.tex, in_word=in_word)
    if text:
        shown = cursor.read_inner(text)
    else:
        shown = [formula] if formula else styled(CODE, one_line(cursor.source[start : found.end]))
    cursor.add(margin, *shown, margin, *problems)
