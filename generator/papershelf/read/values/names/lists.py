"""Authors' names, in every order and joined in every way that exports write them."""

import html
import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from papershelf.model import Person
from papershelf.read.values.cleaning import clean, text_of, tidy, without_entities
from papershelf.read.values.names.marks import with_marks, without_marks, without_markup
from papershelf.read.values.names.parts import (
    ET_AL,
    NO_ONE,
    PARTICLES,
    PROTECT,
    SUFFIX,
    comma_pieces,
    decoded,
    ends_in_initials,
    is_family,
    is_initials,
    is_institution,
    is_organisation,
    person_named,
    plain_person,
    starts_in_capitals,
    without_titles,
)

_STARTS_IN_ORDER = re.compile(r"\s*(?:\w+ )?(?:[A-Z]\. ?)+\w\w+, \S+ \w\w")
"""An initial before the first comma shows that "Ann B. Lee, Bo Chen" is two people."""

_EMAIL = re.compile(r"(?<![^\s<,;|:])(?:mailto:)?[^\s<>,;|@]+@[^\s<>,;|]+")
# Scopus puts the initials before the whole name: "B.K., Okoro, Ben K."
_SCOPUS_NAME = re.compile(r"\s*(?:[^\W\d_a-z]\w?\.[ -]?)+, [^,]*\w\w, [^,]+")
_ASIAN_NAME = re.compile("[\u3005\u3400-\u9fff\uac00-\ud7af]{2,4}")
# A whole name, by one of the commonest Chinese family names or by its three Korean syllables.
_WHOLE_ASIAN_NAME = re.compile(
    "[王李张張刘劉陈陳杨楊黄赵趙吴周徐孙孫马朱胡郭何林罗郑梁谢宋唐许韩冯邓曹彭曾肖董袁潘蒋蔡余杜叶程苏魏吕丁任沈姚]..?"
    "|[\uac00-\ud7af]{3}"
)
_ONLY_CHINESE = re.compile("[张刘陈杨赵吴孙马罗郑谢许韩冯邓苏吕]|欧阳")
"""Family names that Japanese writes otherwise. Chinese puts no space inside a name."""
_BIG_NAME = re.compile(r" ?(?:Oxford|Cambridge|Harvard|Stanford|Berkeley|Princeton|Yale|Cornell|Tsinghua) ?")
_STRONG_SEPARATOR = re.compile(
    r"(?<!&amp)(?<!&apos)[;|\n；、•]| [/·+] |(?<=[\u3400-\u9fff])・|(?<!\S)\d\d?[.)] "
)
_ENTITY_NAME = re.compile(r"#x[0-9a-fA-F]{2,5}|#[0-9]{2,5}|quot|apos")
_LONGEST_CUT_NAME = 200
# "Y" needs a whole name after it, because of "José Ortega y Gasset".
_AND = re.compile(
    r"(?: (?:and|AND|und|with|&|\\&))+ "
    r"| (?:et|и|και) (?=[A-ZÀ-ÞА-ЯΑ-Ω])| y (?=[A-ZÀ-Þ]\w+ [A-ZÀ-Þ][a-zà-ÿ][^,]{0,40}$)"
    r"|(?<=[\u3400-\u9fff]{2})和(?=[\u3400-\u9fff]{2,3} ?$)|,? on behalf of the "
)
_GAP = re.compile(r"\t|  +| [-–—] ")
_TWO_OR_THREE_WORDS = re.compile(r"[A-Za-zÀ-ž-]{2,}(?: [A-Za-zÀ-ž-]{2,}){1,2}")
_NICKNAME = re.compile(r"\(([A-Z][a-z-]{1,20})\) ?(?=[A-Z][a-z])")
_NAME_IN_CAPITALS = re.compile(r" [A-Z][AEIOU][A-Z]$")
_CAPITALS_AFTER_INITIAL = re.compile(r"(?:[A-Z]\. ?)+[A-Z]{2,}|[A-Z]{3,} [A-Z]{1,2}")
_WHOLE_IN_ONE_WORD = re.compile(r"(?:[A-Z]\.-?)+[A-Z][a-z]\S*|~\S+\d")
"""As in "A.Lee" and OpenReview's "~Ann_Lee1"."""
_INVERTED = re.compile(r"[\w'’-]+, [\w-]+(?: [A-Z]\.)*")
_BRACKETED_WORD = re.compile(r"\([A-Z][a-z-]{1,20}\)")
_QUOTED_PART = re.compile(r'"((?:family|given|prefix|suffix)=[^"]*)"')
_BRACE = re.compile(r"([{}])")
_SPACED_COMMAND = re.compile(r"\\(?:[a-zA-Z]{1,2} (?=[a-z])|[cvuHrkdb] )")
_TIE = re.compile(r"(?<=[^\\\s])~|\xa0")
_BRACKET = re.compile(r"([()\[\]])")


def parse_person(text: str) -> Person:
    """One name. Its `family` is empty if the text names no one."""
    people = _people([_prepare(without_markup(text)).replace("\n", " ")])
    return people[0] if people else Person("")


def parse_people(text: str, *, commas_separate: bool = True) -> tuple[Person, ...]:
    """A list of names in one text.

    Without `commas_separate`, "García Márquez, Gabriel José" is known to be one person and not two.
    """
    names = re.split(r" and |; |\|", text)
    plain = list(map(plain_person, names))
    if all(plain):
        return tuple(filter(None, plain))
    # One unusual name need not send the whole list the slow way.
    unusual = [name for name, person in zip(names, plain, strict=True) if not person]
    if any(plain) and "," not in text and " and " not in text and all(map(_is_bare_name, unusual)):
        return _listed(names, plain)
    # A gap parts names only where nothing else does, since it also stands before an affiliation.
    pieces = _GAP.split(text)
    if len(pieces) > 1 and all(plain_person(piece) and not is_institution(piece) for piece in pieces):
        return people_of(pieces)
    text = without_markup(text)
    return with_marks(_split(_prepare(text), commas_separate), text)


def _is_bare_name(text: str) -> bool:
    return bool(_TWO_OR_THREE_WORDS.fullmatch(text)) and not (_AND.search(text) or is_institution(text))


def _split(text: str, commas_separate: bool) -> tuple[Person, ...]:
    if whole := _asian_names(text):
        return tuple(map(Person, whole))
    parts = [part for part in _STRONG_SEPARATOR.split(text) if part.strip()]
    if len(parts) > 1 and "\n" in text and _AND.search(unwrapped := " ".join(text.split())):
        parts = _STRONG_SEPARATOR.split(unwrapped)
    if len(parts) > 1:
        groups = (group for part in parts for group in _split_at_and(f" {part} "))
        return _people([name for group in _without_affiliations(list(groups)) for name in _names_in(group)])
    if _SCOPUS_NAME.fullmatch(text):
        return _people(_names_in(text))
    parts = _split_at_and("".join(parts))
    if commas_separate and not all(map(_is_one_name, parts)):
        inverted = any(part.count(",") == 1 and _is_one_name(part) for part in parts)
        parts = [name for part in parts for name in _split_at_commas(part, inverted)]
    return _people(parts)


def is_comma_list(names: str) -> bool:
    """Whether a BibTeX list is written as prose: "Ann Lee, Bo Chen, Al Ray" with or without a last "and"."""
    first, _, rest = names.partition(" and ")
    if not rest:
        return names.count(",") > 1 or _STARTS_IN_ORDER.match(names) is not None
    pieces = first.rstrip(", ").split(",")
    if re.fullmatch(r"(?:[^,.]+, (?:[A-Z]\.[ -]?)+(?:, |,?$)){2,}", first):
        return True  # "Lee, A., Stone, B. and Fenn, C."
    is_long = len(pieces) > 2 or first.endswith(",")
    return is_long and "," not in rest and all(len(piece.split()) > 1 for piece in pieces)


def with_nicknames(value: object) -> object:
    """Names from a format that has no affiliations, with the brackets of "Li, Hai (Helen)" protected."""
    if isinstance(value, list):
        return [with_nicknames(item) for item in value]
    return _BRACKETED_WORD.sub(r"{\g<0>}", value) if isinstance(value, str) and "(" in value else value


def people_of(items: Sequence[object]) -> tuple[Person, ...]:
    """A list whose items are each one name, as text or as a mapping."""
    if items and items[-1] == {"literal": "et al."}:  # As CSL-JSON has it, our own export included.
        items = [*items[:-1], "et al."]
    plain = [plain_person(item) if isinstance(item, str) else None for item in items]
    if all(plain):
        return tuple(filter(None, plain))
    if len(whole := _rejoined(items)) < len(items):
        return people_of(whole)
    items = [without_markup(item) if isinstance(item, str) else item for item in items]
    return with_marks(_listed(items, plain), "; ".join(item for item in items if isinstance(item, str)))


def _listed(items: Sequence[object], plain: Sequence[Person | None]) -> tuple[Person, ...]:
    if any(plain):
        pairs = zip(items, plain, strict=True)
        return tuple(
            person for item, known in pairs for person in ([known] if known else _beside_plain(item))
        )
    if all(isinstance(item, str) for item in items):
        return _people([name for item in items for name in _listed_names(str(item))])
    return tuple(person for item in items for person in _people_in(item))


def _rejoined(items: Sequence[object]) -> list[object]:
    """Mend the names that a scraper cut into three at the semicolons of "O&amp;#x27;Neill"."""
    whole: list[object] = []
    name_goes_on = False
    for item in items:
        last = whole[-1] if whole else None
        if not isinstance(item, str) or not isinstance(last, str) or len(last) > _LONGEST_CUT_NAME:
            whole.append(item)
        elif last.endswith("&amp") and _ENTITY_NAME.fullmatch(item):
            whole[-1] = last.removesuffix("&amp") + html.unescape(f"&{item};")
            name_goes_on = True
            continue
        elif name_goes_on and (" " not in item or item[0].islower()):
            whole[-1] = f"{last} {item}" if last.count('"') == 2 else last + item
        else:
            whole.append(item)
        name_goes_on = False
    return whole


def _listed_names(item: str) -> list[str]:
    groups = _without_affiliations(_prepare(item).replace("\n", " ").split(";"))
    return [name for group in groups for name in _names_in(group)]


def _beside_plain(item: object) -> Iterable[Person]:
    """The people in one item of a list in which other names are plain, so initials do not come last."""
    if not isinstance(item, str):
        return _people_in(item)
    return (person for name in _listed_names(item) if (person := person_named(name, False)).family)


def _people_in(item: object) -> tuple[Person, ...]:
    if isinstance(item, list):
        return people_of(item)
    if not isinstance(item, dict):
        return people_of([text_of(item)])
    parts = {re.sub(r"[-_ ]", "", str(key)).lower(): value for key, value in item.items()}

    def part(*keys: str) -> str:
        texts = (value for key in keys if isinstance(value := parts.get(key), str))
        return decoded(_EMAIL.sub("", tidy(next(filter(None, texts), ""))))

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
    text = _TIE.sub(" ", without_entities(text).replace("，", ",").replace("،", ","))
    text = without_titles(without_marks(text))
    if '"' in text:
        text = _QUOTED_PART.sub(r"\1", text)
    if "\\" in text:
        text = _SPACED_COMMAND.sub(lambda command: command[0].translate(PROTECT), text)
    if "{" in text:
        text = "".join(_protect_groups(text))
    if "(" in text or "[" in text:
        text = "".join(_outside_brackets(_NICKNAME.sub("\x05\\1\x06 ", text)))
    return text


def _protect_groups(text: str) -> Iterable[str]:
    depth = 0
    for piece in _BRACE.split(text):
        depth = max(0, depth + (piece == "{") - (piece == "}"))
        yield piece.replace("\n", " ").translate(PROTECT) if depth else piece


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
        if any(name.isalpha() and name != "others" for name in pair) and any(map(is_organisation, pair)):
            groups[-1].append(part)
        else:
            groups.append([part])
    return [" and ".join(group) for group in groups]


def _names_in(group: str) -> list[str]:
    """What a semicolon or a line sets apart is one name, unless its commas plainly part several."""
    pieces = comma_pieces(group)
    words = [piece.split() for piece in pieces]
    if len(pieces) > 1 and all(map(_WHOLE_ASIAN_NAME.fullmatch, pieces)):
        return pieces
    if _SCOPUS_NAME.fullmatch(group):
        return [", ".join(pieces[1:])]
    is_pubmed = len(pieces) > 1 and all(map(ends_in_initials, words))  # "Lee A, Xu JK; Kiln Group"
    is_list = len(pieces) > 2 or _STARTS_IN_ORDER.match(group)
    are_full = is_list and all(len(name) > 1 for name in words) and not is_organisation(pieces[0])
    return pieces if is_pubmed or (are_full and "=" not in group) else [group]


def _without_affiliations(groups: list[str]) -> list[str]:
    """For "Ann Lee, MIT; Bo Chen, Kiln University". One plain institution shows what the others are."""
    pairs = [re.split(r",| [-–—] ", group, maxsplit=1) for group in groups]
    placed = [len(pair) > 1 and _is_full_name(pair[0]) for pair in pairs]
    if not any(
        is_placed and (is_institution(pair[1]) or _BIG_NAME.fullmatch(pair[1]))
        for pair, is_placed in zip(pairs, placed, strict=True)
    ):
        return groups
    return [
        pair[0] if is_placed else group for group, pair, is_placed in zip(groups, pairs, placed, strict=True)
    ]


def _is_full_name(text: str) -> bool:
    words = text.split()
    return len(words) > 1 and not is_family(words) and not is_organisation(text.strip())


def _asian_names(text: str) -> list[str]:
    """Whole names between commas, or else spaces. "山田, 太郎" and "山田 太郎" are each one name."""
    text = re.sub(r",\s?等$", "", text).strip(", ")
    names = re.split(" ?, ?" if "," in text else " ", text)
    if len(names) < 2 or not all(_ASIAN_NAME.fullmatch(name.replace(" ", "")) for name in names):
        return []
    are_whole = all(" " in name or _WHOLE_ASIAN_NAME.fullmatch(name) for name in names)
    are_whole = are_whole or any(map(_ONLY_CHINESE.match, names))
    return names if len(names) > 2 or " " not in text or are_whole else []


def _is_one_name(text: str) -> bool:
    pieces = [piece for piece in comma_pieces(ET_AL.sub("", text)) if not SUFFIX.fullmatch(piece)]
    if len(pieces) != 2 or text.startswith(("family=", "given=")):
        return len(pieces) < 2 or "=" in text
    if all(map(_WHOLE_IN_ONE_WORD.fullmatch, pieces)):
        return False
    family, given = (piece.split() for piece in pieces)
    if ends_in_initials(family) or is_organisation(pieces[1]) or is_institution(pieces[1]):
        return False
    return is_family(family) or len(given) == 1 or is_initials(given[-1]) or given[-1] in PARTICLES


def _split_at_commas(text: str, inverted: bool) -> list[str]:
    if inverted and text.count(",") == 1:
        return [text]
    pieces = [piece for piece in comma_pieces(text) if not NO_ONE.fullmatch(piece)]
    if pieces and _is_full_name(pieces[0]):
        pieces = [piece for piece in pieces if not is_institution(piece)]
    if all(map(_WHOLE_IN_ONE_WORD.fullmatch, pieces)):
        return pieces
    # Of the ways to pair family names with the given names after them, take the boldest that fits throughout.
    has_initials = any(map(_are_initials, pieces[1:]))
    names = _paired(pieces, len(pieces))
    if has_initials or all(len(name) > 1 for name in names):
        return [", ".join(name) for name in names]
    # MLA and Chicago invert only the first name: "Lee, Ann, Bo Chen, and Al Ray".
    is_mla = _INVERTED.fullmatch(", ".join(pieces[:2])) and all(map(_is_full_name, pieces[2:]))
    return [", ".join(name) for name in _paired(pieces, 1 if is_mla else 0)]


def _paired(pieces: Sequence[str], inverted: int) -> list[list[str]]:
    """The pieces by person. Among the first `inverted` people, a lone family name takes the next piece."""
    names: list[list[str]] = []
    for piece, following in pairwise([*pieces, ""]):
        last = names[-1] if names else []
        lacks_given = len(last) == 1 and len(names) <= inverted and is_family(last[0].split())
        is_given = lacks_given and not is_organisation(piece) and not _are_initials(following)
        if last and (is_given or SUFFIX.fullmatch(piece) or _are_initials(piece)):
            last.append(piece)
        else:
            names.append([piece])
    return names


def _are_initials(piece: str) -> bool:
    words = piece.split()
    return bool(words) and all(map(is_initials, words)) and not _CAPITALS_AFTER_INITIAL.fullmatch(piece)


def _people(names: Sequence[str]) -> tuple[Person, ...]:
    if len(names) > 1 and all(map(starts_in_capitals, names)):
        names = [name.strip().replace(" ", ", ", 1) for name in names]
    # "Yang Z., Xu JK" puts initials last. "Weinan E" beside ordinary names does not.
    telling = (name for name in names if not name[-1:].islower() and not _NAME_IN_CAPITALS.search(name))
    initials_last = any(ends_in_initials(name.split()) for name in telling) and all(
        name.split()[-1].isupper() or ends_in_initials(name.split())
        for name in (ET_AL.sub("", name).strip().removesuffix(".") for name in names)
        if " " in name and not is_organisation(name) and not NO_ONE.fullmatch(name)
    )
    # Beside "Lee, A.", "Chen B." has only lost its comma.
    inverts = any(_are_initials(name.partition(",")[2]) for name in names)
    people = (
        person_named(name, initials_last or (inverts and "," not in name and ends_in_initials(name.split())))
        for name in names
    )
    return tuple(person for person in people if person.family)
