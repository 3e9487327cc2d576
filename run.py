#!/usr/bin/env python3
"""Run Skerry from a clone, with nothing installed but Python 3.11 or later.

python3 run.py serve [--host HOST] [--port PORT]    start the server
python3 run.py test [--quick | --all] [ARGUMENTS]   run the tests, with pytest on every core
python3 run.py bench [ARGUMENTS]                    measure speed
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
SEALED = ROOT / ".skerry"  # holds the database of sealed games
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
IN_PARALLEL = ["--numprocesses=logical", "--maxprocesses=8", "--dist=worksteal"]
COMMANDS = {
    "serve": ("requirements.txt", ["-m", "skerry_service", "serve"]),
    "test": ("requirements-dev.txt", ["-m", "pytest", *IN_PARALLEL]),
    "bench": ("requirements-benchmarks.txt", ["-m", "benchmarks"]),
}


def install(requirements: str) -> None:
    """Bring .venv up to a requirements file, unless it already is."""
    sources = (ROOT / requirements).read_bytes() + (ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)
    wanted = hashlib.sha256(sources).hexdigest()
    stamp = VENV / f"{requirements}.sha256"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Installing {requirements} into {VENV}", file=sys.stderr)
    try:
        if not (PYTHON.exists() and any(VENV.glob("*.sha256"))):
            subprocess.run([sys.executable, "-m", "venv", VENV], check=True)
        subprocess.run([PYTHON, "-m", "pip", "install", "--quiet", "-r", requirements], check=True)
    except subprocess.CalledProcessError:
        sys.exit("The install failed, for the reason above. Mend that and run this command again.")
    stamp.write_text(wanted)


def turn_sealing_on() -> None:
    """Keep sealed games in the clone, and pass on the key that release 1.2 left there. Given settings hold."""
    SEALED.mkdir(mode=0o700, exist_ok=True)
    key = SEALED / "seal-key"
    defaults = {
        "SKERRY_STORE_FILE": SEALED / "games.sqlite3",
        "SKERRY_SEAL_KEYS": key.read_text() if key.exists() else "",
    }
    for name, default in defaults.items():
        os.environ[name] = os.environ.get(name, "").strip() or str(default)


def main(command: str = "", *arguments: str) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 (this script is what an older Python meets first)
        sys.exit(f"Skerry needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    if command not in COMMANDS:
        sys.exit(__doc__)
    requirements, module = COMMANDS[command]
    os.chdir(ROOT)
    install(requirements)
    if command == "serve":
        turn_sealing_on()
    os.execv(PYTHON, [str(PYTHON), *module, *arguments])


if __name__ == "__main__":
    main(*sys.argv[1:])
