"""The hero's actions as buttons, each with its key and its odds."""

from collections.abc import Iterable, Mapping

from PySide6.QtCore import QEvent, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QEnterEvent, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from cards.abilities import Shape
from cards.abilities.wording import in_a_row
from cards.messages import labelled, pmsg, say, tr
from manager.abilities.rulebook import CHOSEN, Held
from manager.games.crawl import At, Crawl, Odds, State, at_square, forecast, why_not
from ui.games.crawl.play import look
from ui.games.crawl.play.card_pictures import CardPictures
from ui.games.crawl.play.descriptions import aim_sentence
from ui.games.crawl.play.powers import NONE_IN_REACH, Usable, why_no_target
from ui.screens.powers import Shelf
from ui.screens.screen import REPEATS
from ui.shell import colours, column, no_mnemonic, plain_tip, row

# What the hero can do on a square, and its icon.
USES = {"take": "key", "open": "open-treasure-chest", "shop": "shop", "leave": "dungeon-gate"}
# The usual spells, which have buttons and keys of their own.
SPELLS = ("fireball", "heal")
# For other abilities. Numbers would be mistaken for real dice.
POWER_KEYS = "ZXCVQESDG"
_HEIGHT = 50


class ActionButton(QAbstractButton):
    # With whether the pointer is on it.
    pointed = Signal(bool)

    def __init__(self, faces: CardPictures, name: str, icon: str, key: str, tint: str) -> None:
        super().__init__()
        self.icon_name, self.detail, self.key, self._tint = icon, "", key, tint
        self._faces = faces
        self.lit = False
        # The uses left, and what its tooltip says.
        self.uses = self.tip = ""
        self.setText(name)
        # Each has a key, and the board must keep the focus for the arrows.
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(104, _HEIGHT)

    def minimumSizeHint(self) -> QSize:
        """A designer's own name for a spell gets the room that it needs, within reason."""
        name = QFontMetrics(look.font(14 * 0.9, True)).horizontalAdvance(self.accessibleName())
        return QSize(max(70, min(160, 36 + name + 30 * bool(self.uses))), _HEIGHT)

    def offer(self, possible: bool, detail: str, tip: str, *, lit: bool = False) -> None:
        self.detail, self.tip, self.lit = detail, tip, lit
        self.setEnabled(possible)
        self.updateGeometry()
        self.setAccessibleDescription(f"{detail} {self.uses}".strip())
        self.setToolTip(plain_tip(f"{tip} ({self.key})" if self.key else tip))
        self.update()

    def enterEvent(self, event: QEnterEvent) -> None:
        self.pointed.emit(True)

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed.emit(False)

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
            mark = QRectF(7, 6, 20, 20)
            self._faces.paint_icon(painter, self.icon_name, mark, self._tint, "sparkles")
            name = QRectF(31, 6, box.width() - 34 - 30 * bool(self.uses), 20)
            words = self.accessibleName() or self.text()
            look.paint_text(painter, name, words, 14, theme.text, bold=True, align=look.LEFT)
            uses = QRectF(name.right(), 6, 30, 20)
            look.paint_text(painter, uses, self.uses, 13, theme.accent, bold=True)
            if self.key:
                cap = QRectF(7, 29, 20 if len(self.key) == 1 else 42, 16)
                look.paint_plate(painter, cap, 4, theme.window, look.pen(theme.border, 1))
                look.paint_text(painter, cap, self.key, 11, theme.muted, bold=True)
            detail = QRectF(31, 28, box.width() - 34, 18)
            look.paint_text(painter, detail, self.detail, 13, theme.muted, align=look.LEFT)


class ActionBar(QWidget):
    # With a verb that may need a target, `use`, or a whole action.
    pressed = Signal(str)
    # With the verb of the set's own ability that the pointer is on, or with nothing.
    pointed = Signal(str)

    def __init__(self, faces: CardPictures, state: State) -> None:
        super().__init__()
        self._faces, ink = faces, colours().text
        usual = {
            "attack": (pmsg("verb", "Attack").text(), "broadsword", "A", ink),
            "fireball": (tr("Fireball"), "fireball", "F", look.FIRE),
            "heal": (tr("Heal"), "heart-plus", "H", look.HEALED),
            "drink red": (say(pmsg("potion", "Red")), "health-potion", "R", look.HURT),
            "drink blue": (say(pmsg("potion", "Blue")), "magic-potion", "B", look.BLUE_POTION),
            "wait": (tr("Wait"), "hourglass", "W", ink),
            "use": ("", "hand", tr("Space"), look.GOLD),
        }
        self.buttons: dict[str, ActionButton] = {}
        parts = [(self._add(c, *looks), 5 if c == "use" else 4) for c, looks in usual.items()]
        self.buttons["attack"].setProperty(REPEATS, True)
        expected = _buttons_to_come(state)
        self._shelf = Shelf(4, _HEIGHT, expected)
        self._own: list[str] = []
        self.setLayout(column(self._shelf, row(*parts, spacing=5), spacing=5))
        self._shelf.setVisible(expected > 0)
        for verb in SPELLS:
            self.buttons[verb].hide()

    def _add(self, command: str, name: str, icon: str, key: str, tint: str) -> ActionButton:
        made = self.buttons[command] = ActionButton(self._faces, name, icon, key, tint)
        made.clicked.connect(lambda: self.pressed.emit(command))
        return made

    def verb_for(self, key: str) -> str:
        """Of the set's own ability that has this key."""
        return dict(zip(POWER_KEYS, self._own, strict=False)).get(key, "")

    def offer(
        self,
        game: Crawl,
        legal: list[str],
        powers: Mapping[str, Usable],
        targets: Mapping[str, At],
        armed: str,
    ) -> None:
        """`targets` has the square that each aimed verb would be used on."""
        state, buttons = game.state, self.buttons
        self._offer_attack(state, targets.get("attack"), armed == "attack")
        for verb, power in powers.items():
            self._place(verb, power, state)
            at = targets.get(verb)
            possible = (at_square(verb, at) if at else verb) in legal
            self._offer_power(state, power, at, possible, armed == verb)
        for verb in {*SPELLS, *self._own} - powers.keys():
            buttons[verb].setEnabled(False)
            buttons[verb].hide()
        for answer, detail, tip in (
            ("drink red", f"× {state.hero.red}", tr("Drink a red potion: it heals 1 to 6 HP.")),
            (
                "drink blue",
                f"× {state.hero.blue}",
                tr("Drink a blue potion: it restores 1 to 3 magic."),
            ),
            ("wait", "", tr("Wait")),
        ):
            buttons[answer].offer(answer in legal, detail, say(why_not(state, answer) or tip))
        # Abilities can make waiting legal at any time, and the other buttons must not move then.
        may_wait = state.catalog.rules.wait or state.catalog.has_chains
        buttons["wait"].setVisible(may_wait or "wait" in legal)
        use = next((verb for verb in USES if verb in legal), None)
        buttons["use"].setText(say(game.label(use)) if use else tr("Use"))
        buttons["use"].icon_name = USES.get(use or "", "hand")
        buttons["use"].offer(
            bool(use), "", tr("Use the key, chest, shop or exit underfoot."), lit=bool(use)
        )

    def _offer_attack(self, state: State, at: At | None, armed: bool) -> None:
        if monster := state.monster_at(at):
            odds = forecast.attack_odds(state, monster)
            tip = say(aim_sentence("attack", odds))
            self.buttons["attack"].offer(True, _brief(odds, "−"), tip, lit=armed)
        else:
            self.buttons["attack"].offer(False, "", say(why_no_target(state, "attack")))

    def _place(self, verb: str, power: Usable, state: State) -> None:
        """The button of an ability that is lost goes, and its place stays free."""
        definition = power.definition
        if verb not in self.buttons:
            key = POWER_KEYS[len(self._own) : len(self._own) + 1]
            self._own.append(verb)
            self._shelf.add(self._add(verb, "", "", key, look.MAGIC))
            self._shelf.show()
        made = self.buttons[verb]
        if definition.id in state.book.lexicon.own or verb not in SPELLS:
            if not made.accessibleName():
                made.pointed.connect(lambda on_it: self.pointed.emit(verb if on_it else ""))
            made.setText(no_mnemonic(say(definition.label)))
            made.setAccessibleName(say(definition.label))
            made.icon_name = definition.icon
        policy = made.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        made.setSizePolicy(policy)
        made.show()

    def _offer_power(
        self, state: State, power: Usable, at: At | None, possible: bool, armed: bool
    ) -> None:
        made, refusal = self.buttons[power.verb], power.refusal(state)
        if not made.accessibleName():
            odds = None if refusal or (power.aims_at and not at) else power.odds(state, at)
            tip = say(aim_sentence(power.verb, odds) if odds else refusal or NONE_IN_REACH)
            made.offer(possible, _brief(odds, "−" if at else "+"), tip, lit=armed)
            return
        made.uses = power.uses(state)
        rule = labelled(power.definition.label, power.rule(state, at))
        # A usual spell has a narrow button, with room for its odds alone.
        cost = "" if power.verb in SPELLS else power.cost(state, at)
        detail = " · ".join(filter(None, (power.brief(state, at), cost)))
        made.offer(possible, detail, say(in_a_row([refusal, rule]) if refusal else rule), lit=armed)


def _buttons_to_come(state: State) -> int:
    """How many the set could give this hero, so that the board need not shrink when one comes."""
    catalog, book = state.catalog, state.book
    heroes = catalog.hero_rules
    carried = (held for item in catalog.items.values() for held in item.rules)
    given = {s.id for s in book.lexicon.statuses if CHOSEN in book.of_status(s.name)}

    def chosen(rules: Iterable[Held]) -> set[str]:
        head = book.lexicon.vocabulary.head
        return {f.ability for p, f in rules if p and head(p.rule).shapes is Shape.CHOSEN}

    given |= chosen((*carried, *catalog.spells))
    own = [heroes[state.hero.card]] if state.hero.card in heroes else heroes.values()
    return max((len((given | chosen(rules)).difference(SPELLS)) for rules in own), default=0)


def _brief(odds: Odds | None, sign: str) -> str:
    return f"{odds.percent}%  {sign}{odds.amount}" if odds else ""
