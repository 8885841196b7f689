"""The pictures and PDFs in Hugo's page bundles: a folder for each paper, with its `index.md`."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from papershelf.model import Entry, Link

_PAGES = ("index.md", "cite.bib")
_PICTURE = re.compile(r".*\.(?:png|jpe?g|gif|webp|avif|svg)", re.IGNORECASE)


def files_in(folder: Path) -> list[Path]:
    """Its pictures, and the PDF that is named like it. A link could lead anywhere, so it is not followed."""
    found = folder.glob("*") if (folder / "index.md").is_file() else ()
    return sorted(
        p
        for p in found
        if (_PICTURE.fullmatch(p.name) or p.name == f"{folder.name}.pdf")
        and p.is_file()
        and not p.is_symlink()
    )


def with_bundled_files(entries: Sequence[Entry]) -> tuple[list[Entry], dict[str, Path]]:
    """Each bundle's paper with the picture that it names there, or else the featured one, and its PDF.

    Only these are published, so that a draft's or a hidden paper's are not. The files come second, by route.
    """
    sources = (entry.record.location.file for entry in entries)
    folders = {at: Path(file).absolute().parent for at, file in enumerate(sources) if file.endswith(_PAGES)}
    papers_in = Counter(folders.values())
    result, files = list(entries), {}
    for at, folder in folders.items():
        if papers_in[folder] > 1:
            continue
        entry, own = entries[at], files_in(folder)
        record, named = entry.record, entry.record.fields.get("picture")
        if picture := next((p for p in own if p.name == named or (not named and "featured" in p.stem)), None):
            files[route := f"pictures/{entry.id}{picture.suffix.lower()}"] = picture
            record = replace(record, fields={**record.fields, "picture": route})
        pdf = next((path for path in own if path.suffix == ".pdf"), None)
        if pdf and all(link.kind != "pdf" for link in record.links):
            files[route := f"pdfs/{entry.id}.pdf"] = pdf
            record = replace(record, links=(Link("pdf", route), *record.links))
        result[at] = replace(entry, record=record)
    return result, files
