"""Fuzz the reader of identifier lists.

pip install atheris
python tests/fuzz/lookup.py -max_total_time=600 -max_len=200 -timeout=5
"""

import sys
import tempfile

import atheris

with atheris.instrument_imports(include=["papershelf.commands.lookup", "papershelf.read.values.identifiers"]):
    from papershelf.commands.lookup.id_lists import read_list
    from papershelf.support.diagnostics import InputError, Report

TOKENS = [
    *("10.5555/", "10.48550/arXiv.", "10.1101/", "https://doi.org/", "doi:", "%2F", "%ff", "/full", ";2-"),
    *("2401.10000", "2401.1", "v2", "arXiv ", "arxiv.org/abs/", "math.GT/0309136", "hf.co/papers/"),
    *("PMID: ", "23657305", "pubmed.ncbi.nlm.nih.gov/", "nature.com/articles/", "](", "٣", "İ", "，"),
    *("doi,pmid,arxiv,url\n", "title\tDOI\n", '"' + "a" * 70_000),
]


def check(data):
    """Bytes above ASCII stand for whole tokens, which the fuzzer could not find through a regex."""
    text = "".join(chr(byte) if byte < 128 else TOKENS[(byte - 128) % len(TOKENS)] for byte in data)
    text = text.replace("\r", "\n").replace("\0", "")  # As in a file that has been decoded.
    try:
        listed = read_list(text, "list", Report())
    except InputError as error:
        assert error.message.location.line
        return
    for (scheme, value), where in listed:
        assert 1 <= where.line <= text.count("\n") + 1, text
        assert value.isprintable() and " " not in value and value == value.lower(), text
        assert value.startswith("10.") if scheme == "DOI" else value.isascii(), text


if __name__ == "__main__":
    atheris.Setup([sys.argv[0], f"-artifact_prefix={tempfile.gettempdir()}/", *sys.argv[1:]], check)
    atheris.Fuzz()
