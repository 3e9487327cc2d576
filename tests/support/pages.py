"""The manual's pages, and the examples on them. A page is named by its path from the root, as in `docs/library.md`."""

import re
import subprocess
import sys
from pathlib import Path

from tests.support.processes import ROOT, environment, program

MANUAL = sorted(str(path.relative_to(ROOT)) for path in ROOT.glob("docs/*.md"))


def text(page):
    return (ROOT / page).read_text(encoding="utf-8")


def section(page, title):
    """What stands under a second-level heading, up to the next one."""
    return text(page).split(f"\n## {title}\n")[1].split("\n## ")[0]


def examples(page, language):
    """Each block of code in a language, with its output: the `text` block right under it, if there is one.

    Blocks that call `run.py` are left out, as test_install.py runs those.
    """
    found = re.findall(rf"(?ms)^```{language}\n(.*?)^```(?:\n\n```text\n(.*?)^```)?", text(page))
    return [(code, output) for code, output in found if "run.py" not in code]


def calling(server, code):
    """An example that calls this server instead of the one on port 8000."""
    return re.sub(r"(localhost|127\.0\.0\.1):8000", f"127.0.0.1:{server.port}", code)


def script(page, language, server):
    """A page's examples in a language, as one program that calls this server."""
    return calling(server, "".join(code for code, _ in examples(page, language)))


def shown(page, language):
    """All that a page shows its examples in a language to print."""
    return "".join(output for _, output in examples(page, language))


def printed(page, language, server, folder):
    """All that a page's `sh` or `python` examples print, when run in order in a folder. None of them may fail."""
    code = script(page, language, server)
    command = [sys.executable, "-c"]
    if language == "sh":
        command = [program("bash"), "-ec"]
        for name in set(re.findall(r"\b(curl|jq)\b", code)):
            program(name)
    env = environment(PYTHONUTF8=1)
    env["PATH"] = f"{Path(sys.executable).parent}:{env['PATH']}"
    done = subprocess.run([*command, code], cwd=folder, env=env, capture_output=True, encoding="utf-8", timeout=300)
    assert done.returncode == 0, done.stderr
    return done.stdout
