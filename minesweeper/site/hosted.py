"""The game as a folder of files, for a web host."""

import json
from hashlib import sha256
from typing import Any

from . import page
from .languages import languages
from .notices import notices
from .paths import WEB
from .runtime import Runtime
from .tools import digest, run_script

Files = dict[str, bytes]  # by path


def site_files(runtime: Runtime, links: dict[str, str | None]) -> Files:
    """Each file by its path, in the order to upload them."""
    files: Files = {}
    bundle = json.loads(run_script("bundle.js", runtime.modules))
    icons = {side: _art(files, f"icon-{side}.png") for side in ("192", "512")}
    head = _head(files, bundle, icons["192"])
    end = f"<script>{bundle['tooOld']}</script>"
    downloads, unpacked = {}, {}
    rests = []
    for key, (name, whole, *halves) in runtime.large_files.items():
        first, rest = map(runtime.packed, halves)
        # Some hosts refuse an ending that they do not know, and .xz is not known everywhere.
        name = name.replace(".", f"-{digest(first, rest)}.") + ".xz.bin"
        path = f"assets/{name}"
        rests.append(f"assets/rest-{name}")
        files |= {path: first, rests[-1]: rest}
        # The worker needs the sizes to show progress and spot a cut.
        downloads[key] = {"url": path, "packed": len(first), "rest": len(rest), "size": len(whole)}
        unpacked[path] = whole  # what is cached under the first part's name
    release: dict[str, Any] = links | {
        "runtime": {
            **downloads,
            # Named .js because many hosts give .mjs a type that browsers refuse.
            "glue": _asset(files, "pyodide-asm.js", runtime.glue.read_bytes()),
            "loader": _asset(files, "pyodide.js", runtime.loader.read_bytes()),
        },
        "worker": _asset(files, "worker.js", bundle["worker"].encode()),
        "laterStyles": _asset(files, "later.css", bundle["laterStyles"].encode()),
        "licences": _asset(files, "licences.txt", notices()),
    }
    # Only chats and a browser's offer to install need the screenshots, so none is kept offline.
    screenshots = {form: _art(files, f"screenshot-{form}.png") for form in page.SCREENSHOTS}
    release["languages"] = _add_languages(files, bundle, icons, screenshots)
    kept = [path for path in files if path not in [*screenshots.values(), *rests]]

    inline = f"{page.allowing(bundle['early'])} {page.allowing(bundle['tooOld'])}"
    allowed = (
        f"script-src 'self' 'wasm-unsafe-eval' {inline}; style-src 'self';"
        " img-src 'self' data: blob:; connect-src 'self'; worker-src 'self'; manifest-src 'self'"
    )
    parts = {"allowed": allowed, "head": head, "end": end, "picture": screenshots["wide"]}
    draft = page.index_html(release, **parts)
    release["id"] = digest(draft, bundle["serviceWorker"].encode(), *map(str.encode, kept))
    offline = {
        "id": release["id"],
        "files": {path: sha256(unpacked.get(path, files[path])).hexdigest() for path in kept},
        "languages": release["languages"],
    }
    # These two go last: they are what points a visitor at a release.
    return files | {
        "index.html": page.index_html(release, **parts),
        "sw.js": f"const RELEASE={json.dumps(offline)};{bundle['serviceWorker']}".encode(),
    }


def _asset(files: Files, name: str, content: bytes) -> str:
    """Add a file, and give its path. That is named by its content, so the file never changes."""
    stem, _, ending = name.partition(".")
    path = f"assets/{stem}-{digest(content)}.{ending}"
    files[path] = content
    return path


def _art(files: Files, name: str) -> str:
    return _asset(files, name, (WEB / "art" / name).read_bytes())


def _add_scripts(files: Files, main: str, later: str) -> str:
    """The first one's path. Each names the other, so they share a hash."""
    both = digest(main.encode(), later.encode())
    files |= {
        f"assets/main-{both}.js": main.replace('"./later.js"', f'"./later-{both}.js"').encode(),
        f"assets/later-{both}.js": later.replace('"./chunk.js"', f'"./main-{both}.js"').encode(),
    }
    return f"assets/main-{both}.js"


def _head(files: Files, bundle: dict[str, Any], touch_icon: str) -> str:
    styles = _asset(files, "first.css", bundle["firstStyles"].encode())
    script = _add_scripts(files, bundle["main"], bundle["later"])
    return "".join(
        [
            '<link rel="manifest">',  # the early script points it at the language's own
            f"<script>{bundle['early']}</script>",
            f'<link rel="stylesheet" href="{styles}">',
            f'<link rel="icon" href="{_art(files, "icon.svg")}" type="image/svg+xml">',
            f'<link rel="apple-touch-icon" href="{touch_icon}">',
            f'<script type="module" src="{script}"></script>',
        ]
    )


def _add_languages(
    files: Files, bundle: dict[str, Any], icons: dict[str, str], screenshots: dict[str, str]
) -> dict[str, str]:
    """Each language's hash. Its files share one, so that the first screen has few to list."""
    first_screen = bundle["main"] + page.template()
    hashes = {}
    for language in (every := languages()):
        contents = {
            "assets/words-{}.json": language.first_screen(first_screen),
            "assets/texts-{}.json": language.whole(every),
            "app-{}.webmanifest": page.manifest(language, icons, screenshots),
        }
        hashes[language.tag] = digest(*contents.values())
        name = f"{language.tag}-{hashes[language.tag]}"
        files |= {path.format(name): content for path, content in contents.items()}
    return hashes
