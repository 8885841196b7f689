"""What many tests share: running the real command, and reading what it built."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import chdir
from pathlib import Path

import pytest
from click.testing import CliRunner

from papershelf import cli

REPOSITORY = Path(__file__).parents[1]
SEEDS = REPOSITORY / "seeds"


def papershelf(*arguments, cwd, expect=0, env=None):
    """Run the command in a process of its own, and check its exit code."""
    environment = {**os.environ, "PYTHONUTF8": "1", "GITHUB_ACTIONS": "", **(env or {})}
    command = [sys.executable, "-m", "papershelf", *map(str, arguments)]
    result = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, encoding="utf-8")
    assert "Traceback" not in result.stderr, result.stderr
    assert result.returncode == expect, result.stderr
    return result


def command(name, *arguments, cwd, expect=0):
    """As `papershelf`, but in this process: loading the libraries takes far longer than a small build."""
    with chdir(cwd):
        result = CliRunner().invoke(
            cli.main.commands[name],
            list(map(str, arguments)),
            env={"GITHUB_ACTIONS": ""},
            catch_exceptions=False,
        )
    assert result.exit_code == expect, result.stderr
    return result


def write(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())


def jsonl(records):
    return "".join(json.dumps(record) + "\n" for record in records)


def build_site(folder, records, *arguments, files=None):
    """Build `records` (dicts in the JSON Lines shape) in `folder`, and return the site's folder."""
    write(folder, {"seeds/papers.jsonl": jsonl(records), **(files or {})})
    command("build", *arguments, cwd=folder)
    return folder / "site"


def papers_of(site):
    return json.loads((site / "papers.json").read_text("utf-8"))["papers"]


def files_of(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def find_tool(*names):
    """The first of these programs on PATH. Without one the test skips, except in CI."""
    found = next(filter(None, map(shutil.which, names)), None)
    if found is None:
        stop = pytest.fail if os.environ.get("PAPERSHELF_REQUIRE_TOOLS") else pytest.skip
        stop(f"{names[0]} is not installed")
    return found
