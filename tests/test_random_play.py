"""What is true at every step of every game."""

import json
import re
from random import Random

import pytest

from skerry import InvalidInput, Refusal
from skerry.values import replace
from skerry.writing import to_json, write
from tests.support.games import OPTIONS, REFEREES, play
from tests.support.inputs import any_value, mutated
from tests.support.schemas import field_of

NAMES = ["Ada", "Bo", "Cy", "Di", "Éloi"]
UNFINISHED = re.compile(r"[{}`_]|None|[Ss]eat \d|  |\| | \|| [.,]|\.\.")  # a placeholder, a name in code, a lost word


def marks(seats, players, index):
    """Every run has the default game. The usual one has each option at one table, and the full one at every table."""
    if players != seats[index % len(seats)]:
        return pytest.mark.slow
    return pytest.mark.thorough if index else ()


TABLES = [
    pytest.param(
        game,
        players,
        options,
        id=f"{game}-{players}p-{'-'.join(options) or 'default'}{index}",
        marks=marks(referee.rules.seats, players, index),
    )
    for game, referee in REFEREES.items()
    for players in referee.rules.seats
    for index, options in enumerate(OPTIONS[game])
]


@pytest.mark.parametrize("game", REFEREES)
def test_every_option_is_played(game):
    assert {name for options in OPTIONS[game] for name in options} == set(field_of(game, "options").schema.fields)


def storable(value):
    """Whether data keeps to what every database can store."""
    if isinstance(value, dict):
        return all(map(storable, value.values()))
    if isinstance(value, list):
        objects = [item for item in value if isinstance(item, dict)]
        has_scalars = all(any(not isinstance(field, list | dict) for field in item.values()) for item in objects)
        return has_scalars and all(not isinstance(item, list) and storable(item) for item in value)
    return isinstance(value, str) or (isinstance(value, int) and abs(value) < 2**31)


def other_actions(game, turn, dice):
    """Well-formed actions, listed or not: some of any type, and some a hair away from a listed one."""
    made_up = [any_value(field_of(game, "action"), dice) for _ in range(2)]
    near = [mutated(to_json(dice.choice(turn.actions)), field_of(game, "action"), dice, 0) for _ in turn.actions[:3]]
    return made_up + near


def check_words(plain, worded, language):
    """Words add to an answer and change nothing in it, and each is there, finished and fit for its use."""
    assert (worded.state, worded.actions, worded.language) == (plain.state, plain.actions, language)
    assert [replace(event, text=None, heading=None, part=None) for event in worded.events] == list(plain.events)
    assert [replace(line, name=None, text=None) for line in worded.scores.lines] == list(plain.scores.lines)
    labels, lines = worded.labels, worded.scores.lines
    assert len(plain.actions) == len({label.text for label in labels}) == len({label.command for label in labels})
    assert all(len(label.command) <= 40 and re.fullmatch("[a-z0-9]+( [a-z0-9]+)*", label.command) for label in labels)
    needed = [
        worded.prompt,
        *(label.text for label in labels),
        *(it for line in lines for it in (line.name, line.text)),
    ]
    optional = [event.text for event in worded.events] + [it for label in labels for it in (label.note, label.group)]
    texts = needed + [text for text in optional if text is not None]
    assert all(texts) and not UNFINISHED.search("|".join(["", *texts, ""])), texts
    for seat in plain.scores.winners if plain.to_move is None else [plain.to_move]:
        assert NAMES[seat] in worded.prompt


@pytest.mark.parametrize(("game", "players", "options"), TABLES)
def test_random_game(game, players, options):
    referee, dice = REFEREES[game], Random(f"{players}{options}")
    refused, languages = 0, referee.describe()["languages"]
    for turn, taken in play(game, players, dice.random(), dice.choice(["seeded", "manual"]), options):
        state, before = turn.state, write(turn.state)
        stored = json.loads(before)
        assert storable(stored)
        assert (loaded := referee.load_state(stored)) == state and write(loaded) == before

        assert len(set(turn.actions)) == len(turn.actions)
        assert bool(turn.actions) == (turn.status != "over") == (not turn.scores.winners)
        if turn.status == "chance":
            assert sum(turn.probabilities) == pytest.approx(1) and min(turn.probabilities) > 0
        results = []
        for action in turn.actions:
            assert referee.validate(state, action, turn.to_move) is None
            results.append(referee.step(state, action, turn.to_move, []))
            assert results[-1].ply == state.ply + 1

        for data in other_actions(game, turn, dice):
            try:
                action = referee.load_action(data)
            except InvalidInput:
                continue
            verdict = referee.validate(state, action)
            try:
                after = referee.apply(state, action).state
            except Refusal as refusal:
                assert action not in turn.actions
                assert (verdict.code, verdict.detail) == (refusal.code, refusal.detail)
                refused += 1
            else:
                assert verdict is None
                assert after in results, "an unlisted action may only be a short form of a listed one"
                assert action in turn.actions or is_short_form(data)

        for seat, total in enumerate(turn.scores.totals):
            assert sum(line.points for line in turn.scores.lines if line.seat == seat) == total
        if taken:
            after = referee.apply(state, taken)
            worded = {tag: referee.apply(state, taken, language=tag, names=NAMES[:players]) for tag in languages}
            for language, told in worded.items():
                check_words(after, told, language)
            assert len({tuple(label.command for label in told.labels) for told in worded.values()}) == 1
        assert write(state) == before
    assert refused > state.ply


def is_short_form(action):
    return action["type"] in ("land", "score_island") or (action["type"] == "start" and "fee" not in action)
