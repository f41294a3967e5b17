"""The catalogues in texts/, as the files that a page in one language needs."""

import json
import re
from collections import defaultdict
from typing import NamedTuple

from .errors import BuildError
from .paths import PACKAGE

Catalogue = dict[str, str]

_PLACEHOLDER = re.compile(r"\{+[^{}]*\}*")
_TAG = re.compile(r"[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2}|-\d{3})?")
# These wait for the engine, and so for the whole catalogue, or are for a page that cannot load any.
_NEVER_FIRST = ("mark.", "stored.", "engine.", "failure.file", "failure.no-script")


class Language(NamedTuple):
    tag: str
    entries: Catalogue
    english: Catalogue  # for the sentences that it lacks

    def sentence(self, key: str) -> str:
        return self.entries.get(key) or self.english[key]

    def first_screen(self, source: str) -> bytes:
        """Only the sentences that the source names, in full or by the start of a template."""
        names = set(re.findall(r'"([a-z]+\.[\w.-]+)"', source))
        starts = tuple(re.findall(r"`([a-z]+\.[\w.-]*)\$\{", source))
        entries, english = (
            {
                entry: text
                for entry, text in part.items()
                if (_key(entry) in names or entry.startswith(starts))
                and not entry.startswith(_NEVER_FIRST)
            }
            for part in (self.entries, self.english)
        )
        return _compact({"language": self.tag, "entries": entries, "english": english})

    def whole(self, others: list["Language"]) -> bytes:
        """Every sentence, and each language's name for itself, to choose it by."""
        names = {one.tag: one.entries.get("language.name", one.tag) for one in others}
        parts = {"entries": self.entries, "english": self.english, "names": names}
        return _compact({"language": self.tag, **parts})


def languages() -> list[Language]:
    catalogues = {path.stem: _read(path.name) for path in sorted(PACKAGE.glob("texts/*.json"))}
    for tag, entries in catalogues.items():
        _check(tag, entries, catalogues["en"])
    return [
        Language(tag, entries, _lacking(entries, catalogues["en"]))
        for tag, entries in catalogues.items()
    ]


def english() -> Catalogue:
    return _read("en.json")


def _read(name: str) -> Catalogue:
    if not _TAG.fullmatch(name.removesuffix(".json")):
        raise BuildError(f"texts/{name} is not named by a language tag, as it.json or pt-BR.json.")
    try:
        entries = json.loads((PACKAGE / "texts" / name).read_bytes())
    except UnicodeDecodeError:
        raise BuildError(f"texts/{name} is not Unicode text. Save it as UTF-8.") from None
    except ValueError as error:
        raise BuildError(f"texts/{name} is not valid JSON: {error}.") from None
    if not isinstance(entries, dict):
        raise BuildError(f"texts/{name} must give one text for each key, as en.json does.")
    for key, text in entries.items():
        if not isinstance(text, str):
            raise BuildError(f"In texts/{name}, {key} must be one text, in quotation marks.")
    return {key: text for key, text in entries.items() if text}  # Weblate leaves gaps empty


def _check(tag: str, entries: Catalogue, english: Catalogue) -> None:
    known = defaultdict[str, set[str]](set)
    for entry, text in english.items():
        known[_key(entry)] |= set(_PLACEHOLDER.findall(text))
        if entry.endswith("_other"):
            known[_key(entry)].add("{{count}}")
    for entry, text in entries.items():
        if _key(entry) not in known:
            raise BuildError(f"In texts/{tag}.json, {entry} is not a key of en.json.")
        for unknown in set(_PLACEHOLDER.findall(text)) - known[_key(entry)]:
            raise BuildError(f"In texts/{tag}.json, {entry} has {unknown}, which en.json does not.")


def _lacking(entries: Catalogue, english: Catalogue) -> Catalogue:
    """A sentence with plural forms is there once it has `_other`, which can serve for all."""
    whole = {_key(entry) for entry in entries if entry.removesuffix("_other") == _key(entry)}
    return {entry: text for entry, text in english.items() if _key(entry) not in whole}


def _key(entry: str) -> str:
    return entry.partition("_")[0]


def _compact(data: object) -> bytes:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()
