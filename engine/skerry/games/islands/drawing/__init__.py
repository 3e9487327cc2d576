"""The pictures of a view."""

from skerry.drawing import Drawing
from skerry.games.islands.actions import Action
from skerry.games.islands.drawing import parts, table
from skerry.games.islands.state import State

DRAWING: Drawing[State, Action] = Drawing(
    picture=table.draw,
    parts=parts.of_action,
    preview=parts.preview,
    changed=parts.of_event,
)
