"""What each client's package holds, and that Unity can take the C# one."""

import json
import re
import shutil
import subprocess
from pathlib import Path
from zipfile import ZipFile

import pytest

from skerry_service import VERSION
from tests.clients.expected import GAMES, whole_game
from tests.clients.installing import LANGUAGES, dotnet_sdk
from tests.support.processes import ROOT, program

LICENCE = (ROOT / "LICENSE").read_text()
UNITY = ROOT / "clients/csharp/src"


@pytest.mark.parametrize(
    ("manifest", "line"),
    [
        ("typescript/package.json", f'"version": "{VERSION}"'),
        ("python/pyproject.toml", f'version = "{VERSION}"'),
        ("csharp/Skerry.Client.csproj", f"<Version>{VERSION}</Version>"),
        ("csharp/src/package.json", f'"version": "{VERSION}"'),
    ],
)
def test_a_client_has_the_version_of_the_service(manifest, line):
    assert line in (ROOT / "clients" / manifest).read_text()


@pytest.mark.parametrize("copy", ["typescript/LICENSE", "python/LICENSE", "csharp/src/LICENSE.md"])
def test_a_client_has_the_project_s_licence(copy):
    assert (ROOT / "clients" / copy).read_text() == LICENCE


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_client_s_description_has_no_link_that_would_be_dead_on_a_registry_s_page(language):
    assert re.findall(r"\]\((?!https://|#)", (ROOT / "clients" / language / "README.md").read_text()) == []


@pytest.mark.e2e
@pytest.mark.slow
def test_each_built_package_holds_the_licence(installed, tmp_path):
    app = installed("typescript")
    [packed] = json.loads(app.run("npm", "pack", "--dry-run", "--json", app.client))
    assert "LICENSE" in [file["path"] for file in packed["files"]]

    [installed_copy] = installed("python").folder.parent.glob("venv/**/skerry_client-*/licenses/LICENSE")
    assert installed_copy.read_text() == LICENCE

    app = installed("csharp")
    app.run(app.driver[0], "pack", app.client, "--no-restore", "--output", tmp_path, TreatWarningsAsErrors="false")
    with ZipFile(tmp_path / f"Skerry.Client.{VERSION}.nupkg") as package:
        assert package.read("LICENSE.md").decode() == LICENCE


def test_each_file_and_folder_of_the_unity_package_has_a_meta_file_with_a_guid_of_its_own():
    metas = set(UNITY.rglob("*.meta"))
    assert metas == {Path(f"{path}.meta") for path in set(UNITY.rglob("[!.]*")) - metas}
    guids = {re.search(r"^guid: ([0-9a-f]{32})$", meta.read_text(), re.MULTILINE)[1] for meta in metas}
    assert len(guids) == len(metas)


def test_the_unity_package_brings_newtonsoft_and_hands_its_link_xml_to_the_linker():
    manifest = json.loads((UNITY / "package.json").read_text())
    assert re.fullmatch(r"[a-z]+(\.[a-z]+){2}", manifest["name"])
    assert "com.unity.nuget.newtonsoft-json" in manifest["dependencies"]
    guid = re.search(r"guid: (\w+)", (UNITY / "link.xml.meta").read_text())[1]
    assert f'"{guid}"' in (UNITY / "Editor/LinkXmlProvider.cs").read_text()


@pytest.mark.e2e
@pytest.mark.slow
def test_a_build_that_mono_s_linker_has_stripped_plays_both_games(server, api, tmp_path):
    """Unity's linker descends from this one. Everything is stripped, the class library too, but what link.xml keeps."""
    mono = Path(program("monolinker")).resolve().parents[1]

    def run(tool, *arguments, **options):
        done = subprocess.run(
            [mono / "bin" / tool, *arguments], cwd=tmp_path, capture_output=True, text=True, **options
        )
        assert done.returncode == 0, done.stdout[-2000:] + done.stderr
        return done.stdout

    shutil.copy(dotnet_sdk() / "TestHostNetFramework/Newtonsoft.Json.dll", tmp_path)
    references = [f"-r:{name}.dll" for name in ("Newtonsoft.Json", "System.Net.Http", "System.Runtime.Serialization")]
    csc = ("csc", "-langversion:9", "-warnaserror", *references)
    run(*csc, "-target:library", "-out:Skerry.Client.dll", *UNITY.rglob("*.cs"))
    run(*csc, "-r:Skerry.Client.dll", Path(__file__).parent / "unity/Player.cs")
    folders = [
        word for folder in (".", mono / "lib/mono/4.5", mono / "lib/mono/4.5/Facades") for word in ("-d", folder)
    ]
    run("monolinker", "-c", "link", "-u", "link", "-l", "none", "-a", "Player.exe", "-x", UNITY / "link.xml", *folders)
    whole, stripped = ((tmp_path / folder / "Newtonsoft.Json.dll").stat().st_size for folder in (".", "output"))
    assert stripped < whole * 0.7

    printed = run("mono", "output/Player.exe", server.url, env={"MONO_PATH": "output", "LANG": "C.UTF-8"}, timeout=600)
    games = [whole_game(api, game) for game in GAMES.values()]
    start = whole_game(api, "entdecker")[0]
    move = {"state": start["state"], "action": start["actions"][0]}
    expected = [
        *(turns[-1] for turns in games),
        *(turns[1] for turns in games),
        api.ok("entdecker", "advance", **move, bots=[{"seat": 0, "bot": "easy"}], names=["Ada", "Bo", "Cy"]),
        api.get("/v1/games/entdecker?language=fr").json,
        "game_over",
    ]
    assert [json.loads(line) for line in printed.splitlines()] == expected
