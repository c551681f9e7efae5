"""A card's picture in its frame: cropped, whole, or as a finished face."""

from contextlib import suppress
from typing import NamedTuple

from cards.layout.drawing.colours import WHITE
from cards.layout.drawing.display import Box, Group, Item, Matrix, Shape
from cards.layout.drawing.outlines import rectangle
from cards.layout.drawing.placing import Source, mirrored_out, placement, whole_picture
from cards.layout.pictures.looks import Flaws, bleed_of, flaws_of, has_shape
from cards.messages import InputError
from cards.model import Picture, Shown

# Around line art, as a share of the frame's shorter side.
_MARGIN = 0.06


class Framed(NamedTuple):
    # They may reach past the frame.
    items: tuple[Item, ...]
    # Of the whole picture, as it prints.
    width: float


def contained(source: Source, box: Box, picture: Picture) -> Framed:
    place = placement(source, box, "contain", picture)
    return Framed((whole_picture(source, place),), place.width)


def covering(
    source: Source, box: Box, reach: Box, picture: Picture, is_card: bool, turn: float
) -> Framed:
    """`reach` is the box with its bleed. A face that lies the other way is turned by `turn`."""
    if is_card and picture.shown:
        lies_across = (source.width - source.height) * (box.width - box.height) < 0
        turn = turn * lies_across
        card, around = (_turned(each) if turn else each for each in (box, reach))
        bleed = bleed_of(source, card.width, card.height)
        if picture.shown is Shown.FACE or bleed or has_shape(source, card.width, card.height):
            items, width = _face(source, card.inset(-bleed), around, picture)
            return Framed((Group(items, Matrix.turning(turn, box.centre)),), width)
    if picture.shown is Shown.WHOLE:
        items, width = contained(source, box.inset(_MARGIN * min(box[2:])), picture)
        return Framed((Shape(rectangle(reach), WHITE), *items), width)
    place = placement(source, box, "cover", picture)
    return Framed(mirrored_out(whole_picture(source, place), place, reach), place.width)


def _turned(box: Box) -> Box:
    return Box(*box.centre, 0, 0).inset(-box.height / 2, -box.width / 2)


def _face(source: Source, box: Box, reach: Box, picture: Picture) -> Framed:
    """Flaws along its edges are cut away, and what is left is mirrored out over them."""
    place, flaws = placement(source, box, "cover", picture), Flaws()
    # A damaged file is reported when it is added.
    with suppress(InputError):
        flaws = flaws_of(source)
    left, top, right, bottom = (share * place.width for share in flaws.slivers)
    sound = Box(
        place.x + left, place.y + top, place.width - left - right, place.height - top - bottom
    )
    face = Group((whole_picture(source, place),), clip=rectangle(sound, flaws.radius * place.width))
    ground = [Shape(rectangle(reach), WHITE)] if picture.shown is Shown.WHOLE else []
    # Wide enough to fill a corner and its mirror images.
    half = (flaws.radius + 0.02) * place.width
    for corner, colour in zip(sound.corners, flaws.corners, strict=False):
        ground.append(Shape(rectangle(Box(*corner, 0, 0).inset(-half)), colour))
    return Framed((*ground, *mirrored_out(face, sound, reach, overlap=0.3)), place.width)
