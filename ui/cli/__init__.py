"""The `deckdelve` command. Commands import what they need when they run, to start quickly."""

from ui.cli.main import main

__all__ = ["main"]
