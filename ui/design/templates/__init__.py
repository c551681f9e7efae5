"""The template designer."""

from ui.design.templates.page import TemplatePage

__all__ = ["TemplatePage"]
