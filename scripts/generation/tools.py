"""Running the generators that clients/generators/package.json pins."""

import hashlib
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CLIENTS = ROOT / "clients"
GENERATORS = CLIENTS / "generators"
NOTICE = "Generated from openapi.yaml by scripts/generate_clients.py. Do not edit."


def run(program: str, *arguments: str | Path, cwd: Path, env: dict[str, str] | None = None) -> None:
    """Run a program quietly. If it is missing or fails, stop with the reason."""
    path = shutil.which(program)
    if path is None:
        sys.exit(f"Generating the clients needs `{program}`, which is not on PATH.")
    done = subprocess.run([path, *arguments], cwd=cwd, env=env, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{' '.join(map(str, done.args))} failed:\n{done.stdout}{done.stderr}")


def npm_file(path: str) -> Path:
    """Return the path of a file in a pinned npm package, installing the packages if the lock file has changed."""
    lock = hashlib.sha256((GENERATORS / "package-lock.json").read_bytes()).hexdigest()[:12]
    installed = GENERATORS / "node_modules" / lock
    if not installed.exists():
        installed.parent.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=installed.parent) as scratch:  # two runs may be installing at once
            fresh = shutil.copytree(GENERATORS, Path(scratch, lock), ignore=shutil.ignore_patterns("node_modules"))
            run("npm", "ci", "--ignore-scripts", cwd=fresh)
            if not installed.exists():
                fresh.rename(installed)
    return installed / "node_modules" / path


def substitute(pattern: str, replacement: str | Callable[[re.Match[str]], str], text: str, times: int = 0) -> str:
    """Patch a generator's output. Stop unless the pattern matches `times` times, or by default at least once."""
    text, found = re.subn(pattern, replacement, text)
    if found != (times or max(found, 1)):
        sys.exit(f"A generator's output has changed: {pattern} matches {found} times.")
    return text


def write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8", newline="\n")
