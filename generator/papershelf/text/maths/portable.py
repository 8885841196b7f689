"""Rewrites the MathML that not every browser can draw.

Chromium has no `menclose`, and stretches an overline only in some fonts. Borders work everywhere, and as
inline styles they also reach a feed or an embedded list, which has no style sheet of ours.
"""

import re

_STRIKE = "linear-gradient(to {} right,#0000 47%,currentcolor 48% 52%,#0000 53%)"
_RISING, _FALLING = _STRIKE.format("bottom"), _STRIKE.format("top")
_STYLES = {
    "box": "border:.06em solid;padding:.2em",
    "updiagonalstrike": f"print-color-adjust:exact;background:{_RISING}",
    "downdiagonalstrike": f"print-color-adjust:exact;background:{_FALLING}",
    "updiagonalstrike downdiagonalstrike": f"print-color-adjust:exact;background:{_RISING},{_FALLING}",
    "</mover>": "border-top:.06em solid;padding-top:.12em",
    "</munder>": "border-bottom:.06em solid;padding-bottom:.12em",
}
_ENCLOSURE = re.compile(r'<menclose(?: notation="([a-z ]*)")?')
_LINE = '<mo stretchy="true">\u0332</mo>'
_OVER_OR_UNDER = re.compile(rf"(<m(?:over|under)\b[^>]*>|(?:{_LINE})?</m(?:over|under)>)")


def with_drawn_lines(mathml: str) -> str:
    """Turn boxes, strokes, overlines and underlines into styled rows."""
    mathml = _ENCLOSURE.sub(lambda found: f'<mrow style="{_STYLES.get(found[1], "")}"', mathml)
    parts = _OVER_OR_UNDER.split(mathml.replace("</menclose>", "</mrow>"))
    starts = []
    for at in range(1, len(parts), 2):
        if "</" not in parts[at]:
            starts.append(at)
            continue
        start = starts.pop()
        if parts[at].startswith(_LINE):
            parts[start], parts[at] = f'<mrow style="{_STYLES[parts[at].removeprefix(_LINE)]}">', "</mrow>"
    return "".join(parts)
