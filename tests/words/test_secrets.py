"""Words hold no secret: games that differ in one read the same to all who have not seen it."""

from dataclasses import replace

import pytest

from skerry import ISLANDS, Move, Referee
from skerry.words import LineWords
from skerry.writing import to_json
from tests.entdecker import table as entdecker
from tests.islands import table as islands
from tests.service.test_views import TWINS, both, twins
from tests.support.games import play
from tests.words.asking import NAMES, Words


def public(turn):
    """The words that may go to anyone, even from a full state."""
    return turn["prompt"], turn["events"], turn["scores"]


@pytest.mark.thorough
@pytest.mark.parametrize(("game", "players", "chance", "change"), TWINS)
@pytest.mark.slow
def test_twin_games_read_the_same_to_those_who_lack_the_secret(api, game, players, chance, change):
    for number, (state, twin, knowers, mover, action) in enumerate(twins(game, players, chance, change, sample=16)):
        words = {"language": ("en", "fr")[number % 2], "names": NAMES[:players]}
        for seat in {*range(players), None} - knowers:
            one, other = both(api, game, "view", (state, twin), seat=seat, **words)
            assert one.body == other.body
        one, other = (reply.json for reply in both(api, game, "actions", (state, twin), **words))
        assert public(one) == public(other)
        if mover is not None and mover not in knowers:
            assert one["labels"] == other["labels"]
            one, other = both(api, game, "validate", (state, twin), action=action, seat=(mover + 1) % players, **words)
            assert one.body == other.body


@pytest.mark.parametrize(("game", "players", "secret"), [("1001-islands", 2, "deal"), ("entdecker", 3, "stock_hut")])
def test_a_secret_outcome_is_told_the_same_whatever_it_is(api, game, players, secret):
    turns = [turn for turn, action in play(game, players, 0, "manual") if action and action.type == secret][:6]
    assert len(turns) == 6
    for turn in turns:
        body = {"state": to_json(turn.state), "language": "en", "views": True}
        one, other = (api.ok(game, "apply", action=to_json(action), **body) for action in turn.actions[:2])
        assert public(one) == public(other)
        assert list(map(public, one["views"])) == list(map(public, other["views"]))
        assert sum(view != twin for view, twin in zip(one["views"], other["views"], strict=True)) == 1


def test_a_wording_that_prints_its_view_gives_no_secret_to_the_public():
    def leak(say, view, *_):
        return repr(view)

    def lines(say, view, scored):
        return [LineWords(repr(view), repr(view)) for _ in scored]

    wording = replace(ISLANDS.rules.wording, ask=leak, task=leak, event=leak, lines=lines)
    game, start = Referee(replace(ISLANDS.rules, wording=wording)), ISLANDS.new(2, seed="leak", first_seat=0)
    turn = game.apply(start.state, start.actions[0], views=True, language="en")
    own = turn.views[0].state
    history = game.history(start, [Move(start.actions[0])], seat=0, language="en")
    turns = [turn, *turn.views, game.view(turn.state, 0, language="en"), game.turn(own, language="en")]
    texts = [repr(public(to_json(one))) for one in turns]
    texts += [repr(history.steps[-1].events), repr(game.score(own, language="en"))]
    face_down = [f"tile='{slot.tile}'" for slot in turn.state.secrets.slots]
    assert len(face_down) == 3 and all(tile in repr(own) for tile in face_down)
    for text in (text.replace("\\", "") for text in texts):
        assert "State(" in text and not any(tile in text for tile in face_down)


@pytest.mark.parametrize(
    ("language", "knows"),
    [
        ("en", ["Hut 1 holds 15 points. Hut 3 holds 5 points.", "Hut 2 holds 10 points."]),
        ("fr", ["La hutte 1 contient 15 points. La hutte 3 contient 5 points.", "La hutte 2 contient 10 points."]),
    ],
)
def test_a_seats_view_alone_says_what_the_huts_hold_that_it_has_looked_into(language, knows):
    state = entdecker.position(jungle={0: "0", 1: "1", 2: "0"}, huts={0: 15, 1: 10, 2: 5})
    said = Words("entdecker", state, language)
    turn = said.ask("advance", views=True)
    assert [view.get("knows") for view in turn["views"]] == [*knows, None] and turn["knows"] == knows[turn["to_move"]]
    assert said.view(1)["knows"] == knows[1]


def test_the_lookouts_view_alone_says_what_lies_face_down():
    said = Words("1001-islands", islands.Table(2).deal("top").do("hide", slot=1).state)
    assert said.view(0)["knows"].startswith("Tile 2, with ") and said.view(0)["knows"].endswith(", lies face down.")
    assert "knows" not in said.view(1)
