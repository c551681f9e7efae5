"""The rules engines, campaigns and the balance lab.

This package offers no public API: scripts use the `deckdelve` command.
"""

__all__: list[str] = []
