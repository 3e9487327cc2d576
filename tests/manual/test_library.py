"""docs/library.md has the library's names and signatures, and its search is fair. test_docs.py runs its examples."""

import inspect
import re

import pytest

import skerry
from tests.support import pages

PAGE = "docs/library.md"
INTERNAL_METHODS = {"check_still_playing", "step"}


def test_every_public_name_has_a_row():
    first_cells = re.findall(r"(?m)^\| (`.*?) \|", pages.section(PAGE, "Names"))
    assert set(re.findall(r"`(\w+)", " ".join(first_cells))) == set(skerry.__all__)


def signature(name):
    """A method's parameters and their defaults, in the page's notation."""
    parameters = inspect.signature(getattr(skerry.ISLANDS, name)).parameters
    has_words = "names" in parameters
    plain = [
        parameter.replace(annotation=parameter.empty)
        for parameter in parameters.values()
        if not (has_words and parameter.name in ("language", "names"))
    ]
    return f"`{name}{inspect.Signature(plain)}`".replace("'", '"') + (", words" if has_words else "")


def test_every_method_has_a_row_with_its_signature():
    methods = {name for name in vars(skerry.Referee) if not name.startswith("_")} - INTERNAL_METHODS
    assert set(re.findall(r"(?m)^\| (`.*?) \|", pages.section(PAGE, "Methods"))) == set(map(signature, methods))


@pytest.fixture(scope="module")
def search():
    [code] = [code for code, _ in pages.examples(PAGE, "python") if code.startswith("def search")]
    names = {}
    exec(code.split("\n\n\n")[0], names)
    return names["search"]


def played(game, players):
    """Each Turn but the last of a game between greedy bots."""
    turn = game.new(players, seed="search")
    while turn.status == "playing":
        yield turn
        turn = game.apply(turn.state, game.suggest(turn.state))


@pytest.mark.parametrize("game", skerry.GAMES.values(), ids=skerry.GAMES)
@pytest.mark.slow
def test_the_search_chooses_alike_in_games_that_differ_in_their_secrets_and_future(search, game):
    for turn in [turn for turn in played(game, 2) if len(turn.actions) > 1][-48::12]:
        view = game.view(turn.state, turn.to_move).state
        states = [turn.state, *(game.sample(view, f"other {n}") for n in range(3))]
        [action] = {search(game, state, samples=1) for state in states}
        assert action in turn.actions


def test_the_search_takes_the_tile_that_ends_furthest_ahead(search):
    """In the last round of three players all tiles lie face up, so one sample tells how each choice ends."""
    game = skerry.ISLANDS
    turn = next(turn for turn in played(game, 3) if (turn.state.round, turn.state.phase) == (16, "take"))
    leads = {}
    for action in turn.actions:
        totals = game.advance(turn.state, action, bots=dict.fromkeys(range(3), "greedy")).scores.totals
        leads[action] = min(totals[turn.to_move] - totals[rival] for rival in range(3) if rival != turn.to_move)
    assert leads[search(game, turn.state, samples=1)] == max(leads.values()) > min(leads.values())
