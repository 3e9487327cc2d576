"""Over whole games: what a label promises comes true, the French holds together, and any phase can be resigned from.

tests/test_random_play.py checks that every word is there, with every option.
"""

import re
from functools import cache
from random import Random

import pytest

from skerry.writing import to_json
from tests.support.api import GAME_IDS
from tests.support.games import OPTIONS, REFEREES, choose, moments

NAMES = ["Ada", "Éloi", "Hugo", "Yves", "Ana"]  # each would take an elision
BAD_FRENCH = re.compile(
    r"\b(de|le|la|que|ne|se|ce) ([aeiouyàéèêîœAÉY]|Hugo)"  # a lost elision
    r"|\b(de|à) les?\b(?! poser)"  # a lost contraction
    r"|(?<![\d,] )\b[01] (points|tuiles|pièces|paires)\b|\b([2-9]|\d\d+) (point|tuile|pièce|paire)\b"
)

pytestmark = pytest.mark.thorough


@cache
def steps(game, players, language, seed):
    """Each step of a random game with one of the options: the Turn, the label of what was played, and the next Turn."""
    referee, dice, words = REFEREES[game], Random(seed), {"language": language, "names": NAMES[:players]}
    options = OPTIONS[game][seed % len(OPTIONS[game])]
    turn, played = referee.new(players, seed=str(seed), options=options, **words), []
    while turn.status != "over":
        action = choose(turn, dice)
        after = referee.apply(turn.state, action, **words)
        played.append((turn, turn.labels[turn.actions.index(action)], after))
        turn = after
    return played


def bandits_aside(turn, seat):
    return sum(line.points for line in turn.scores.lines if line.seat == seat and line.kind != "bandits")


def promised_gain(label):
    found = re.search(r"would (add|take) (\d+) point", label.note or "")
    return int(found[2]) * (1 if found[1] == "add" else -1) if found else 0


def test_a_tile_brings_what_its_note_says_in_its_best_column():
    referee, gains = REFEREES["1001-islands"], set()
    for seed in range(6):
        for turn, label, after in steps("1001-islands", 3 + seed % 3, "en", seed):
            if label.command.startswith("take"):
                laid = [referee.apply(after.state, place) for place in after.actions if place.type == "place"]
                best = max(bandits_aside(one, turn.to_move) for one in laid or [after])
                assert promised_gain(label) == best - bandits_aside(turn, turn.to_move), label
                gains.add(promised_gain(label))
    assert min(gains) < 0 < max(gains)


def test_entdecker_charges_the_price_and_scores_and_ends_as_its_notes_say():
    landed = 0
    for seed in range(3):
        played = steps("entdecker", 2 + seed, "en", seed)
        for turn, label, after in played:
            seat, events = turn.to_move, to_json(after.events)
            paid = [event for event in events if event["type"] == "gold_moved" and event["reason"] != "pirates"]
            assert sum(event["gold"] for event in paid if event.get("from_seat") == seat) == (label.price or 0)
            assert not label.price or f"for {label.price} gold" in label.text
            if label.command.startswith("land") and after.state.phase != "score_island":
                here = {"x": turn.state.voyage.x, "y": turn.state.voyage.y}
                scored = [event for event in events if event["type"] == "island_scored" and here in event["cells"]]
                if promise := re.search(r"worth (\d+) points: you score (\d+) at once", label.note):
                    award = {"seat": seat, "points": int(promise[2])}
                    assert any(event["value"] == int(promise[1]) and award in event["awards"] for event in scored)
                    landed += 1
                else:
                    assert not any(event["type"] == "unit_lifted" and here.items() <= event.items() for event in events)
        warned = [at for at, (_, label, _) in enumerate(played) if "the game ends" in (label.note or "")]
        assert {turn.state.turn for turn, _, _ in played[warned[0] :]} == {played[-1][0].state.turn}
    assert landed >= 3


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_log_is_the_same_for_every_seat_and_however_its_moves_are_grouped(game):
    referee = REFEREES[game]
    turn = start = referee.new(2, seed="log", language="en")
    moves, log = [], list(start.events)
    while turn.status != "over":
        turn = referee.advance(turn.state, bots={0: "random", 1: "random"}, language="en")
        moves += turn.moves
        log += turn.events
    for seat in (0, 1, None):
        history = referee.history(referee.new(2, seed="log"), moves, seat=seat, language="en")
        assert [event for step in history.steps for event in step.events] == log


@pytest.mark.parametrize("game", GAME_IDS)
def test_french_has_its_elisions_contractions_and_plurals(game):
    texts = {topic["text"] for topic in REFEREES[game].describe("fr")["help"]}
    for players in (2, 4):
        for _, _, turn in steps(game, players, "fr", players):
            texts |= {turn.prompt, *(told.text for told in (*turn.events, *turn.scores.lines))}
            texts |= {text for label in turn.labels for text in (label.text, label.note, label.group)}
    assert len(texts) > 300
    assert [text for text in texts if text and BAD_FRENCH.search(text)] == []


@pytest.mark.parametrize("game", GAME_IDS)
@pytest.mark.parametrize(("language", "wins", "stand_in"), [("en", "wins, as", "stand-in"), ("fr", "gagne,", "robot")])
@pytest.mark.slow
def test_a_game_may_end_by_resignation_in_any_phase(game, language, wins, stand_in):
    referee = REFEREES[game]
    for turn, _ in moments(game):
        players, mover = len(turn.state.players), turn.to_move
        if turn.status == "over":
            continue
        words = {"language": language, "names": NAMES[:players], "views": True}
        *leaving, winner = sorted(range(players), key=lambda seat: seat != mover)
        for seat in leaving:
            turn = referee.resign(turn.state, seat, **words)
            assert (stand_in in turn.prompt) == (turn.status == "playing")
        assert {view.prompt for view in turn.views} == {turn.prompt}
        assert turn.prompt.startswith(f"{NAMES[winner]} {wins}") and turn.events[-1].text.endswith(turn.prompt)
        assert not turn.labels and all(line.name and line.text for line in turn.scores.lines)
