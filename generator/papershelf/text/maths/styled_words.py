"""Recognises formulas that are really words or numbers, such as `$\\textbf{Name}$` and `$83.6\\%$`."""

import re

from papershelf.text.maths.delimiters import GROUP

SIGNS = {
    "times": "×",
    "pm": "±",
    "sim": "∼",
    "approx": "≈",
    "to": "→",
    "rightarrow": "→",
    "leftarrow": "←",
    "leftrightarrow": "↔",
    "uparrow": "↑",
    "downarrow": "↓",
}
"""These signs are set in the text's own font."""

_FONTS = {
    "mathbf": "textbf",
    "boldsymbol": "textbf",
    "bm": "textbf",
    "mathit": "textit",
    "mathtt": "texttt",
    "mathsf": "textsf",
    "mathrm": "textrm",
    "operatorname": "textrm",
    "underline": "underline",
}
_FONT_NAMES = "|".join(_FONTS)
_FONT = re.compile(rf"\\({_FONT_NAMES})(?![a-zA-Z])")
_SIGN = rf"\\(?:{'|'.join(SIGNS)})(?![a-zA-Z])"
_TEXT = rf"\\(?:text(?:bf|it|tt|sc|sf|rm|normal)?|emph|mbox|url) ?{GROUP}"
_TEXT_SYMBOL = r"\\text(?:less|greater|e[mn]dash|asciitilde|degree|times|mu|trademark|registered)(?![a-zA-Z])"
_NAME = rf"(?:[a-zA-Z][a-zA-Z\d -]++|\d)(?:[a-zA-Z\d .,+-]|\\%|{_SIGN})*+"
_POWER = r"\^(?:\d|\{\d+\})"
_WORDS = re.compile(
    rf"(?:{_TEXT}|{_TEXT_SYMBOL}|\\(?:{_FONT_NAMES}) ?\{{(?:{_TEXT}|{_NAME})\}}"
    rf"|{_SIGN}|[\d.,% ]|\\[%,$ ]|\{{,\}}|{_POWER})++"
)
_DECLARED = re.compile(r"\{?\\(?:bf|it|em|tt|sc|sf|rm) [a-zA-Z][a-zA-Z\d -]++\}?")
_ONE_LETTER = re.compile(rf"(?:\\(?:{_FONT_NAMES}|text(?:bf|it)?)\{{){{1,3}}[a-zA-Z]\}}{{1,3}}")
_DIGIT_POWER = re.compile(rf"{GROUP}|\^(\d)")


def as_text(body: str, *, in_word: bool) -> str | None:
    """Give `body` as text-mode TeX if nothing in it needs a formula. `in_word` says that letters touch it."""
    body = body.strip()
    if _DECLARED.fullmatch(body):
        return body
    if not (_WORDS.fullmatch(body) or (in_word and _ONE_LETTER.fullmatch(body))):
        return None
    body = _DIGIT_POWER.sub(lambda match: f"^{{{match[1]}}}" if match[1] else match[0], body)
    return _FONT.sub(lambda font: f"\\{_FONTS[font[1]]}", body)
