"""The interface in the site's language: its strings from gettext catalogues, and its numbers and dates."""

import io
import json
import string
from collections.abc import Iterator, Sequence
from datetime import date
from functools import cache, lru_cache
from gettext import GNUTranslations
from pathlib import Path

from babel import Locale, UnknownLocaleError, dates, numbers
from babel.core import get_global
from babel.messages import Catalog, Message, mofile, pofile
from markupsafe import escape

from papershelf.support.diagnostics import InputError, Location, Report, display_path
from papershelf.support.textfile import read_text

_COUNT = "count"


class Translator:
    """A string may hold placeholders, as in `gettext("Search {site}", site=name)`."""

    def __init__(self, language: str = "en", folders: Sequence[Path] = ()) -> None:
        """Each folder may hold catalogues named for their languages. Later ones have the last word."""
        self.locale = _locale(language)
        merged = Catalog(locale=self.locale, fuzzy=False)
        for path in _catalogue_files(language, self.locale, folders):
            for message in _messages(path, self.locale):
                merged.delete(message.id)
                merged[message.id] = message
        self._plural_rule = merged.plural_expr
        self._strings = {_forms(message.id)[0]: _forms(message.string) for message in merged if message.id}
        compiled = io.BytesIO()
        mofile.write_mo(compiled, merged)
        self._catalogue = GNUTranslations(io.BytesIO(compiled.getvalue()))
        # The pages ask for the same few strings, numbers and days many thousand times.
        self._translated = lru_cache(4096, typed=True)(self._catalogue.gettext)
        self.number, self._format_day = cache(self._number), cache(dates.format_skeleton)

    def gettext(self, text: str, /, **values: object) -> str:
        translated = text and self._translated(text)
        return _filled(translated, values) if values else translated

    def ngettext(self, singular: str, plural: str, count: int, /, **values: object) -> str:
        """`{count}` is filled in too."""
        return _filled(
            self._catalogue.ngettext(singular, plural, count), {_COUNT: self.number(count), **values}
        )

    def script(self) -> str:
        """The same strings for the browser: see scripts/support/gettext.js."""
        locale = json.dumps(str(self.locale).replace("_", "-"))
        strings = json.dumps(list(self._strings.items()), ensure_ascii=False, separators=(",", ":"))
        # A gettext plural rule is an expression in C that is also one in JavaScript.
        rule = f"(n)=>Number({self._plural_rule})"
        return f"document.currentScript.value={{locale:{locale},strings:new Map({strings}),formOf:{rule}}};\n"

    def date(self, day: date, skeleton: str = "yMMMd") -> str:
        """`skeleton` names the parts to show, in Unicode's notation. The locale orders them."""
        return self._format_day(skeleton, date(day.year, day.month, day.day), locale=self.locale)

    def _number(self, value: float) -> str:
        return numbers.format_decimal(value, locale=self.locale)


def _filled(text: str, values: dict[str, object]) -> str:
    """A string is plain text. It becomes HTML only to hold a value that is, such as a link."""
    is_html = any(hasattr(value, "__html__") for value in values.values())
    return (escape(text) if is_html else text).format(**values)


def _locale(language: str) -> Locale:
    for code in (language, language.partition("-")[0]):
        try:
            return Locale.parse(code, sep="-")
        except (UnknownLocaleError, ValueError):
            continue
    return Locale("en")


def _catalogue_files(language: str, locale: Locale, folders: Sequence[Path]) -> Iterator[Path]:
    """From the general to the particular: `zh-CN` reads zh.po, then zh-Hans.po, then zh-CN.po."""
    base = language.partition("-")[0].lower()
    script = locale.script or get_global("likely_subtags").get(base, "_").split("_")[1]
    for folder in folders:
        files = {path.stem.replace("_", "-").lower(): path for path in sorted(folder.glob("*.po"))}
        names = dict.fromkeys(name.lower() for name in (base, f"{base}-{script}", language))
        yield from (files[name] for name in names if name in files)


def _messages(path: Path, locale: Locale) -> Iterator[Message]:
    """Those that are translated and not marked as unsure."""
    file = display_path(path)
    try:
        catalogue = pofile.read_po(io.StringIO(read_text(path, Report())), locale=locale, abort_invalid=True)
    except pofile.PoFileError as error:
        advice = 'write each string as `msgid "Saved"` with `msgstr "Starred"` under it'
        raise InputError(Location(file, error.lineno + 1), f"this line cannot be read; {advice}") from None
    # French, Spanish and their kin have a third form, for whole millions, which most catalogues do not give.
    has_form_for_millions = "1000000" in Catalog(locale=locale).plural_expr
    for message in catalogue:
        forms = [form for form in _forms(message.string) if form]
        if has_form_for_millions and len(forms) == 2:
            message.string = (*forms, forms[1])
        if message.id and not message.fuzzy and all(_forms(message.string)):
            _check_placeholders(message, Location(file, message.lineno))
            yield message


def _check_placeholders(message: Message, where: Location) -> None:
    known = {name for form in _forms(message.id) for name in _placeholders(form, where)}
    known |= {_COUNT} if message.pluralizable else set()
    for name in sorted(
        {name for form in _forms(message.string) for name in _placeholders(form, where)} - known
    ):
        raise InputError(
            where, f"{{{name}}} is not in the original string; copy its placeholders as they are"
        )


def _placeholders(text: str, where: Location) -> list[str]:
    try:
        parts = list(string.Formatter().parse(text))
    except ValueError:
        raise InputError(where, "a brace is not closed; write each placeholder as in {count}") from None
    return [name + (f":{form}" if form else "") for _, name, form, _ in parts if name is not None]


def _forms(text: str | Sequence[str] | None) -> Sequence[str]:
    return [text or ""] if text is None or isinstance(text, str) else text
