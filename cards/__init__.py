"""Cards, their sets, their layout and the project file that holds them.

The public API is what `__all__` names. Every submodule is private.
"""

from cards.version import VERSION

__all__ = ["VERSION"]
