"""One name's parts: family, given and suffix."""

import re
from collections.abc import Sequence
from functools import lru_cache

from papershelf.model import Person
from papershelf.text import to_plain


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


PARTICLES = _set("van von vom de del della dela den der des dos das du da di do la le el al ten ter zu zur")
_LOWER_CASE_PARTICLES = PARTICLES | _set("af av bin ibn ben dei degli delle op het in 't los las te d' y e")
# Family names that some write in capitals, which would otherwise pass for initials.
_SHORT_FAMILIES = _set(
    "AN BAI BAO CAI CAO CHO CUI DAI DU FAN FU GAO GU GUO HAN HE HO HOU HU ITO JI JIA JIN KIM LAI LAM LE LEE "
    "LI LIM LIN LIU LU LUO LV LYU MA MAO NG NI PAN QI QIN QIU REN SHI SU SUN TAN TAO WEI WU XIA XIE XU XUE "
    "YAN YAO YE YIN YU ZHU ZOU"
)
SUFFIX = re.compile(r"(?:[JS]n?r|II|III|IV|2nd|3rd|[4-9]th)\.?")
_DEGREE = re.compile(r"Ph\.?D\.?|M\.?Sc\.?|MPH|MBBS")
_TITLE = re.compile(
    r"(?:^|(?<=[,;|{\n])|(?<=[,;|&/·] )|(?<=[au]nd ))"
    r"(?:(?:(?:Assoc|Asst|Assist|Univ|Priv)\.?[ -]|Associate |Assistant )?"
    r"(?:Prof(?:essor)?|Dra?|Doz|Mrs?|Ms|Dipl|Sir|Rev)(?:\.? |\.)"
    r"(?:-Ing\. ?|(?:med|phil|rer|nat|habil|h\.c)\. ?)*)+"
    r"(?=[^\W\d_a-z]|[{\\]|(?:van|von|de) )"
)
# After a full name only: in "Smith, MD" the letters are initials.
_LETTERS_AFTER = re.compile(
    r"(\w [A-Z][\w'-]*[a-z])"
    r"(?:(?:, (?:M\.?D\.?|RN|MBA)|,? (?:(?:MD,? )?Ph\.?D\.?|F\.?R\.?(?:C\.?[PS]|S)\.?|DPhil))(?![\w.]))+"
)
_INSTITUTION = re.compile(
    r"\b(?:Univ(?:ersi\w+|\.)|Institute? (?:of|for|de|für)|Institute$|College|Department|Dept\.|School of"
    r"|Hospital|MIT|CMU|ETH|EPFL|UCLA|UCSD|UCL|NYU|KAIST|CNRS|Inria|INRIA|NASA|CERN|IBM|Caltech|UC [A-Z]\w+"
    r"|Google|Microsoft|NVIDIA|OpenAI|DeepMind)(?!\w)|大学|研究[所院]"
)
_ORGANISATION_WORDS = _set(
    "consortium collaboration collaborative collaborators group team committee university institute "
    "institutes society organization organisation association foundation council agency administration "
    "department ministry network laboratory laboratories labs center centers centre centres initiative "
    "project investigators commission corporation research academy alliance contributors developers "
    "community taskforce nations inc ltd gmbh llc deepmind"
)
_ORGANISATION_PHRASE = re.compile(r"\w (?:of|for|on) \w|Task Force|^(?:Google|Meta|Mistral) (?:AI|Brain)$")
NO_ONE = re.compile(r"(?:others|et\.? al\.?|\.\.\.|…|anonymous|等)[ ,]*", re.IGNORECASE)
ET_AL = re.compile(r"[ ,]et\.? al\.?$")
_DBLP_NUMBER = re.compile(r" 0\d{3}$")
# What Lens and other programs write for the missing half of a name. The family name Null has a capital.
_MISSING_HALF = re.compile(r"^(?:null|undefined),? |,? (?:null|undefined)$")
_PROFILE_ID = re.compile(r"~((?:[^\W\d_]|[-.'_])+)\d+")
_INITIALS_WITH_NO_SPACE = re.compile(r"^((?:[A-Z]\.-?)+)(?=[A-Z][a-z]\S*$)")
_UNSPACED_SCRIPT = re.compile("[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af ]+")
_WORD = r"[A-Z][a-z]++(?:-[A-Za-z]++)?"
_GIVEN = rf"(?P<given>({_WORD})(?: ({_WORD}|[A-HJ-Z]\.?))?)"
_PLAIN_NAME = re.compile(rf"{_GIVEN} (?P<family>{_WORD})")
_PLAIN_INVERTED_NAME = re.compile(rf"(?P<family>{_WORD}), {_GIVEN}")
_NOT_PLAIN = frozenset(
    map(
        str.capitalize,
        _ORGANISATION_WORDS | PARTICLES | _set("jr sr jnr snr brain force dr prof professor mr mrs ms"),
    )
)

# Inside braces these characters separate nothing, so placeholders replace them until the names are split.
PROTECT = str.maketrans(" ,;|", "\x01\x02\x03\x04")
_UNPROTECT = str.maketrans("\x01\x02\x03\x04\x05\x06", " ,;|()")


@lru_cache(maxsize=50_000)  # An author comes back in further papers, and again in the programme.
def plain_person(name: str) -> Person | None:
    """Read "Given M. Family" or "Family, Given". Any other name gives None, and needs `person_named`."""
    found = _PLAIN_NAME.fullmatch(name) or _PLAIN_INVERTED_NAME.fullmatch(name)
    if not found or not _NOT_PLAIN.isdisjoint(found.groups()):
        return None
    return Person(found["family"], found["given"])


def comma_pieces(text: str) -> list[str]:
    """The text between the commas, without academic degrees."""
    return [piece for piece in map(str.strip, text.split(",")) if piece and not _DEGREE.fullmatch(piece)]


def is_family(words: Sequence[str]) -> bool:
    """Whether the words could be one family name: all but the last are particles."""
    return all(word in _LOWER_CASE_PARTICLES or word in ("Van", "Von", "De", "Dos") for word in words[:-1])


def is_initials(word: str) -> bool:
    if not word.isupper() or word in _SHORT_FAMILIES or word in ("II", "III"):
        return False
    return all(len(part) <= 1 for part in re.split(r"[.-]", word)) or (word.isalpha() and len(word) <= 3)


def ends_in_initials(words: Sequence[str]) -> bool:
    if len(words) > 2 and SUFFIX.fullmatch(words[-1]):
        words = words[:-1]
    return len(words) > 1 and is_initials(words[-1]) and not is_initials(words[0])


def starts_in_capitals(name: str) -> bool:
    """French and East Asian lists write "QUAST Ada" to show which name is the family's."""
    first, *rest = name.split() or [""]
    is_family_name = first.isalpha() and first.isupper() and not is_initials(first)
    return is_family_name and bool(rest) and all(map(str.istitle, rest)) and not is_organisation(name)


def is_organisation(name: str) -> bool:
    if " " not in name:
        return False
    words = name.lower().replace(",", " ").replace(".", " ").split()
    return not _ORGANISATION_WORDS.isdisjoint(words) or _ORGANISATION_PHRASE.search(name) is not None


def is_institution(text: str) -> bool:
    """Whether the text is a place where people work, and so no author when it follows a name."""
    return _INSTITUTION.search(text.strip()) is not None


def without_titles(names: str) -> str:
    """The names without "Prof. Dr." before them and "MD" after."""
    names = _LETTERS_AFTER.sub(lambda found: found[0] if _has_particle(names, found) else found[1], names)
    return _TITLE.sub("", names)


def _has_particle(names: str, found: re.Match[str]) -> bool:
    """Whether the words before the letters are a family name, as in "van Oolen, M.D."."""
    return names[max(0, found.start() - 10) : found.start() + 1].split()[-1].lower() in PARTICLES


def person_named(name: str, initials_last: bool) -> Person:
    """Read one name. `initials_last` says that its list is written as in "Lee AB"."""
    if plain := plain_person(name.strip()):
        return plain
    name = _DBLP_NUMBER.sub("", ET_AL.sub("", " ".join(name.split())))
    name = _MISSING_HALF.sub("", name)
    if profile := _PROFILE_ID.fullmatch(name):
        name = profile[1].replace("_", " ")
    name = _INITIALS_WITH_NO_SPACE.sub(r"\1 ", name)
    if NO_ONE.fullmatch(name) or not any(map(str.isalpha, name)):
        return Person("")
    family, given, suffix = map(decoded, _parts(name, initials_last))
    return Person(family, given, suffix) if family else Person(given)


def _parts(name: str, initials_last: bool) -> tuple[str, str, str]:
    pieces = comma_pieces(name)
    if name.startswith(("family=", "given=")):
        keyed = {key.strip(): value for key, _, value in (piece.partition("=") for piece in pieces)}
        family = f"{keyed.get('prefix', '')} {keyed.get('family', '')}"
        return family, keyed.get("given", ""), keyed.get("suffix", "")
    if not pieces or is_organisation(pieces[0]) or _UNSPACED_SCRIPT.fullmatch(name):
        return ", ".join(pieces), "", ""
    suffixes = [piece for piece in pieces[1:] if SUFFIX.fullmatch(piece)]
    if len(pieces) == 2 and " " not in pieces[0] and pieces[1] == "IV":
        suffixes = []
    family, *rest = [pieces[0], *(piece for piece in pieces[1:] if not suffixes or piece != suffixes[0])]
    suffix = suffixes[0] if suffixes else ""
    words = family.split()
    if not suffix and len(words) > 1 + (not rest) and SUFFIX.fullmatch(words[-1]):
        suffix = words.pop()
    if rest:
        return _inverted(words, " ".join(rest).split(), suffix)
    if name.endswith(",") and not initials_last:
        return " ".join(words), "", suffix  # EndNote marks an organisation by a closing comma.
    if initials_last and len(words) > 1:
        return (*_initials_last(words), suffix)
    start = next((at for at in range(len(words) - 1) if _starts_family(words, at)), len(words) - 1)
    return " ".join(words[start:]), " ".join(words[:start]), suffix


def _inverted(family: list[str], given: list[str], suffix: str) -> tuple[str, str, str]:
    if not suffix and len(given) > 1 and SUFFIX.fullmatch(given[-1]):
        suffix = given.pop()
    end = len(given)
    while end > 1 and given[end - 1] in PARTICLES:
        end -= 1
    return " ".join(given[end:] + family), " ".join(given[:end]), suffix


def _initials_last(words: list[str]) -> tuple[str, str]:
    start = len(words) - 1
    while start > 1 and is_initials(words[start - 1]):
        start -= 1
    initials = " ".join(words[start:])
    if (letters := initials.removesuffix(".")).isalpha():
        initials = "".join(f"{letter}." for letter in letters)
    return " ".join(words[:start]), initials


def _starts_family(words: Sequence[str], at: int) -> bool:
    word = words[at]
    if word in ("y", "e"):
        return False
    if at and at + 2 < len(words) and words[at + 1] in ("y", "e"):
        return True
    if at == 0:
        return word in PARTICLES and not words[-1].islower()
    return word in _LOWER_CASE_PARTICLES or word.lower() in PARTICLES


def decoded(text: str) -> str:
    """A part of a name as plain text, with what `PROTECT` replaced put back."""
    text = text.translate(_UNPROTECT)
    if "\\" in text or "{" in text or "}" in text or "&" in text:
        text = to_plain(text).replace("{", "").replace("}", "")
    return " ".join(text.split())
