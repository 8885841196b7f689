"""A catalogue's settings, from papershelf.yaml and the command line."""

from papershelf.config.load import ADDED_NAME, CONFIG_NAME, FILLED_NAME, PDFS_NAME, load_config
from papershelf.config.settings import Config, EmbeddedList, NavLink

__all__ = [
    "ADDED_NAME",
    "CONFIG_NAME",
    "FILLED_NAME",
    "PDFS_NAME",
    "Config",
    "EmbeddedList",
    "NavLink",
    "load_config",
]
