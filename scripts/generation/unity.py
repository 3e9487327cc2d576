"""The .meta files of the C# client. Unity ignores a file of a package that has none, and cannot write one there."""

from hashlib import md5
from pathlib import Path

from generation.tools import CLIENTS, write

PACKAGE = "csharp/src"


def write_metas(clients: Path) -> None:
    """Write a .meta file for each file and folder, whether written by hand or just generated under `clients`."""
    by_hand = {path for path in _listed(CLIENTS) if path.parts[0] != "Generated"}
    for path in by_hand | _listed(clients):
        guid = md5(f"skerry/{path.as_posix()}".encode(), usedforsecurity=False).hexdigest()
        folder = "" if path.suffix else "folderAsset: yes\n"
        write(clients / PACKAGE / f"{path}.meta", f"fileFormatVersion: 2\nguid: {guid}\n{folder}")


def _listed(clients: Path) -> set[Path]:
    paths = [path.relative_to(clients / PACKAGE) for path in (clients / PACKAGE).rglob("[!.]*")]
    return {path for path in paths if path.suffix != ".meta"}
