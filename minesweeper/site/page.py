"""index.html and the app manifest, filled in from the catalogue and the list of built files."""

import base64
import hashlib
import html
import json
import re
from typing import Any

from ..app.games.choice import Choice
from ..app.scenes.game import ABILITIES
from ..dealing.deal import LOGICS
from ..levels import LEVELS
from .languages import Language, english
from .paths import WEB

SCREENSHOTS = {"narrow": "780x1400", "wide": "1280x720"}


def template() -> str:
    return re.sub(r"\s*\n\s*", "\n", (WEB / "index.html").read_text(encoding="utf-8"))


def index_html(release: dict[str, Any], *, allowed: str, head: str, end: str = "") -> bytes:
    """The page. `allowed` is what its Content-Security-Policy lets it load."""
    sentences = english()
    data = release | {
        "abilities": {phase: ABILITIES[phase] for phase in ("ready", "paused")},
        "levels": LEVELS,
        "logics": LOGICS,
        "choice": Choice().to_data(),
    }
    values = {
        "policy": f"default-src 'none'; {allowed}; base-uri 'none'; form-action 'none'",
        "description": html.escape(sentences["app.description"]),
        "head": data_block("release", data) + head,
        "end": end,
    }

    def in_english(match: re.Match[str]) -> str:
        return match[2] + html.escape(sentences[match[1]])

    page = re.sub(r' data-english="([\w.-]+)"([^>]*>)', in_english, template())
    return re.sub(r"\{\{(\w+)\}\}", lambda match: values[match[1]], page).encode()


def data_block(name: str, data: object) -> str:
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    return f'<script type="application/json" id="{name}">{text}</script>'


def allowing(inline: str) -> str:
    """How a Content-Security-Policy names one inline script or style sheet."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(inline.encode()).digest()).decode()}'"


def manifest(language: Language, icons: dict[str, str], screenshots: dict[str, str]) -> bytes:
    return json.dumps(
        {
            "name": language.sentence("app.name"),
            "description": language.sentence("app.description"),
            "lang": language.tag,
            "start_url": "./",
            "scope": "./",
            "display": "standalone",
            "background_color": "#0e3a52",
            "theme_color": "#0e3a52",
            "icons": [
                {"src": src, "sizes": f"{side}x{side}", "type": "image/png", "purpose": purpose}
                for side, src in icons.items()
                for purpose in ("any", "maskable")
            ],
            "screenshots": [
                {"src": screenshots[form], "sizes": size, "type": "image/png", "form_factor": form}
                for form, size in SCREENSHOTS.items()
            ],
        }
    ).encode()
