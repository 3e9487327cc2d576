"""Each client, installed outside the checkout by the commands of its own README, with a driver program built on it."""

import json
import os
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from tests.clients.offline_nuget import write_feed
from tests.support.pages import examples
from tests.support.processes import ROOT, program

KEY = "a-key-for-the-clients"
LANGUAGES = ("typescript", "python", "csharp")
NOT_IN_A_CLONE = shutil.ignore_patterns("node_modules", "__pycache__", "bin", "obj")


@dataclass
class App:
    """A user's project, beside a copy of one client as a fresh clone has it."""

    language: str
    folder: Path
    env: dict
    driver: tuple = ()

    @classmethod
    def beside_a_clone(cls, language, root, **env):
        shutil.copytree(ROOT / "clients" / language, root / "skerry/clients" / language, ignore=NOT_IN_A_CLONE)
        shutil.copytree(ROOT / "tests/clients" / language, root / "app", ignore=NOT_IN_A_CLONE)
        for example in (ROOT / "clients" / language).glob("example*"):
            (shutil.copytree if example.is_dir() else shutil.copy)(example, root / example.name)
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
        return cls(language, root / "app", inherited | env)

    @property
    def client(self):
        return self.folder.parent / "skerry/clients" / self.language

    @property
    def mypy(self):
        return sys.executable, "-m", "mypy", "--strict", "--python-executable", self.driver[0]

    def run(self, *command, typed="", **env):
        env = self.env | {name: str(value) for name, value in env.items()}
        done = subprocess.run(
            command, cwd=self.folder, env=env, input=typed, capture_output=True, text=True, timeout=900
        )
        assert done.returncode == 0, done.stdout[-3000:] + done.stderr
        return done.stdout

    def follow_readme(self, step, *arguments, typed=""):
        """Its first block of commands installs the client, and its second runs the example."""
        commands, _ = examples(self.client / "README.md", "sh")[("install", "example").index(step)]
        return self.run(
            "sh", "-ec", " ".join([commands.replace("path/to/skerry", "../skerry").rstrip(), *arguments]), typed=typed
        )

    def drive(self, task, url, key="", **env):
        """What the driver prints for that task: one JSON value a line."""
        return [json.loads(line) for line in self.run(*self.driver, task, url, key, **env).splitlines()]


def typescript(root):
    app = App.beside_a_clone("typescript", root)
    app.run(program("npm"), "ci", "--ignore-scripts")
    app.follow_readme("install")
    shutil.copy(root / "example.ts", app.folder)
    for page in (*ROOT.glob("docs/*.md"), ROOT / "clients/typescript/README.md"):  # samples must compile too
        if samples := [code for code, _ in examples(page, "ts")]:
            (app.folder / f"{page.stem}.ts").write_text("".join(samples), encoding="utf-8")
    app.run("npx", "tsc")
    app.driver = ("node", "built/driver.js")
    return app


def python(root):
    app = App.beside_a_clone("python", root, PATH=f"{root / 'venv/bin'}{os.pathsep}{os.environ['PATH']}")
    app.run(sys.executable, "-m", "venv", root / "venv")
    app.follow_readme("install")
    app.driver = (root / "venv/bin/python", "driver.py")
    return app


def dotnet_sdk():
    """The folder of the newest SDK."""
    listed = subprocess.check_output([program("dotnet"), "--list-sdks"], text=True)
    version, folder = re.findall(r"^(\S+) \[(.*)\]", listed, re.MULTILINE)[-1]
    return Path(folder, version)


def csharp(root):
    dotnet = Path(program("dotnet")).resolve()
    quiet = ("DOTNET_NOLOGO", "DOTNET_CLI_TELEMETRY_OPTOUT", "DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE")
    app = App.beside_a_clone(
        "csharp",
        root,
        **dict.fromkeys(quiet, "true"),
        DOTNET_CLI_HOME=str(root),
        DOTNET_GENERATE_ASPNET_CERTIFICATE="false",
        NUGET_PACKAGES=str(root / "packages"),  # the stand-ins must not get into the user's own cache
        MSBUILDDISABLENODEREUSE="1",  # and no build server may outlive the tests
        UseSharedCompilation="false",
        TreatWarningsAsErrors="true",
    )
    write_feed(root, dotnet_sdk())
    driver = (app.folder / "Program.cs").read_bytes()
    app.run(dotnet, "new", "console", "--force", "--no-restore")
    (app.folder / "Program.cs").write_bytes(driver)
    app.follow_readme("install")
    app.run(dotnet, "build", "--output", root / "built")
    app.driver = (dotnet, root / "built/app.dll")
    return app
