"""The merchant's stock. A click on an item offers who may have it, and freezing."""

from PySide6.QtCore import QEvent, Signal
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from cards.layout import Box
from cards.layout.drawing.colours import INK, mix
from cards.messages import Listing, say, tr
from manager.games.brawl import Item, affordable, handle, price, title
from ui.games.brawl.play.describe import item_text
from ui.games.brawl.play.pad import GOLD, SOUL_BLUE, Pad, cut_left, cut_top
from ui.games.brawl.play.plates import Plate, Tile
from ui.games.brawl.play.scene import Scene
from ui.shell import clear_layout, colours, column, plain_tip, scrolling

_KIND_COLOURS = {"weapon": "#8c3b1b", "armor": "#4c5568", "potion": "#9b3566"}
_LOWEST = 70
_POINTING = (QEvent.Type.Enter, QEvent.Type.Leave, QEvent.Type.FocusIn, QEvent.Type.FocusOut)


class ItemTile(Tile):
    # The mouse or the focus has come or gone.
    pointed = Signal()

    def __init__(self, scene: Scene, item: Item) -> None:
        super().__init__(scene, say(title(scene.cards, item.card)))
        self._item, self._price = item, price(scene.game, item.card)
        self.rules = item_text(scene.cards, item)
        self._affordable = affordable(scene.game, self._price)
        card = scene.cards.by_id[item.card]
        self.shows = card, item.frozen, self._price, self._affordable, self.rules
        self.setMinimumHeight(_LOWEST)
        self.setToolTip(plain_tip(f"{self.accessibleName()}\n{self.rules}"))
        self.clicked.connect(self._offer)

    def event(self, event: QEvent) -> bool:
        if event.type() in _POINTING:
            self.pointed.emit()
        return super().event(event)

    def _offer(self) -> None:
        lines = self.scene.game.answers("buy", "thaw" if self._item.frozen else "freeze")
        mine = [line for line in lines if line.split()[1] == handle(self._item.card)]
        self.scene.offer(self, self.menu_point(), mine, self._item.card, self._entry)

    def _entry(self, answer: str) -> str:
        game, cards, plain = self.scene.game, self.scene.cards, self.scene.label(answer)
        match answer.split():
            case ["buy", _, seat]:
                hero, kind = game.state.heroes[int(seat) - 1], cards.by_id[self._item.card].kind
                if game.free_slots(hero, kind) > 0:
                    return tr("{action} (a slot is free)", action=plain)
                held = Listing([title(cards, item.card) for item in game.held(hero, kind)])
                return tr("{action} (no free slot: holds {items})", action=plain, items=held)
            case ["freeze", _] if game.state.floor >= len(game.state.route):
                return tr("{action} (only against a swap: this is the last merchant)", action=plain)
            case ["freeze", _]:
                return tr("{action} (for the next merchant)", action=plain)
        return plain

    def compose(self, pad: Pad) -> None:
        cards, look = self.scene.cards, colours()
        card, ink = cards.by_id[self._item.card], look.text if self._affordable else look.muted
        if self._item.frozen:
            pad.panel(pad.box, fill=mix(look.panel, SOUL_BLUE, 0.2), edge=SOUL_BLUE, thick=2)
        else:
            self.frame(pad)
        body = pad.box.inset(6, 4)
        head, text = cut_top(body, min(44, max(26, body.height * 0.38)), 2)
        picture, name = cut_left(head, head.height, 4)
        colour = mix(_KIND_COLOURS[card.kind], look.panel, 0 if self._affordable else 0.5)
        pad.portrait(card, picture, colour, cards.kind(card.kind).icon)
        width = 24 if self._price else 34
        pad.words(card.title, name._replace(width=name.width - width - 2), 16, ink, bold=True)
        tag = Box(head.right - width, head.centre[1] - 12, width, 24)
        pad.rect(tag, GOLD if self._affordable else mix(GOLD, "#c9c5bf", 0.85), radius=12)
        words, size = (str(self._price), 17) if self._price else (tr("Free"), 13)
        pad.words(words, tag, size, INK, bold=True, align="centre")
        if self._item.frozen:
            pad.icon("snowflake-2", Box(body.right - 16, body.bottom - 16, 16, 16), SOUL_BLUE)
            text = text._replace(width=text.width - 18)
        pad.words(self.rules, text, 14, ink, valign="top")


class CloseUp(Plate):
    """One item in large letters, since a tile in a full shop may cut its text short."""

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self._name = self._rules = ""

    def show_item(self, name: str, rules: str) -> None:
        self._name, self._rules = name, rules
        self.refresh()

    def compose(self, pad: Pad) -> None:
        pad.panel(pad.box, edge=colours().accent)
        name, rules = cut_top(pad.box.inset(10, 6), 28, 2)
        pad.words(self._name, name, 18, bold=True)
        pad.words(self._rules, rules, 16, valign="top")


class Stall(QWidget):
    """The screen finds a place for `close_up`, which shows while an item is pointed at."""

    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self._scene = scene
        self.tiles: list[ItemTile] = []
        self.close_up = CloseUp(scene)
        # The card in each place of the stall. One that is sold leaves its place empty.
        self._places: list[str] = []
        self._visit = (0, 0)
        self._grid = QGridLayout()
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(5)
        self.setLayout(column(scrolling(self._grid)))

    def refresh(self) -> None:
        stock = self._scene.game.shop.stock
        earlier, self.tiles = self.tiles, [ItemTile(self._scene, item) for item in stock]
        clear_layout(self._grid)
        places, count = self._place(stock), len(self._places) + self._scene.game.shop.owed
        across = 3 if count <= 12 else 4
        down = max(3, -(-count // across))
        for index, tile in zip(places, self.tiles, strict=True):
            tile.take_over(earlier)
            tile.pointed.connect(self._show_pointed)
            self._grid.addWidget(tile, *divmod(index, across))
            tile.show()
        for line in range(max(down, self._grid.rowCount())):
            self._grid.setRowStretch(line, line < down)
            self._grid.setRowMinimumHeight(line, _LOWEST * (line < down))
        for line in range(max(across, self._grid.columnCount())):
            self._grid.setColumnStretch(line, line < across)
        # Qt gives an empty row or column no gap, and the other tiles would move.
        for index in set(range(across * down)).difference(places):
            gap = QWidget()
            gap.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            self._grid.addWidget(gap, *divmod(index, across))
            gap.show()

    def _place(self, stock: list[Item]) -> list[int]:
        """Where each item lies. The stock keeps its order, so it is read against the places."""
        game = self._scene.game
        visit, found = (game.state.floor, game.shop.swaps), list[int]()
        for item in stock:
            start = found[-1] + 1 if found else 0
            if item.card in self._places[start:]:
                found.append(self._places.index(item.card, start))
        if visit != self._visit or len(found) < len(stock) or game.shop.owed:
            self._visit, self._places = visit, [item.card for item in stock]
            return list(range(len(stock)))
        return found

    def _show_pointed(self) -> None:
        """The latest to be reached comes first, so that a resting mouse does not overrule Tab."""
        lit = [tile for tile in self.tiles if tile.lit]
        if shown := max(lit, key=lambda tile: tile is self.sender(), default=None):
            self.close_up.show_item(shown.accessibleName(), shown.rules)
        self.close_up.setVisible(shown is not None)
