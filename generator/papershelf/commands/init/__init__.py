"""`papershelf init` starts a catalogue that builds at once and publishes itself."""

from papershelf.commands.init.project import EXAMPLE, init

__all__ = ["EXAMPLE", "init"]
