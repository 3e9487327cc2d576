"""The manual's examples run as printed, and its links lead somewhere."""

import re

import pytest

from skerry_service.settings import Settings
from tests.support import pages
from tests.support.api import in_process
from tests.support.processes import ROOT, serving

ALL_PAGES = [
    "README.md",
    "CHANGELOG.md",
    "CONTRIBUTING.md",
    "benchmarks/README.md",
    *pages.MANUAL,
    *sorted(str(path.relative_to(ROOT)) for path in ROOT.glob("clients/*/*.md")),
]


@pytest.fixture(scope="module")
def server():
    """A server with sealing on, as `run.py serve` has it."""
    with serving(SKERRY_STORE_FILE="games.sqlite3") as running:
        yield running


@pytest.mark.e2e
@pytest.mark.parametrize(
    ("page", "language"),
    [(page, language) for page in pages.MANUAL for language in ("sh", "python") if pages.shown(page, language)],
)
@pytest.mark.slow
def test_examples_print_what_the_page_shows(server, tmp_path, page, language):
    (tmp_path / "docs").symlink_to(ROOT / "docs")  # as in a clone, where an example may read a file beside its page
    assert pages.printed(page, language, server, tmp_path).splitlines() == pages.shown(page, language).splitlines()


@pytest.mark.e2e
def test_readme_gets_to_a_first_move(server, tmp_path):
    printed = pages.printed("README.md", "sh", server, tmp_path)
    assert '"ply":1' in printed and '"type":"pile_chosen"' in printed


def test_the_table_of_routes_has_each_route_with_just_its_fields(api):
    spec, routes = api.get("/openapi.json").json, {}
    for path, methods in spec["paths"].items():
        if "post" in methods and "/sealed/" not in path:
            schema = methods["post"]["requestBody"]["content"]["application/json"]["schema"]["$ref"].split("/")[-1]
            routes[path.split("/")[-1]] = set(spec["components"]["schemas"][schema]["properties"])
    rows = re.findall(r"(?m)^\| \[?`([\w-]+)`.*?\|(.*?)\|", pages.section("docs/backend.md", "Every route"))
    words = {route: set() if route == "suggest" else {"language", "names"} for route, _ in rows}
    assert {route: set(re.findall(r"`(\w+)`", body)) | words[route] for route, body in rows} == routes


def prose(page):
    return re.sub(r"(?ms)^```.*?^```", "", pages.text(page))


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", ALL_PAGES)
def test_links_lead_somewhere(page):
    broken = []
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page)):
        path = (ROOT / page).parent / target if target else ROOT / page
        if not path.exists() or (anchor and anchor not in anchors(path)):
            broken.append(f"{target}#{anchor}")
    assert broken == []


def test_readme_lists_every_page():
    assert set(re.findall(r"\((docs/.*?\.md)\)", pages.section("README.md", "Pages"))) == set(pages.MANUAL)


def test_the_readmes_game_is_served(tmp_path):
    ((code, _),) = pages.examples("README.md", "python")
    (tmp_path / "sticks.py").write_text(code)
    api = in_process(Settings(games=str(tmp_path / "sticks.py")))
    moves = [{"action": {"type": "take", "sticks": 3}}] * 7  # of 21, so the one who begins takes the last
    assert api.ok("sticks", "replay", setup={"players": 2, "first_seat": 1, "seed": "s"}, moves=moves)["scores"][
        "winners"
    ] == [1]


def test_the_manual_is_short():
    assert sum(len(pages.text(page).split()) for page in ["README.md", *pages.MANUAL]) <= 21_000
