"""Collects every interface string. As a script (`make messages`), it brings the catalogues up to date."""

from babel.messages import Catalog, pofile
from babel.messages.extract import extract_from_dir

from papershelf.analyse.topics.vocabulary import load_vocabulary
from papershelf.support.diagnostics import Report
from support import REPOSITORY

LOCALES = REPOSITORY / "templates/locales"

_KEYWORDS = {"gettext": None, "translatable": None, "ngettext": (1, 2)}
_METHODS = [
    ("static/**", "ignore"),
    ("**.py", "python"),
    ("**.js", "javascript"),
    ("**.html", "jinja2"),
    ("**.xml", "jinja2"),
]
_OPTIONS = {"**.js": {"parse_template_string": True}, "**.html": {"silent": "false"}}


def interface_strings():
    """From the templates, the scripts and Python, and then the built-in topics."""
    catalogue = Catalog(project="papershelf", fuzzy=False)
    for folder in ("templates", "generator/papershelf"):
        for file, _, text, _, _ in extract_from_dir(REPOSITORY / folder, _METHODS, _OPTIONS, _KEYWORDS):
            catalogue.add(text, locations=[(f"{folder}/{file}", None)])
    for topic in load_vocabulary(None, Report()).topics:
        for name in filter(None, (topic.tag.area, topic.tag.name, topic.description)):
            catalogue.add(name, locations=[("generator/papershelf/analyse/topics/vocabulary.yaml", None)])
    return catalogue


def read(path):
    with path.open("rb") as file:
        return pofile.read_po(file)


def _write(path, catalogue, **options):
    with path.open("wb") as file:
        pofile.write_po(file, catalogue, width=110, include_lineno=False, ignore_obsolete=True, **options)


if __name__ == "__main__":
    template = interface_strings()
    _write(LOCALES / "messages.pot", template, omit_header=True)
    for path in LOCALES.glob("*.po"):
        catalogue = read(path)
        catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
        _write(path, catalogue, no_location=True)
