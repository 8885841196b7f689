"""Digests of the code that builds a site, and of every file that a build reads."""

import os
import sys
from pathlib import Path

from papershelf import installation
from papershelf.config import Config
from papershelf.diagnostics import display_path
from papershelf.digests import digest, file_digest
from papershelf.readers.files import source_files


def program_digest(config: Config) -> str:
    """Of Python, the installed libraries, and our code."""
    # Folder names such as `numpy-2.4.6.dist-info` give every version far sooner than importlib.metadata.
    libraries = sorted(
        path.name for folder in sys.path if folder for path in Path(folder).glob("*.dist-info")
    )
    return digest(sys.version, libraries, folder_digest(installation.PACKAGE))


def inputs_digest(config: Config) -> str:
    """Of the settings and all the files that they name."""
    sources = source_files((*config.sources, *config.metadata), config)
    files = [*sources, config.file, config.curation, config.vocabulary, config.logo, *config.css]
    folders = (config.pages, config.static, config.templates, installation.templates_folder())
    return digest(
        config,
        [(display_path(path), file_digest(path)) for path in files if path],
        [folder and folder_digest(folder) for folder in folders],
    )


def folder_digest(folder: Path) -> str:
    paths = sorted(Path(parent, name) for parent, _, names in os.walk(folder) for name in names)
    inside = [path.relative_to(folder) for path in paths]
    return digest([(path, file_digest(folder / path)) for path in inside if "__pycache__" not in path.parts])
