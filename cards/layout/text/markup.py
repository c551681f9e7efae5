"""Card text: `**bold**`, `*italic*` and `{icon}`. Whatever is not well formed stays as typed."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

_TOKEN = re.compile(r"\\[\\*{]|\*+|\{[^{}\n*\\]{1,64}\}|\n")


class Span(NamedTuple):
    """Words in one style, or an icon whose name is `text`."""

    text: str
    bold: bool = False
    italic: bool = False
    icon: bool = False


def escape(text: str) -> str:
    """Markup that reads as exactly this text."""
    return re.sub(r"[\\*{]", r"\\\g<0>", text)


def plain_text(spans: Iterable[Span]) -> str:
    return "".join(f"{{{span.text}}}" if span.icon else span.text for span in spans)


def merged(spans: Iterable[Span]) -> tuple[Span, ...]:
    """Neighbours in one style become one span."""
    found: list[Span] = []
    for span in spans:
        if found and not span.icon and found[-1][1:] == span[1:]:
            found[-1] = Span(found[-1].text + span.text, *span[1:])
        else:
            found.append(span)
    return tuple(found)


def paragraphs(spans: Iterable[Span]) -> list[tuple[Span, ...]]:
    """The spans of each line that has any."""
    found: list[list[Span]] = [[]]
    for span in spans:
        for place, words in enumerate(span.text.split("\n")):
            found += [[]] if place else []
            found[-1] += [span._replace(text=words)] if words else []
    return [tuple(line) for line in found if line]


@lru_cache(maxsize=2048)
def parse_markup(text: str) -> tuple[Span, ...]:
    tokens = list(_TOKEN.finditer(text))
    used = _paired_stars(text, tokens)
    spans: list[Span] = []
    bold = italic = False
    words: list[str] = []

    def flush() -> None:
        if joined := "".join(words):
            spans.append(Span(joined, bold, italic))
        words.clear()

    done = 0
    for token in tokens:
        words.append(text[done : token.start()])
        done, mark = token.end(), token[0]
        if stars := used.get(token.start()):
            words.append("*" * (len(mark) - stars))
            flush()
            bold, italic = bold ^ bool(stars & 2), italic ^ bool(stars & 1)
        elif mark[0] == "{":
            flush()
            spans.append(Span(mark[1:-1], bold, italic, icon=True))
        else:
            words.append(mark[1] if mark[0] == "\\" else mark)
    words.append(text[done:])
    flush()
    return tuple(spans)


def _paired_stars(text: str, tokens: list[re.Match[str]]) -> dict[int, int]:
    """For each run of stars that has a partner on its line, the styles that it switches.

    Italic is 1 and bold is 2, which is also how many stars each takes.
    """
    used: dict[int, int] = {}
    opened: dict[int, int] = {}
    for token in tokens:
        start, stars = token.start(), len(token[0])
        if token[0] == "\n":
            opened.clear()
        before, after = text[start - 1 : start] or " ", text[token.end() : token.end() + 1] or " "
        # Between two digits a star is a multiplication sign.
        if token[0][0] != "*" or stars > 3 or (before.isdigit() and after.isdigit()):
            continue
        for style in (style for style in (1, 2) if stars & style):
            if style in opened and not before.isspace():
                for place in (opened.pop(style), start):
                    used[place] = used.get(place, 0) | style
            elif not after.isspace():
                opened[style] = start
    return used
