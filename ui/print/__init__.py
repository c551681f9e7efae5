"""The Print workspace: choose what to print, see the real pages, and send them out."""

from ui.print.workspace import PrintWorkspace

WORKSPACE = PrintWorkspace

__all__ = ["WORKSPACE"]
