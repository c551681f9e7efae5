"""The Play workspace: campaigns, and the table that a game is played on."""

from ui.play.workspace import PlayWorkspace

WORKSPACE = PlayWorkspace

__all__ = ["WORKSPACE"]
