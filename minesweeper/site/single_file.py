"""The game as one HTML file, which plays from a disk and makes no request."""

import json
from base64 import b64encode
from typing import Any
from urllib.parse import quote

from . import page
from .languages import languages
from .notices import notices
from .paths import WEB
from .runtime import Runtime
from .tools import run_script


def single_file(runtime: Runtime, links: dict[str, str | None]) -> bytes:
    scripts = runtime.glue, runtime.loader
    bundle = json.loads(run_script("bundle-single.js", runtime.modules, *scripts))
    # What a site has as files, each in a block of the page under the same kind of name.
    embedded = {"worker.js": bundle["worker"], "licences.txt": notices().decode()}
    release: dict[str, Any] = links | {"worker": "worker.js", "licences": "licences.txt"}
    release |= {"runtime": {}, "languages": {}}
    for key, (name, whole, _, _) in runtime.large_files.items():
        embedded[name] = b64encode(runtime.packed(whole)).decode()
        release["runtime"][key] = {"url": name}
    for language in (every := languages()):
        embedded[f"assets/texts-{language.tag}-0.json"] = language.whole(every).decode()
        release["languages"][language.tag] = "0"  # it needs no hash, since it is never cached

    early, main, styles = bundle["early"], bundle["main"], bundle["styles"]
    inline = " ".join(map(page.allowing, [early, main, bundle["tooOld"]]))
    blocks = [page.data_block(name, text) for name, text in embedded.items()]
    icon = quote((WEB / "art" / "icon.svg").read_bytes())
    return page.index_html(
        release,
        allowed=(
            f"script-src 'wasm-unsafe-eval' {inline};"
            f" style-src {page.allowing(styles)}; img-src data: blob:; worker-src blob:"
        ),
        head=(
            f"<script>{early}</script><style>{styles}</style>"
            f'<link rel="icon" href="data:image/svg+xml,{icon}">'
            f'<script type="module">{main}</script>'
        ),
        end="\n".join([f"<script>{bundle['tooOld']}</script>", *blocks]),
    )
