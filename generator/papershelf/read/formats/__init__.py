"""The built-in formats. A new one is a module here and a line in `READERS`."""

from collections.abc import Sequence

from papershelf.read.formats import refused
from papershelf.read.formats.bibtex.reader import BIBTEX
from papershelf.read.formats.data import jsondata, xmldata, yamldata
from papershelf.read.formats.markdown.reader import MARKDOWN_LIST
from papershelf.read.formats.tables import delimited, xlsx
from papershelf.read.formats.tagged.pubmed_text import PUBMED_TEXT
from papershelf.read.formats.tagged.reader import TAGGED_READERS
from papershelf.read.formats.typed.reader import PLAIN_TEXT
from papershelf.read.formats.unknown_markup import UNKNOWN_MARKUP
from papershelf.reader import Reader, SourceFile

__all__ = ["READERS", "UNKNOWN_MARKUP", "reader_for"]

# Those that are surest of their own files come first.
READERS = (
    xlsx.XLSX,
    refused.NO_SOURCE,
    xmldata.XML,
    yamldata.FRONT_MATTER,
    yamldata.YAML,
    jsondata.JSON_LINES,
    jsondata.JSON,
    BIBTEX,
    *TAGGED_READERS,
    PUBMED_TEXT,
    MARKDOWN_LIST,
    delimited.TSV,
    delimited.CSV,
    refused.UNKNOWN_TAGS,
    PLAIN_TEXT,
)


def reader_for(file: SourceFile, plugins: Sequence[Reader] = ()) -> Reader | None:
    """The reader that knows the file by its content, or else by its name. Plugins have the first say."""
    reader = _best(file, plugins) or _best(file, READERS)
    is_last_resort = reader in (None, PLAIN_TEXT, refused.UNKNOWN_TAGS)
    return UNKNOWN_MARKUP if is_last_resort and UNKNOWN_MARKUP.sniff(file) else reader


def _best(file: SourceFile, readers: Sequence[Reader]) -> Reader | None:
    by_content = next((reader for reader in readers if reader.sniff(file)), None)
    return by_content or next((reader for reader in readers if file.suffix in reader.suffixes), None)
