"""The dice left, the conditions that stack on the throw, and its toggles."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QPushButton, QSizePolicy, QWidget

from cards.games.brawl import COLOURS
from cards.layout import Box
from cards.messages import say, tr
from cards.model import Card
from manager.games.brawl import (
    SOUL,
    SPECIAL,
    Throw,
    Topic,
    conditions,
    die_label,
    offered_skills,
    pickable_dice,
    rune_faces,
    skill_title,
    title,
    usable_weapons,
)
from ui.games.brawl.play.describe import captioned, item_figure, sentences
from ui.games.brawl.play.pad import Pad, cut_left, cut_top, rows
from ui.games.brawl.play.plates import Plate, Tile
from ui.games.brawl.play.scene import Scene
from ui.shell import button, colours, icon, no_mnemonic, plain_tip, row

DIE_KEYS = {SPECIAL: "X", "red": "R", "green": "G", "blue": "B", SOUL: "S"}
_WEAPON_KEYS = "WEQ"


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
        self.tiles = {die: DieTile(scene, die) for die in DIE_KEYS}
        for die, tile in self.tiles.items():
            tile.clicked.connect(partial(self.pick, die))
        self.setLayout(row(*((tile, 1) for tile in self.tiles.values()), spacing=2))

    @property
    def die(self) -> str | None:
        return next((die for die, tile in self.tiles.items() if tile.isChecked()), None)

    def pick(self, die: str | None, _checked: bool = True) -> None:
        for each, tile in self.tiles.items():
            tile.setChecked(each == die)
        self.changed.emit()

    def refresh(self) -> None:
        scene, game = self._scene, self._scene.game
        pickable = pickable_dice(game) if scene.playing and scene.asks(Topic.THROW) else []
        for die, tile in self.tiles.items():
            tile.setVisible(die in COLOURS or die in game.fight.dice)
            tile.setEnabled(die in pickable)
            tile.refresh()
        aimed = game.throw.die if scene.asks(Topic.LANDING) else None
        self.pick(pickable[0] if len(pickable) == 1 else aimed)


class Toggles(QWidget):
    """A held weapon starts on (B9). What a die shows is asked only of a real throw."""

    changed = Signal()

    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self._scene = scene
        self.rune, self.fumble = self._toggle(tr("Rune"), "U"), self._toggle(tr("Fumble"), "F")
        self.no_bounce = self._toggle(tr("No bounce"), "N")
        self.weapons = [self._toggle("", key) for key in _WEAPON_KEYS]
        self.by_key = dict(
            zip(
                "UFN" + _WEAPON_KEYS,
                [self.rune, self.fumble, self.no_bounce, *self.weapons],
                strict=True,
            )
        )
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(4)
        for index, weapon in enumerate(self.weapons):
            grid.addWidget(weapon, index, 0, 1, 3)
        for index, toggle in enumerate((self.rune, self.fumble, self.no_bounce)):
            grid.addWidget(toggle, len(self.weapons), index)
            grid.setColumnStretch(index, 4 if toggle is self.no_bounce else 3)

    def _toggle(self, text: str, key: str) -> QPushButton:
        made = button(text)
        made.setCheckable(True)
        made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        made.setToolTip(plain_tip(tr("Key: {key}", key=key)))
        made.clicked.connect(self.changed)
        return made

    def used_weapons(self) -> tuple[str, ...]:
        if self._scene.asks(Topic.LANDING):
            return self._scene.game.throw.weapons
        held = usable_weapons(self._scene.game)
        return tuple(w for w, toggle in zip(held, self.weapons, strict=False) if toggle.isChecked())

    def throw(self, die: str, zone: str) -> Throw:
        bounced, met = not self.no_bounce.isChecked(), not self.fumble.isChecked()
        return Throw(die, zone, self.rune.isChecked(), bounced, met, self.used_weapons())

    def refresh(self, entered: bool) -> None:
        game = self._scene.game
        for toggle in (self.rune, self.fumble, self.no_bounce):
            toggle.setChecked(False)
            toggle.setVisible(entered)
        held = usable_weapons(game) if self._scene.asks(Topic.THROW) else []
        for index, toggle in enumerate(self.weapons):
            toggle.setChecked(True)
            toggle.setVisible(index < len(held))
        for toggle, weapon in zip(self.weapons, held, strict=False):
            bonus = item_figure(game.cards, game.new_item(weapon))
            toggle.setText(no_mnemonic(f"{say(title(game.cards, weapon))} {bonus}"))

    def allow(self, die: str | None) -> None:
        """Leaves only the toggles that mean something for this die and these weapons."""
        game = self._scene.game
        for toggle, possible in (
            (self.rune, die is None or rune_faces(game, die) > 0),
            (self.fumble, bool(conditions(game, self.used_weapons()))),
        ):
            toggle.setEnabled(possible)
            toggle.setChecked(possible and toggle.isChecked())
        for toggle in self.weapons:
            toggle.setIcon(icon("check" if toggle.isChecked() else "x"))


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
        return f"{say(card.local('text'))} {rules}".strip()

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
