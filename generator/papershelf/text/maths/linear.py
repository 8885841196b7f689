"""Writes MathML as one readable line of Unicode, such as O(1/√R), n^(3/2), x₀ or ℝᵈ."""

import html
import re
import unicodedata
from enum import IntEnum
from typing import NamedTuple

_RAISED = dict(
    zip(
        "0123456789+−-=()abcdefghijklmnoprstuvwxyzABDEGHIJKLMNOPRTUVW⊤",
        "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᴬᴮᴰᴱᴳᴴᴵᴶᴷᴸᴹᴺᴼᴾᴿᵀᵁⱽᵂᵀ",
        strict=True,
    )
)
_LOWERED = dict(zip("0123456789+−-=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ", strict=True))
_ALREADY_RAISED = {"∘": "°", "⋆": "*"} | {
    mark: mark for mark in ("*", "**", "′", "″", "‴", "†", "‡", "°", "®", "™", "st", "nd", "rd", "th")
}
_ACCENTS = dict(
    zip(
        "˜~ˆ^¯‾\u0332_˙¨ˇ˘´`→",
        "\u0303\u0303\u0302\u0302\u0304\u0304\u0304\u0304\u0307\u0308\u030c\u0306\u0301\u0300\u20d7",
        strict=True,
    )
)
_RELATIONS = frozenset("=<>≤≥⩽⩾≠≈∼≃≅≡≪≫≲≳∝∈∉∋⊂⊆⊃⊇⊊→←↔⇒⇐⇔⟶⟹⟺↦≔≜≍⪯⪰≺≻∣")
_BINARY = frozenset("+−±∓×÷∪∩∧∨⊕⊗∖")
_OPENERS, _CLOSERS = frozenset("([{⟨⌈⌊"), frozenset(")]}⟩⌉⌋")
_BARS = frozenset("|‖")
_LARGE = frozenset("∑∏∫⋃⋂")
_APPLY = "\u2061"
_LEAVES = frozenset(("mi", "mn", "mo", "mtext"))

_TOKEN = re.compile(r"<(/?)(m\w+)([^>]*)>|<[^>]*>|([^<]+)")
_WORD = re.compile(r"[^\W\d]{2}")
_FONT_LETTERS = re.compile("[\U0001d400-\U0001d537\U0001d56c-\U0001d7d7\U0001d7e2-\U0001d7ffℬℰℱℋℐℒℳℛℯℊℴℎϵϕ]")
_PLAINER = str.maketrans(
    {"∗": "*", "⋅": "·", "∕": "/", "\xa0": " "} | dict.fromkeys("\ufe00\ufe01\u2062\u2063\u200b")
)


class _Binding(IntEnum):
    """How loosely a part holds together, which decides where it needs brackets."""

    SYMBOL = 0
    PRODUCT = 1
    FRACTION = 2
    SUM = 3


class _Part(NamedTuple):
    text: str
    binding: _Binding = _Binding.SYMBOL
    open_ended: bool = False
    """A letter straight after it would seem to belong to it, as in √n or x_θ."""


_NOTHING = _Part("")


def scripted(text: str, *, raised: bool) -> str:
    """Write `text` as a superscript or subscript, in small characters where Unicode has them all."""
    if raised and text in _ALREADY_RAISED:
        return _ALREADY_RAISED[text]
    small = _RAISED if raised else _LOWERED
    # A word stays in ordinary letters, so that it can be read and searched for.
    if all(character in small for character in text) and not _WORD.search(text):
        return "".join(small[character] for character in text)
    whole = (
        len(text) == 1
        or (text.isalpha() and not raised)
        or (text[0] == "(" and text.find(")") == len(text) - 1)
    )
    return ("^" if raised else "_") + (text if whole else f"({text})")


def to_unicode(mathml: str) -> str:
    stack: list[list[_Part]] = [[]]
    for closing, name, attributes, text in _TOKEN.findall(mathml):
        if text:
            stack[-1].append(_Part(html.unescape(text)))
        elif name == "mspace":
            if "width" in attributes:
                stack[-1].append(_Part(" "))
        elif closing:
            children = stack.pop()
            stack[-1].append(_element(name, children))
        elif name:
            stack.append([_NOTHING] if name == "mfrac" and 'linethickness="0' in attributes else [])
    text = _row(stack[0]).text.replace(_APPLY, "")
    return unicodedata.normalize("NFC", " ".join(text.split()).replace(": = ", " := "))


def _element(name: str, children: list[_Part]) -> _Part:
    if name in _LEAVES:
        text = "".join(child.text for child in children).translate(_PLAINER)
        return _Part(_FONT_LETTERS.sub(lambda letter: unicodedata.normalize("NFKC", letter[0]), text))
    match name, children:
        case "mfrac", [_, top, bottom]:  # drawn without a line
            return _Part(f"{top.text} choose {bottom.text}", _Binding.SUM)
        case "mfrac", [top, bottom]:
            return _Part(f"{_bracketed(top, _Binding.PRODUCT)}/{_bracketed(bottom)}", _Binding.FRACTION)
        case "msqrt", _:
            return _Part(f"√{_bracketed(_row(children))}", open_ended=True)
        case "mroot", [base, degree]:
            return _Part(f"{_script(degree, raised=True)}√{_bracketed(base)}", open_ended=True)
        case "mover", [base, mark] if mark.text in _ACCENTS or _is_combining(mark.text):
            accent = _ACCENTS.get(mark.text, mark.text)
            return base._replace(text=base.text[:1] + accent + base.text[1:]) if base.text else mark
        case "munder", [base, mark] if mark.text == "_" or _is_combining(mark.text):
            return base
        case "msub" | "munder", [base, below]:
            return _with_scripts(base, below, _NOTHING)
        case "msup" | "mover", [base, above]:
            return _with_scripts(base, _NOTHING, above)
        case "msubsup" | "munderover", [base, below, above]:
            return _with_scripts(base, below, above)
        case "mtr" | "mtable", _:
            cells = [child.text.strip() for child in children if child.text.strip()]
            return _Part((" " if name == "mtr" else "; ").join(cells), _Binding.SUM)
        case "mphantom", _:
            return _NOTHING
    return _row(children)


def _is_combining(text: str) -> bool:
    return len(text) == 1 and unicodedata.category(text) == "Mn"


def _bracketed(part: _Part, loosest: _Binding = _Binding.SYMBOL) -> str:
    return part.text.strip() if part.binding <= loosest else f"({part.text.strip()})"


def _script(part: _Part, *, raised: bool) -> str:
    return scripted(re.sub(r"(?<!\w) | (?!\w)", "", part.text.replace(_APPLY, "")), raised=raised)


def _with_scripts(base: _Part, below: _Part, above: _Part) -> _Part:
    scripts = _script(below, raised=False) + _script(above, raised=True)
    unbracketed = ("_" in scripts or "^" in scripts) and not scripts.endswith(")")
    text = _bracketed(base, _Binding.PRODUCT) + scripts
    return _Part(text, min(base.binding, _Binding.PRODUCT), unbracketed or base.text in _LARGE)


def _row(children: list[_Part]) -> _Part:
    parts = [child for child in children if child.text]
    if len(parts) == 1:
        return parts[0]
    texts: list[str] = []
    for index, part in enumerate(parts):
        before = parts[index - 1] if index else _NOTHING
        after = parts[index + 1] if index + 1 < len(parts) else _NOTHING
        text = part.text
        follows_operand = _ends_operand(before.text)
        if (text in _RELATIONS and before.text) or (text in _BINARY and follows_operand and after.text):
            text = f" {text} "
        elif text in (",", ";", ":") and not (before.text.isdigit() and _continues_number(text, after.text)):
            text += " "
        elif part.binding == _Binding.FRACTION and (
            follows_operand
            or before.text in (_APPLY, "/")
            or _starts_operand(after.text)
            or after.text == "/"
        ):
            text = f"({text})"
            parts[index] = _Part(text)
        elif follows_operand and (after.text == _APPLY or _is_applied(text)):
            text = f" {text}"
        if (before.open_ended or before.text == _APPLY) and (text[0].isalnum() or text[0] == "√"):
            text = f" {text}"
        texts.append(text)
    applied = len(parts) > 2 and parts[-2].text == _APPLY and parts[-1].text[-1] not in _CLOSERS
    open_ended = bool(parts) and (parts[-1].open_ended or (applied and not texts[-1].endswith(")")))
    return _Part("".join(texts), _binding(parts), open_ended)


def _is_applied(text: str) -> bool:
    """Whether `text` starts with a function's name, such as log."""
    name, applied, _ = text.partition(_APPLY)
    return bool(applied) and name[:2].isalpha()


def _ends_operand(text: str) -> bool:
    last = text[-1:]
    return (
        last.isalnum() or last in _CLOSERS or last in _BARS or last in tuple("*′!%∞⁾₎") or _is_combining(last)
    )


def _starts_operand(text: str) -> bool:
    first = text[:1]
    return first.isalnum() or first in _OPENERS or first in _LARGE or first == "√"


def _continues_number(mark: str, text: str) -> bool:
    return re.fullmatch(r"\d+" if mark == ":" else r"\d{3}(\.\d+)?", text) is not None


def _binding(parts: list[_Part]) -> _Binding:
    """Judge how loosely a row holds together by what lies outside all its brackets."""
    depth, outside, in_bars = 0, [], False
    for part in parts:
        in_bars ^= part.text[0] in _BARS and len(part.text.strip("|‖")) in (0, len(part.text) - 1)
        if part.text[0] in _CLOSERS:
            depth -= 1
        elif part.text in _OPENERS:
            depth += 1
            continue
        if depth <= 0 and not in_bars and part.text != " ":
            outside.append(part)
    if any(
        part.text in _RELATIONS or part.text in _BINARY or part.binding == _Binding.SUM for part in outside
    ):
        return _Binding.SUM
    if any(part.text == "/" or part.binding == _Binding.FRACTION for part in outside):
        return _Binding.FRACTION
    return (
        _Binding.PRODUCT if len(outside) > 1 else max((p.binding for p in outside), default=_Binding.SYMBOL)
    )
