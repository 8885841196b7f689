"""Gives one build at a time the use of an output folder."""

import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from papershelf.output import disk, places, swap


@contextmanager
def locked(
    output: Path, inputs: Sequence[Path], on_wait: Callable[[], object] = lambda: None
) -> Iterator[Path]:
    """Gives the output's cache folder. `on_wait` is called if another build has the output first.

    An output that overlaps the `inputs`, or that holds someone else's files, is refused.
    """
    try:
        places.refuse_overlap(output, inputs)
        real, cache = places.real_path(output), places.cache_folder(output)
        # The system releases this lock when its holder dies, so it is never stale.
        lock = FileLock(cache / "lock")
        try:
            held = lock.acquire(blocking=False)
        except Timeout:
            on_wait()
            held = lock.acquire()
        with held:
            _remove_work_folders(real, cache)
            places.refuse_foreign(output)
            try:
                yield cache
            finally:
                _remove_work_folders(real, cache)
    except OSError as error:
        raise disk.explain(error, output) from error


def _remove_work_folders(output: Path, cache: Path) -> None:
    """Those of this build, or of one that was killed."""
    for folder in (*cache.glob(f"{places.WORK_PREFIX}*"), output / swap.INCOMING):
        shutil.rmtree(folder, ignore_errors=True)
