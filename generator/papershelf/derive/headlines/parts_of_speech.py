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

NOUN_ENDING = re.compile(
    r"(?:[ts]ion|ity|ment|ness|[ae]nc[ey]|ism|ship|ogy|phy|try|[sx]is|itis|emia|[a-z]{4}om[ae])$"
)
ADJECTIVE_ENDING = re.compile(r"(?:[ai]ble|ous|ive|al|ic|less|ful|wise|[lne]ar|ary|[ae]nt|ian|est)$")
DERIVED_ENDING = re.compile(
    r"(?:ing|ed|[ts]ions?|ity|ments?|ness|ive|[cn]al|[ai]ble|ous|ly|less|wise|[iy][sz]ers?|.{8}(?:al|ic|py"
    r"|ar|ry))$"
)

_FUNCTION_WORDS = {
    "D": "a an the each every any all some no both either neither",
    "Y": "this these those such our my your his her another whose latter former aforementioned proposed"
    " resulting",
    "I": "its their",
    "U": "we i it they them us you he she itself themselves there ones others theirs ours something none",
    "O": "of",
    "T": "to",
    "P": "for in on with from by at as into onto via through under over across between among amongst within"
    " without against beyond during after before about around along toward towards upon per using despite"
    " throughout versus vs vs. behind inside outside near above below like unlike regarding concerning amid"
    " atop alongside",
    "C": "and or & and/or",
    "B": "but yet",
    "W": "that which who",
    "H": "how whether why when what where",
    "K": "while whilst whereas because if although though since unless until than so thereby thus hence"
    " whereby wherein however therefore nor including namely i.e. e.g. etc. given provided called named"
    " dubbed termed coined denoted respectively once whenever except whom albeit",
    "A": "is are was were be been being has have had having",
    "M": "can cannot could may might must shall should will would do does did can't don't doesn't",
    "R": "not also only even often still then further already always never very more most less least too well"
    " much just now here together instead rather almost quite far otherwise sometimes alone ever again up out"
    " down away back apart perhaps",
    "J": "many several multiple few various other same own first second third one two three four five six"
    " seven eight nine ten early likely daily monthly weekly elderly costly timely friendly infrared tri"
    " spatio meta omni bio capable able due existing promising challenging underlying corresponding emerging"
    " online offline",
    "E": "understood built drawn driven grown held known made seen shown taken written chosen found learnt"
    " kept hidden frozen broken brought led lost",
    "N": "family assembly anomaly supply data speed need seed string retrieval removal proposal refusal"
    " survival arrival testbed music logic fabric arithmetic thing spring ring ceiling series",
    ",": ",",
}
FUNCTION_WORDS = {word: tag for tag, words in _FUNCTION_WORDS.items() for word in words.split()}

JOINER = "\xa0"
"""Stands for the spaces inside one token, such as "based on" or a name of two words."""
COMPOUND_WORDS = {
    "near optimal": "J",
    "based on": "P",
    "according to": "K",
    "as opposed to": "K",
    "as well as": "K",
    "compared to": "K",
    "compared with": "K",
    "due to": "K",
    "in order to": "K",
    "in terms of": "K",
    "in which": "K",
    "instead of": "K",
    "rather than": "K",
    "subject to": "P",
    "such as": "K",
    "such that": "K",
    "with respect to": "K",
    "on par": "R",
    "at scale": "R",
    "at least": "K",
    "at most": "K",
    "up to": "K",
    "no longer": "R",
    "not only": "K",
    "on the fly": "R",
    "in vitro": "J",
    "in vivo": "J",
    "in situ": "J",
    "de novo": "J",
    "in the presence of": "P",
    "in the context of": "P",
    "through the lens of": "P",
    "from the perspective of": "P",
}
