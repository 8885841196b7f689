import pytest

from papershelf.config import load_config
from papershelf.gathering import gather
from papershelf.support.diagnostics import Report, Stopped
from support import write


class Project:
    """Sources in `seeds/` under a config. `said` holds the warnings and errors of the last call."""

    def __init__(self, folder):
        self.folder = folder
        self.said = []

    def gather(self, config, sources, **others):
        files = {f"seeds/{name}": text for name, text in sources.items()}
        write(self.folder, {"papershelf.yaml": config, **files})
        write(self.folder, {name.replace("_", "."): text for name, text in others.items()})
        report = Report()
        try:
            self.config = load_config(None, report)
            return gather(self.config, report)
        except Stopped:
            return None
        finally:
            said = (str(message) for message in report.messages if message.severity != "note")
            # These tests share one config, and few of their sources have a column for each of its fields.
            self.said = [text for text in said if "fits no column" not in text]

    def records(self, config, sources, **others):
        return [entry.record for entry in self.gather(config, sources, **others).entries]


@pytest.fixture
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Project(tmp_path)
