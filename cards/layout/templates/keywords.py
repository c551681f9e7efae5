"""A free-form set's keywords, as they print: `[Armor 2]` with its icon and its reminder."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache

from cards.layout.text.markup import escape
from cards.messages import msg
from cards.model.entry import Entry
from cards.model.values import MAX_TEXT, fold

MENTION = re.compile(r"\[([^\[\]\n]{1,80})\]")
SHORT = ":short"
# In a reminder, it stands for what follows the keyword on the card.
NUMBER = "{n}"
COMMA = re.compile(r"([,;，；、\n])")
_COUNTED = re.compile(r"(.+?)\s*([-+−]?\d{1,4}|(?<=\s)X|(?:\{[^{}]{1,40}\}){1,8})")


class Keywords:
    def __init__(self, glossary: Sequence[Entry]) -> None:
        self._by_name = {
            fold(name): entry
            for entry in reversed(glossary)
            for name in (entry.name.main, *entry.name.translations.values())
            if fold(name)
        }

    def find(self, typed: str) -> tuple[Entry, str] | None:
        """The keyword, by its name in any language, and its number."""
        typed = typed.strip()
        if entry := self._by_name.get(fold(typed)):
            return entry, ""
        match = _COUNTED.fullmatch(typed) if len(typed) <= 80 else None
        entry = self._by_name.get(fold(match[1])) if match else None
        return (entry, match[2]) if entry and match else None

    def spelled(self, typed: str, language: str) -> str | None:
        """In markup. None if it is no keyword."""
        if not (found := self.find(typed.removesuffix(SHORT))):
            return None
        entry, number = found
        name = f"**{escape(entry.name.text(language))} {number}".rstrip() + "**"
        name = f"{{{entry.icon}}} {name}" if entry.icon else name
        reminder = " ".join(entry.text.text(language).replace(NUMBER, number or "X").split())
        if typed.endswith(SHORT) or not reminder:
            return name
        return msg("{keyword} *({reminder})*", keyword=name, reminder=reminder).text(language)

    def listed(self, text: str, language: str) -> str | None:
        """A cell of nothing but keywords, one on each line. None for any other."""
        names = filter(str.strip, COMMA.split(text[:400])[::2])
        lines = [self.spelled(name, language) for name in names]
        whole = lines and all(lines) and len(text) <= 400
        return "\n".join(filter(None, lines)) if whole else None

    def within(self, text: str, language: str) -> str:
        """Other words in square brackets stay as they are."""
        room = MAX_TEXT

        def spell(match: re.Match[str]) -> str:
            nonlocal room
            words = (self.spelled(match[1], language) if room > 0 else None) or match[0]
            room -= len(words)
            return words

        return MENTION.sub(spell, text)

    def respelled(self, text: str, name: Callable[[Entry], str | None], *, is_list: bool) -> str:
        """With another name for each keyword that is given one."""

        def respell(typed: str) -> str:
            found = self.find(typed.removesuffix(SHORT))
            if not found or not (new := name(found[0])):
                return typed
            space = typed[: len(typed) - len(typed.lstrip())]
            return space + f"{new} {found[1]}".rstrip() + SHORT * typed.endswith(SHORT)

        if is_list and self.listed(text, "en"):
            return "".join(map(respell, COMMA.split(text)))
        return MENTION.sub(lambda match: f"[{respell(match[1])}]", text)


keywords_of = lru_cache(maxsize=8)(Keywords)
