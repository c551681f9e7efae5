"""The window and the command line.

This package offers no public API: scripts use the `deckdelve` command.
"""

__all__: list[str] = []
