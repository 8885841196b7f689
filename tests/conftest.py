import shutil

import pytest

from support import SEEDS, papershelf


@pytest.fixture(scope="session")
def seed_site(tmp_path_factory):
    """The 76 seed abstracts, built with no config. Tests only read it."""
    folder = tmp_path_factory.mktemp("seeds")
    shutil.copytree(SEEDS, folder / "seeds")
    papershelf("build", cwd=folder)
    return folder / "site"
