"""The dice left, and the conditions that stack on the throw."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from cards.games.brawl import COLOURS
from cards.layout import Box
from cards.messages import say, tr
from cards.model import Card
from manager.games.brawl import (
    SOUL,
    SPECIAL,
    Topic,
    conditions,
    die_label,
    offered_skills,
    pickable_dice,
    skill_title,
)
from ui.games.brawl.play.describe import captioned, joined, sentences
from ui.games.brawl.play.pad import Pad, cut_left, cut_top, rows
from ui.games.brawl.play.plates import Plate, Tile
from ui.games.brawl.play.scene import Scene
from ui.shell import colours, plain_tip, row

DIE_KEYS = {SPECIAL: "X", "red": "R", "green": "G", "blue": "B", SOUL: "S"}


class DieTile(Tile):
    def __init__(self, scene: Scene, die: str) -> None:
        super().__init__(scene, tr("Throw the {die} die", die=die_label(die)))
        self.die = die
        self.setCheckable(True)

    def compose(self, pad: Pad) -> None:
        fight, look = self.scene.game.state.fight, colours()
        left = fight.dice.count(self.die) if fight else 0
        if self.isChecked() or self.lit:
            self.frame(pad, chosen=self.isChecked())
        picture, caption = cut_top(pad.box.inset(5), pad.box.height - 27, 1)
        face = picture.fitted()
        if not left and self.die not in COLOURS:
            return
        if not left:
            pad.rect(face.inset(2), None, look.border, 2, face.width / 5, (5, 4))
            return
        pad.die(self.die, face)
        name = say(die_label(self.die)) + (f" ×{left}" if left > 1 else "")
        key = f" ({DIE_KEYS[self.die]})" if self.isEnabled() else ""
        pad.words(name + key, caption, 13, look.muted, align="centre")


class Tray(QWidget):
    changed = Signal()

    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self._scene = scene
        self.picked_by_hand = False
        self.tiles = {die: DieTile(scene, die) for die in (*COLOURS, SOUL, SPECIAL)}
        for die, tile in self.tiles.items():
            tile.clicked.connect(partial(self.pick, die))
        self.setLayout(row(*((tile, 1) for tile in self.tiles.values()), spacing=2))

    @property
    def die(self) -> str | None:
        return next((die for die, tile in self.tiles.items() if tile.isChecked()), None)

    def pick(self, die: str | None, _checked: bool = True, *, by_hand: bool = True) -> None:
        self.picked_by_hand = by_hand
        for each, tile in self.tiles.items():
            tile.setChecked(each == die)
        self.changed.emit()

    def refresh(self) -> None:
        scene, game = self._scene, self._scene.game
        pickable = pickable_dice(game) if scene.playing and scene.asks(Topic.THROW) else []
        # There is always a fourth place, so that the three colours keep theirs.
        fourth = SPECIAL if SPECIAL in game.fight.dice else SOUL
        for die, tile in self.tiles.items():
            tile.setVisible(die in (*COLOURS, fourth, *game.fight.dice))
            tile.setEnabled(die in pickable)
            tile.refresh()
        aimed = game.throw.die if scene.asks(Topic.LANDING) else None
        self.pick(pickable[0] if len(pickable) == 1 else aimed, by_hand=False)


class ConditionsPlate(Plate):
    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self._die: str | None = None
        self._weapons: Sequence[str] = ()

    def show_throw(self, die: str | None, weapons: Sequence[str]) -> None:
        self._die, self._weapons = die, weapons
        room = self._card(self.scene.game.fight.condition)
        if rules := sentences(self.scene.cards, room, "abilities"):
            rules = plain_tip(captioned([(say(room.title), rules)]))
        self.setToolTip(rules)
        self.refresh()

    def compose(self, pad: Pad) -> None:
        game, look = self.scene.game, colours()
        if not game.state.fight:
            return
        stacked = conditions(game, self._weapons)
        pad.panel(pad.box, edge=look.warning if stacked else "", thick=2 if stacked else 1)
        body = pad.box.inset(10, 6)
        if (rune := self._rune()) and body.height > 44 * max(1, len(stacked)) + 40:
            body, foot = cut_top(body, body.height - 40, 2)
            pad.line([(foot.x, foot.y), (foot.right, foot.y)], look.border, 1)
            mark, words = cut_left(foot, 22, 7)
            pad.icon("rune-stone", mark.fitted(), look.muted)
            pad.words(rune, words, 13, look.muted)
        if not stacked:
            pad.words(tr("A plain throw: just bounce it."), body, 18, look.muted, align="centre")
        elif len(stacked) == 1 and body.height >= 150:
            self._lone_condition(pad, stacked[0], body.inset(0, max(0, body.height - 210) / 2))
            return
        body = body.inset(0, max(0, body.height - 84 * len(stacked)) / 2)
        for condition, place in zip(stacked, rows(body, len(stacked), 84), strict=True):
            self._condition(pad, condition, place)

    def _card(self, condition: str) -> Card:
        return self.scene.cards.by_id.get(condition) or Card(
            condition, "condition", {"name": condition}
        )

    def _how(self, card: Card) -> str:
        """A condition's abilities act only where the room names it."""
        own = card.id == self.scene.game.fight.condition
        rules = sentences(self.scene.cards, card, "abilities") if own else ""
        return joined([say(card.local("text")), rules])

    def _lone_condition(self, pad: Pad, condition: str, box: Box) -> None:
        card = self._card(condition)
        mark, words = cut_top(box, box.height - 92, 2)
        pad.emblem(card, mark.fitted(), colours().warning, "throwing-ball")
        name, how = cut_top(words, 34)
        pad.words(card.title, name, 27, bold=True, align="centre")
        pad.words(self._how(card), how, 16, align="centre", valign="top")

    def _condition(self, pad: Pad, condition: str, box: Box) -> None:
        card = self._card(condition)
        mark, words = cut_left(box, min(48, box.height - 2), 9)
        pad.emblem(card, mark.fitted(), colours().warning, "throwing-ball")
        how = self._how(card) if box.height >= 48 else ""
        name, rest = cut_top(words, max(22, words.height * 0.42) if how else words.height)
        pad.words(card.title, name, 22, bold=True, valign="bottom" if how else "middle")
        pad.words(how, rest, 14, valign="top")

    def _rune(self) -> str:
        """What the picked die's rune would do."""
        game, cards = self.scene.game, self.scene.cards
        if self._die == SPECIAL and (die := cards.by_id.get(game.fight.special)):
            return captioned([(say(die.title), sentences(cards, die, "effects"))])
        if self._die not in COLOURS or not offered_skills(game, self._die):
            return ""
        hero = cards.by_id[game.thrower.card]
        name = say(skill_title(cards, hero.id, self._die))
        return captioned([(name, sentences(cards, hero, self._die))])
