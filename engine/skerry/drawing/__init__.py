"""Pictures of a view in each format, and the drawing tools that all games share."""

from skerry.drawing.formats import Drawing, Format, draw
from skerry.drawing.scene import Scene

__all__ = ["Drawing", "Format", "Scene", "draw"]
