"""Why an answer is refused. Never compiled: mypyc lays a subclass of `InputError` out wrongly."""

from cards.messages import InputError


class MalformedAction(InputError):
    """The words are no action of this game."""


class IllegalAction(InputError):
    """An action that the rules do not allow just now."""
