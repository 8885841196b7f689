"""The sentence that tells most about a paper beside its title, made to stand by itself in a list."""

import re
from collections.abc import Sequence

from papershelf.analyse.sentences.contribution import WORK
from papershelf.analyse.sentences.findings import finding_index, repetition
from papershelf.analyse.sentences.splitting import capitalised, without_section
from papershelf.text import abbreviations

LONGEST = 240
_SHORTEST_CUT = 70
_TOO_SHORT_ALONE = 75
_ECHO, _REPETITIOUS = 0.2, 0.5

_CONNECTIVE = re.compile(
    r"(?:(?:Here(?:in)?|Thus|Therefore|Hence|However|Instead|Consequently|Accordingly|Specifically"
    r"|First(?:ly)?|Further(?:more)?|Moreover|Additionally|Finally|Then|Next|Yet|But|So|Concretely"
    r"|Surprisingly|Notably|Importantly|Crucially|Empirically|Overall|Collectively|Taken together"
    r"|In (?:contrast|response|particular|addition|turn|doing so|conclusion|summary)"
    r"|As (?:a result|such|a remedy)"
    rf"|In (?:this|our|the) {WORK}|To(?:wards?)? th(?:is|at) end),? )+"
)
_MAIN_CLAUSE = re.compile(rf" (?:we|this {WORK}) ")
_LEAD_IN = re.compile(
    r"(?:To|In|For|With|Within|Towards?|Buil[dt]\w*|As|Given|\w+ing|\w+ed|Driven|From|On|Under|By|Since"
    r"|While|Unlike|Although|Through)\b"
)
_DISPENSABLE = re.compile(r"(?:Motivated|Inspired|Buil[dt]|Based|Guided|Driven|Informed|(?:More )?\w+ly,)")
_LOOKS_BACK = re.compile(
    r"\b(?:th(?:is|ese|ose|em|eir)|such|its?|above|both|aforementioned|so|latter|our"
    r"|the (?:\w+ )?(?:gap|issue|problem|challenge|limitation)s?,?$)\b"
)
_EVIDENCE = re.compile(
    r"(?:[\w-]+ ){0,3}(?i:experiments|results|evaluations?|findings)\b[^;:]{0,140}? (?:show|demonstrat"
    r"|indicat|confirm|reveal|suggest)\w{0,3} that,? "
    r"(?=[^,]{12})(?!th(?:is|ese|ey|eir) |its? )(?!.* and that )"
    r"|Our (?:experiments|results) (?:reveal|show) [^:]{60,}: (?=[A-Za-z].{40})"
)
"""The "Extensive experiments show that" before a result."""
_LEANING = re.compile(r"^(?:This|These|Such|They|\()|https?:")
_FILLER = re.compile(r"\AWe (?:therefore|thus|then|further|also|first|instead|hence|here) ")
_SOLVES_IT_BY = re.compile(
    rf"(We|This {WORK}) (?:address|bridge|close|fill|tackle|resolve|overcome|solve|answer)e?s? (?:this|these"
    rf"|that|both)"
    r"(?: [\w-]+){0,2} (?:by (propos|introduc|present|develop|provid|establish|show|prov|deriv|design)ing"
    r"|with) "
)
_SECOND_GERUND = re.compile(r" and (?:by )?(?:\w+ly )?\w+ing (?:a|an|the|that|it|its) ")
_PLAIN_ENDINGS = ("ing", "ed", "tion", "ment", "al", "ive", "ic", "large", "deep", "graph")
_SILENT_E = frozenset({"propos", "introduc", "provid", "prov", "deriv"})
_ASIDE = re.compile(r" \((?:e\.g\.|i\.e\.|see |cf\.|https?:)[^()]{0,200}\)")
_ABBREVIATION = re.compile(r" (?:(an?) )?([A-Z]{2,6}s?)(?=[ ,.;:])")
_CLAUSE_BOUNDARY = re.compile(
    r"[;:] |[；，]| ?— ?| – |, (?=(?:which|where|while|whereas|but|thereby|thus|so|without|such as|including"
    r"|\w+ly \w+ing|\w{3,}ing|and (?:we|then|thus|show|prove|\w+ (?:a|an|the|that|it|its))) )"
)
_PHRASE_BOUNDARY = re.compile(
    r",? (?=by \(|(?:while|whereas|without|via|through|using|by \w+ing|so that|in order to|which|such as"
    r"|rather than|across|under|including"
    r"|and (?:derive|establish|prove|show)|to (?:enable|improve|achieve|address|ensure|reduce|capture)"
    r"|and \w{3,}[^s\W]s (?:a|an|the|it|them)) )"
)
_LAST_BOUNDARY = re.compile(
    r", (?=(?:an?|the) )|(?<!ed) (?=(?:for \w+ing|that (?:\w+ly )?\w+[^s\W]s|based on) )"
)
_UNFINISHED = re.compile(
    r" (?:including|follows|not|namely|that|of|to|for|in|on|and|or|is|are|the|an?|\w+ly"
    r"|(?:novel|new) \w+|(?:two|three|four|following)(?: [\w-]+){1,3})$"
)


def key_sentence(sentences: Sequence[str], claim: int, title: str, *, is_headline: bool) -> str:
    """The sentence to show under `title`; empty only if there are none. `claim` is the contribution's index.

    A headline is made of the contribution, so it is followed by the result. A real title is followed by the
    contribution, unless that would say little more.
    """
    if not sentences:
        return ""
    repeats = repetition(sentences[claim], title) >= (_ECHO if is_headline else _REPETITIOUS)
    if (is_headline or repeats) and (index := finding_index(sentences, claim, title)) is not None:
        return _for_a_list(sentences, index, title)
    return _for_a_list(
        sentences, claim + 1 if repeats and _can_follow(sentences[claim + 1 :]) else claim, title
    )


def _can_follow(rest: Sequence[str]) -> bool:
    return bool(rest) and len(rest[0]) > _SHORTEST_CUT and not _LEANING.search(rest[0])


def _for_a_list(sentences: Sequence[str], index: int, title: str) -> str:
    sentence = standing_alone(" ".join((without_section(sentences[index])[1] or sentences[0]).split()))
    if evidence := _EVIDENCE.match(sentence):
        sentence = capitalised(sentence[evidence.end() :])
    if index and len(sentence) < LONGEST:
        sentence = _spelled_out(sentence, " ".join(sentences[:index]), title)
    if len(sentence) < _TOO_SHORT_ALONE and sentence.startswith("We ") and index + 1 < len(sentences):
        label, sequel = without_section(sentences[index + 1])
        both = _shortened(" ".join([sentence, *sequel.split()]))
        if not label and not both.endswith("…"):
            return both
    return _shortened(sentence)


def standing_alone(sentence: str) -> str:
    """Without the opening words that lean on the sentences before it."""
    rest = _without_connective(sentence)
    if not rest.startswith(("we ", "We ")) and (clause := _MAIN_CLAUSE.search(rest, 0, LONGEST)):
        lead_in = rest[: clause.start()]
        is_detachable = lead_in.endswith((",", ":", ", so")) or (_LEAD_IN.match(rest) and "," not in lead_in)
        if is_detachable and (len(rest) > LONGEST or _DISPENSABLE.match(rest) or _LOOKS_BACK.search(lead_in)):
            rest = rest[clause.start() + 1 :]
    return _FILLER.sub("We ", _without_detour(rest if rest == sentence else capitalised(rest)), count=1)


def _without_connective(sentence: str) -> str:
    connective = _CONNECTIVE.match(sentence)
    if connective and (connective[0].endswith(", ") or sentence.startswith("we ", connective.end())):
        return sentence[connective.end() :]
    return sentence


def _without_detour(sentence: str) -> str:
    """From "We close this gap by proposing X": "We propose X"."""
    detour = _SOLVES_IT_BY.match(sentence)
    if not detour or _SECOND_GERUND.search(sentence, detour.end()):
        return sentence
    stem = detour[2] or "propos"
    verb = stem + "e" * (stem in _SILENT_E)
    if detour[1] != "We":
        verb += "es" if verb.endswith("sh") else "s"
    return f"{detour[1]} {verb} {sentence[detour.end() :]}"


def _spelled_out(sentence: str, earlier: str, title: str) -> str:
    """With the long form of the first abbreviation that the `earlier` sentences define and `title` lacks."""
    for use in _ABBREVIATION.finditer(sentence):
        short = use[2].removesuffix("s")
        at = (
            -1
            if short in abbreviations.HOUSEHOLD or short in title
            else max(earlier.find(f"({short})"), earlier.find(f"({short}s)"))
        )
        if at < 0:
            continue
        definition = earlier[max(0, at - 120) : at + len(short) + 3]
        long = abbreviations.long_form(use[2], abbreviations.extract(definition)[1])
        if not long or len(sentence) + len(long) - len(use[2]) >= LONGEST:
            continue
        if long[0].isupper() and long[1:].islower():
            # Its capital may only have opened a sentence, or may be a name's.
            first = long.partition(" ")[0].lower()
            if not ("-" in first or first.endswith(_PLAIN_ENDINGS) or first in earlier + sentence):
                continue
            long = long.lower()
        article = f"{'an' if long[0] in 'aeioAEIO' else 'a'} " if use[1] else ""
        return f"{sentence[: use.start()]} {article}{long}{sentence[use.end() :]}"
    return sentence


def _shortened(sentence: str) -> str:
    if len(sentence) > LONGEST:
        sentence = _ASIDE.sub("", sentence)
    if len(sentence) <= LONGEST:
        return sentence
    for boundary in (_CLAUSE_BOUNDARY, _PHRASE_BOUNDARY, _LAST_BOUNDARY):
        for cut in reversed(list(boundary.finditer(sentence, _SHORTEST_CUT, LONGEST + 20))):
            head = sentence[: cut.start()]
            if len(head) < LONGEST and _is_whole(head):
                return head + ("。" if cut[0] in "；，" else ".")
    head = sentence[: LONGEST - 1]
    return (head.rpartition(" ")[0] if " " in head[_SHORTEST_CUT:] else head).rstrip(",;:") + "…"


def _is_whole(head: str) -> bool:
    """Whether a sentence cut here has its brackets closed, no list half told, and its main clause begun."""
    if head.count("(") != head.count(")") or head.count("“") != head.count("”") or head.count("—") % 2:
        return False
    if "(i)" in head or "(1)" in head or "(a)" in head or _UNFINISHED.search(head, len(head) - 60):
        return False
    last = head.rpartition(". ")[2]
    return len(last) > _SHORTEST_CUT / 2 and (" we " in last or not _LEAD_IN.match(last))
