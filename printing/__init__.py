"""Sheets, PDFs, images and the kit.

This package offers no public API: scripts use the `deckdelve` command.
"""

__all__: list[str] = []
