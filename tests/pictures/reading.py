"""Pictures of whole games, and ways to read them."""

from functools import cache
from xml.etree import ElementTree

from tests.support.games import REFEREES, play

SVG = "{http://www.w3.org/2000/svg}"
FORMATS = ("svg", "flat_svg", "text")
LANGUAGES = ("en", "fr")
SMALLEST_AND_LARGEST = [(game, referee.rules.seats[end]) for game, referee in REFEREES.items() for end in (0, -1)]

HOSTILE_NAMES = [
    "<b>{name}</text>100%s &amp;\"'",
    "漢" * 40,
    "W" * 40,
    "\u202eAda \u200f\u05e9\u05dc\u05d5\u05dd\u2069",
    "Z" + "\u0301" * 20 + "\ufdfd" * 19,
]


def render(game, state, seat=None, format="svg", language=None, names=None):
    names = names and names[: len(state.players)]
    return REFEREES[game].render(state, seat, format=format, language=language, names=names)


@cache
def turns(game, players, seed=1, chance="seeded"):
    """Every Turn of a game played at random."""
    return [turn for turn, _ in play(game, players, seed, chance)]


@cache
def highlights(game, players, chance="seeded"):
    """The first and the last Turn of each phase and status."""
    found = {}
    for turn in turns(game, players, chance=chance):
        found.setdefault((turn.state.phase, turn.status), []).append(turn)
    return [turn for same in found.values() for turn in (same[0], same[-1])[: len(same)]]


def parts(picture, name=None):
    """The data attributes of each part, or of each of one kind, with the element itself under None."""
    found = ElementTree.fromstring(picture).iterfind(f".//*[@data-part='{name}']" if name else ".//*[@data-part]")
    return [{None: part} | {key[5:]: value for key, value in part.items() if key.startswith("data-")} for part in found]


def by_key(picture):
    return {part["key"]: part[None] for part in parts(picture)}


def panel(picture, name, seat=None):
    of_seat = "" if seat is None else f"[@data-seat='{seat}']"
    return ElementTree.fromstring(picture).find(f".//*[@data-panel='{name}']{of_seat}")


def written(element):
    """Each line of text in an element. Tooltips are left out."""
    return [text.text for text in element.iter(f"{SVG}text")]


def figures(element):
    return [use.get("href").split("-")[1] for use in element.iter(f"{SVG}use")]
