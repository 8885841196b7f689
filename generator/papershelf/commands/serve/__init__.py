"""`papershelf serve`: the site on this machine, rebuilt and reloaded at each change."""

from papershelf.commands.serve.session import serve

__all__ = ["serve"]
