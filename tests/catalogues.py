"""Every language's catalogue, and a way from its words back to the English."""

import json
import re
from functools import cache

from tests.conftest import ROOT

CATALOGUES = {
    path.stem: json.loads(path.read_bytes())
    for path in sorted(ROOT.glob("minesweeper/texts/*.json"))
}
ENGLISH = CATALOGUES["en"]
TRANSLATED = [tag for tag in CATALOGUES if tag != "en"]
PLACEHOLDER = re.compile(r"\{\{(\w+)\}\}")


@cache
def _patterns(tag):
    """For each entry with no plural forms, what it looks like with any values in it."""
    return [
        (re.compile("(.+)".join(map(re.escape, PLACEHOLDER.split(text)[::2]))), key)
        for key, text in CATALOGUES[tag].items()
        if key in ENGLISH and not key.startswith("list.") and not PLACEHOLDER.fullmatch(text)
    ]


@cache
def in_english(tag, text):
    """Each thing that a short text, such as a button's name, may be in English."""
    readings = []
    for pattern, key in _patterns(tag):
        if match := pattern.fullmatch(text):
            drafts = [ENGLISH[key]]
            names = PLACEHOLDER.findall(CATALOGUES[tag][key])
            for name, value in zip(names, match.groups(), strict=True):
                values = in_english(tag, value) or [value]
                drafts = [d.replace(f"{{{{{name}}}}}", one) for d in drafts for one in values]
            readings += drafts
    return readings
