"""An abstract made ready for the grammar: abbreviations known, the coined name found, sentences tagged."""

import re

from papershelf.derive import sentences
from papershelf.derive.headlines import abbreviations, lexicon, names
from papershelf.derive.headlines.tagging import Sentence, tagged
from papershelf.derive.headlines.tags import JOINER
from papershelf.derive.headlines.wording import lower_term
from papershelf.derive.headlines.words import ARTEFACTS
from papershelf.derive.contribution import key_index

_TERM_IN_CAPITALS = re.compile(r" [a-z]*-?[A-Z][\w–-]*(?: (?:(?:of|and|with|for) )?[A-Z][\w–-]*)*")
_ADDRESS_OR_RANK = re.compile(
    r"https?://\S*[^\s.,)]|,? (?:gen\. (?:et|&) )?(?:sp|gen)\. nov\.| n\. (?:sp|gen)\."
)
_POSITION = re.compile(r"position(?: paper| is\b| that)")
_LETTERS = re.compile(r"[a-z]+")
_CONCLUDING = ("conclusion", "interpretation", "In conclusion,")
_OPENS_A_PLACE = frozenset({"the", "in", "of", "from", "at", "on", "and", "across"})


class Abstract:
    def __init__(self, text: str) -> None:
        self.text = " ".join(_ADDRESS_OR_RANK.sub("", text).replace("‑", "-").replace("‐", "-").split())
        reduced, long_forms = abbreviations.extract(self.text)
        labelled = sentences.split(reduced)
        self.key = key_index(labelled)
        sections = [sentences.without_section(sentence) for sentence in labelled]
        self.sentences = [sentence for _, sentence in sections]
        self.conclusion = next(
            (n for n, (label, text) in enumerate(sections) if (label or text).startswith(_CONCLUDING)), None
        )
        self.takes_position = _POSITION.search(self.sentences[self.key]) is not None
        self.name = "" if self.takes_position else names.coined_name(self.sentences, self.key, long_forms)
        if self.name not in self.sentences[self.key]:
            self.key = next(n for n, sentence in enumerate(self.sentences) if self.name in sentence)
        self.long_forms = long_forms
        self.name_token = self.name.replace(" ", JOINER)
        self._tagged: dict[int, Sentence] = {}
        self._spelled: dict[str, str] = {}

    def sentence(self, index: int) -> Sentence:
        if index not in self._tagged:
            text = self.sentences[index]
            if self.name != self.name_token:
                text = text.replace(self.name, self.name_token)
            self._tagged[index] = tagged(self._in_lower_case(text), self.name_token)
        return self._tagged[index]

    def spelled_out(self, word: str) -> str:
        """The long form of an abbreviation that the abstract defines, in the same number; else `word`."""
        if word.islower():
            return word
        if word not in self._spelled:
            self._spelled[word] = lower_term(long, self.text) if (long := self._long_form(word)) else word
        return self._spelled[word]

    def _long_form(self, word: str) -> str:
        if word in self.long_forms:
            return self.long_forms[word]
        if plural := self.long_forms.get(word + "s"):
            return re.sub(r"(?<=ss)es$|s$", "", re.sub(r"ies$", "y", plural))
        if singular := self.long_forms.get(word.removesuffix("s")):
            return re.sub(r"(?<=[^aeo])y$", "ie", re.sub(r"ss$", "sse", singular)).removesuffix("s") + "s"
        return ""

    def _in_lower_case(self, text: str) -> str:
        """Without the capitals that only open the sentence or dress up a term."""
        first, space, rest = _TERM_IN_CAPITALS.sub(self._term, " " + text)[1:].partition(" ")
        if first.rstrip(",:") != self.name_token and (first == "A" or first.partition("-")[0][1:].islower()):
            first = "a" if first == "A" else lower_term(first, self.text)
        return first + space + rest

    def _term(self, term: re.Match[str]) -> str:
        words = term[0].split()
        if self.name_token.partition(JOINER)[0] in words:
            return term[0]
        if len(words) == 1 and "-" not in term[0]:
            lower = words[0].lower()
            spells_a_name = words[0][0].islower() or (
                not words[0].isupper() and lexicon.tag_of(lower) in "VvZGJR"
            )
            is_plain = (spells_a_name and lexicon.is_listed(lower)) or (
                words[0].istitle() and f" {lower} " in self.text
            )
            return term[0].lower() if is_plain and len(lower) > 3 else term[0]
        previous = term.string[max(0, term.start() - 8) : term.start()].rpartition(" ")[2]
        head = words[-1].rpartition("-")[2].lower()
        technical = head in ARTEFACTS or lexicon.follows("for", head)
        is_place = previous.lower() in _OPENS_A_PLACE or words[0].lower() in _OPENS_A_PLACE
        is_plain = all(lexicon.is_listed(part) for part in _LETTERS.findall(term[0].lower()))
        is_term = (technical and is_plain) if is_place else (technical or is_plain or len(words) == 1)
        return lower_term(term[0], self.text) if is_term else term[0]
