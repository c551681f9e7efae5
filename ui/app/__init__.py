"""The application: the window around the workspaces, and how it starts."""

from ui.app.start import open_window

__all__ = ["open_window"]
