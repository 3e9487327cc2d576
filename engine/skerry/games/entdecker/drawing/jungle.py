"""The jungle's panel: the paths, the scouts on them, and the huts with their tokens."""

from skerry.drawing import lettering, panels, pieces, svg
from skerry.drawing.panels import COLUMN, Panel
from skerry.drawing.scene import Scene
from skerry.drawing.svg import INK, cached
from skerry.games.entdecker.actions import Action
from skerry.games.entdecker.drawing import captions
from skerry.games.entdecker.state import Path, State
from skerry.games.entdecker.types import SPACES
from skerry.words import Speaker

_PALE = "#d5ecc2"


def panel(scene: Scene[State, Action], height: int) -> Panel:
    view, say = scene.view, scene.say.unnamed
    paths = [_path(say, path, captions.token(view, path), view.options.eye_spaces) for path in view.paths]
    return panels.plain_panel("jungle", say("Jungle"), height, _heading(say) + "".join(paths), "#2f6b3f")


@cached
def _heading(say: Speaker) -> str:
    return (
        lettering.text(say("Jungle"), 14, 22, 16, "#fff", "start", room=76)
        + lettering.paragraph(captions.jungle_rule(say), (100, 6, 310, 32), 12, _PALE)
        + "".join(lettering.text(say.number(space), _position(0, space)[0], 52, 12, _PALE) for space in range(SPACES))
        + lettering.text(say("seen by"), 384, 52, 12, _PALE, room=60)
    )


def _path_y(path: int) -> float:
    return 80 + 38 * path


def _position(path: int, space: int) -> tuple[float, float]:
    return 280 - 29.5 * space, _path_y(path) + (2 if space % 2 else -2)


@cached
def _path(say: Speaker, path: Path, value: int | None, eye_spaces: tuple[int, ...]) -> str:
    """Draw a path from the left to its hut. `value` is the token's, if the viewer knows it."""
    number, y = path.path, _path_y(path.path)
    seats = {scout.space: scout.seat for scout in path.scouts}
    body = _trail(say, number)
    body += "".join([_space(say, number, space, seats.get(space), space in eye_spaces) for space in range(SPACES)])
    if path.stocked:
        token = svg.element("circle", cx=340, cy=y + 2, r=13, fill="#fff" if value else "#9dbb94", stroke=INK)
        body += svg.part(f"token:{number}", None, token + lettering.text(value or "?", 340, y + 2, 14), value=value)
    for index, seat in enumerate(path.seen_by):
        x, at = 375 + 19 * (index % 2), y + (17 * (index // 2) - 8.5 if len(path.seen_by) > 2 else 0)
        body += pieces.emblem(say, seat, x, at, 17)
    return svg.part(f"path:{number}", (6, y - 18, COLUMN - 12, 36), body, path=number)


@cached
def _trail(say: Speaker, path: int) -> str:
    y = _path_y(path)
    trail = f"M312 {y:g}" + "".join("L{:g} {:g}".format(*_position(path, space)) for space in range(SPACES))
    return (
        lettering.text(say.number(path), 18, y, 16, "#fff")
        + svg.path(trail, fill="none", stroke="#8a7a48", stroke_width=7, stroke_linejoin="round")
        + svg.figure("hut", 314, y, 33)
    )


@cached
def _space(say: Speaker, path: int, space: int, seat: int | None, has_eye: bool) -> str:
    x, y = _position(path, space)
    shown = svg.element("circle", cx=x, cy=y, r=10.5, fill="#d9c68f")
    if seat is not None:
        shown = pieces.emblem(say, seat, x, y, 24)
    elif has_eye:
        shown += svg.figure("eye", x, y, 20)
    elif space == 0:
        shown += svg.element("circle", cx=x, cy=y, r=3.5, fill=INK)
    title = captions.eye_rule(say) if has_eye or space == 0 else None
    return svg.part(f"space:{path}:{space}", (x - 14, y - 14, 28, 28), shown, title, path=path, space=space, seat=seat)
