"""Keeps from math-core the formulas that would crash it or make it run for ever."""

import re

# math-core recurses on the native stack, and overflowing that kills the process.
# Every level of nesting takes one of these marks or a sign such as ∑, so their number bounds the depth.
_NESTING_MARKS = "\\{([^_"
_MOST_MARKS = 300
_MOST_CHARACTERS = 3000
_DEFINITION = re.compile(
    r"\\(?:[gex]?def|(?:future)?let|[a-zA-Z]*(?:[cC]ommand|environment|Operator))(?![a-zA-Z])"
)

_MOST_LOOSE_OPENERS = 8
_HIDDEN_OPENER = re.compile(r"\\(?:pod|pmod|bra|ket|braket)(?![a-zA-Z])")
_DELIMITER = r" ?(?:\\[a-zA-Z]+|\\?.)"
_OPENER = re.compile(
    rf"\\(?:left|right|middle|[bB]igg?[rm]?)(?![a-zA-Z]){_DELIMITER}"
    r"|(?:\\sqrt|\\x[a-z]{4,}|\\\\)\[(?=[^\[\]]*\])"
    rf"|(\\[bB]igg?l(?![a-zA-Z]){_DELIMITER}|\\\{{|[(\[⌈⌊⌜⌞⎰❲⟅⟦⟨⟪⟬⟮⦃⦅⦇⦉⦋⦍⦏⦑⦓⦕⦗⧘⧚⧼]"
    r"|\\(?:l+(?i:ang|brac|ceil|floor|group|moustache|paren|vert)|[ul]lcorner)[a-zA-Z]*)|\\."
)


def limit_passed(tex: str) -> str | None:
    """Say which limit `tex` is over, if any."""
    if _DEFINITION.search(tex):  # expanded inside math-core, its depth could not be checked
        return "it defines a command in a way that is not understood"
    if len(_HIDDEN_OPENER.findall(tex)) > _MOST_LOOSE_OPENERS:
        return f"it is over the limit of {_MOST_LOOSE_OPENERS} commands that bring their own brackets"
    signs = len(tex) - len(tex.encode("ascii", "ignore"))
    if len(tex) > _MOST_CHARACTERS or signs + sum(map(tex.count, _NESTING_MARKS)) > _MOST_MARKS:
        return f"it is over the limit of {_MOST_CHARACTERS:,} characters or {_MOST_MARKS} commands and signs"
    return None


def with_openers_grouped(tex: str) -> str:
    """Put each opening bracket in a group of its own, if there are many.

    math-core's time doubles with each bracket that has no partner, and it looks for none outside a group.
    """
    if sum(map(bool, _OPENER.findall(tex))) <= _MOST_LOOSE_OPENERS:
        return tex
    return _OPENER.sub(lambda match: "{" + match[1] + "{}}" if match[1] else match[0], tex)
