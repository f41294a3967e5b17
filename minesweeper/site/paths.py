"""Where the page's source and the build's cache are."""

import os
import sys
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent
# An installed package carries web/ inside it; a checkout has it alongside.
WEB = PACKAGE / "web" if (PACKAGE / "web").is_dir() else PACKAGE.parent / "web"


def user_cache() -> Path:
    if chosen := os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA"):
        return Path(chosen) / "sea-mines"
    return Path.home() / ("Library/Caches" if sys.platform == "darwin" else ".cache") / "sea-mines"
