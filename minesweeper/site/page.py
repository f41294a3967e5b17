"""index.html and the app manifest, filled in from the catalogue and the list of built files."""

import base64
import hashlib
import html
import json
import re
from typing import Any, get_args
from urllib.parse import urljoin, urlsplit

from ..app import App
from ..app.games.choice import Choice
from ..app.protocol import Logic
from ..levels import LEVELS
from .languages import Language, english
from .paths import WEB

SCREENSHOTS = {"narrow": "780x1400", "wide": "1280x720"}


def template() -> str:
    return re.sub(r"\s*\n\s*", "\n", (WEB / "index.html").read_text(encoding="utf-8"))


def index_html(
    release: dict[str, Any], *, allowed: str, head: str, end: str = "", picture: str = ""
) -> bytes:
    """The page. `allowed` is what its Content-Security-Policy lets it load."""
    sentences = english()
    choices = [*(Choice(logic=logic) for logic in get_args(Logic)), Choice(deal="random")]
    grades = {one.grade: {"deal": one.deal, "logic": one.logic} for one in choices}
    data = release | {"views": _first_views(), "levels": LEVELS, "grades": grades}
    values = {
        "policy": f"default-src 'none'; {allowed}; base-uri 'none'; form-action 'none'",
        "description": html.escape(sentences["app.description"]),
        "head": _for_chats(release["shareUrl"], picture) + data_block("release", data) + head,
        "end": end,
    }

    def in_english(match: re.Match[str]) -> str:
        return match[2] + html.escape(sentences[match[1]])

    page = re.sub(r' data-english="([\w.-]+)"([^>]*>)', in_english, template())
    return re.sub(r"\{\{(\w+)\}\}", lambda match: values[match[1]], page).encode()


def _for_chats(address: str | None, picture: str) -> str:
    """Open Graph tags. Chats fetch a picture only by its whole address."""
    sentences = english()
    tags = {"type": "website", "title": sentences["app.name"]}
    tags["description"] = sentences["app.description"]
    if address:
        tags["url"] = address
    if address and picture:
        path = urlsplit(address).path
        folder = path if "." in path.rpartition("/")[2] else path.removesuffix("/") + "/"
        tags["image"] = urljoin(urljoin(address, folder), picture)
    lines = [f'<meta property="og:{key}" content="{html.escape(tags[key])}">' for key in tags]
    return "".join(lines) + '<meta name="twitter:card" content="summary_large_image">' * (
        "image" in tags
    )


def _first_views() -> dict[str, Any]:
    """The engine's view of a fresh board, and how it differs when paused or with Buoy pressed."""

    def after(*commands: dict[str, Any]) -> dict[str, Any]:
        app = App()
        requests = [
            {"command": one, "now": 0, "shown": 0, "wall": 0, "seed": "0", "today": "2000-01-01"}
            for one in commands
        ]
        *_, reply = [app.handle(json.dumps(request)) for request in requests]
        return dict(json.loads(reply)["view"], squares="", voyage=None)

    fresh = after({"type": "pause"})
    others = {
        "paused": after({"type": "play"}, {"type": "pause"}),
        "buoying": after({"type": "pad", "buoying": True}),
    }
    return {"fresh": fresh | {"idle": False}} | {
        name: {field: value for field, value in view.items() if value != fresh.get(field)}
        for name, view in others.items()
    }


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
