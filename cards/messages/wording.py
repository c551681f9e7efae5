"""Things that can be put into words in any language."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Protocol

from cards.messages.catalogue import translate
from cards.messages.language import base_language, current_language


class Wording(Protocol):
    def text(self, language: str | None = None) -> str:
        """The words, in `language` or else in the app's."""


def say(words: Wording | str, language: str | None = None) -> str:
    return words if isinstance(words, str) else words.text(language)


@dataclass(frozen=True, slots=True)
class Message:
    """A catalogue key and its arguments. Arguments are never read as templates themselves."""

    key: str
    args: Mapping[str, "Wording | str | float"] = field(default_factory=dict, hash=False)
    plural: str | None = None
    context: str | None = None

    def text(self, language: str | None = None) -> str:
        language = language or current_language()
        english = self.plural if self.plural and self.args["n"] != 1 else self.key
        template = translate(language, self.context, self.key) or english
        return template.format_map(
            {
                name: value if isinstance(value, str | int | float) else value.text(language)
                for name, value in self.args.items()
            }
        )

    def fill(self, **args: Wording | str | float) -> "Message":
        """The same message with more of its arguments given."""
        return replace(self, args={**self.args, **args})

    def __str__(self) -> str:
        return self.text()


@dataclass(frozen=True, slots=True)
class LocalText:
    """A user's own text, with whatever translations they gave it."""

    main: str
    translations: Mapping[str, str] = field(default_factory=dict, hash=False)

    def text(self, language: str | None = None) -> str:
        language = language or current_language()
        found = self.translations.get(language) or self.translations.get(base_language(language))
        return found or self.main

    def __str__(self) -> str:
        return self.text()


@dataclass(frozen=True, slots=True)
class Listing:
    """Several things in a row, with the language's own comma between them."""

    items: Sequence[Wording | str]

    def text(self, language: str | None = None) -> str:
        comma = pmsg("between the items of a list", ", ").text(language)
        return comma.join(say(item, language) for item in self.items)

    def __str__(self) -> str:
        return self.text()


def msg(key: str, /, **args: Wording | str | float) -> Message:
    return Message(key, args)


def nmsg(one: str, many: str, n: int, /, **args: Wording | str | float) -> Message:
    """A message that counts. The count is the argument `n`."""
    return Message(one, {"n": n, **args}, plural=many)


def pmsg(context: str, key: str, /, **args: Wording | str | float) -> Message:
    """A message whose English is ambiguous without its context."""
    return Message(key, args, context=context)


def tr(key: str, /, **args: Wording | str | float) -> str:
    """A message worded at once, for a widget."""
    return Message(key, args).text()
