"""The engine's sentences name heroes, and a table thinks in players."""

from collections.abc import Mapping
from dataclasses import replace

from cards.messages import InputError, Listing, LocalText, Message, Wording


def renamed(words: Wording, names: Mapping[Wording, str]) -> Wording:
    """`words`, with a player's name wherever they have the title of that player's hero."""
    match words:
        case LocalText() if words in names:
            return LocalText(names[words])
        # One that names the player already has the hero beside them on purpose.
        case Message() if "player" not in words.args:
            args = {
                key: each
                if isinstance(each, str | int | float) or key == "monster"
                else renamed(each, names)
                for key, each in words.args.items()
            }
            return replace(words, args=args)
        case Listing():
            return Listing([i if isinstance(i, str) else renamed(i, names) for i in words.items])
        case InputError():
            return InputError(*(renamed(each, names) for each in words.sentences))
    return words
