"""The pictures of a view."""

from skerry.drawing import Drawing
from skerry.games.entdecker.actions import Action
from skerry.games.entdecker.drawing import parts, table, text
from skerry.games.entdecker.drawing.artwork import ARTWORK
from skerry.games.entdecker.state import State

DRAWING: Drawing[State, Action] = Drawing(
    picture=table.picture,
    text=text.lines,
    artwork=ARTWORK,
    action_parts=parts.of_action,
    preview=parts.preview,
    event_part=parts.of_event,
)
