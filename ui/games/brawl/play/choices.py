"""The legal answers that are not made on the target, the map, a hero or an item."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFormLayout, QSpinBox, QWidget

from cards.messages import InputError, say, tr
from manager.games.brawl import (
    Topic,
    can_split_sacrifice,
    sacrifice_total,
    sparing_split,
    spell_sacrifice,
)
from ui.games.brawl.play.describe import seat_name, sentences
from ui.games.brawl.play.pad import Pad, cut_left, cut_top
from ui.games.brawl.play.plates import LAST_KEY, Tile
from ui.games.brawl.play.scene import Scene
from ui.shell import Dialog, clear_layout, colours, column, label, scrolling, spoken

_VERBS: dict[str, tuple[str, ...]] = {
    Topic.MAGIC: ("skill", "decline", "pass", "drink", "cast"),
    Topic.DICE: ("soul", "sacrifice", "concede"),
    Topic.SCAR: ("scar",),
    Topic.DOOR: ("go", "cast"),
    Topic.SHOP: ("leave", "rest", "soul", "swap", "cast", "fight"),
    Topic.CHOICE: ("yes", "no"),
    Topic.SLOT: ("drink", "give", "sell", "discard"),
}
# A number typed for a throw that came too late must not do one of these.
_GRAVE = ("concede", "fight")


class ChoiceTile(Tile):
    def __init__(self, scene: Scene, name: str, detail: str, key: int, grave: bool) -> None:
        super().__init__(scene, name)
        self._detail, self.key, self._grave = detail, key, grave
        self.shows = name, detail, key, grave

    def fit(self) -> None:
        # An ability's sentence may take several lines more than a built-in word's.
        more = 14 * min(4, max(0, len(self._detail.encode()) - 50) // 30)
        height = 62 + more * self.scene.game.catalog.has_chains if self._detail else 42
        self.setFixedHeight(round(height * self.scene.zoom))

    def compose(self, pad: Pad) -> None:
        look = colours()
        self.frame(pad)
        key, words = cut_left(pad.box.inset(8, 3), 22, 8)
        if self.key:
            pad.key_cap(self.key, key)
        name, detail = cut_top(words, 24 if self._detail else words.height)
        pad.words(self.accessibleName(), name, 17, look.danger if self._grave else "", bold=True)
        pad.words(self._detail, detail, 13, look.muted, valign="top")


class Choices(QWidget):
    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self._scene = scene
        self.tiles: list[ChoiceTile] = []
        self._list = column(spacing=5)
        area = scrolling(column(self._list, None))
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setLayout(column(area))

    def refresh(self) -> None:
        game = self._scene.game
        clear_layout(self._list)
        earlier, self.tiles = self.tiles, []
        verbs = _VERBS.get(game.topic, ()) if self._scene.playing else ()
        # The bar under the screen asks for a roll.
        for answer in () if game.topic == Topic.ROLL else game.answers(*verbs):
            grave = answer in _GRAVE
            self._add(
                say(game.label(answer)), partial(self._act, answer), self._detail(answer), grave
            )
            if answer == "sacrifice" and can_split_sacrifice(game):
                self._add(tr("Split the sacrifice…"), self._split)
        if verbs and game.answers("elect"):
            self._add(tr("Elect another captain…"), self._elect)
        for tile in self.tiles:
            tile.take_over(earlier)

    def press(self, key: int) -> None:
        for tile in self.tiles:
            if key and tile.key == key:
                tile.click()
                return

    def resizeEvent(self, event: QResizeEvent) -> None:
        for tile in self.tiles:
            tile.fit()

    def _add(
        self, name: str, do: Callable[[], None], detail: str = "", grave: bool = False
    ) -> None:
        key = 0 if grave or len(self.tiles) >= LAST_KEY else len(self.tiles) + 1
        tile = ChoiceTile(self._scene, name, detail, key, grave)
        tile.clicked.connect(lambda: do())
        tile.fit()
        self.tiles.append(tile)
        self._list.addWidget(tile)
        tile.show()

    def _detail(self, answer: str) -> str:
        game, cards = self._scene.game, self._scene.cards
        match answer.split():
            case ["skill", colour]:
                return sentences(cards, cards.by_id[game.thrower.card], colour)
            case ["scar", seat, colour]:
                return sentences(cards, cards.by_id[game.state.heroes[int(seat) - 1].card], colour)
            case ["drink", _, card] | ["cast", card]:
                return sentences(cards, cards.by_id[game.catalog.ids[card]], "effects")
            case ["rest"]:
                return tr("Every hero heals {n} HP.", n=game.rules["rest_heal"])
            case ["fight"]:
                return tr("Win, and all that he shows is free.")
        return ""

    def _act(self, answer: str) -> None:
        if self._scene.table.act(answer) and answer.split()[0] in ("skill", "decline"):
            self._scene.pass_window()

    def _split(self) -> None:
        dialog = SplitDialog(self, self._scene)
        if dialog.run():
            self._scene.table.act(dialog.answer())

    def _elect(self) -> None:
        self._scene.offer(self, self.tiles[-1].menu_point(), self._scene.game.answers("elect"), "")


class SplitDialog(Dialog):
    """It opens on the split that spares the weakest."""

    def __init__(self, parent: QWidget, scene: Scene) -> None:
        super().__init__(parent, tr("Sacrifice"), tr("Sacrifice"))
        self._scene, game = scene, scene.game
        heroes, self._total = game.state.heroes, sacrifice_total(game)
        self.shares: dict[int, QSpinBox] = {}
        self._sum, form = label(role="heading"), QFormLayout()
        for seat in game.conscious():
            name = seat_name(game.cards, heroes[seat], seat)
            share = self.shares[seat] = spoken(QSpinBox(maximum=heroes[seat].hp), name)
            share.setSuffix(f" / {heroes[seat].hp}")
            share.valueChanged.connect(self._count)
            form.addRow(label(name), share)
        for seat, points in sparing_split(game).items():
            self.shares[seat].setValue(points)
        self.body.addLayout(column(self._sum, form))

    def _count(self) -> None:
        found = sum(share.value() for share in self.shares.values())
        self._sum.setText(tr("{found} of {total} HP shared out", found=found, total=self._total))

    def answer(self) -> str:
        return spell_sacrifice({seat: share.value() for seat, share in self.shares.items()})

    def apply(self) -> None:
        if why := self._scene.game.refusal(self.answer()):
            raise InputError(why)
