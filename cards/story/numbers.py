"""The numbers that a story's texts go by, in the book and on the screen.

Each comes from its own key. So its place in the book gives nothing away, and a printed book
stays right when more is written.
"""

import zlib
from typing import Literal

from cards.story.model import Story

# `story`, `ending` and `defeat` are a chapter's three texts, and `end` is an ending's.
Part = Literal["story", "ending", "defeat", "end", "passage"]
_FIRST, _COUNT = 100, 900


def passage_numbers(story: Story) -> dict[tuple[Part, str], int]:
    """By part, and the chapter's id, the ending's id or the passage's key."""
    parts: tuple[Part, ...] = ("story", "ending", "defeat")
    keys: list[tuple[Part, str]] = [(p, chapter.id) for chapter in story.chapters for p in parts]
    keys += (("end", ending.id) for ending in story.endings)
    keys += (("passage", passage.key) for passage in story.passages)
    numbers: dict[tuple[Part, str], int] = {}
    used: set[int] = set()
    for key in dict.fromkeys(keys):
        number = _FIRST + zlib.crc32(" ".join(key).encode()) % _COUNT
        while number in used:
            number += 1
        numbers[key] = number
        used.add(number)
    return numbers
