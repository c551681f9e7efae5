"""The Design workspace."""

from ui.design.workspace import Design

WORKSPACE = Design

__all__ = ["WORKSPACE"]
