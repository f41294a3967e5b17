"""index.html and the app manifest, filled in from the catalogue and the list of built files."""

import base64
import hashlib
import html
import json
import re
from typing import Any

from ..app.choice import Choice
from ..dealing.deal import LOGICS
from ..levels import LEVELS
from .paths import WEB

Catalogue = dict[str, Any]


def catalogues() -> dict[str, Catalogue]:
    """The page's texts, by language."""
    return {path.stem: json.loads(path.read_bytes()) for path in sorted(WEB.glob("texts/*.json"))}


def index_html(release: dict[str, Any], links: dict[str, str], early_script: str) -> bytes:
    """The page, with each `{{name}}` filled in and the English for each data-text."""
    english = catalogues()["en"]
    texts = english["first"]
    data = release | {
        "texts": {"words": english["words"], "first": texts},
        "levels": LEVELS,
        "logics": LOGICS,
        "choice": Choice()._asdict(),
    }
    early_hash = base64.b64encode(hashlib.sha256(early_script.encode()).digest()).decode()
    values = links | {
        "early": early_script,
        "early_hash": early_hash,
        "release": json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"),
        "description": html.escape(english["later"]["app.description"]),
    }

    def worded(match: re.Match[str]) -> str:
        return match[0] + html.escape(texts[match[1]].format_map(english["words"]["harbor"]))

    page = re.sub(r"\s*\n\s*", "\n", (WEB / "index.html").read_text(encoding="utf-8"))
    page = re.sub(r'data-text="([\w.-]+)"[^>]*>', worded, page)
    return re.sub(r"\{\{(\w+)\}\}", lambda match: values[match[1]], page).encode()


def manifest(icons: dict[str, str]) -> bytes:
    english = catalogues()["en"]
    return json.dumps(
        {
            "name": english["first"]["app.name"],
            "description": english["later"]["app.description"],
            "start_url": "./",
            "scope": "./",
            "display": "standalone",
            "background_color": "#eef5f6",
            "theme_color": "#14506b",
            "icons": [
                {"src": src, "sizes": f"{side}x{side}", "type": "image/png", "purpose": purpose}
                for side, src in icons.items()
                for purpose in ("any", "maskable")
            ],
        }
    ).encode()
