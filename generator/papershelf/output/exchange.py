"""Makes two folders trade places."""

import errno
import os
import sys
from pathlib import Path

_AT_FDCWD = -100
_EXCHANGE = 2  # Linux's RENAME_EXCHANGE, and macOS's RENAME_SWAP.
_UNSUPPORTED = (errno.EINVAL, errno.ENOSYS, errno.ENOTSUP, errno.EPERM)


def exchange(spare: Path, live: Path, aside: Path) -> None:
    """In one step where the system can. Elsewhere `live` is at `aside` for an instant: see `undo`."""
    if _exchange_at_once(spare, live):
        return
    live.rename(aside)
    try:
        spare.rename(live)
    except OSError:
        aside.rename(live)
        raise
    aside.rename(spare)


def undo(live: Path, aside: Path) -> None:
    """Bring `live` back if an exchange was cut short while it was away."""
    if aside.is_dir() and not os.path.lexists(live):
        aside.rename(live)


def _exchange_at_once(first: Path, second: Path) -> bool:
    if sys.platform not in ("linux", "darwin"):
        return False
    try:
        import ctypes

        libc = ctypes.CDLL(None, use_errno=True)
        if sys.platform == "darwin":
            failed = libc.renamex_np(bytes(first), bytes(second), _EXCHANGE)
        else:
            failed = libc.renameat2(_AT_FDCWD, bytes(first), _AT_FDCWD, bytes(second), _EXCHANGE)
    except (ImportError, AttributeError, OSError):
        return False
    if failed and (code := ctypes.get_errno()) not in _UNSUPPORTED:
        raise OSError(code, os.strerror(code), str(second))
    return not failed
