"""The sentence that says what a paper contributes, made to stand by itself in a list."""

import re
from collections.abc import Sequence

from papershelf.derive.sentences import without_section

LONGEST = 240
_SHORTEST_CUT = 70
_SENTENCES_READ = 30

_PROPOSING = frozenset(
    "propose proposes proposed proposing introduce introduces introduced introducing present presents "
    "presented presenting".split()
)
_CONTRIBUTING = frozenset(
    "develop develops developed developing argue argues contend posit advocate advocates describe describes "
    "described report reports reported".split()
)
_FINDING = frozenset(
    "show shows showed showing prove proves proving establish establishes establishing derive derives provide "
    "provides providing give gives design designed devise build construct characterize characterise identify "
    "identifies reveal reveals uncover discover formalize formulate".split()
)
_STUDYING = frozenset(
    "study studies studied investigate investigates investigated examine examines examined analyze analyzes "
    "analyse analyses analyzed analysed explore explores explored revisit revisits review reviews survey find "
    "found demonstrate demonstrates conduct conducted extend assess assessed compare compared aim aims aimed "
    "was sought".split()
)
_STRENGTH = {
    **dict.fromkeys(_STUDYING, 2.6),
    **dict.fromkeys(_FINDING, 3.0),
    **dict.fromkeys(_CONTRIBUTING, 3.8),
    **dict.fromkeys(_PROPOSING, 4.5),
}
_WORK = r"(?:position |present |current |short )?(?:paper|work|study|article|review|survey|note|thesis|report|research)"
_AUTHORS = re.compile(rf" (?:[Ww]e|[Tt]h(?:is|e present) {_WORK}|Our position|I) ((?:[\w-]+,? ){{1,3}})")
_BY_DOING = re.compile(r"\bby (?:\w+ly )?(\w+ing) ")
_AFTERTHOUGHT = re.compile(
    r"(?:Further|Moreover|Additionally|In addition|Finally|Second|Third|Next|Then|Last|Also|Empirically"
    r"|Experiment|Extensive)"
)
_VAGUE = re.compile(
    r" (?:this|these|such|that) (?:\w+ )?(?:gap|question|problem|issue|challenge|view|limitation)s?\b"
)
_PASSIVE = re.compile(r" (?:is|are) (?:proposed|presented|introduced|described|developed|reported)\b")
_OTHER_LANGUAGES = re.compile(
    r"提出|本文|本研究|提案|本稿|제안|\b(?:[Nn]ous (?:pr[oé]|montr|étudi)|[Cc]et(?:te)? (?:article|étude)|[Ww]ir "
    r"|[Dd]iese[rm]? (?:Arbeit|Beitrag|Studie|Artikel)|[Pp]roponemos|[Pp]resentamos|[Pp]ropomos|[Aa]presentamos"
    r"|[Ee]st[ea] (?:art[ií]|traba|estud)|[Qq]uesto (?:lavoro|articolo|studio)|предлага|В (?:данной )?(?:работе|статье))"
)
_AIMS = ("objective", "aim", "purpose", "goal", "目的")

_CONNECTIVE = re.compile(
    r"(?:(?:Here(?:in)?|Thus|Therefore|Hence|However|Instead|Consequently|Accordingly|Specifically|First(?:ly)?"
    r"|Further(?:more)?|Moreover|Additionally|Finally|Then|Next|Yet|But|So|Concretely|Surprisingly|Notably"
    r"|In (?:contrast|response|particular|addition|turn|doing so)|As (?:a result|such|a remedy)"
    rf"|In (?:this|our|the) {_WORK}|To(?:wards?)? th(?:is|at) end),? )+"
)
_MAIN_CLAUSE = re.compile(rf"(?:,| ) ?(?=(?:we|this {_WORK}) )")
_LEAD_IN = re.compile(
    r"(?:To|In|For|With|Towards?|Based|Buil[dt]\w*|As|Given|\w+ing|\w+ed|Driven|From|On|Under)\b"
)
_LOOKS_BACK = re.compile(
    r"\b(?:this|these|those|such|it|them|their|its|above|both|aforementioned|so|latter|our"
    r"|the (?:\w+ )?(?:gap|issue|problem|challenge|limitation)s?$)\b"
)
_FILLER = re.compile(r"(?<=^We )(?:therefore|thus|then|further|also|first|instead|hence|here) ")
_SOLVES_IT_BY = re.compile(
    rf"(We|This {_WORK}) (?:address|bridge|close|fill|tackle|resolve|overcome|solve|answer)e?s? (?:this|these|that|both)"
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
    return _shortened(_standing_alone(" ".join(sentence.split())))


def key_index(sentences: Sequence[str]) -> int:
    """Which of the sentences says most about the contribution. The first, when none says anything."""
    best, best_score, earlier_claims = 0, 0.0, 0
    for index, sentence in enumerate(sentences[:_SENTENCES_READ]):
        score = _claim(sentence)
        if score:
            score -= 0.45 * earlier_claims
            earlier_claims += 1
        if score > best_score:
            best, best_score = index, score
        if best_score >= _STRENGTH["propose"] - 0.45 * earlier_claims:
            break
    if best_score < _STRENGTH["propose"] - 1:
        for index, sentence in enumerate(sentences[:4]):
            label, rest = without_section(sentence)
            if rest and any(aim in label for aim in _AIMS):
                return index
    return best if best_score else _impersonal_claim(sentences[:_SENTENCES_READ])


def _claim(sentence: str) -> float:
    """How strongly the authors say here what they did; 0 if they do not speak."""
    if not (
        "e " in sentence
        and ("We " in sentence or " we " in sentence)
        or "his " in sentence
        or "Our p" in sentence
    ):
        return 0.0
    authors = _AUTHORS.search(" " + sentence)
    if not authors:
        return 0.0
    words = authors[1].split()
    score = max(_STRENGTH.get(word, 1.5) for word in words)
    if "position" in authors[0]:
        score = _STRENGTH["propose"]
    elif score < _STRENGTH["propose"]:
        if means := _BY_DOING.search(sentence):
            score = max(score, _STRENGTH.get(means[1], 0.0))
        elif " and propose " in sentence or " and introduce " in sentence:
            score = _STRENGTH["develop"]
        elif _VAGUE.search(sentence, authors.start()):
            score -= 1.2
    if words[0] in ("also", "further", "additionally") or _AFTERTHOUGHT.match(sentence):
        score -= 1.2
    return max(score - (len(sentence) < 45), 0.1)


def _impersonal_claim(sentences: Sequence[str]) -> int:
    for cue in (_PASSIVE, _OTHER_LANGUAGES):
        for index, sentence in enumerate(sentences):
            if cue.search(sentence):
                return index
    return next((n for n, sentence in enumerate(sentences) if len(without_section(sentence)[1]) > 20), 0)


def _standing_alone(sentence: str) -> str:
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
