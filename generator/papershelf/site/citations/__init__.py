"""How a paper is cited.

BibTeX and CSL-JSON are written here, and `references` in a CSL style by pandoc.
The browser makes RIS, Markdown and CSV from `cite_data`.
"""

from collections.abc import Mapping, Sequence

from papershelf.fields import BUILT_IN, Field, Value
from papershelf.model import Paper
from papershelf.site.citations.bibtex import bibliography, bibtex_entry
from papershelf.site.citations.csl import csl_item
from papershelf.site.citations.details import own_page, plain_reference, web_link
from papershelf.site.citations.keys import citation_keys
from papershelf.site.citations.page_metadata import json_ld, scholar_tags

__all__ = [
    "bibliography",
    "bibtex_entry",
    "citation_keys",
    "cite_data",
    "json_ld",
    "plain_reference",
    "scholar_tags",
]

_RIS_TAGS = {field.csl: field.ris for field in BUILT_IN if field.ris}


def cite_data(
    paper: Paper, key: str, bibtex: str, fields: Sequence[Field], base_url: str
) -> Mapping[str, object]:
    """What the browser needs for every export: the `Cite` of templates/scripts/export/formats.js."""
    csl = csl_item(paper, key, fields)
    reference = plain_reference(paper)
    return {
        **({"reference": {"html": reference.html, "text": reference.text}} if reference else {}),
        "bibtex": bibtex,
        "csl": csl,
        "ris": {tag: csl[variable] for variable, tag in _RIS_TAGS.items() if variable in csl},
        "tags": [tag.name for tag in paper.tags],
        "code": web_link(paper, "code"),
        "pdf": web_link(paper, "pdf"),
        "address": own_page(paper, base_url),
        "fields": [
            [field.label, _cell(field, paper.fields[field.name])]
            for field in fields
            if field.name in paper.fields
            and (field.name == "session" or not field.core)
            and field.type != "image"
        ],
    }


def _cell(field: Field, value: Value) -> str | float:
    """A number stays one, so that a spreadsheet can sum it."""
    return value if field.type == "number" and isinstance(value, int | float) else field.display(value)
