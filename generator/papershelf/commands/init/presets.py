"""Writes the config of a new catalogue, from what it is for and from the files that are there."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

import yaml

from papershelf.commands.init.survey import Found
from papershelf.support import installation, yamlfile
from papershelf.support.diagnostics import InputError, Report
from papershelf.support.textfile import read_text
from papershelf.support.translatable import translatable
from papershelf.support.translation import Translator
from papershelf.text import render

PRESETS: dict[str, dict[str, object]] = {
    "lab": {"title": translatable("Publications"), "sort": "newest", "group": "year"},
    "conference": {"title": translatable("Conference papers")},
    "list": {
        "title": translatable("My papers"),
        "description": translatable("A searchable catalogue of papers."),
    },
}
_ALWAYS = {"offline": True}

_OPENING_LINES = 60
_HEADING = re.compile(r"^# +(.+)|<h1\b[^>]*>(.*?)</h1>|^(\w.*)\n=+$", re.MULTILINE | re.IGNORECASE)
_DECORATION = re.compile(r"\[?!\[[^\]]*\]\([^)]*\)(?:\]\([^)]*\))?|<[^<>]*>|:[a-z_]+:")
_END_OF_OPENING = re.compile(r"^\s*(?:#|[-*+] |\d+\. |\||<(?:details|h\d|[ou]l|table))", re.MULTILINE)


def settings_for(preset: str, folder: Path, sources: Sequence[Found], language: str) -> dict[str, object]:
    settings = PRESETS[preset] | _ALWAYS | ({} if language == "en" else {"language": language})
    gettext = Translator(language, [installation.templates_folder() / "locales"]).gettext
    settings |= {key: gettext(str(settings[key])) for key in ("title", "description") if key in settings}
    records = [record for source in sources for record in source.records if record.title or record.abstract]
    if preset == "conference" and len({record.collection for record in records}) == 1:
        settings["title"] = records[0].collection or settings["title"]
    with suppress(InputError):
        if lists := [source.path for source in sources if source.is_list]:
            readme = next((path for path in lists if path.stem.lower() == "readme"), lists[0])
            settings |= _from_readme(read_text(readme, Report()))
        elif (folder / "_config.yml").is_file():
            settings |= _from_jekyll(folder / "_config.yml")
    if sources:
        settings["sources"] = [source.path.relative_to(folder).as_posix() for source in sources]
    return settings


def with_settings(template: str, settings: Mapping[str, object]) -> str:
    """Put each setting in the place of its commented example, so that it keeps its explanation."""
    for key, value in settings.items():
        written = yaml.safe_dump({key: value}, allow_unicode=True, width=1000, sort_keys=False)
        written = re.sub(r"\n(?=.)", "\n  ", written) if isinstance(value, list) else written
        before, after = re.split(rf"(?m)^# {key}:.*\n(?:#  .*\n)*", template)
        template = before + written + after
    return template


def _from_readme(text: str) -> dict[str, str]:
    """Take the title from the first heading, and the description from the sentence under it."""
    opening = "\n".join(line[:2000] for line in text.split("\n")[:_OPENING_LINES])
    if not (heading := _HEADING.search(opening)):
        return {}
    title = _plain(heading[heading.lastindex or 0]).strip("# ")
    lines = map(_plain, _END_OF_OPENING.split(opening[heading.end() :])[0].split("\n\n"))
    found = {
        "title": title if " " in title else re.sub("[-_]", " ", title),
        "description": next((line.lstrip("> ") for line in lines if 20 < len(line) <= 250), ""),
    }
    return {key: value for key, value in found.items() if value}


def _from_jekyll(path: Path) -> dict[str, str]:
    """al-folio names its owner, and writes the title "blank" to mean that name."""
    data = yamlfile.parse_one(read_text(path, Report()), path.name).plain()
    texts = (
        {key: text for key, text in data.items() if isinstance(text, str)} if isinstance(data, dict) else {}
    )
    name = " ".join(texts.get(key, "") for key in ("first_name", "last_name"))
    title = _plain(name if texts.get("title", "blank") == "blank" else texts["title"])
    return {"title": title} if title else {}


def _plain(markdown: str) -> str:
    return render(_DECORATION.sub("", markdown)).text
