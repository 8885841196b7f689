import zipfile

import pytest

from output.publishing import THEIRS, contents, publish, site
from papershelf.output import write_zip
from papershelf.support.diagnostics import InputError
from support import write

FILES = site("new") | {"强化学习.pdf": b"x", "data.zip": b"theirs"}


@pytest.fixture
def output(tmp_path):
    publish(tmp_path / "site", FILES)
    return tmp_path / "site"


def test_the_archive_holds_the_site_and_nothing_of_the_users(output, tmp_path):
    write(output, THEIRS)
    write(tmp_path, {".site.zip.partial": "left by a killed build"})
    write_zip(output, tmp_path / "site.zip")
    with zipfile.ZipFile(tmp_path / "site.zip") as packed:
        assert {name: packed.read(name) for name in packed.namelist()} == {
            f"site/{route}": data for route, data in FILES.items()
        }
        assert {entry.date_time for entry in packed.infolist()} == {(1980, 1, 1, 0, 0, 0)}
    assert list(tmp_path.glob("*.partial")) == []


def test_a_failure_keeps_the_earlier_archive(output, tmp_path):
    write_zip(output, tmp_path / "site.zip")
    earlier = (tmp_path / "site.zip").read_bytes()
    (output / "papers/new.html").unlink()
    with pytest.raises(InputError, match=r"new\.html"):
        write_zip(output, tmp_path / "site.zip")
    assert (tmp_path / "site.zip").read_bytes() == earlier
    assert list(tmp_path.glob("*.partial")) == []


@pytest.mark.parametrize("name", ["site.zip", "site/data.zip", "site"])
def test_the_archive_replaces_nothing_of_the_users(output, tmp_path, name):
    with zipfile.ZipFile(tmp_path / "site.zip", "w") as theirs:
        theirs.writestr("thesis.tex", "mine")
    before = contents(tmp_path)
    with pytest.raises(InputError, match="--zip"):
        write_zip(output, tmp_path / name)
    assert contents(tmp_path) == before
