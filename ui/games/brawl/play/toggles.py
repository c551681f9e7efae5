"""The switches of a throw: its weapons, what a real die shows, and the way back to the last."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from cards.games.brawl import zone_label
from cards.messages import labelled, pmsg, say, tr
from manager.games.brawl import Throw, Topic, conditions, rune_faces, title, usable_weapons
from ui.games.brawl.play.describe import item_figure
from ui.games.brawl.play.last_throw import LastThrow
from ui.games.brawl.play.scene import Scene
from ui.shell import button, column, icon, no_mnemonic, plain_tip, row, spoken

_WEAPON_KEYS = "WEQ"


class Toggles(QWidget):
    """A held weapon starts on (B9). What a die shows is asked only of a real throw.

    They stand on the foot of the screen, so what comes and goes is on top.
    """

    changed = Signal()
    # A switch of the last throw was pressed.
    amended = Signal()

    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self._scene = scene
        # The throw that the three switches are about, if it is not the next one.
        self.amending: LastThrow | None = None
        self.by_key: dict[str, QPushButton] = {}
        self.rune, self.fumble = self._toggle(tr("Rune"), "U"), self._toggle(tr("Fumble"), "F")
        self.no_bounce = self._toggle(tr("No bounce"), "N")
        self._flags = (self.rune, self.fumble, self.no_bounce)
        self.weapons = [self._toggle("", key) for key in _WEAPON_KEYS]
        for toggle in self._flags:
            toggle.clicked.connect(self._flag_pressed)
        for toggle in self.weapons:
            toggle.clicked.connect(self.changed)
        self.last = spoken(self._button("", "J"), tr("Amend the last throw"))
        self.magic = spoken(
            self._button(say(pmsg("potions and spells", "Magic")), "M"),
            tr("Use magic on that throw"),
        )
        self.magic.setIcon(icon("sparkles"))
        for key, each in (("J", self.last), ("M", self.magic)):
            each.setToolTip(plain_tip(f"{each.accessibleName()} ({key})"))
        self.last.setProperty("role", "flat")
        back = row((self.last, 6), (self.magic, 4), spacing=4)
        flags = row((self.rune, 3), (self.fumble, 3), (self.no_bounce, 4), spacing=4)
        self.setLayout(column(*self.weapons, back, flags, spacing=4))

    def _button(self, text: str, key: str) -> QPushButton:
        made = self.by_key[key] = button(text)
        made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        made.setStyleSheet("padding: 6px 2px")
        made.setToolTip(plain_tip(tr("Key: {key}", key=key)))
        return made

    def _toggle(self, text: str, key: str) -> QPushButton:
        made = self._button(text, key)
        made.setCheckable(True)
        return made

    def _flag_pressed(self) -> None:
        (self.amended if self.amending else self.changed).emit()

    def used_weapons(self) -> tuple[str, ...]:
        if self._scene.asks(Topic.LANDING):
            return self._scene.game.throw.weapons
        held = usable_weapons(self._scene.game)
        return tuple(w for w, toggle in zip(held, self.weapons, strict=False) if toggle.isChecked())

    def throw(self, die: str, zone: str, weapons: tuple[str, ...]) -> Throw:
        bounced, met = not self.no_bounce.isChecked(), not self.fumble.isChecked()
        return Throw(die, zone, self.rune.isChecked(), bounced, met, weapons)

    def refresh(self, entered: bool) -> None:
        scene, game = self._scene, self._scene.game
        for each in (*self._flags, self.last):
            each.setVisible(entered)
        self.magic.setEnabled(scene.table.session.words == "pass")
        held = usable_weapons(game) if scene.asks(Topic.THROW) else []
        for index, toggle in enumerate(self.weapons):
            toggle.setChecked(True)
            toggle.setVisible(index < len(held))
        for toggle, weapon in zip(self.weapons, held, strict=False):
            bonus = item_figure(game.cards, game.new_item(weapon))
            toggle.setText(no_mnemonic(f"{say(title(game.cards, weapon))} {bonus}"))
        self.turn_to(scene.last_throw if entered else None)

    def turn_to(self, last: LastThrow | None) -> None:
        """Shows the switches of the last throw, or with None those of the next."""
        self.amending, shown = last, last.throw if last else Throw("")
        states = (shown.rune, not shown.met, not shown.bounced)
        for toggle, on in zip(self._flags, states, strict=True):
            toggle.setChecked(on)
            toggle.setEnabled(
                last is not None and (toggle is not self.fumble or bool(last.conditions))
            )
        self.last.setEnabled(last is not None)
        self.last.setIcon(icon("pencil") if last else QIcon())
        if last:
            hero = self._scene.game.state.heroes[last.seat]
            who = hero.player or say(title(self._scene.cards, hero.card))
            zone = say(labelled("", zone_label(shown.zone)))
            room = self.last.width() - 30 - self.fontMetrics().horizontalAdvance(zone)
            who = self.fontMetrics().elidedText(who, Qt.TextElideMode.ElideRight, max(30, room))
            self.last.setText(no_mnemonic(who + zone))
        else:
            self.last.setText(
                tr("This throw") if self._scene.asks(Topic.THROW, Topic.LANDING) else ""
            )

    def allow(self, die: str | None) -> None:
        """Leaves only the toggles that mean something for this die and these weapons."""
        game = self._scene.game
        for toggle in self.weapons:
            toggle.setIcon(icon("check" if toggle.isChecked() else "x"))
        if self.amending or not self._scene.asks(Topic.THROW, Topic.LANDING):
            return
        for toggle, possible in (
            (self.rune, die is None or rune_faces(game, die) > 0),
            (self.fumble, bool(conditions(game, self.used_weapons()))),
            (self.no_bounce, True),
        ):
            toggle.setEnabled(possible)
            toggle.setChecked(possible and toggle.isChecked())
