"""How a paper is cited.

BibTeX and CSL-JSON are written here. The browser makes RIS, Markdown and CSV from `cite_data`.
"""

from collections.abc import Mapping

from papershelf.model import Paper
from papershelf.pages.citations.bibtex import bibliography, bibtex_entry
from papershelf.pages.citations.csl import csl_item
from papershelf.pages.citations.embedded import json_ld, scholar_tags
from papershelf.pages.citations.facts import web_link
from papershelf.pages.citations.keys import citation_keys

__all__ = ["bibliography", "citation_keys", "cite_data", "json_ld", "scholar_tags"]


def cite_data(paper: Paper, key: str) -> Mapping[str, object]:
    """What the browser needs for every export: the `Cite` of templates/static/js/desk/formats.js."""
    return {
        "bibtex": bibtex_entry(paper, key),
        "csl": csl_item(paper, key),
        "tags": [tag.name for tag in paper.tags],
        "code": web_link(paper, "code"),
        "pdf": web_link(paper, "pdf"),
    }
