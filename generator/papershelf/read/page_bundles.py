"""The pictures in Hugo's page bundles: a folder for each paper, with its `index.md`."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from papershelf.model import Entry

_PAGES = ("index.md", "cite.bib")
_PICTURE = re.compile(r".*\.(?:png|jpe?g|gif|webp|avif|svg)", re.IGNORECASE)


def pictures_in(folder: Path) -> list[Path]:
    """None unless it is a page bundle. A link could lead anywhere, so it is not followed."""
    found = folder.glob("*") if (folder / "index.md").is_file() else ()
    return sorted(p for p in found if _PICTURE.fullmatch(p.name) and p.is_file() and not p.is_symlink())


def with_pictures(entries: Sequence[Entry]) -> tuple[list[Entry], dict[str, Path]]:
    """Each bundle's paper with the picture that it names there, or else the featured one; and their files.

    Only these are published, so that the picture of a draft or a hidden paper is not.
    """
    sources = (entry.record.location.file for entry in entries)
    folders = {at: Path(file).absolute().parent for at, file in enumerate(sources) if file.endswith(_PAGES)}
    papers_in = Counter(folders.values())
    result, files = list(entries), {}
    for at, folder in folders.items():
        record = entries[at].record
        named = record.fields.get("picture")
        fitting = [p for p in pictures_in(folder) if p.name == named or (not named and "featured" in p.stem)]
        if fitting and papers_in[folder] == 1:
            route = f"pictures/{entries[at].id}{fitting[0].suffix.lower()}"
            files[route] = fitting[0]
            result[at] = replace(
                entries[at], record=replace(record, fields={**record.fields, "picture": route})
            )
    return result, files
