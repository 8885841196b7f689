"""A user's file as bytes or as text, however it was compressed and encoded."""

import io
import re
from pathlib import Path
from typing import IO

import chardet
from xopen import xopen

from papershelf.support import limits
from papershelf.support.diagnostics import InputError, Location, Report, display_path

_ERAS = chardet.EncodingEra.MODERN_WEB | chardet.EncodingEra.LEGACY_MAC


def read_text(path: Path, report: Report) -> str:
    """The file's text, with `\\n` line ends. It may be empty."""
    name = display_path(path)
    if (text := decode(read_bytes(path), name, report)) is None:
        raise InputError(Location(name), "is binary data, not text; save it as UTF-8 text")
    return text


def read_bytes(path: Path) -> bytes:
    """The file's content, unpacked if it is gzip, xz or bzip2."""
    where = Location(display_path(path))
    try:
        if path.is_dir():
            raise InputError(where, "is a folder; name a file")
        limits.check(path.stat().st_size, limits.FILE_BYTES, "bytes", where, "the file", "split it")
        with path.open("rb") as file:
            data = _read_within_limit(file, where, "the file")
    except (FileNotFoundError, NotADirectoryError, ValueError):
        is_address = not {"http:", "https:"}.isdisjoint(path.parts)
        advice = (
            "a build uses no network, so download it and name the file" if is_address else "check the path"
        )
        raise InputError(where, f"no such file or folder; {advice}") from None
    except OSError as error:
        problem = f"cannot be read ({error.strerror})"
        raise InputError(where, f"{problem}; check the path and its permissions") from None
    try:
        # xopen gets no name to go by, because browsers unpack a download and keep its suffix.
        with xopen(io.BytesIO(data), "rb", threads=0) as unpacked:
            return _read_within_limit(unpacked, where, "the unpacked file")
    except InputError:
        raise
    except Exception as error:  # Each compression library has errors of its own.
        raise InputError(where, f"cannot be unpacked ({error}); download it again") from None


def decode(data: bytes, name: str, report: Report, errors: str = "strict") -> str | None:
    """The text in `data`, or None if it is binary. An encoding that is only a guess is reported."""
    encoding = chardet.detect(data, encoding_era=_ERAS, max_bytes=len(data) + 1, prefer_superset=True)[
        "encoding"
    ]
    if encoding is None:
        return None
    try:
        text = data.decode(encoding, errors)
    except UnicodeDecodeError as error:
        where = Location(name, data.count(b"\n", 0, error.start) + 1)
        problem = f"is {encoding.upper()} text that is damaged or cut short here"
        raise InputError(where, f"{problem}; export it again, or save it as UTF-8") from None
    if not encoding.lower().startswith("utf") and (letter := re.search(r"[^\x00-\x7f]", text)):
        where = Location(name, text.count("\n", 0, letter.start()) + 1)
        sample = " ".join(text[max(letter.start() - 12, 0) : letter.end() + 12].split())
        problem = f'is not UTF-8, and is read as {encoding}, which gives "{sample}"'
        # Excel saves Western text so every day, which must not fail `--strict`.
        tell = report.note if encoding == "Windows-1252" else report.warn
        tell(where, f"{problem}; if any letter looks wrong, save it as UTF-8")
    text = re.sub(r"\r(?:\r?\n)?", "\n", text)
    # A terminal's colour code at the start of a line would hide its tag.
    text = re.sub(r"\x1b\[[\d;]*m", "", text)
    # Files joined end to end keep their byte-order marks, and DOS ends a file with Ctrl-Z.
    return text.replace("\ufeff", "").replace("\0", "").removesuffix("\x1a")


def _read_within_limit(file: IO[bytes], where: Location, what: str) -> bytes:
    content = io.BytesIO()
    while piece := file.read(1 << 20):
        limits.check(content.tell() + len(piece), limits.FILE_BYTES, "bytes", where, what, "split it")
        content.write(piece)
    return content.getvalue()
