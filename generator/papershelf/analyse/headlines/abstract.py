"""An abstract made ready for the grammar: abbreviations known, the coined name found, sentences tagged."""

import re

from papershelf.analyse.headlines import coined_names, dictionary
from papershelf.analyse.headlines.casing import lower_sentence, lower_term
from papershelf.analyse.headlines.parts_of_speech import JOINER
from papershelf.analyse.headlines.tagger import Sentence, tagged
from papershelf.analyse.sentences import splitting
from papershelf.analyse.sentences.contribution import key_index
from papershelf.text import abbreviations

_ADDRESS = re.compile(r"https?://\S*[^\s.,)]")
_NEW_TAXON = re.compile(r",? (?:gen\. (?:et|&) )?(?:sp|gen)\. nov\.")
_POSITION = re.compile(r"position(?: paper| is\b| that)")
_TOO_FEW_LETTERS = 2
_CONCLUDING = ("conclusion", "interpretation", "In conclusion,")


class Abstract:
    def __init__(self, text: str) -> None:
        self.text = _cleaned(text)
        reduced, self.long_forms = abbreviations.extract(self.text)
        labelled = splitting.split(reduced) or [""]
        sections = [splitting.without_section(sentence) for sentence in labelled]
        self.sentences = [sentence for _, sentence in sections]
        self.key = key_index(labelled)
        """The index of the sentence that introduces the name, or else of the key sentence."""
        self.conclusion = next(
            (n for n, (label, text) in enumerate(sections) if (label or text).startswith(_CONCLUDING)), None
        )
        self.takes_position = _POSITION.search(self.sentences[self.key]) is not None
        self.name = (
            "" if self.takes_position else coined_names.coined_name(self.sentences, self.key, self.long_forms)
        )
        if len(self.name) <= _TOO_FEW_LETTERS and self.name in self.long_forms:
            self._name_in_full()
        self.name_token = self.name.replace(" ", JOINER)
        if self.name not in self.sentences[self.key]:
            self.key = next(n for n, sentence in enumerate(self.sentences) if self.name in sentence)
        self._tagged: dict[int, Sentence] = {}
        self._spelled: dict[str, str] = {}

    def _name_in_full(self) -> None:
        """Two letters name nothing: "Slow Cooling (SC)" is "Slow Cooling", and a mere term is no name."""
        short = re.compile(rf"(?<![\w-]){re.escape(self.name)}(?![\w-])")
        full = self.long_forms[self.name]
        is_described = f"{self.name}, a" in self.sentences[self.key]
        if full.islower() or (dictionary.is_well_known(self.name) and not is_described):
            self.name = ""
        elif any(map(short.search, self.sentences)):
            self.name = full
            self.sentences = [short.sub(lambda _: full, sentence) for sentence in self.sentences]

    def sentence(self, index: int) -> Sentence:
        """Tagged when first asked for: most sentences never are."""
        if index not in self._tagged:
            text = self.sentences[index].replace(self.name, self.name_token)
            self._tagged[index] = tagged(lower_sentence(text, self.name_token, self.text), self.name_token)
        return self._tagged[index]

    def spelled_out(self, word: str) -> str:
        """The long form of an abbreviation that the abstract defines, in the same number; else `word`."""
        if word.islower():
            return word
        if word not in self._spelled:
            long_form = abbreviations.long_form(word, self.long_forms)
            self._spelled[word] = lower_term(long_form, self.text) or word
        return self._spelled[word]


def _cleaned(text: str) -> str:
    if " nov." in text:
        text = _NEW_TAXON.sub("", text)
    return " ".join(_ADDRESS.sub("", text).replace("‑", "-").replace("‐", "-").split())
