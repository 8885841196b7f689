"""Digests of the code that builds a site, and of every file that a build reads."""

import sys
from functools import cache
from pathlib import Path

from papershelf.config import Config
from papershelf.read.folders import source_files
from papershelf.read.page_bundles import files_in
from papershelf.support import installation
from papershelf.support.diagnostics import display_path
from papershelf.support.digests import digest, file_digest, folder_digest


def program_digest(config: Config) -> str:
    return digest(_installed_digest(), [plugin.digest for plugin in config.plugins])


@cache
def _installed_digest() -> str:
    """The digest of Python's version, the libraries' versions and our code."""
    # Folder names such as `numpy-2.4.6.dist-info` give every version far sooner than importlib.metadata.
    libraries = sorted(path.name for entry in sys.path if entry for path in Path(entry).glob("*.dist-info"))
    return digest(sys.version, libraries, installation.code_digest())


def inputs_digest(config: Config) -> str:
    """The digest of the settings, and of all the files that they name."""
    sources = source_files((*config.sources, *config.metadata), config.reading)
    pictures = (path for source in sources if source.name == "index.md" for path in files_in(source.parent))
    files = [*sources, *pictures, config.file, config.curation, config.vocabulary, config.logo, *config.css]
    files.append(config.citation_style.file if config.citation_style else None)
    folders = (config.pages, config.static, config.pdfs, config.templates, installation.templates_folder())
    return digest(
        config,
        [(display_path(path), file_digest(path)) for path in files if path],
        [folder and folder_digest(folder) for folder in folders],
    )
