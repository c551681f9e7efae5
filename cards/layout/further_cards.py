"""The further cards: notes, flowed over as many faces as they need."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import groupby

from cards.layout.drawing.display import Box
from cards.layout.further import Note, Spans, joined
from cards.layout.templates.parts import LEFT, WIDTH, text
from cards.layout.templates.template import Template
from cards.layout.text.markup import Span, merged
from cards.layout.text.paragraphs import TextStyle, fits
from cards.layout.text.resources import Resources
from cards.messages import msg
from cards.progress import giving_way

FURTHER_KEY = "more-rules"
BODY = text(
    Box(LEFT + 1.8, 11.8, WIDTH - 3.6, 73), "[rules]", size=7.5, leading=1.14, icon_colour="accent"
)
# A little larger than it is set, since a line's leading must fit too.
_STYLE = TextStyle(BODY.size + 0.1, leading=BODY.leading)
# More letters than any face holds.
_TOO_MANY = 4000


def template(frame: Template) -> Template:
    return replace(frame, front=(*frame.front, BODY))


@dataclass
class Face:
    paragraphs: list[Spans] = field(default_factory=list)
    card_ids: dict[str, None] = field(default_factory=dict)


def flowed(notes: Iterable[Note], language: str, resources: Resources) -> list[Face]:
    """Neighbours with one title stand under it together."""

    def holds(*paragraphs: Spans) -> bool:
        return fits(joined(paragraphs), BODY.box, _STYLE, resources)

    faces = [Face()]
    for name, together in groupby(notes, lambda note: note.title):
        name = name[:60]
        continued = _heading(msg("{name} (continued)", name=name).text(language))
        heading, opening = _heading(name), True
        for note in together:
            for paragraph in giving_way(note.paragraphs):
                for piece in _pieces(paragraph, partial(holds, continued)):
                    added = [(), heading, piece] if opening else [piece]
                    if faces[-1].paragraphs and not holds(*faces[-1].paragraphs, *added):
                        faces.append(Face())
                    if not faces[-1].paragraphs:
                        added = [heading if opening else continued, piece]
                    faces[-1].paragraphs += added
                    faces[-1].card_ids |= dict.fromkeys(note.card_ids)
                    opening = False
    return [face for face in faces if face.paragraphs]


def _heading(words: str) -> Spans:
    return (Span(f"◆ {words}", bold=True),)


def _pieces(paragraph: Spans, holds: Callable[[Spans], bool]) -> Iterator[Spans]:
    """One that is longer than a face is cut, after a word where it has words."""
    if holds(paragraph):
        yield paragraph
        return
    letters = [
        span._replace(text=letter)
        for span in paragraph
        for letter in ([span.text] if span.icon else span.text)
    ]
    while letters:
        lengths = range(1, min(len(letters), _TOO_MANY) + 1)
        count = bisect_right(lengths, False, key=lambda n: not holds(merged(letters[:n]))) or 1
        if count < len(letters):
            breaks = (n for n in range(count, count // 2, -1) if letters[n - 1].text in " 。，")
            count = next(breaks, count)
        yield merged(letters[:count])
        del letters[:count]
