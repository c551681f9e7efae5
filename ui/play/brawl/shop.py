"""The merchant's stock. A click on an item offers who may have it, and freezing."""

from PySide6.QtWidgets import QGridLayout, QWidget

from cards.layout import Box
from cards.layout.colours import INK, mix
from cards.messages import say, tr
from manager.brawl import Item, affordable, handle, price, title
from ui.play.brawl.describe import item_text
from ui.play.brawl.pad import GOLD, SOUL_BLUE, Pad, cut_left, cut_top
from ui.play.brawl.plates import Tile
from ui.play.brawl.scene import Scene
from ui.shell import clear_layout, colours, column, plain_tip, scrolling

_KIND_COLOURS = {"weapon": "#8c3b1b", "armor": "#4c5568", "potion": "#9b3566"}


class ItemTile(Tile):
    def __init__(self, scene: Scene, item: Item) -> None:
        super().__init__(scene, say(title(scene.cards, item.card)))
        self._item, self._price = item, price(scene.game, item.card)
        self._affordable = affordable(scene.game, self._price)
        self.setMinimumHeight(70)
        self.setToolTip(plain_tip(f"{self.accessibleName()}\n{item_text(scene.cards, item)}"))
        self.clicked.connect(self._offer)

    def _offer(self) -> None:
        lines = self.scene.game.answers("buy", "thaw" if self._item.frozen else "freeze")
        mine = [line for line in lines if line.split()[1] == handle(self._item.card)]
        self.scene.offer(self, self.menu_point(), mine, self._item.card)

    def compose(self, pad: Pad) -> None:
        cards, look = self.scene.cards, colours()
        card, ink = cards.by_id[self._item.card], look.text if self._affordable else look.muted
        if self._item.frozen:
            pad.panel(pad.box, fill=mix(look.panel, SOUL_BLUE, 0.2), edge=SOUL_BLUE, thick=2)
        else:
            self.frame(pad)
        body = pad.box.inset(6)
        head, text = cut_top(body, min(52, body.height * 0.48), 3)
        picture, name = cut_left(head, head.height, 6)
        colour = mix(_KIND_COLOURS[card.kind], look.panel, 0 if self._affordable else 0.5)
        pad.portrait(card, picture, colour, cards.kind(card.kind).icon)
        pad.words(card.title, name, 16, ink, bold=True)
        width = 26 if self._price else 38
        tag = Box(body.right - width, body.bottom - 26, width, 26)
        pad.rect(tag, GOLD if self._affordable else mix(GOLD, "#c9c5bf", 0.85), radius=13)
        words, size = (str(self._price), 17) if self._price else (tr("Free"), 13)
        pad.words(words, tag, size, INK, bold=True, align="centre")
        if self._item.frozen:
            pad.icon("snowflake-2", Box(body.right - 16, body.y, 16, 16), SOUL_BLUE)
        text = text._replace(width=text.width - width - 2)
        pad.words(item_text(cards, self._item), text, 14, ink, valign="top")


class Stall(QWidget):
    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self._scene = scene
        self._grid = QGridLayout()
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(5)
        self.setLayout(column(scrolling(self._grid)))

    def refresh(self) -> None:
        clear_layout(self._grid)
        stock = self._scene.game.shop.stock
        across = 3 if len(stock) <= 12 else 4
        down = max(3, -(-len(stock) // across))
        for index, item in enumerate(stock):
            tile = ItemTile(self._scene, item)
            self._grid.addWidget(tile, *divmod(index, across))
            tile.show()
        for line in range(max(down, self._grid.rowCount())):
            self._grid.setRowStretch(line, line < down)
        for line in range(max(across, self._grid.columnCount())):
            self._grid.setColumnStretch(line, line < across)
