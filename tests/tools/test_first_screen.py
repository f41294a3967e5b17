import gzip
import json
import re
import struct


def test_the_first_screen_is_within_30_kb_and_needs_no_other_script(site):
    page = (site / "index.html").read_text("utf-8")
    linked = re.findall(r'(?:src|href)="(assets/[^"]+\.(?:js|css|svg))"', page)
    contents = [(site / name).read_bytes() for name in ["index.html", *linked]]
    assert sum(len(gzip.compress(content, 6)) for content in contents) <= 30_000
    imported = re.findall(rb'(?:from|import)\s*"\./([^"]+)"', b"".join(contents))
    assert {f"assets/{name.decode()}" for name in imported} <= set(linked)


def test_the_manifest_s_screenshots_have_the_sizes_that_it_gives(site):
    (path,) = site.glob("*.webmanifest")
    screenshots = json.loads(path.read_bytes())["screenshots"]
    assert [one["form_factor"] for one in screenshots] == ["narrow", "wide"]
    for one in screenshots:
        size = struct.unpack_from(">II", (site / one["src"]).read_bytes(), 16)
        assert one["sizes"] == "{}x{}".format(*size)
