"""The brawl's cards on paper."""

from cards.layout.games.brawl.rooms import draw_rooms, room_words
from cards.layout.games.brawl.templates import FURTHER, TEMPLATES
from cards.layout.games.interface import GameLayout, MapArea
from cards.layout.problems import Problem
from cards.layout.templates.source import Source


def _draw_map(area: MapArea, source: Source, text: str) -> list[Problem]:
    return draw_rooms(area.sketch, source.card_set, text, area.box, source.language, area.low_ink)


LAYOUT = GameLayout(
    TEMPLATES, "brawl-{kind}", draw_map=_draw_map, map_words=room_words, further=FURTHER
)
