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
    merchant_card,
    sacrifice_total,
    sparing_split,
    spell_sacrifice,
)
from ui.drawing import CardView
from ui.games.brawl.play.describe import foe_numbers, seat_name, sentences
from ui.games.brawl.play.pad import Pad, cut_left, cut_top
from ui.games.brawl.play.plates import LAST_KEY, Tile
from ui.games.brawl.play.scene import Scene
from ui.games.brawl.play.spells import SpellBook
from ui.shell import (
    Dialog,
    clear_layout,
    colours,
    column,
    confirm,
    label,
    row,
    scrolling,
    set_role,
    spoken,
)

_VERBS: dict[str, tuple[str, ...]] = {
    Topic.MAGIC: ("skill", "decline", "pass", "drink", "cast"),
    Topic.DICE: ("soul", "sacrifice", "concede"),
    Topic.SCAR: ("scar",),
    Topic.DOOR: ("go", "cast"),
    Topic.SHOP: ("rest", "soul", "swap", "leave", "fight", "cast"),
    Topic.CHOICE: ("yes", "no"),
    Topic.SLOT: ("drink", "give", "sell", "discard"),
}
# A number typed for a throw that came too late must not do one of these.
_GRAVE = ("concede", "fight")
# The merchant's services are listed even when the chest cannot pay.
_SERVICES = ("rest", "soul", "swap")


class ChoiceTile(Tile):
    def __init__(
        self, scene: Scene, name: str, detail: str, key: int, grave: bool, possible: bool
    ) -> None:
        super().__init__(scene, name)
        self._detail, self.key, self._grave = detail, key, grave
        self.shows = name, detail, key, grave, possible
        self.setEnabled(possible)

    def fit(self) -> None:
        # An ability's sentence may take several lines more than a built-in word's.
        more = 14 * min(4, max(0, len(self._detail.encode()) - 50) // 30)
        height = 62 + more * self.scene.game.catalog.has_chains if self._detail else 42
        self.setFixedHeight(round(height * self.scene.zoom))

    def compose(self, pad: Pad) -> None:
        look = colours()
        self.frame(pad)
        key, words = cut_left(pad.box.inset(8, 3), 22, 8)
        if self.key and self.isEnabled():
            pad.key_cap(self.key, key)
        name, detail = cut_top(words, 24 if self._detail else words.height)
        ink = look.muted if not self.isEnabled() else look.danger if self._grave else ""
        pad.words(self.accessibleName(), name, 17, ink, bold=True)
        pad.words(self._detail, detail, 13, look.muted, valign="top")


class Choices(QWidget):
    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self._scene = scene
        self.tiles: list[ChoiceTile] = []
        self._list = column(spacing=5)
        self.spells = SpellBook(scene)
        # While one question stands, all that it has offered: a name and a detail for each answer.
        self._offered: dict[str, tuple[str, str]] = {}
        self._question: object = None
        area = scrolling(column(self._list, self.spells, None, spacing=5))
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setLayout(column(area))

    def refresh(self) -> None:
        game = self._scene.game
        clear_layout(self._list)
        earlier, self.tiles = self.tiles, []
        verbs = _VERBS.get(game.open_topic(), ()) if self._scene.playing else ()
        legal = game.answers(*verbs) if verbs else []
        self._keep_places(legal)
        for answer, (name, detail) in self._offered.items():
            self._add(name, partial(self._act, answer), detail, answer in _GRAVE, answer in legal)
            if answer == "sacrifice" and can_split_sacrifice(game):
                self._add(tr("Split the sacrifice…"), self._split)
        if verbs and game.answers("elect"):
            self._add(tr("Elect another captain…"), self._elect)
        for tile in self.tiles:
            tile.take_over(earlier)
        asked = self._scene.asks(Topic.DOOR) or "decline" in legal
        self.spells.setVisible(asked and bool(game.catalog.spells and game.rules["xp"]))
        self.spells.refresh()

    def _keep_places(self, legal: list[str]) -> None:
        """An answer that has been used up stays, greyed, so that those under it do not move."""
        scene, game, state = self._scene, self._scene.game, self._scene.game.state
        shopping = scene.playing and scene.asks(Topic.SHOP) and not game.shop.beaten
        turn = state.fight and state.fight.round
        question = (
            game.open_topic(),
            state.floor,
            len(state.path),
            turn,
            shopping,
            "decline" in legal,
        )
        if (
            question != self._question
            or not scene.asks(Topic.MAGIC, Topic.DOOR, Topic.SHOP)
            or not scene.table.last_events
        ):
            self._question, self._offered = question, {}
        for answer in (*_SERVICES * shopping, *legal):
            self._offered[answer] = scene.label(answer), self._detail(answer)

    def press(self, key: int) -> None:
        for tile in self.tiles:
            if key and tile.key == key:
                tile.click()
                return

    def resizeEvent(self, event: QResizeEvent) -> None:
        for tile in self.tiles:
            tile.fit()
        self.spells.fit()

    def _add(
        self,
        name: str,
        do: Callable[[], None],
        detail: str = "",
        grave: bool = False,
        possible: bool = True,
    ) -> None:
        key = 0 if grave or len(self.tiles) >= LAST_KEY else len(self.tiles) + 1
        tile = ChoiceTile(self._scene, name, detail, key, grave, possible)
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
                foe = cards.by_id[merchant_card(game) or ""]
                numbers = {"hp": foe.number("max_hp"), "n": foe.number("damage")}
                return tr("He has {hp} HP, and a miss costs {n} HP.", **numbers)
            case ["leave"] if game.state.floor >= len(game.state.route):
                return tr("No merchant follows, and {n} gold is unspent.", n=game.state.chest.gold)
        return ""

    def _is_meant(self, answer: str) -> bool:
        if answer == "fight":
            return MerchantDialog(self, self._scene).run()
        if answer == "concede":
            return confirm(self, tr("Give up, and lose the game?"), tr("Concede"), danger=True)
        return True

    def _act(self, answer: str) -> None:
        if not self._is_meant(answer):
            return
        if self._scene.table.act(answer) and answer.split()[0] in ("skill", "decline"):
            self._scene.pass_window()

    def _split(self) -> None:
        dialog = SplitDialog(self, self._scene)
        if dialog.run():
            self._scene.table.act(dialog.answer())

    def _elect(self) -> None:
        self._scene.offer(self, self.tiles[-1].menu_point(), self._scene.game.answers("elect"), "")


class MerchantDialog(Dialog):
    """His card, before the party picks a fight that it cannot leave."""

    def __init__(self, parent: QWidget, scene: Scene) -> None:
        super().__init__(parent, tr("Fight the merchant"), tr("Fight the merchant"))
        card, picture = scene.cards.by_id[merchant_card(scene.game) or ""], CardView()
        typesetter = scene.table.typesetter()
        picture.show_drawing(typesetter.card(card).front)
        picture.setFixedSize(picture.sizeHint())
        stakes = tr("Win, and all that he shows is free. Lose, and the game is over.")
        words = [label(text, wrap=True) for text in (foe_numbers(scene.cards, card), stakes)]
        words[0].setMinimumWidth(240)
        self.body.addLayout(
            row(
                picture,
                (column(label(say(card.title), "large", wrap=True), *words, None), 1),
                spacing=14,
            )
        )
        set_role(self.accept_button, "danger")
        self.buttons.buttons()[-1].setFocus()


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
