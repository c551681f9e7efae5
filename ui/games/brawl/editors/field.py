"""A brawl map in a card's form."""

from cards.layout import Drawing
from cards.model import Card, Field
from ui.forms.map_field import MapField
from ui.games.brawl.editors.room_canvas import rooms_drawing
from ui.games.brawl.editors.room_dialog import RoomDialog


class RoomField(MapField):
    picture_height = 220

    def drawing(self, text: str) -> Drawing:
        return rooms_drawing(self.card_set, text)

    def dialog(self, card: Card, sides: dict[Field, str], first: str) -> RoomDialog:
        return RoomDialog(self, self.card_set, card, sides, first)
