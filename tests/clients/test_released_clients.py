"""A release's programs run on today's clients, and a release's clients play against today's server.

released/ has the clients, drivers and examples of each release as they were. CONTRIBUTING.md says how to add one.
"""

import pytest

from tests.clients.expected import GAMES, tour, whole_game
from tests.clients.installing import KEY, LANGUAGES, RELEASED

RELEASES = sorted(path.name.removesuffix(".tar.xz") for path in RELEASED.glob("*.tar.xz"))

pytestmark = [pytest.mark.e2e, pytest.mark.slow]


@pytest.fixture(params=RELEASES)
def release(request):
    return request.param


@pytest.fixture(params=LANGUAGES)
def language(request):
    return request.param


@pytest.fixture(params=["on today's client", "on its own client"])
def app(request, installed, language, release):
    """The release's programs. They have compiled, with no warning, by the time that a test gets them."""
    return installed(language, client=None if "today" in request.param else release, programs=release)


def test_its_programs_play_both_games_and_call_every_route(app, locked, api):
    for task, game in GAMES.items():
        assert app.drive(task, locked.url, KEY) == whole_game(api, game)
    assert app.drive("tour", locked.url, KEY) == tour(api)
    assert app.drive("own-http", locked.url, KEY) == ["/v1/games/entdecker/new", "playing"]
    [error] = app.drive("failure", locked.url, KEY)
    assert (error["refused"], error["code"], error["problem"]["index"]) == (True, "not_your_turn", 0)


def test_its_python_programs_still_pass_the_type_checker(installed, release):
    app = installed("python", programs=release)
    assert app.run(*app.mypy, "driver.py", "mistakes.py", "../example.py").startswith("Success")


def test_the_python_example_of_1_0_runs_on_today_s_client(installed, locked):
    assert "Winners: " in installed("python", programs="1.0.0").run("python", "../example.py", locked.url, KEY)
