"""The kit: all that a group needs to play without the app."""

from printing.kit.binding import kit_pages

__all__ = ["kit_pages"]
