"""A picture for the small renderers of game engines and phones, which draw no text and know only SVG 1.1's links."""

import re
import unicodedata
from xml.etree import ElementTree

from skerry.drawing import font, svg

_TEXT = re.compile("(<text [^<]*</text>)")
_EM = 22  # in the font's units
_BEFORE_ANCHOR = {"start": 0, "middle": 0.5, "end": 1}


def flatten(markup: str) -> str:
    """The markup with its text as paths, and its links as `xlink:href`."""
    pieces = _TEXT.split(markup)
    pieces[1::2] = map(_as_path, pieces[1::2])
    return "".join(pieces).replace("<use href=", "<use xlink:href=")


@svg.kept
def _as_path(markup: str) -> str:
    """A `<text>` in pen strokes. One in a script that the font lacks stays, for a renderer that can draw it.

    An emoji or a rare sign is left out, so that it does not cost a player their name.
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
