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
from .paths import PACKAGE, WEB

Catalogue = dict[str, str]

SCREENSHOTS = {"narrow": "780x1400", "wide": "1280x720"}


def catalogues() -> dict[str, Catalogue]:
    """Every sentence, by language."""
    paths = sorted(PACKAGE.glob("texts/*.json"))
    return {path.stem: json.loads(path.read_bytes()) for path in paths}


def texts_named_in(script: str) -> Catalogue:
    """The English that a script and index.html name, in full or by the start of a template."""
    source = script + _template()
    names = set(re.findall(r'"([a-z]+\.[\w.-]+)"', source))
    starts = tuple(re.findall(r"`([a-z]+\.[\w.-]*)\$\{", source))
    english = catalogues()["en"].items()
    return {k: text for k, text in english if k.partition("_")[0] in names or k.startswith(starts)}


def _template() -> str:
    return re.sub(r"\s*\n\s*", "\n", (WEB / "index.html").read_text(encoding="utf-8"))


def index_html(release: dict[str, Any], links: dict[str, str], early_script: str) -> bytes:
    """The page, with each `{{name}}` filled in and the English for each data-text."""
    english = catalogues()["en"]
    data = release | {
        "abilities": {phase: ABILITIES[phase] for phase in ("ready", "paused")},
        "levels": LEVELS,
        "logics": LOGICS,
        "choice": Choice().to_data(),
    }
    early_hash = base64.b64encode(hashlib.sha256(early_script.encode()).digest()).decode()
    values = links | {
        "early": early_script,
        "early_hash": early_hash,
        "release": json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"),
        "description": html.escape(english["app.description"]),
    }

    def worded(match: re.Match[str]) -> str:
        return match[0] + html.escape(english[match[1]])

    page = re.sub(r'data-text="([\w.-]+)"[^>]*>', worded, _template())
    return re.sub(r"\{\{(\w+)\}\}", lambda match: values[match[1]], page).encode()


def manifest(icons: dict[str, str], screenshots: dict[str, str]) -> bytes:
    english = catalogues()["en"]
    return json.dumps(
        {
            "name": english["app.name"],
            "description": english["app.description"],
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
