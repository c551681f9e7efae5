"""Headings, text, tables and figures, flowed into columns and pages."""

from printing.flow.column import Column
from printing.flow.pages import Book, masthead

__all__ = ["Book", "Column", "masthead"]
