"""The hero's actions as buttons, each with its key and its odds."""

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from cards.messages import pmsg, say, tr
from manager.games.crawl import Crawl, Monster, Odds, forecast, why_not
from ui.games.crawl.play import look
from ui.games.crawl.play.descriptions import ODDS, aim_sentence
from ui.shell import colours, plain_tip, row

# What the hero can do on a square, and its icon.
USES = {"take": "key", "open": "open-treasure-chest", "shop": "shop", "leave": "dungeon-gate"}


class ActionButton(QAbstractButton):
    def __init__(self, name: str, icon: str, key: str, tint: str) -> None:
        super().__init__()
        self.icon_name, self.detail, self._key, self._tint = icon, "", key, tint
        self.lit = False
        self.setText(name)
        # Each has a key, and the board must keep the focus for the arrows.
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(104, 50)

    def minimumSizeHint(self) -> QSize:
        return QSize(70, 50)

    def offer(self, possible: bool, detail: str, tip: str, *, lit: bool = False) -> None:
        self.detail, self.lit = detail, lit
        self.setEnabled(possible)
        self.setAccessibleDescription(detail)
        self.setToolTip(plain_tip(f"{tip} ({self._key})"))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, box = colours(), look.inset(QRectF(self.rect()), 0.5)
        hovered = self.isEnabled() and self.underMouse()
        fill = (
            theme.selection
            if self.lit or self.isDown()
            else theme.hover
            if hovered
            else theme.panel
        )
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if self.isEnabled() else 0.45)
            look.paint_plate(
                painter, box, 8, fill, look.pen(theme.accent if self.lit else theme.border, 1)
            )
            look.paint_icon(painter, self.icon_name, QRectF(7, 6, 20, 20), self._tint)
            name = QRectF(31, 6, box.width() - 34, 20)
            look.paint_text(painter, name, self.text(), 14, theme.text, bold=True, align=look.LEFT)
            cap = QRectF(7, 29, 20 if len(self._key) == 1 else 42, 16)
            look.paint_plate(painter, cap, 4, theme.window, look.pen(theme.border, 1))
            look.paint_text(painter, cap, self._key, 11, theme.muted, bold=True)
            detail = QRectF(31, 28, box.width() - 34, 18)
            look.paint_text(painter, detail, self.detail, 13, theme.muted, align=look.LEFT)


class ActionBar(QWidget):
    # With `attack`, `fireball`, `use`, or a whole action.
    pressed = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        ink = colours().text
        self.buttons = {
            "attack": ActionButton(pmsg("verb", "Attack").text(), "broadsword", "A", ink),
            "fireball": ActionButton(tr("Fireball"), "fireball", "F", look.FIRE),
            "heal": ActionButton(tr("Heal"), "heart-plus", "H", look.HEALED),
            "drink red": ActionButton(say(pmsg("potion", "Red")), "health-potion", "R", look.HURT),
            "drink blue": ActionButton(
                say(pmsg("potion", "Blue")), "magic-potion", "B", look.BLUE_POTION
            ),
            "wait": ActionButton(tr("Wait"), "hourglass", "W", ink),
            "use": ActionButton("", "hand", tr("Space"), look.GOLD),
        }
        for command, made in self.buttons.items():
            made.clicked.connect(lambda _=False, command=command: self.pressed.emit(command))
        parts = ((made, 5 if name == "use" else 4) for name, made in self.buttons.items())
        self.setLayout(row(*parts, spacing=5))

    def offer(self, game: Crawl, legal: list[str], targets: dict[str, Monster], armed: str) -> None:
        """`targets` has the monster that `attack`, and `fireball`, would be aimed at."""
        hero, buttons = game.state.hero, self.buttons
        for verb, odds_of in ODDS.items():
            target = targets.get(verb)
            odds = odds_of(game.state, target) if target else None
            tip = say(aim_sentence(verb, odds)) if odds else tr("No monster is in reach.")
            buttons[verb].offer(bool(odds), _brief(odds, "−"), tip, lit=armed == verb)
        heal = forecast.heal_odds(game.state)
        for answer, detail, tip in (
            ("heal", _brief(heal if heal.faces else None, "+"), say(aim_sentence("heal", heal))),
            ("drink red", f"× {hero.red}", tr("Drink a red potion: it heals 1 to 6 HP.")),
            ("drink blue", f"× {hero.blue}", tr("Drink a blue potion: it restores 1 to 3 magic.")),
            ("wait", "", tr("Wait")),
        ):
            buttons[answer].offer(answer in legal, detail, say(why_not(game.state, answer) or tip))
        buttons["wait"].setVisible(game.state.catalog.rules.wait or "wait" in legal)
        use = next((verb for verb in USES if verb in legal), None)
        buttons["use"].setText(say(game.label(use)) if use else tr("Use"))
        buttons["use"].icon_name = USES.get(use or "", "hand")
        buttons["use"].offer(
            bool(use), "", tr("Use the key, chest, shop or exit underfoot."), lit=bool(use)
        )


def _brief(odds: Odds | None, sign: str) -> str:
    return f"{odds.percent}%  {sign}{odds.amount}" if odds else ""
