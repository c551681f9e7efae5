"""Making a throw: the die, the toggles, then the spot, by mouse or by key."""

from functools import partial

from PySide6.QtCore import QObject

from cards.games.brawl import BULLSEYE
from cards.layout.drawing.display import Point
from cards.messages import msg, say
from manager.games.brawl import Throw, Topic, conditions, model_throw, spell_throw
from ui.games.brawl.play.scene import Scene
from ui.games.brawl.play.target import TargetPlate
from ui.games.brawl.play.toggles import Toggles
from ui.games.brawl.play.tray import DIE_KEYS, ConditionsPlate, Tray
from ui.shell import action, popup_menu

_ZONE_KEYS = {"0": BULLSEYE, "O": "off", "K": "bone", "H": "hole"}


class Throwing(QObject):
    """With real dice the spot is where the die landed. Without, it is where the player aims."""

    def __init__(self, scene: Scene, parent: QObject) -> None:
        super().__init__(parent)
        self._scene = scene
        self.target, self.conditions = TargetPlate(scene), ConditionsPlate(scene)
        self.tray, self.toggles = Tray(scene), Toggles(scene)
        self.tray.changed.connect(self._preview)
        self.toggles.changed.connect(self._preview)
        self.toggles.amended.connect(self._amend_flags)
        self.toggles.last.clicked.connect(self._offer_amendments)
        self.toggles.magic.clicked.connect(self._reopen)
        self.target.picked.connect(self._pick_spot)

    @property
    def _entered(self) -> bool:
        return self._scene.table.real_dice or self._scene.asks(Topic.LANDING)

    @property
    def aiming(self) -> bool:
        return self._scene.playing and self._scene.asks(Topic.THROW) and not self._entered

    def refresh(self) -> None:
        self.toggles.refresh(self._entered)
        if self._scene.game.state.fight:
            self.tray.refresh()

    def press(self, key: str) -> bool:
        """Whether the key means anything."""
        zone = _ZONE_KEYS.get(key, key)
        dice = {letter: self.tray.tiles[die] for die, letter in DIE_KEYS.items()}
        if control := {**dice, **self.toggles.by_key}.get(key):
            if control.isVisible():
                control.click()
        elif not self._scene.asks(Topic.THROW, Topic.LANDING):
            return False
        elif self._entered and zone in self._scene.game.catalog.target.zones:
            self._throw(zone, None)
        elif key == " " and not self._entered:
            self._pick_spot(*self.target.aim)
        else:
            return False
        return True

    def _preview(self) -> None:
        game, weapons = self._scene.game, self.toggles.used_weapons()
        if self.tray.picked_by_hand and self.toggles.amending:
            self.toggles.turn_to(None)
        self.toggles.allow(self.tray.die)
        self.conditions.show_throw(self.tray.die, weapons)
        difficulty = game.catalog.difficulty(conditions(game, weapons))
        spread = game.catalog.model.spread(game.thrower.aim, difficulty)
        self.target.show_spread(0 if self._entered else spread, ready=self.tray.die is not None)

    def _reopen(self) -> None:
        self._scene.table.do(self._scene.table.session.undo)

    def _amend_flags(self) -> None:
        if last := self.toggles.amending:
            self._amend(self.toggles.throw(last.throw.die, last.throw.zone, last.throw.weapons))

    def _offer_amendments(self) -> None:
        if last := self.toggles.amending:
            menu = popup_menu(self.toggles)
            for group in (last.other_zones(), last.other_dice(), last.other_weapons()):
                menu.addSeparator()
                for name, throw in group:
                    menu.addAction(action(menu, say(name), partial(self._amend, throw)))
            menu.popup(self.toggles.mapToGlobal(self.toggles.last.geometry().topRight()))

    def _amend(self, throw: Throw) -> None:
        scene, last = self._scene, self.toggles.amending
        if last and scene.table.retake(last.step, answer := last.answer(throw)):
            scene.table.tell(msg("The last throw is now: {throw}", throw=last.before.label(answer)))
            scene.pass_window()
        else:
            self.refresh()

    def _pick_spot(self, x: float, y: float) -> None:
        self._throw(self._scene.game.catalog.target.zone_at(x, y), (x, y))

    def _throw(self, zone: str, spot: Point | None) -> None:
        scene, die = self._scene, self.tray.die
        if die is None:
            scene.table.tell(msg("Pick a die first."))
            return
        if self.toggles.amending:
            self.toggles.turn_to(None)
        throw = self.toggles.throw(die, zone, self.toggles.used_weapons())
        if self._entered:
            done = scene.table.act(spell_throw(scene.game, throw, spot))
        else:
            aim = spot or (0, 0)
            done = scene.table.act(
                lambda dice: model_throw(scene.game, dice, die, throw.weapons, aim)
            )
        if done:
            self.target.drop_aim()
            scene.pass_window()
