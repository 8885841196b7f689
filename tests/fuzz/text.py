"""Fuzz the text renderer.

pip install atheris
python tests/fuzz/text.py -max_total_time=600 -max_len=300 -timeout=5
"""

import sys
import tempfile
from pathlib import Path

import atheris

# In place of this folder, where `text` would be this file.
sys.path[0] = str(Path(__file__).parents[1])

with atheris.instrument_imports(include=["papershelf"]):
    from text.invariants import check_literal, check_markdown, check_render
    from text.marks import HEAVIER, MARKS

TOKENS = MARKS + HEAVIER


def check(data):
    """Bytes above ASCII stand for whole marks, which the fuzzer could not find through a regex."""
    source = "".join(chr(byte) if byte < 128 else TOKENS[(byte - 128) % len(TOKENS)] for byte in data)
    try:
        check_render(source)
        check_literal(source)
        check_markdown(source)
    except Exception:
        print(f"source: {source!r}", file=sys.stderr)  # noqa: T201
        raise


if __name__ == "__main__":
    atheris.Setup([sys.argv[0], f"-artifact_prefix={tempfile.gettempdir()}/", *sys.argv[1:]], check)
    atheris.Fuzz()
