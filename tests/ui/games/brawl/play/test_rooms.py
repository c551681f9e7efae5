from itertools import pairwise

import pytest

from cards.layout.pictures.reading import resources_of
from cards.messages import set_language
from cards.model import MemoryAssets
from cards.starter import starter_set
from manager.games.brawl import SIDES, Catalog
from ui.games.brawl.play.pad import Pad
from ui.games.brawl.play.rooms import draw_map


class Watched(Pad):
    """Keeps the points along each bent arrow, and each caption's edges."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.points, self.captions = [], []

    def line(self, points, *look):
        for (x, y), (to_x, to_y) in pairwise(points if len(points) > 2 else ()):
            self.points += [(x + (to_x - x) * n / 40, y + (to_y - y) * n / 40) for n in range(41)]

    def words(self, words, box, *size, **style):
        block = super().words(words, box, *size, **style)
        left = box.centre[0] - block.width / 2
        self.captions.append((left, box.y, left + block.width, box.y + block.height))
        return block


@pytest.mark.parametrize("language", ["en", "zh"])
def test_an_arrow_that_bends_round_a_room_clears_its_caption(language):
    set_language(language)
    cards, bent = starter_set("brawl"), 0
    for card in cards.of_kind("map"):
        for side in SIDES:
            pad = Watched(424, 140, resources_of(cards, MemoryAssets()))
            draw_map(pad, pad.box, cards, Catalog.of(cards).rooms(card.id, side))
            bent += bool(pad.points)
            for left, top, right, bottom in pad.captions:
                crossing = [(x, y) for x, y in pad.points if left < x < right and top < y < bottom]
                assert crossing == [], (card.id, side)
    assert bent
