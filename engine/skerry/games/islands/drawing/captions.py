"""What every format of the picture says, beyond the names of things."""

from collections import Counter

from skerry.drawing.scene import Scene
from skerry.drawing.svg import kept
from skerry.games.islands import rounds
from skerry.games.islands.actions import Action
from skerry.games.islands.state import Pairs, State
from skerry.games.islands.tiles import PILES, Dream, Pile, Symbol
from skerry.games.islands.types import ROUNDS, ROUNDS_PER_PILE
from skerry.games.islands.words import NAME, things
from skerry.words import Speaker, capital


def title(scene: Scene[State, Action]) -> str:
    say = scene.say
    return say("{heading}: {facts}", heading=say(NAME), facts=progress(scene))


def progress(scene: Scene[State, Action]) -> str:
    say = scene.say
    return say("Game over") if scene.over else say("Round {round} of {rounds}", round=scene.view.round, rounds=ROUNDS)


def rounds_left(view: State) -> dict[Pile, int]:
    """After this one. Some player has yet to be served in it, and holds one tile for each round before."""
    played = map(min, *map(rounds.holdings, view.players))
    return {pile: ROUNDS_PER_PILE - before - (view.pile == pile) for pile, before in zip(PILES, played, strict=True)}


def standing_rules(say: Speaker, pairs: Pairs) -> list[tuple[tuple[Symbol, ...], str]]:
    """What holds on every island, with the symbols that each rule is about."""
    return [
        (("palm",), say("Each palm scores a point.")),
        (("roc", "egg"), things.pair_rule(say, pairs)),
        (("bandit",), say("Whoever has the most bandits loses a point for each.")),
        (("lamp",), say("A third lamp flips the first two lamp tiles.")),
    ]


@kept
def dream(say: Speaker, dream: Dream) -> str:
    """A dream's name and its rule."""
    return say("{heading}: {facts}", heading=capital(things.dream(say, dream)), facts=things.dream_rule(say, dream))


@kept
def symbols(say: Speaker, shown: tuple[Symbol, ...]) -> str:
    """A tile's symbols, shorter than in a sentence, as a table may have sixty tiles: "2 palms, roc"."""
    counts = Counter(shown).items()
    named = [things.counted(say, symbol, n) if n > 1 else things.symbol(say, symbol) for symbol, n in counts]
    return ", ".join(named) or say("bare land")


def offer(say: Speaker, pile: Pile | None) -> str:
    return say("Tiles from {pile}", pile=things.pile(say, pile)) if pile else say("No tiles on offer")


def known_tile(view: State, number: int) -> str | None:
    """The face-down tile in a slot, if the viewer knows it."""
    return next((slot.tile for slot in view.view.slots if slot.slot == number), None) if view.view else None


def face_down(say: Speaker, known: str | None) -> str:
    return say("only you see it") if known else say("face down")


def standing(scene: Scene[State, Action], seat: int) -> list[str]:
    """What is said beside a player's name, but for what every game says."""
    say = scene.say
    return [say("lookout")] if seat == scene.view.lookout and not scene.over else []


def worth(scene: Scene[State, Action]) -> dict[tuple[int, str], int]:
    """What each seat's dreams, and its other score lines, are worth now."""
    return {(line.seat, line.kind): line.points for line in scene.scores.lines}
