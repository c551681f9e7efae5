"""Which way each character runs, in text that mixes directions.

This is Unicode's bidirectional algorithm without its explicit embeddings and isolates, which
card text does not use. A level is odd where text runs from right to left.
"""

import re
from collections.abc import Sequence
from typing import TypeVar
from unicodedata import bidirectional

T = TypeVar("T")

RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc]")

# One letter for each class, so that the rules can be patterns. Any other is neutral, `o`.
_LETTERS = {"L": "L", "R": "R", "AL": "A", "EN": "e", "AN": "a", "ES": "s", "ET": "t", "CS": "c"}
_LETTERS |= {"NSM": "m", "BN": "m"}
_CLOSING = {")": "(", "]": "[", "}": "{"}


def starts_from_right(paragraph: str) -> bool:
    strong = (kind for kind in map(bidirectional, paragraph) if kind in ("L", "R", "AL"))
    return next(strong, "L") != "L"


def levels(paragraph: str) -> list[int]:
    base = "R" if starts_from_right(paragraph) else "L"
    kinds = _weak(base + "".join(_LETTERS.get(bidirectional(c), "o") for c in paragraph))
    kinds = _brackets(" " + paragraph, kinds) + base

    def between(match: re.Match[str]) -> str:
        before, after = _way(kinds[match.start() - 1]), _way(kinds[match.end()])
        return (before if before == after else base) * len(match[0])

    level = {"L": 2, "R": 1} if base == "R" else {"L": 0, "R": 1}
    return [level.get(kind, 2) for kind in re.sub("o+", between, kinds)[1:-1]]


def _way(kind: str) -> str:
    """To its neighbours, a number runs from the right."""
    return "L" if kind == "L" else "R"


def _weak(kinds: str) -> str:
    """Marks, numbers and their separators take after what stands beside them."""
    kinds = re.sub("(.)m+", lambda match: match[1] * len(match[0]), kinds)
    kinds = re.sub("A[^LR]*", lambda match: match[0].replace("e", "a").replace("A", "R"), kinds)
    kinds = re.sub("(?<=a)c(?=a)", "a", re.sub("(?<=e)[sc](?=e)", "e", kinds))
    kinds = re.sub("[te]+", lambda m: "e" * len(m[0]) if "e" in m[0] else m[0], kinds)
    kinds = re.sub("[stc]", "o", kinds)
    return re.sub("L[^R]*", lambda match: match[0].replace("e", "L"), kinds)


def _brackets(text: str, kinds: str) -> str:
    """Both of a pair run one way."""
    opened, pairs = list[int](), []
    for place, character in enumerate(text):
        if character in "([{" and len(opened) < 63:
            opened.append(place)
        elif partners := [n for n in opened if text[n] == _CLOSING.get(character)]:
            pairs.append((partners[-1], place))
            del opened[opened.index(partners[-1]) :]
    base, found = kinds[0], list(kinds)
    for start, end in sorted(pairs):
        if inside := {_way(kind) for kind in found[start:end] if kind != "o"}:
            before = next(_way(found[n]) for n in range(start, -1, -1) if found[n] != "o")
            found[start] = found[end] = base if base in inside else before
    return "".join(found)


def from_left(parts: Sequence[T], their_levels: Sequence[int]) -> list[T]:
    """A line's parts, given in reading order, as they stand on the page."""
    order = list(range(len(parts)))
    for least in (2, 1):
        marks = "".join("x" if level >= least else " " for level in their_levels)
        for start, end in (match.span() for match in re.finditer("x+", marks)):
            order[start:end] = order[start:end][::-1]
    return [parts[place] for place in order]
