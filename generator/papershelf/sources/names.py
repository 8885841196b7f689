"""Authors' names, in every order and joined in every way that exports write them."""

import re
from collections.abc import Iterable, Sequence

from papershelf.model import Person
from papershelf.sources.cleaning import clean, text_of, tidy
from papershelf.text import to_plain


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


_PARTICLES = _set("van von vom de del della dela den der des dos das du da di do la le el al ten ter zu zur")
_LOWER_CASE_PARTICLES = _PARTICLES | _set("af av bin ibn ben dei degli delle op het in 't los las te d' y e")
# Family names that some write in capitals, which would otherwise pass for initials.
_SHORT_FAMILIES = _set(
    "AN BAI BAO CAI CAO CHO CUI DAI DU FAN FU GAO GU GUO HAN HE HO HOU HU ITO JI JIA JIN KIM LAI LAM LE LEE "
    "LI LIM LIN LIU LU LUO LV LYU MA MAO NG NI PAN QI QIN QIU REN SHI SU SUN TAN TAO WEI WU XIA XIE XU XUE "
    "YAN YAO YE YIN YU ZHU ZOU"
)
_SUFFIX = re.compile(r"(?:[JS]n?r|II|III|IV|2nd|3rd|[4-9]th)\.?")
_DEGREE = re.compile(r"Ph\.?D\.?|M\.?Sc\.?|MPH|MBBS")
_ORGANISATION_WORDS = _set(
    "consortium collaboration collaborative collaborators group team committee university institute "
    "institutes society organization organisation association foundation council agency administration "
    "department ministry network laboratory laboratories labs center centers centre centres initiative "
    "project investigators commission corporation research academy alliance contributors developers "
    "community taskforce nations inc ltd gmbh llc deepmind"
)
_ORGANISATION_PHRASE = re.compile(r"\w (?:of|for|on) \w|Task Force|^(?:Google|Meta|Mistral) (?:AI|Brain)$")
_NO_ONE = re.compile(r"others|et\.? al\.?|\.\.\.|…|anonymous", re.IGNORECASE)
_ET_AL = re.compile(r"[ ,]et\.? al\.?$")
_DBLP_NUMBER = re.compile(r" 0\d{3}$")
_EMAIL = re.compile(r"(?<![^\s<,;|:])(?:mailto:)?[^\s<>,;|@]+@[^\s<>,;|]+")
_FOOTNOTE_MARKS = re.compile(r"[*†‡]|<sup>[^<>]{0,20}</sup>|\$\^[^$]{1,20}\$|< ?>")
_PROFILE_ID = re.compile(r"~((?:[^\W\d_]|[-.'_])+)\d+")
_UNSPACED_SCRIPT = re.compile("[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af ]+")
_STRONG_SEPARATOR = re.compile(r"(?<!&amp)(?<!&apos)[;|\n；、•]| / ")
_ENTITY = re.compile(r"&#?\w{1,8};")
_AND = re.compile(r" (?:and|AND|&|\\&) ")
_WORD = r"[A-Z][a-z]++(?:-[A-Za-z]++)?"
_GIVEN = rf"(?P<given>({_WORD})(?: ({_WORD}|[A-HJ-Z]\.?))?)"
_PLAIN_NAME = re.compile(rf"{_GIVEN} (?P<family>{_WORD})")
_PLAIN_INVERTED_NAME = re.compile(rf"(?P<family>{_WORD}), {_GIVEN}")
_NOT_PLAIN = frozenset(
    map(str.capitalize, _ORGANISATION_WORDS | _PARTICLES | _set("jr sr jnr snr brain force"))
)

# Inside braces these characters separate nothing, so they stand aside until a name has been split.
_HIDE = str.maketrans(" ,;|", "\x01\x02\x03\x04")
_SHOW = str.maketrans("\x01\x02\x03\x04", " ,;|")
_BRACE = re.compile(r"([{}])")
_SPACED_COMMAND = re.compile(r"\\(?:[a-zA-Z]{1,2} (?=[a-z])|[cvuHrkdb] )")
_TIE = re.compile(r"(?<=[^\\\s])~|\xa0")
_BRACKET = re.compile(r"([()\[\]])")


def parse_person(text: str) -> Person:
    """One name. Its `family` is empty if the text names no one."""
    people = _people([_prepare(text).replace("\n", " ")])
    return people[0] if people else Person("")


def parse_people(text: str, *, commas_separate: bool = True) -> tuple[Person, ...]:
    """A list of names in one text.

    Without `commas_separate`, "García Márquez, Gabriel José" is known to be one person and not two.
    """
    plain = list(map(_plain_person, text.split(" and ")))
    if all(plain):
        return tuple(filter(None, plain))
    text = _prepare(text)
    parts = [part for part in _STRONG_SEPARATOR.split(text) if part.strip()]
    if len(parts) > 1 and "\n" in text and _AND.search(unwrapped := " ".join(text.split())):
        parts = _STRONG_SEPARATOR.split(unwrapped)
    if len(parts) > 1:
        return _people([name for part in parts for name in _split_at_and(f" {part} ")])
    parts = _split_at_and("".join(parts))
    if commas_separate and not all(map(_is_one_name, parts)):
        inverted = any(part.count(",") == 1 and _is_one_name(part) for part in parts)
        parts = [name for part in parts for name in _split_at_commas(part, inverted)]
    return _people(parts)


def people_of(items: Sequence[object]) -> tuple[Person, ...]:
    """A list whose items are each one name, as text or as a mapping."""
    plain = [_plain_person(item) if isinstance(item, str) else None for item in items]
    if all(plain):
        return tuple(filter(None, plain))
    if all(isinstance(item, str) for item in items):
        return _people([name for item in items for name in _listed_names(str(item))])
    return tuple(person for item in items for person in _people_in(item))


def _plain_person(name: str) -> Person | None:
    """Nine names in ten are "Given M. Family" or "Family, Given", and need none of the rules below."""
    found = _PLAIN_NAME.fullmatch(name) or _PLAIN_INVERTED_NAME.fullmatch(name)
    if not found or not _NOT_PLAIN.isdisjoint(found.groups()):
        return None
    return Person(found["family"], found["given"])


def _listed_names(item: str) -> list[str]:
    return [item] if _PLAIN_NAME.fullmatch(item) else _prepare(item).replace("\n", " ").split(";")


def _people_in(item: object) -> tuple[Person, ...]:
    if isinstance(item, list):
        return people_of(item)
    if not isinstance(item, dict):
        return people_of([text_of(item)])
    parts = {re.sub(r"[-_ ]", "", str(key)).lower(): value for key, value in item.items()}

    def part(*keys: str) -> str:
        texts = (value for key in keys if isinstance(value := parts.get(key), str))
        return _plain(_EMAIL.sub("", tidy(next(filter(None, texts), ""))))

    if text_of(parts.get("creatortype")) not in ("", "author", "presenter"):
        return ()
    given = part("given", "first", "firstname", "givenname", "givennames", "forename")
    if family := part("family", "last", "lastname", "familyname", "familynames", "surname"):
        particles = (part("droppingparticle"), part("nondroppingparticle", "particle"))
        family = " ".join(filter(None, (*particles, family))).replace("' ", "'").replace("’ ", "’")
        return (Person(family, given, part("suffix")),)
    if whole := part("literal", "collectivename"):
        return (Person(whole),)
    keys = ("fullname", "name", "displayname", "author", "text", "value", "rawauthorname")
    return _people_in(next((parts[key] for key in keys if parts.get(key)), given))


def _prepare(text: str) -> str:
    """The text without addresses, affiliations and marks, and with its brace groups made single words."""
    text = clean(text)
    if "@" in text:
        text = _EMAIL.sub("", text)
    if "&" in text:
        text = _ENTITY.sub(lambda entity: to_plain(entity[0]).replace(";", ""), text)
    text = _TIE.sub(" ", text.replace("，", ","))
    if "\\" in text:
        text = _SPACED_COMMAND.sub(lambda command: command[0].translate(_HIDE), text)
    if "{" in text:
        text = "".join(_hide_groups(text))
    if "(" in text or "[" in text:
        text = "".join(_outside_brackets(text))
    return _FOOTNOTE_MARKS.sub("", text)


def _hide_groups(text: str) -> Iterable[str]:
    depth = 0
    for piece in _BRACE.split(text):
        depth = max(0, depth + (piece == "{") - (piece == "}"))
        yield piece.replace("\n", " ").translate(_HIDE) if depth else piece


def _outside_brackets(text: str) -> Iterable[str]:
    """An affiliation in brackets may hold any separator. A bracket that never closes ends at a semicolon."""
    pieces = _BRACKET.split(text)
    balanced = text.count("(") + text.count("[") == text.count(")") + text.count("]")
    depth = braces = 0
    for piece in pieces:
        if piece in ("(", "[") and not braces:
            depth += 1
        elif piece in (")", "]") and not braces:
            depth = max(0, depth - 1)
        elif not depth:
            braces = max(0, braces + piece.count("{") - piece.count("}"))
            yield piece
        elif not balanced and ";" in piece:
            depth = 0
            yield piece[piece.index(";") :]


def _split_at_and(text: str) -> list[str]:
    groups: list[list[str]] = []
    for part in filter(None, (part.strip(" ") for part in _AND.split(text))):
        pair = (groups[-1][-1], part) if groups else ()
        # "Food and Drug Administration" is one author.
        if any(name.isalpha() and name != "others" for name in pair) and any(map(_is_organisation, pair)):
            groups[-1].append(part)
        else:
            groups.append([part])
    return [" and ".join(group) for group in groups]


def _pieces(text: str) -> list[str]:
    return [piece for piece in map(str.strip, text.split(",")) if piece and not _DEGREE.fullmatch(piece)]


def _is_one_name(text: str) -> bool:
    pieces = [piece for piece in _pieces(_ET_AL.sub("", text)) if not _SUFFIX.fullmatch(piece)]
    if len(pieces) != 2 or text.startswith(("family=", "given=")):
        return len(pieces) < 2 or "=" in text
    family, given = (piece.split() for piece in pieces)
    if _ends_in_initials(family) or _is_organisation(pieces[1]):
        return False
    return _is_family(family) or len(given) == 1 or _is_initials(given[-1]) or given[-1] in _PARTICLES


def _is_family(words: Sequence[str]) -> bool:
    return all(word in _LOWER_CASE_PARTICLES or word in ("Van", "Von", "De", "Dos") for word in words[:-1])


def _split_at_commas(text: str, inverted: bool) -> list[str]:
    if inverted and text.count(",") == 1:
        return [text]
    pieces = [piece for piece in _pieces(text) if not _NO_ONE.fullmatch(piece)]
    if len(pieces) % 2 == 0 and all(_is_family(piece.split()) for piece in pieces[::2]):
        return [f"{family}, {given}" for family, given in zip(pieces[::2], pieces[1::2], strict=True)]
    names: list[list[str]] = []
    for piece in pieces:
        if names and (_SUFFIX.fullmatch(piece) or all(map(_is_initials, piece.split()))):
            names[-1].append(piece)
        else:
            names.append([piece])
    return [", ".join(name) for name in names]


def _is_initials(word: str) -> bool:
    if not word.isupper() or word in _SHORT_FAMILIES or word in ("II", "III"):
        return False
    return all(len(part) <= 1 for part in re.split(r"[.-]", word)) or (word.isalpha() and len(word) <= 3)


def _ends_in_initials(words: Sequence[str]) -> bool:
    if len(words) > 2 and _SUFFIX.fullmatch(words[-1]):
        words = words[:-1]
    return len(words) > 1 and _is_initials(words[-1]) and not _is_initials(words[0])


def _is_organisation(name: str) -> bool:
    if " " not in name:
        return False
    words = name.lower().replace(",", " ").replace(".", " ").split()
    return not _ORGANISATION_WORDS.isdisjoint(words) or _ORGANISATION_PHRASE.search(name) is not None


def _people(names: Sequence[str]) -> tuple[Person, ...]:
    # "Yang Z., Xu JK" puts initials last. "Weinan E" beside ordinary names does not.
    initials_last = any(_ends_in_initials(name.split()) for name in names if not name[-1:].islower()) and all(
        name.split()[-1].isupper() or _ends_in_initials(name.split())
        for name in (_ET_AL.sub("", name).strip().removesuffix(".") for name in names)
        if " " in name and not _is_organisation(name) and not _NO_ONE.fullmatch(name)
    )
    people = (_person(name, initials_last) for name in names)
    return tuple(person for person in people if person.family)


def _person(name: str, initials_last: bool) -> Person:
    if plain := _plain_person(name.strip()):
        return plain
    name = _DBLP_NUMBER.sub("", _ET_AL.sub("", " ".join(name.split())))
    if profile := _PROFILE_ID.fullmatch(name):
        name = profile[1].replace("_", " ")
    if _NO_ONE.fullmatch(name) or not any(map(str.isalpha, name)):
        return Person("")
    family, given, suffix = map(_plain, _parts(name, initials_last))
    return Person(family, given, suffix) if family else Person(given)


def _parts(name: str, initials_last: bool) -> tuple[str, str, str]:
    pieces = _pieces(name)
    if name.startswith(("family=", "given=")):
        keyed = {key.strip(): value for key, _, value in (piece.partition("=") for piece in pieces)}
        family = f"{keyed.get('prefix', '')} {keyed.get('family', '')}"
        return family, keyed.get("given", ""), keyed.get("suffix", "")
    if not pieces or _is_organisation(pieces[0]) or _UNSPACED_SCRIPT.fullmatch(name):
        return ", ".join(pieces), "", ""
    suffixes = [piece for piece in pieces[1:] if _SUFFIX.fullmatch(piece)]
    if len(pieces) == 2 and " " not in pieces[0] and pieces[1] == "IV":
        suffixes = []
    family, *rest = [pieces[0], *(piece for piece in pieces[1:] if not suffixes or piece != suffixes[0])]
    suffix = suffixes[0] if suffixes else ""
    words = family.split()
    if not suffix and len(words) > 1 + (not rest) and _SUFFIX.fullmatch(words[-1]):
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
    if not suffix and len(given) > 1 and _SUFFIX.fullmatch(given[-1]):
        suffix = given.pop()
    end = len(given)
    while end > 1 and given[end - 1] in _PARTICLES:
        end -= 1
    return " ".join(given[end:] + family), " ".join(given[:end]), suffix


def _initials_last(words: list[str]) -> tuple[str, str]:
    start = len(words) - 1
    while start > 1 and _is_initials(words[start - 1]):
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
        return word in _PARTICLES and not words[-1].islower()
    return word in _LOWER_CASE_PARTICLES or word.lower() in _PARTICLES


def _plain(text: str) -> str:
    text = text.translate(_SHOW)
    if "\\" in text or "{" in text or "}" in text or "&" in text:
        text = to_plain(text).replace("{", "").replace("}", "")
    return " ".join(text.split())
