"""`papershelf init` starts a catalogue that builds at once and publishes itself."""

from papershelf.starter.project import init

__all__ = ["init"]
