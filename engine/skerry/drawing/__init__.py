"""Pictures of a view, in each format, and what those of all games share."""

from skerry.drawing.formats import Drawing, Format, draw

__all__ = ["Drawing", "Format", "draw"]
