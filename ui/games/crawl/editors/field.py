"""A crawl map in a card's form."""

from cards.layout import Drawing, grid_drawing
from cards.model import Card, Field
from cards.model.grid import Grid, stray_symbols
from ui.forms.map_field import MapField, project_of
from ui.games.crawl.editors.grid_dialog import GridDialog
from ui.games.crawl.editors.grid_view import Looks


class GridField(MapField):
    picture_height = 150

    def drawing(self, text: str) -> Drawing:
        rows = text.split("\n")
        looks = Looks(self.card_set, project_of(self))
        side = 70 / max(len(rows), len(rows[0]))
        return grid_drawing(rows, side, own=looks.own, resources=looks.resources)

    def readable(self, text: str) -> str:
        # A map that has lost a terrain's card is shown, so that it can be mended.
        return Grid(own=stray_symbols(text)).clean(text)

    def dialog(self, card: Card, sides: dict[Field, str], first: str) -> GridDialog:
        return GridDialog(self, self.card_set, card, sides, first)
