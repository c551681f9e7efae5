"""A piece's piles of tokens, drawn and in words, for any game."""

from typing import NamedTuple

from cards.abilities import Definition, Lexicon
from cards.layout import POINT, Box, Sketch, TextStyle
from cards.layout.drawing.colours import WHITE, mix
from cards.layout.status_colours import status_colour
from cards.layout.text.markup import parse_markup, plain_text
from cards.messages import say, tr
from manager.abilities.state import Host

# A chip's width, for a height of 1.
CHIP = 1.75


def meaning(lexicon: Lexicon, definition: Definition, holder: str = "", n: int | str = "X") -> str:
    """Its sentence as plain text. A designer's own wording may have marks for bold."""
    words = say(lexicon.sentence(definition, holder, n))
    return plain_text(parse_markup(words)) if definition.sentence.main else words


class Pile(NamedTuple):
    status: Definition
    tokens: int
    # A fresh pile lies face down (A11).
    fresh: bool
    colour: str

    @property
    def name(self) -> str:
        return f"{say(self.status.label)} {self.tokens}"

    def sentence(self, lexicon: Lexicon) -> str:
        words = meaning(lexicon, self.status, n=self.tokens)
        words = words or tr("These tokens do nothing by themselves.")
        if self.fresh and self.status.fades:
            return tr("{rule} They are new, and do not fade this turn.", rule=words)
        return words

    def draw(self, sketch: Sketch, box: Box) -> None:
        """A chip with its icon and its count, pale while it lies face down."""
        height = box.height
        fill, ink = (self.colour, WHITE)
        if self.fresh:
            fill, ink = mix(self.colour, WHITE, 0.82), self.colour
        sketch.rect(box.inset(height * 0.035), fill, ink, height * 0.07, height * 0.3)
        mark = Box(box.x + height * 0.06, box.y, height, height).inset(height * 0.12)
        if not sketch.icon(self.status.icon, mark, ink):
            sketch.label(say(self.status.label)[:1], *mark.centre, _style(height * 0.62, ink))
        size = height * (0.8 if self.tokens < 10 else 0.56)
        sketch.label(str(self.tokens), box.right - height * 0.45, box.centre[1], _style(size, ink))


def _style(size: float, ink: str) -> TextStyle:
    return TextStyle(size / POINT, ink, bold=True, align="centre", valign="middle")


def piles(play: Host, piece: int) -> list[Pile]:
    lexicon, abilities = play.book.lexicon, play.abilities
    return [
        Pile(status, tokens, (piece, key) in abilities.fresh, status_colour(lexicon, status))
        for key, tokens in abilities.tokens.get(piece, {}).items()
        for status in [lexicon.status(key)]
    ]
