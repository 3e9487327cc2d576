"""Keeping large bodies in temporary files, so that a slow or waiting client holds no memory."""

from collections.abc import Iterable
from contextlib import suppress
from tempfile import SpooledTemporaryFile
from typing import IO

IN_MEMORY = 32 * 1024


def spool(pieces: Iterable[bytes]) -> IO[bytes]:
    """Return a file that holds the pieces, open at its start. Raise OSError if the temporary folder has no room."""
    file = SpooledTemporaryFile(IN_MEMORY)  # noqa: SIM115 (the caller closes it)
    try:
        for piece in pieces:
            file.write(piece)
        file.seek(0)
    except BaseException:
        with suppress(OSError):  # closing tries the failed write again
            file.close()
        raise
    return file
