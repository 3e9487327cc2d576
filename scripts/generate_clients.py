"""Write openapi.yaml, and then the clients from it: .venv/bin/python scripts/generate_clients.py

It needs Node for TypeScript, and Node and .NET for C#.
"""

import argparse
import sys
import tempfile
from pathlib import Path

import yaml
from export_openapi import OPENAPI, exported
from generation import csharp, python, typescript
from generation.contract import Contract
from generation.tools import CLIENTS, write

LANGUAGES = {"typescript": typescript, "python": python, "csharp": csharp}


def files_in(clients: Path, outputs: tuple[str, ...]) -> dict[Path, str]:
    return {
        path.relative_to(clients): path.read_text(encoding="utf-8")
        for pattern in outputs
        for path in clients.glob(pattern)
        if path.is_file()
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=LANGUAGES, help="one client instead of all")
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a client is stale")
    arguments = parser.parse_args()
    spec = exported()
    if not arguments.check:
        write(OPENAPI, spec)
    contract = Contract(yaml.safe_load(spec))
    stale: list[Path] = []
    for language in [LANGUAGES[arguments.only]] if arguments.only else LANGUAGES.values():
        with tempfile.TemporaryDirectory() as scratch:
            language.generate(contract, Path(scratch))
            fresh, kept = files_in(Path(scratch), language.OUTPUTS), files_in(CLIENTS, language.OUTPUTS)
        stale += sorted(path for path in fresh | kept if fresh.get(path) != kept.get(path))
        if not arguments.check:
            for path in kept.keys() - fresh.keys():
                (CLIENTS / path).unlink()
            for path, text in fresh.items() - kept.items():
                write(CLIENTS / path, text)
    if stale and arguments.check:
        sys.exit("Run scripts/generate_clients.py. These are stale:" + "".join(f"\n  clients/{path}" for path in stale))


if __name__ == "__main__":
    main()
