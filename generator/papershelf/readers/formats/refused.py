"""Files that people give by mistake. Each is refused with what to do, and never read as an abstract."""

import re
from typing import NoReturn

from papershelf.reader import Reader, SourceFile

_BY_FIRST_BYTES = {
    b"%PDF-": "is a PDF; put its abstract in a text file, or export the reference as BibTeX or RIS",
    b"\xd0\xcf\x11\xe0": "is an old or password-protected Office file; save it as .xlsx, CSV or plain text",
    b"PK\x03\x04": "is a zip archive or an Office document; unpack it, or save it as plain text",
    b"{\\rtf": "is rich text (RTF); save it as plain text",
    b"SQLite format 3": "is a database; export the references from their program as BibTeX or RIS",
    b"version https://git-lfs": "is a Git LFS pointer and not the file itself; run `git lfs pull`",
}
_HTML = re.compile(r"(?:<\?xml[^>]*>\s*)?(?:<!--[^>]*>\s*)?<(?:!doctype html|html|head|body)\b", re.I)


def _problem(file: SourceFile) -> str:
    for start, problem in _BY_FIRST_BYTES.items():
        if file.data.startswith(start):
            return problem
    if not file.text:
        return "is binary data, not text; give a text file, or an export such as BibTeX, RIS or CSV"
    if _HTML.match(file.head):
        problem = "this is a web page, perhaps a sign-in or a browser check saved in place of the data"
        return f"{problem}; open the address in a browser and save the export"
    return ""


def _refuse(file: SourceFile) -> NoReturn:
    raise file.error(None, _problem(file))


NO_SOURCE = Reader("no source", (), _refuse, lambda file: bool(_problem(file)))
