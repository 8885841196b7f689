"""A catalogue's settings, from papershelf.yaml and the command line."""

from papershelf.config.load import CONFIG_NAME, load_config
from papershelf.config.settings import Config, EmbeddedList, NavLink

__all__ = ["CONFIG_NAME", "Config", "EmbeddedList", "NavLink", "load_config"]
