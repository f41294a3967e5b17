import gzip
import json
import re
import struct
from collections import Counter

import pytest


def test_the_first_screen_is_within_30_kb_and_needs_no_other_script(site):
    page = (site / "index.html").read_text("utf-8")
    linked = re.findall(r'(?:src|href)="(assets/[^"]+\.(?:js|css|svg))"', page)
    contents = [(site / name).read_bytes() for name in ["index.html", *linked]]
    words = max(len(gzip.compress(path.read_bytes(), 6)) for path in site.glob("assets/words-*"))
    assert words + sum(len(gzip.compress(content, 6)) for content in contents) <= 30_000
    imported = re.findall(rb'(?:from|import)\s*"\./([^"]+)"', b"".join(contents))
    assert {f"assets/{name.decode()}" for name in imported} <= set(linked)


@pytest.mark.parametrize(
    ("left_out", "limit"),
    [("screenshot", 3_700_000), (("screenshot", "rest-", "licences", "icon-", "sw."), 2_300_000)],
    ids=["for offline play", "before the engine is ready"],
)
def test_a_first_visit_is_within_its_bytes(site, left_out, limit):
    """In the language with the longest texts, on a host that gzips."""
    sizes = {path.name: len(gzip.compress(path.read_bytes(), 6)) for path in site.rglob("*.*")}
    in_language = re.compile(r"(?:words|texts|app)-(.+)-\w+\..+")
    by_language = Counter()
    for name, size in sizes.items():
        if not name.startswith(left_out):
            by_language[(match := in_language.fullmatch(name)) and match[1]] += size
    assert by_language.pop(None) + max(by_language.values()) <= limit


def test_the_manifest_s_screenshots_have_the_sizes_that_it_gives(site):
    (path,) = site.glob("app-en-*.webmanifest")
    screenshots = json.loads(path.read_bytes())["screenshots"]
    assert [one["form_factor"] for one in screenshots] == ["narrow", "wide"]
    for one in screenshots:
        size = struct.unpack_from(">II", (site / one["src"]).read_bytes(), 16)
        assert one["sizes"] == "{}x{}".format(*size)
