"""ThorVG, the SVG renderer in Godot."""

from xml.etree import ElementTree

import numpy
import thorvg_python as thorvg


def pixels(picture):
    """A picture at its own size, as rows of red, green and blue."""
    width, height = map(int, ElementTree.fromstring(picture).get("viewBox").split()[2:])
    engine = thorvg.Engine(threads=0)
    canvas = thorvg.SwCanvas(engine)
    try:
        canvas.set_target(width, height)
        loaded = thorvg.Picture(engine)
        assert loaded.load_data(picture.encode(), "svg", None, True) == thorvg.Result.SUCCESS
        canvas.add(loaded)
        canvas.update()
        canvas.draw(True)
        canvas.sync()
        return numpy.array(canvas.get_pillow().convert("RGB"), dtype=int)
    finally:
        canvas.destroy()
        engine.term()
