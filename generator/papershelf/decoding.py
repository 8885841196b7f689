"""A user's file as text, whatever encoding it was saved in."""

from pathlib import Path

from papershelf import limits
from papershelf.diagnostics import InputError, Location, Report, display_path


def read_bytes(path: Path) -> bytes:
    where = Location(display_path(path))
    try:
        if path.stat().st_size > limits.FILE_BYTES:
            raise limits.exceeded(where, "the file", limits.FILE_BYTES, "bytes", "split it")
        return path.read_bytes()
    except FileNotFoundError:
        raise InputError(where, "no such file or folder; check the path") from None
    except OSError as error:
        raise InputError(where, f"cannot be read ({error.strerror}); check its permissions") from None


def read_text(path: Path, report: Report) -> str:
    """The file's text, with `\\n` line ends."""
    try:
        text = read_bytes(path).decode("utf-8-sig")
    except UnicodeDecodeError:
        raise InputError(Location(display_path(path)), "is not text; save it as UTF-8") from None
    return text.replace("\r\n", "\n")
