"""The texts that the SVG and the text picture share."""

from collections import Counter

from skerry.drawing.scene import Scene
from skerry.drawing.svg import cached
from skerry.games.islands.actions import Action
from skerry.games.islands.state import Pairs, State
from skerry.games.islands.tiles import Dream, Pile, Symbol
from skerry.games.islands.types import ROUNDS
from skerry.games.islands.words import NAME, things
from skerry.words import Speaker, capital


def title(scene: Scene[State, Action]) -> str:
    say = scene.say
    return say("{heading}: {facts}", heading=say(NAME), facts=progress(scene))


def progress(scene: Scene[State, Action]) -> str:
    say = scene.say
    return say("Game over") if scene.over else say("Round {round} of {rounds}", round=scene.view.round, rounds=ROUNDS)


def basic_rules(say: Speaker, pairs: Pairs) -> list[tuple[tuple[Symbol, ...], str]]:
    """Return the rules that need no dream, each with the symbols that it is about."""
    return [
        (("palm",), say("Each palm scores a point.")),
        (("roc", "egg"), things.pair_rule(say, pairs)),
        (("bandit",), say("Whoever has the most bandits loses a point for each.")),
        (("lamp",), say("A third lamp flips the first two lamp tiles.")),
    ]


@cached
def dream(say: Speaker, dream: Dream) -> str:
    """Return a dream's name and its rule."""
    return say("{heading}: {facts}", heading=capital(things.dream(say, dream)), facts=things.dream_rule(say, dream))


@cached
def symbols(say: Speaker, shown: tuple[Symbol, ...]) -> str:
    """List a tile's symbols briefly, as a picture may have sixty tiles: "2 palms, roc"."""
    counts = Counter(shown).items()
    named = [things.counted(say, symbol, n) if n > 1 else things.symbol(say, symbol) for symbol, n in counts]
    return ", ".join(named) or say("bare land")


def offer(say: Speaker, pile: Pile | None) -> str:
    return say("Tiles from {pile}", pile=things.pile(say, pile)) if pile else say("No tiles on offer")


def face_down(say: Speaker, known: str | None) -> str:
    return say("only you see it") if known else say("face down")


def lookout_note(scene: Scene[State, Action], seat: int) -> list[str]:
    """Return the note "lookout" for the lookout's seat, and no note for another."""
    say = scene.say
    return [say("lookout")] if seat == scene.view.lookout and not scene.over else []


def line_points(scene: Scene[State, Action]) -> dict[tuple[int, str], int]:
    """Return the points of each score line, by seat and kind."""
    return {(line.seat, line.kind): line.points for line in scene.scores.lines}
