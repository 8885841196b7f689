"""The sentence that says what a paper contributes, made to stand by itself in a list."""

import re
from collections.abc import Sequence

from papershelf.derive.contribution import WORK, key_index
from papershelf.derive.sentences import without_section

LONGEST = 240
_SHORTEST_CUT = 70

_CONNECTIVE = re.compile(
    r"(?:(?:Here(?:in)?|Thus|Therefore|Hence|However|Instead|Consequently|Accordingly|Specifically|First(?:ly)?"
    r"|Further(?:more)?|Moreover|Additionally|Finally|Then|Next|Yet|But|So|Concretely|Surprisingly|Notably"
    r"|In (?:contrast|response|particular|addition|turn|doing so|conclusion|summary)|As (?:a result|such|a remedy)"
    rf"|In (?:this|our|the) {WORK}|To(?:wards?)? th(?:is|at) end),? )+"
)
_MAIN_CLAUSE = re.compile(rf"(?:,| ) ?(?=(?:we|this {WORK}) )")
_LEAD_IN = re.compile(
    r"(?:To|In|For|With|Towards?|Based|Buil[dt]\w*|As|Given|\w+ing|\w+ed|Driven|From|On|Under)\b"
)
_LOOKS_BACK = re.compile(
    r"\b(?:this|these|those|such|it|them|their|its|above|both|aforementioned|so|latter|our"
    r"|the (?:\w+ )?(?:gap|issue|problem|challenge|limitation)s?$)\b"
)
_FILLER = re.compile(r"(?<=^We )(?:therefore|thus|then|further|also|first|instead|hence|here) ")
_SOLVES_IT_BY = re.compile(
    rf"(We|This {WORK}) (?:address|bridge|close|fill|tackle|resolve|overcome|solve|answer)e?s? (?:this|these|that|both)"
    r"(?: [\w-]+){0,2} (?:by (propos|introduc|present|develop|provid|establish|show|prov|deriv|design)ing|with) "
)
_SILENT_E = frozenset({"propos", "introduc", "provid", "prov", "deriv"})
_ASIDE = re.compile(r" \((?:e\.g\.|i\.e\.|see |cf\.|https?:)[^()]{0,200}\)")
_CLAUSE_BOUNDARY = re.compile(
    r"[;:] |[；，]| ?— ?| – |, (?=(?:which|where|while|whereas|with|but|thereby|thus|so|without|such as|including"
    r"|\w+ly \w+ing|\w{3,}ing|and (?:we|then|thus|show|prove|\w+ (?:a|an|the|that|it|its)))\b)"
)
_PHRASE_BOUNDARY = re.compile(
    r",? (?=(?:while|whereas|without|via|through|using|by \w+ing|so that|in order to|which|such as|rather than"
    r"|when|where|across|under|to (?:enable|improve|achieve|address|ensure|reduce|capture)"
    r"|and \w{3,}[^s\W]s (?:a|an|the|it|them))\b)"
)


def key_sentence(sentences: Sequence[str]) -> str:
    """The key sentence among an abstract's `sentences`; empty only if there are none."""
    if not sentences:
        return ""
    sentence = without_section(sentences[key_index(sentences)])[1] or sentences[0]
    return _shortened(standing_alone(" ".join(sentence.split())))


def standing_alone(sentence: str) -> str:
    """Without the opening words that lean on the sentences before it."""
    rest = _without_connective(sentence)
    if _LEAD_IN.match(rest) and (clause := _MAIN_CLAUSE.search(rest, 0, LONGEST)):
        lead_in = rest[: clause.start()]
        if _LOOKS_BACK.search(lead_in) or len(rest) > LONGEST:
            rest = rest[clause.end() :]
    if rest != sentence and rest.split(" ", 1)[0].islower():
        rest = rest[0].upper() + rest[1:]
    if solved := _SOLVES_IT_BY.match(rest):
        stem = solved[2] or "propos"
        verb = stem + "e" * (stem in _SILENT_E)
        if solved[1] != "We":
            verb += "es" if verb.endswith("sh") else "s"
        if "ing " not in rest[solved.end() :].partition(" and ")[2][:16]:
            rest = f"{solved[1]} {verb} {rest[solved.end() :]}"
    return _FILLER.sub("", rest[:20]) + rest[20:]


def _without_connective(sentence: str) -> str:
    connective = _CONNECTIVE.match(sentence)
    if connective and (connective[0].endswith(", ") or sentence.startswith("we ", connective.end())):
        return sentence[connective.end() :]
    return sentence


def _shortened(sentence: str) -> str:
    if len(sentence) > LONGEST:
        sentence = _ASIDE.sub("", sentence)
    if len(sentence) <= LONGEST:
        return sentence
    for boundary in (_CLAUSE_BOUNDARY, _PHRASE_BOUNDARY):
        for cut in reversed(list(boundary.finditer(sentence, _SHORTEST_CUT, LONGEST + 20))):
            head = sentence[: cut.start()]
            if len(head) < LONGEST and _is_whole(head):
                return head + ("。" if cut[0] in "；，" else ".")
    head = sentence[: LONGEST - 1]
    return (head.rpartition(" ")[0] if " " in head[_SHORTEST_CUT:] else head).rstrip(",;:") + "…"


def _is_whole(head: str) -> bool:
    """Whether a sentence cut here has its brackets closed and its main clause begun."""
    if head.count("(") != head.count(")") or head.count("“") != head.count("”") or head.count("—") % 2:
        return False
    return head.startswith(("We ", "This ")) or " we " in head or not _LEAD_IN.match(head)
