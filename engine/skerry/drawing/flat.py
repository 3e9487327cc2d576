"""Simplifying an SVG for the small renderers of game engines and phones, which lack text and SVG 2's `href`."""

import re
import unicodedata
from xml.etree import ElementTree

from skerry.drawing import font, svg

_TEXT = re.compile("(<text [^<]*</text>)")
_EM = 22  # in the font's units
_BEFORE_ANCHOR = {"start": 0, "middle": 0.5, "end": 1}


def flatten(markup: str) -> str:
    """Replace text with paths, and `href` with `xlink:href`."""
    pieces = _TEXT.split(markup)
    pieces[1::2] = map(_as_path, pieces[1::2])
    return "".join(pieces).replace("<use href=", "<use xlink:href=")


@svg.cached
def _as_path(markup: str) -> str:
    """Convert a `<text>` to a path, unless the font lacks one of its letters.

    Emoji and rare symbols are dropped, so that the rest of a name is still converted.
    """
    text = ElementTree.fromstring(markup)
    words = unicodedata.normalize("NFC", text.text or "")
    found = font.strokes("".join([one for one in words if one.isalnum() or font.glyph(one)]))
    if not found or not found[0]:
        return markup
    outline, width = found
    scale = float(text.attrib["font-size"]) / _EM
    x = float(text.attrib["x"]) - width * scale * _BEFORE_ANCHOR[text.get("text-anchor", "start")]
    y = float(text.attrib["y"]) - (font.BASELINE + 1) * scale
    return svg.path(
        outline,
        transform=f"translate({x:.1f} {y:.1f}) scale({scale:.3f})",
        fill="none",
        stroke=text.attrib["fill"],
        stroke_width=2 if "font-weight" in text.attrib else 2.9,
        stroke_linecap="round",
        stroke_linejoin="round",
        aria_label=words,
    )
