"""Pebbles, a toy game: chance fills a fist, and the seat to move passes it on, or guesses what it holds."""

from enum import auto
from typing import Annotated, Literal

from msgspec import Meta

from skerry.bots import Bots, Strategy, rank_by_order
from skerry.defects import make_defect
from skerry.drawing import Drawing, lettering, panels, plain, svg
from skerry.errors import Refusal, RefusalCode
from skerry.rules import Rules
from skerry.scores import Line, add_up
from skerry.state import (
    FULL_STATE_ONLY,
    RESIGNED,
    BaseEvent,
    BasePlayer,
    BaseSecrets,
    BaseState,
    BaseView,
    FirstSeat,
    FirstSeatChosen,
    FormatVersion,
    GameOver,
    Resignation,
    SeatResigned,
)
from skerry.types import doc
from skerry.values import Tagged, Value, explicit, replace, with_item
from skerry.words import HelpTopic, Label, LineWords, Wording

TURNS, FORMAT = 72, 2
FISTS = {"small": (1, 2), "large": (1, 2, 3)}

Seat = Annotated[int, Meta(ge=0, le=2)]
Pebbles = Annotated[int, Meta(ge=1, le=4)]
Tally = Annotated[int, Meta(ge=0, le=TURNS)]


class Options(Value):
    """How to play."""

    fist: Annotated[Literal["small", "large"], doc("How much a fist holds.")] = explicit("small")


class Player(BasePlayer[Seat]):
    """A guesser."""

    points: Tally


class Secrets(BaseSecrets, kw_only=True):
    """What nobody sees."""

    fist: Pebbles | None = None


class View(BaseView[Seat], kw_only=True):
    """Whose view this is."""


class State(BaseState, kw_only=True):
    """A game of Pebbles."""

    game: Literal["pebbles"]
    format: Annotated[FormatVersion, Meta(ge=FORMAT, le=FORMAT)]
    options: Options
    phase: Literal["first_seat", "fill", "guess", "over"]
    turn: Seat
    turns_left: Tally
    players: Annotated[tuple[Player, ...], Meta(min_length=2, max_length=3)]
    secrets: Annotated[Secrets, FULL_STATE_ONLY] = explicit(Secrets())
    view: View | None = None
    resigned: Annotated[tuple[Resignation[Seat], ...], Meta(max_length=2), RESIGNED] = ()


class Fill(Tagged):
    """Chance fills the fist."""

    pebbles: Pebbles


class Guess(Tagged):
    """Say what the fist holds. It is then opened."""

    pebbles: Pebbles


class Pass(Tagged):
    """Leave the fist to the next seat."""


class Opened(BaseEvent):
    """The fist was opened."""

    pebbles: Pebbles


class Code(RefusalCode):
    TOO_MANY = auto()


def set_up(players, chance, options):
    seats = tuple(Player(seat, 0) for seat in range(players))
    common = {"game": "pebbles", "format": FORMAT, "ply": 0, "chance": chance}
    return State(**common, options=options, phase="first_seat", turn=0, turns_left=TURNS, players=seats)


def mover(state):
    return {"guess": state.turn, "over": "over"}.get(state.phase, "chance")


def actions(state):
    return [*map(Guess, FISTS[state.options.fist]), Pass()]


def outcomes(state):
    if state.phase == "first_seat":
        return [FirstSeat(player.seat) for player in state.players], [1] * len(state.players)
    return list(map(Fill, FISTS[state.options.fist])), FISTS[state.options.fist]


def check(state, action):
    if action not in actions(state):
        raise Refusal(Code.TOO_MANY, pebbles=action.pebbles)
    return action


def play(state, action, events):
    match action:
        case FirstSeat(seat):
            events.append(FirstSeatChosen(seat))
            return replace(state, phase="fill", turn=seat)
        case Fill(pebbles):
            return replace(state, phase="guess", secrets=replace(state.secrets, fist=pebbles))
        case Guess(pebbles):
            points = state.players[state.turn].points + (pebbles == state.secrets.fist)
            players = with_item(state.players, state.turn, Player(state.turn, points))
            state = replace(state, players=players)
    state = replace(state, turn=(state.turn + 1) % len(state.players), turns_left=state.turns_left - 1)
    if isinstance(action, Pass) and state.turns_left:
        return state
    events.append(Opened(state.secrets.fist))
    return replace(state, phase="fill" if state.turns_left else "over", secrets=replace(state.secrets, fist=None))


def score(state):
    lines = [Line(player.seat, "guesses", player.points) for player in state.players]
    return add_up(lines, [0] * len(lines), state.phase == "over")


def sample(view, rng):
    fist = rng.choice(FISTS[view.options.fist]) if view.phase == "guess" else None
    return replace(view, view=None, secrets=Secrets(fist=fist))


def defects(state):
    if state.turn >= len(state.players):
        yield make_defect("no_such_seat", "/turn", "Nobody sits there.")
    if (state.phase == "over") != (state.turns_left == 0):
        yield make_defect("phase_contradicted", "/phase", "The game ends with its last turn.")
    if sum(player.points for player in state.players) > TURNS - state.turns_left:
        yield make_defect("too_lucky", "/players", "There are more points than turns played.")
    if not state.view and state.secrets.fist not in (FISTS[state.options.fist] if state.phase == "guess" else [None]):
        yield make_defect("secrets_contradicted", "/secrets/fist", "The fist cannot hold that now.")


def picture(scene):
    fist = svg.part("fist", (10, 10, 80, 40), lettering.text(str(scene.view.turns_left), 50, 35, 20))
    return panels.Picture("Pebbles", [[panels.plain_panel("table", "Table", 60, fist)]])


def label(action):
    command = action.type if isinstance(action, Pass) else f"{action.type} {action.pebbles}"
    return Label(command.capitalize(), command)


RULES = Rules(
    id="pebbles",
    name="Pebbles",
    seats=range(2, 4),
    format=FORMAT,
    state=State,
    options=Options,
    action=Annotated[FirstSeat[Seat] | Fill | Guess | Pass, Meta(title="Action", description="A move.")],
    event=Annotated[
        FirstSeatChosen[Seat] | Opened | SeatResigned[Seat] | GameOver[tuple[Seat, ...]],
        Meta(title="Event", description="What happened."),
    ],
    refusals=Code,
    defect_names=["too_lucky"],
    tiles=Annotated[tuple[str, ...], doc("It has none.")],
    default_tiles=(),
    presets={"boxed": Options("large")},
    set_up=set_up,
    mover=mover,
    actions=actions,
    outcomes=outcomes,
    action_types=lambda state: (Guess, Pass),
    check=check,
    play=play,
    score=score,
    view=lambda state, seat: replace(state, secrets=Secrets(), view=View(spectator=seat is None, seat=seat)),
    shows_a_secret=lambda before, after: after.secrets.fist is None,
    defects=[defects],
    sample=sample,
    bots=Bots(
        greedy=Strategy(lambda view, actions, rng: rank_by_order({at: rng.random() for at in range(len(actions))}))
    ),
    drawing=Drawing(
        picture=picture,
        text=lambda scene: [plain.player(scene, player.seat, []) for player in scene.view.players],
        action_parts=lambda state, action: ["fist"],
    ),
    wording=Wording(
        package=__name__,
        about="Guess what the fist holds.",
        help=lambda say: [HelpTopic("Guess", "A right guess is worth a point.")],
        ask=lambda say, view, name, actions: f"{name}, guess or pass.",
        task=lambda say, view: "guess" if view.phase == "guess" else "fill the fist",
        labels=lambda say, view, actions: list(map(label, actions)),
        event=lambda say, view, event, later: f"The fist held {event.pebbles}.",
        lines=lambda say, view, lines: [LineWords("Guesses", "1 point for each right guess") for _ in lines],
        refusal=lambda say, refusal: f"No fist holds {refusal.facts['pebbles']} pebbles.",
        verbs={"guess": "guess", "pass": "pass"},
    ),
)
