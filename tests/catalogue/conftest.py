import pytest

from papershelf.config import load_config
from papershelf.gathering import gather, match
from papershelf.support.diagnostics import Report
from support import jsonl, write


class Catalogue:
    """A catalogue in a folder. `messages` are those of the last call."""

    def __init__(self, folder):
        self.folder = folder
        self.curation = folder / "curation.yaml"
        self.report = Report()

    def write(self, files):
        write(
            self.folder,
            {name: jsonl(text) if isinstance(text, list) else text for name, text in files.items()},
        )

    def gather(self, records=None, *, curation=None, metadata=None):
        """`records` and `metadata` are dicts in the JSON Lines shape."""
        given = {"seeds/a.jsonl": records, "curation.yaml": curation, "known.jsonl": metadata}
        self.write({name: text for name, text in given.items() if text is not None})
        self.report = Report()
        files = [self.folder / "known.jsonl"] if metadata else []
        return gather(load_config(None, self.report, metadata=files), self.report)

    def entries(self, records=None, **files):
        return self.gather(records, **files).entries

    def match(self, metadata):
        self.write({"known.jsonl": metadata})
        self.report = Report()
        return match(self.folder / "known.jsonl", load_config(None, self.report), self.report)

    def messages(self, severity):
        return [str(message) for message in self.report.messages if message.severity == severity]


@pytest.fixture
def catalogue(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Catalogue(tmp_path)
