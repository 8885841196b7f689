"""Parts of speech, one character each, so that a sentence's tags are a string and grammar is a regex.

    N noun        S plural noun   J adjective   R adverb      # number       X formula or symbol
    V verb        Z verb in -s    G verb in -ing              E past participle
    A be, have    M modal, do     D determiner  Y this, our   I its, their   U pronoun
    O of          T to            P other preposition         C and, or      B but, yet
    W that, which H how, whether  K other conjunction         , comma        . other punctuation

Lower-case tags mark words that context must settle:

    n mostly a noun, also a verb      s its form in -s       g a noun in -ing ("learning")
    v mostly a verb, also a noun      z its form in -s
"""

import re

from papershelf.analyse.word_lists import lists_of

NOUN_ENDING = re.compile(
    r"(?:[ts]ion|ity|ment|ness|[ae]nc[ey]|ism|ship|ogy|phy|try|[sx]is|itis|emia|[a-z]{4}om[ae])$"
)
ADJECTIVE_ENDING = re.compile(r"(?:[ai]ble|ous|ive|al|ic|less|ful|wise|[lne]ar|ary|[ae]nt|ian|est)$")
DERIVED_ENDING = re.compile(
    r"(?:ing|ed|[ts]ions?|ity|ments?|ness|ive|[cn]al|[ai]ble|ous|ly|less|wise|[iy][sz]ers?|.{8}(?:al|ic|py"
    r"|ar|ry))$"
)

JOINER = "\xa0"
"""Stands for the spaces inside one token, such as "based on" or a name of two words."""
_TAGGED = {word: tag for tag, words in lists_of("tagged").items() for word in sorted(words)}
FUNCTION_WORDS = {word.replace(" ", JOINER): tag for word, tag in _TAGGED.items()} | {",": ","}
COMPOUND_WORDS = [word for word in _TAGGED if " " in word]
