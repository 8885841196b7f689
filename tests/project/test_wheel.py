import os
import subprocess
import sys
import zipfile

from hatchling.builders.wheel import WheelBuilder

from support import REPOSITORY, SEEDS, files_of, papers_of


def test_the_installed_wheel_builds_a_site_outside_the_checkout(tmp_path, seed_site):
    [wheel] = WheelBuilder(str(REPOSITORY)).build(directory=str(tmp_path), versions=["standard"])
    target = tmp_path / "installed"
    install = ["install", "--quiet", "--no-deps", "--no-index", "--target", target, wheel]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True, capture_output=True)
    with zipfile.ZipFile(wheel) as archive:
        assert not [name for name in archive.namelist() if not name.startswith("papershelf")]

    script = "import papershelf.cli as cli; print(cli.__file__); cli.main()"
    result = subprocess.run(
        [sys.executable, "-c", script, "build", SEEDS],
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": str(target)},
        capture_output=True,
        text=True,
        check=True,
    )
    assert result.stdout.startswith(str(target))
    assert len(papers_of(tmp_path / "site")) == 76
    assert files_of(tmp_path / "site/assets") == files_of(seed_site / "assets")
