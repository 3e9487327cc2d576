"""What a game supplies in order to be drawn, and the function that draws it in any format."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Generic, Literal

from skerry.drawing import panels, plain
from skerry.drawing.panels import Picture
from skerry.drawing.scene import A, Captioner, S, Scene
from skerry.values import Tagged
from skerry.words.catalogues import ENGLISH
from skerry.words.speaker import Speaker

if TYPE_CHECKING:
    from skerry.referee import Turn

Format = Literal["svg", "flat_svg", "text"]

_ENGLISH = Speaker("skerry", ENGLISH)


@dataclass(frozen=True, kw_only=True)
class Drawing(Generic[S, A]):
    """How one game is drawn. A key is the `data-key` of a part of its picture."""

    picture: Callable[[Scene[S, A]], Picture]
    """The panels, for both kinds of SVG."""

    text: Callable[[Scene[S, A]], Iterable[str]]
    """The same table as lines of plain text. Long ones are wrapped."""

    artwork: Mapping[str, str] = field(default_factory=dict)
    """The markup of each `svg.figure`, by name."""

    parts: Callable[[S, A], Sequence[str]] = lambda state, action: ()
    """The keys of the parts that stand for a listed action or outcome, the main one first."""

    preview: Callable[[S, A], str | None] = lambda state, action: None
    """The key of a part whose `svg.face` shows what the action would put on its main part."""

    changed: Callable[[Tagged], str | None] = lambda event: None
    """The key of the part that an event changed. Every picture of the game has that part."""

    def part(self, state: S, action: A) -> str | None:
        """The key of an action's main part."""
        keys = self.parts(state, action)
        return keys[0] if keys else None


def draw(drawing: Drawing[S, A], view: "Turn[S, A]", format: Format = "svg", speaker: Speaker | None = None) -> str:
    """The picture of a view. Its Turn gives the actions, who is to move and the scores, as the referee has them.

    Without a speaker it is in English, and an SVG has the numbers of the JSON.
    """
    captioner = Captioner(speaker or _ENGLISH, for_people=speaker is not None or format == "text")
    scene = Scene(view.state, view.actions, view.to_move, view.status == "over", view.scores, captioner)
    if format == "text":
        return plain.page(drawing.text(scene))
    return panels.document(
        drawing.picture(scene),
        drawing.artwork,
        _indexes(drawing, scene),
        viewer=scene.viewer,
        language=captioner.say.language,
        flat=format == "flat_svg",
    )


def _indexes(drawing: Drawing[S, A], scene: Scene[S, A]) -> dict[str, str]:
    """For each part that stands for actions, their indexes as `data-actions` has them."""
    indexes: dict[str, list[str]] = {}
    for index, action in enumerate(scene.actions):
        for key in drawing.parts(scene.view, action):
            indexes.setdefault(key, []).append(str(index))
    return {key: " ".join(found) for key, found in indexes.items()}
