"""What a game supplies in order to be drawn, and the function that draws it in any format."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Literal

from skerry.drawing import panels, plain
from skerry.drawing.panels import Picture
from skerry.drawing.scene import Scene
from skerry.values import Tagged
from skerry.words.wording import A, S

Format = Literal["svg", "flat_svg", "text"]


@dataclass(frozen=True, kw_only=True)
class Drawing(Generic[S, A]):
    """How one game is drawn. A key is the `data-key` of a part of its picture."""

    picture: Callable[[Scene[S, A]], Picture]
    """The panels, for both kinds of SVG."""

    text: Callable[[Scene[S, A]], Iterable[str]]
    """The same table as lines of plain text. `draw` wraps the long ones."""

    artwork: Mapping[str, str] = field(default_factory=dict)
    """The markup of each `svg.figure`, by name."""

    action_parts: Callable[[S, A], Sequence[str]] = lambda view, action: ()
    """The keys of the parts that stand for a listed action or outcome, the main one first."""

    preview: Callable[[S, A], str | None] = lambda view, action: None
    """The key of a part whose `svg.face` shows what the action would put on its main part."""

    event_part: Callable[[Tagged], str | None] = lambda event: None
    """The key of the part that an event changed. Every picture of the game must have that part."""


class SvgString(str):
    """A string that a notebook shows as a picture."""

    def _repr_svg_(self) -> str:
        return str(self)


class TextString(str):
    """A string that a notebook shows line by line, without quotes or escapes."""

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(str(self))


def draw(drawing: Drawing[S, A], scene: Scene[S, A], format: Format) -> str:
    if format == "text":
        return TextString(plain.page(drawing.text(scene)))
    picture, actions, flat = drawing.picture(scene), _data_actions(drawing, scene), format == "flat_svg"
    return SvgString(panels.document(picture, drawing.artwork, actions, scene.viewer, scene.say.language, flat))


def _data_actions(drawing: Drawing[S, A], scene: Scene[S, A]) -> dict[str, str]:
    """Return each part's `data-actions` by its key: the indexes of the actions that it stands for."""
    indexes: dict[str, list[str]] = {}
    for index, action in enumerate(scene.actions):
        for key in drawing.action_parts(scene.view, action):
            indexes.setdefault(key, []).append(str(index))
    return {key: " ".join(found) for key, found in indexes.items()}
