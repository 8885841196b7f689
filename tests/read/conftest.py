from dataclasses import dataclass

import pytest

from papershelf.config import Config
from papershelf.read.sources import read_sources
from papershelf.support.diagnostics import Report


@dataclass
class Result:
    sources: list
    report: Report

    @property
    def records(self):
        return [record for source in self.sources for record in source.records]

    @property
    def record(self):
        (record,) = self.records
        return record

    @property
    def titles(self):
        return [record.title for record in self.records]

    @property
    def abstracts(self):
        return [record.abstract for record in self.records]

    @property
    def left_out(self):
        return self.sources[0].left_out

    def said(self, severity):
        return [str(message) for message in self.report.messages if message.severity == severity]

    @property
    def warning(self):
        (warning,) = self.said("warning")
        return warning

    @property
    def error(self):
        (error,) = self.said("error")
        return error


@pytest.fixture
def read(tmp_path, monkeypatch):
    """Write a file, or a mapping of files, and read it as a source."""
    monkeypatch.chdir(tmp_path)

    def read(name, content=None, *, paths=None, **settings):
        files = {name: content} if isinstance(name, str) else name
        for file, data in files.items():
            (tmp_path / file).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / file).write_bytes(data.encode() if isinstance(data, str) else data)
        sources = tuple(tmp_path / file for file in paths or files)
        report = Report()
        return Result(
            read_sources(sources, Config(tmp_path, sources, tmp_path / "site", **settings).reading, report),
            report,
        )

    return read
