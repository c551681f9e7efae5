"""A crawl map in a card's form."""

from cards.layout import Drawing, grid_drawing
from cards.model import Card, Field
from ui.forms.map_field import MapField
from ui.games.crawl.editors.grid_dialog import GridDialog


class GridField(MapField):
    picture_height = 150

    def drawing(self, text: str) -> Drawing:
        rows = text.split("\n")
        return grid_drawing(rows, 70 / max(len(rows), len(rows[0])))

    def dialog(self, card: Card, sides: dict[Field, str], first: str) -> GridDialog:
        return GridDialog(self, self.card_set, card, sides, first)
