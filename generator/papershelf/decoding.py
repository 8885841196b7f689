"""A user's file as text, whatever encoding it was saved in."""

import codecs
import io
import re
import unicodedata
from importlib import import_module
from pathlib import Path

from papershelf import codepages, limits
from papershelf.diagnostics import InputError, Location, Report, display_path

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_COMPRESSORS = {rb"\x1f\x8b\x08": "gzip", rb"\xfd7zXZ\x00": "lzma", rb"BZh\d1AY&SY": "bz2"}
_NOT_TEXT = {
    b"%PDF-": "is a PDF; put its abstract in a text file, or export the reference as BibTeX or RIS",
    b"\xd0\xcf\x11\xe0": "is an old or password-protected Office file; save it as .xlsx, CSV or plain text",
    b"PK\x03\x04": "is a zip archive or an Office document; unpack it, or save it as plain text",
    b"{\\rtf": "is rich text (RTF); save it as plain text",
    b"SQLite format 3": "is a database; export the references from their program as BibTeX or RIS",
    b"version https://git-lfs": "is a Git LFS pointer and not the file itself; run `git lfs pull`",
}
_BINARY = "is binary data, not text; give a text file, or an export such as BibTeX, RIS or CSV"
_SAVE_AS_UTF8 = "save it as UTF-8"
_CONTROL_BYTES = bytes([*range(0x09), *range(0x0E, 0x1A), *range(0x1C, 0x20)])
_DECLARED_ENCODING = re.compile(rb"""<\?xml[^>]{0,80}encoding=["']([\w-]{1,20})|% ?Encoding: ([\w-]{1,20})""")
_UNDECODED = re.compile("[\udc80-\udcff]+")
_SAMPLE = 65_536
_MOST_ODDNESS = 0.45


def read_bytes(path: Path) -> bytes:
    """The file's content, unpacked if it is gzip, xz or bzip2."""
    where = Location(display_path(path))
    try:
        size = path.stat().st_size
        if path.is_dir():
            raise InputError(where, "is a folder; name a file")
        if size > limits.FILE_BYTES:
            raise _too_large(where, "the file")
        with path.open("rb") as file:
            data = file.read() if path.is_file() else _read_within_limit(file, where, "the file")
    except (FileNotFoundError, NotADirectoryError, ValueError):
        is_address = not {"http:", "https:"}.isdisjoint(path.parts)
        advice = (
            "a build uses no network, so download it and name the file" if is_address else "check the path"
        )
        raise InputError(where, f"no such file or folder; {advice}") from None
    except OSError as error:
        raise InputError(
            where, f"cannot be read ({error.strerror}); check the path and its permissions"
        ) from None
    compressor = next((name for magic, name in _COMPRESSORS.items() if re.match(magic, data)), None)
    return _unpacked(data, compressor, where) if compressor else data


def read_text(path: Path, report: Report) -> str:
    """The file's text, with `\\n` line ends. It may be empty."""
    return decode(read_bytes(path), display_path(path), report)


def decode(data: bytes, file: str, report: Report) -> str:
    for magic, problem in _NOT_TEXT.items():
        if data.startswith(magic):
            raise InputError(Location(file), problem)
    text = _wide_text(data, file)
    if text is None:
        sample = data[:_SAMPLE].rstrip(b"\0") or data[:_SAMPLE]
        if (len(sample) - len(sample.translate(None, _CONTROL_BYTES))) * 12 > len(sample):
            raise InputError(Location(file), _BINARY)
        text = _narrow_text(data.removeprefix(codecs.BOM_UTF8), file, report)
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    # Files joined end to end keep their marks, and DOS ends a file with Ctrl-Z.
    return text.replace("\ufeff", "").replace("\0", "").removesuffix("\x1a")


def _too_large(where: Location, what: str) -> InputError:
    return limits.exceeded(where, what, limits.FILE_BYTES, "bytes", "split it")


def _read_within_limit(file: io.BufferedIOBase, where: Location, what: str) -> bytes:
    content = io.BytesIO()
    while piece := file.read(1 << 20):
        if content.tell() + len(piece) > limits.FILE_BYTES:
            raise _too_large(where, what)
        content.write(piece)
    return content.getvalue()


def _unpacked(data: bytes, compressor: str, where: Location) -> bytes:
    try:
        with import_module(compressor).open(io.BytesIO(data)) as file:
            return _read_within_limit(file, where, "the unpacked file")
    except InputError:
        raise
    except Exception as error:  # Each of the three has errors of its own.
        raise InputError(where, f"cannot be unpacked ({error}); download it again") from None


def _wide_text(data: bytes, file: str) -> str | None:
    """The text, if it is UTF-16 or UTF-32."""
    marked = next((codec for mark, codec in _BYTE_ORDER_MARKS if data.startswith(mark)), None)
    codec = marked or _unmarked_wide_codec(data[:_SAMPLE])
    if codec is None:
        return None
    try:
        text = data.decode(codec)
    except UnicodeDecodeError:
        problem = f"starts as {codec[:6].upper()} but is damaged or cut short"
        raise InputError(Location(file), f"{problem}; export it again, or {_SAVE_AS_UTF8}") from None
    if not _is_writing(text[:_SAMPLE]):
        raise InputError(Location(file), _BINARY)
    return text


def _unmarked_wide_codec(sample: bytes) -> str | None:
    """With no byte-order mark, wide text shows by its spaces and line ends, which have zero bytes."""
    if b"\0" not in sample:
        return None
    for codec in ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be"):
        text = sample.decode(codec, "replace")[:-1]
        in_ascii = sum(character.isascii() for character in text)
        swapped = sum(ord(character) & 0xFF == 0 for character in text)
        enough = in_ascii * 2 > len(text) or ("\n" in text and in_ascii * 30 > len(text))
        if enough and in_ascii > swapped and "\ufffd" not in text and _is_writing(text):
            return codec
    return None


def _is_writing(text: str) -> bool:
    odd = sum(unicodedata.category(c) in ("Cc", "Cn", "Co") and c not in "\t\n\r\f" for c in text)
    return odd * 20 <= len(text)


def _narrow_text(data: bytes, file: str, report: Report) -> str:
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError as error:
        where = Location(file, data.count(b"\n", 0, error.start) + 1)
        if error.reason == "unexpected end of data" and error.end - error.start > 1:
            raise InputError(
                where, "ends in the middle of a character; export or download it again"
            ) from None
    if (text := _as_declared(data)) is not None:
        return text
    if (text := _mostly_utf8(data)) is not None:
        report.warn(
            where, f"mixes UTF-8 with bytes that are read as Windows-1252; check them, and {_SAVE_AS_UTF8}"
        )
        return text
    guess = codepages.best_guess(data)
    if guess is None or guess.oddness > _MOST_ODDNESS:
        raise InputError(where, f"is not UTF-8, and its encoding cannot be told; {_SAVE_AS_UTF8}")
    tell = report.note if guess.codec == "cp1252" else report.warn
    tell(where, f"is not UTF-8, and is read as {guess.name}; if any letter looks wrong, {_SAVE_AS_UTF8}")
    return data.decode(guess.codec)


def _as_declared(data: bytes) -> str | None:
    """The text in the encoding that XML or JabRef names at its start."""
    declared = _DECLARED_ENCODING.match(data)
    if not declared:
        return None
    try:
        codec = codecs.lookup((declared[1] or declared[2]).decode()).name
        return data.decode("cp1252" if codec == "iso8859-1" else codec)
    except (LookupError, ValueError):
        return None


def _mostly_utf8(data: bytes) -> str | None:
    """UTF-8 with a few lines pasted in from Windows. Other encodings rarely give valid UTF-8 by chance."""
    text = data.decode("utf-8", "surrogateescape")
    valid = _UNDECODED.sub("", text)
    undecoded = len(text) - len(valid)
    if len(valid) - len(valid.encode("ascii", "ignore")) < undecoded:
        return None
    if any(len(run) > 2 for run in _UNDECODED.findall(text)) or re.search("[\u0500-\u07ff]", valid[:200]):
        return None
    return _UNDECODED.sub(
        lambda run: run[0].encode("utf-8", "surrogateescape").decode("cp1252", "replace"), text
    )
