"""Reads the gettext files: one folder a language, one `.po` file a package."""

from functools import cache
from pathlib import Path

from cards.messages.language import LANGUAGES, base_language

FOLDER = Path(__file__).parent

Key = tuple[str | None, str]


def translate(language: str, context: str | None, key: str) -> str | None:
    return _catalogue(language).get((context, key))


@cache
def _catalogue(language: str) -> dict[Key, str]:
    base = base_language(language)
    if base == "en" or base not in LANGUAGES:
        return {}
    if base != language:
        return _catalogue(base)
    entries: dict[Key, str] = {}
    for path in sorted((FOLDER / base).glob("*.po")):
        entries.update(read_entries(path))
    return entries


def read_entries(path: Path) -> dict[Key, str]:
    from babel.messages.pofile import read_po  # English never needs it

    entries: dict[Key, str] = {}
    with path.open("rb") as file:
        for entry in read_po(file):
            key = entry.id if isinstance(entry.id, str) else entry.id[0]
            # Chinese has one plural form.
            text = entry.string if isinstance(entry.string, str) else (entry.string or [""])[0]
            if key and text:
                entries[entry.context, key] = text
    return entries
