"""Writing a file so that it is whole or not there at all, and only its owner can read it."""

import glob
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def unfinished(place: Path) -> Iterator[Path]:
    """An empty file beside `place`. Those that a crash has left there are deleted first."""
    folder = place.resolve().parent
    for left in folder.glob(f"{glob.escape(place.name)}.????????.part*"):
        left.unlink(missing_ok=True)
    descriptor, name = tempfile.mkstemp(dir=folder, prefix=f"{place.name}.", suffix=".part")
    os.close(descriptor)
    try:
        yield Path(name)
    finally:
        Path(name).unlink(missing_ok=True)


def put_in_place(finished: Path, place: Path) -> None:
    with finished.open("r+b") as file:
        os.fsync(file.fileno())
    finished.replace(place.resolve())
