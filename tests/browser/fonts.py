"""Two stated fonts, from the npm packages, so that what fits does not depend on the machine."""

import base64
import json
from functools import cache

from tests.conftest import ROOT

FONTS = ("DejaVu Sans", "Noto Sans")

_PACKAGES = ROOT / "tests" / "node_modules"
_SUBSETS = [("noto-sans", "latin"), ("noto-sans", "cyrillic"), ("noto-sans-arabic", "arabic")]
_FILES = [
    (FONTS[0], "100 500", "dejavu-fonts-ttf/ttf/DejaVuSans.ttf"),
    (FONTS[0], "600 900", "dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf"),
    # Debian's Noto Sans has only these two weights.
    *(
        (f"{FONTS[1]} {subset}", weights, f"@fontsource/{name}/files/{name}-{subset}-{file}")
        for name, subset in _SUBSETS
        for weights, file in [("100 500", "400-normal.woff2"), ("600 900", "700-normal.woff2")]
    ),
]
# Gives the page `useFont(name)`. Chinese and Japanese signs are one em wide in any font.
_SCRIPT = """
for (const [name, weight, data] of FACES) {
  document.fonts.add(new FontFace(`Test ${name}`, Uint8Array.fromBase64(data), {weight}));
}
window.useFont = (font) => {
  const names = new Set(FACES.map(([name]) => name).filter((name) => name.startsWith(font)));
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`:root body { font-family: ${[...names].map((name) => `"Test ${name}"`)} }`);
  document.adoptedStyleSheets = [sheet];
};
"""


@cache
def with_fonts(first=FONTS[0]):
    """A script to run before the page's own."""
    faces = [
        (name, weights, base64.b64encode((_PACKAGES / path).read_bytes()).decode())
        for name, weights, path in _FILES
    ]
    return f"{{ const FACES = {json.dumps(faces)}; {_SCRIPT} useFont({first!r}) }}"
