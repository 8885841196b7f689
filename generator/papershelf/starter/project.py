"""Writes the files of a new catalogue, and never over one that exists."""

import os
from pathlib import Path

from papershelf.config import CONFIG_NAME
from papershelf.diagnostics import InputError, Location, Report, display_path
from papershelf.starter import origin

_FILES = Path(__file__).parent / "files"
_WORKFLOW = ".github/workflows/pages.yml"
_NO_ORIGIN = """|
          # Replace these lines with:
          #   python -m pip install "git+https://HOST/OWNER/papershelf@COMMIT"
          echo "::error file=.github/workflows/pages.yml::Say in this file where papershelf is installed from"
          exit 1"""
_IF_KEPT = {
    ".gitignore": "see that it lists /site/ and /site.zip",
    _WORKFLOW: "to get a new one, delete it and run init again",
}


def init(folder: Path, install_from: str | None, report: Report) -> list[Path]:
    """Start a catalogue in `folder`, and return the files that were written."""
    source = origin.given(install_from) if install_from is not None else origin.installed()
    install = f'python -m pip install "{source.url}"' if source.url else _NO_ORIGIN
    written = []
    try:
        wanted = _catalogue_files(folder, report) | {
            ".gitignore": _text("gitignore"),
            _WORKFLOW: _text("pages.yml").replace("INSTALL_COMMAND", install),
        }
        for name, text in wanted.items():
            if _create(folder / name, text):
                written.append(folder / name)
            else:
                _note_kept(folder / name, _IF_KEPT.get(name, ""), report)
    except OSError as error:
        reason = (
            "this is not a folder" if isinstance(error, FileExistsError) else error.strerror or str(error)
        )
        where = Location(display_path(Path(error.filename or folder)))
        raise InputError(where, f"{reason.lower()}; choose another folder") from error
    if source.problem and folder / _WORKFLOW in written:
        report.warn(
            Location(display_path(folder / _WORKFLOW)),
            f"{source.problem}; before you push, put papershelf's public git URL in its install step, "
            "or delete this file and run `papershelf init --from URL`",
        )
    return written


def _catalogue_files(folder: Path, report: Report) -> dict[str, str]:
    """A catalogue that exists gets no second config, and no made-up papers among its own."""
    for config in (folder / CONFIG_NAME, (folder / CONFIG_NAME).with_suffix(".yml")):
        if os.path.lexists(config):
            _note_kept(config, "", report)
            return {}
    wanted = {CONFIG_NAME: _text(CONFIG_NAME)}
    if not any(not path.name.startswith(".") for path in (folder / "seeds").glob("*")):
        wanted["seeds/example.txt"] = _text("example.txt")
    return wanted


def _text(name: str) -> str:
    return (_FILES / name).read_text("utf-8")


def _create(path: Path, text: str) -> bool:
    path.parent.mkdir(parents=True, exist_ok=True)
    if os.path.lexists(path):
        return False
    file = path.open("xb")
    try:
        with file:
            file.write(text.encode())
    except OSError:
        # The next run would keep half a file as the user's own.
        path.unlink()
        raise
    return True


def _note_kept(path: Path, advice: str, report: Report) -> None:
    report.note(Location(display_path(path)), "exists, and was left as it is" + (advice and f"; {advice}"))
