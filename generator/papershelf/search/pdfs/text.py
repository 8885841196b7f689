"""The text of a PDF, page by page."""

import re
import unicodedata
from collections import Counter
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from papershelf.search.terms import terms_of

MOST_BYTES = 100_000_000
MOST_PAGES = 500
MOST_CHARACTERS = 2_000_000

# A scan may still have a line of text on each page, such as a library's stamp.
_FEWEST_DIFFERENT_TERMS = 3
# pdfium gives one of these for a hyphen at a line's end.
_BROKEN_WORD = re.compile("[\x02\ufffe](?:\\s*)(?=([a-z])?)")
_BETWEEN_HAN = re.compile(r"(?<=[\u3000-\u9fff])[\r\n]+(?=[\u3000-\u9fff])")
_SPACE = re.compile(r"[\s\x00-\x1f]+")


@dataclass(frozen=True, slots=True)
class PdfText:
    pages: list[str] = field(default_factory=list)
    terms: dict[str, int] = field(default_factory=dict)
    """How often each occurs."""
    problem: str = ""
    """Why some or all of it is not searched."""


def read_pdf(path: Path) -> PdfText:
    import pypdfium2  # type: ignore[import-untyped]  # A site with no PDFs need not load it.

    pages: list[str] = []
    try:
        if path.stat().st_size > MOST_BYTES:
            return PdfText(problem=f"it is not searched, since it is over {MOST_BYTES // 10**6} MB")
        with closing(pypdfium2.PdfDocument(path)) as document:
            count, room = len(document), MOST_CHARACTERS
            while len(pages) < min(count, MOST_PAGES) and room > 0:
                with closing(document[len(pages)]) as page:
                    pages.append(_running_text(page.get_textpage().get_text_range()[:room]))
                room -= len(pages[-1])
    except (pypdfium2.PdfiumError, OSError) as error:
        cause = "needs a password" if "password" in str(error) else "cannot be read as a PDF"
        return PdfText(problem=f"it is not searched, since it {cause}")
    terms = Counter(terms_of(" ".join(pages)).split())
    if len(terms) < _FEWEST_DIFFERENT_TERMS:
        return PdfText(problem="it is not searched, since it has no text; if it is a scan, run OCR on it")
    problem = (
        f"only the first {len(pages):,} of its {count:,} pages are searched" if len(pages) < count else ""
    )
    return PdfText(pages, dict(terms), problem)


def _running_text(lines: str) -> str:
    """Without line breaks, ligatures, and the hyphens that only break a word."""
    joined = _BROKEN_WORD.sub(lambda found: "" if found[1] else "-", _BETWEEN_HAN.sub("", lines))
    return _SPACE.sub(" ", unicodedata.normalize("NFKC", joined)).strip()
