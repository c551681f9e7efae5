"""Puts the parts together, and shows those that the question needs."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QLayout, QSizePolicy, QWidget

from cards.card_set import CardSet
from cards.messages import LocalText, Wording
from manager.engine import Event, Question, Status
from manager.games.brawl import Thrown, Topic, conditions, merchant_card, usable_weapons
from ui.games.brawl.play import powers
from ui.games.brawl.play.banner import Banner, counted_draw
from ui.games.brawl.play.choices import Choices
from ui.games.brawl.play.corrections import Corrections
from ui.games.brawl.play.moments import lessons, moments
from ui.games.brawl.play.monster import MonsterPlate
from ui.games.brawl.play.opening import HeroDeal, MapChoice
from ui.games.brawl.play.outcome import RecapPlate, ScorePlate
from ui.games.brawl.play.party import MARKS, Party
from ui.games.brawl.play.rooms import WayPlate
from ui.games.brawl.play.scene import Scene
from ui.games.brawl.play.setup import BrawlSetup
from ui.games.brawl.play.shop import Stall
from ui.games.brawl.play.throwing import Throwing
from ui.screens.controller import GameTable
from ui.screens.moments import Lesson, Moment
from ui.screens.powers import short_question
from ui.screens.screen import GameScreen, View
from ui.shell import column, panel, row

# The size at which one unit of the parts is one pixel.
_USUAL = QSize(890, 610)
_ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


class BrawlScreen(GameScreen):
    setup = BrawlSetup
    unasked = frozenset({"pass"})

    def __init__(self, table: GameTable, view: View) -> None:
        super().__init__(table, view)
        self.scene = scene = Scene(table, view)
        self.banner, self.party, self.choices = Banner(scene), Party(scene), Choices(scene)
        self.hero_deal, self.maps = HeroDeal(scene), MapChoice(scene)
        self.monster, self.throwing = MonsterPlate(scene), Throwing(scene, self)
        self.recap, self.way = RecapPlate(scene), WayPlate(scene)
        self.stall, self.score = Stall(scene), ScorePlate(scene)
        self.powers = powers.Powers(scene)
        # The choices before the first fight, by their number keys.
        self._opening: dict[int, QAbstractButton] = {}
        throwing = self.throwing
        self._road = _part(column((self.recap, 1), (self.way, 2), spacing=6))
        self._side = _part(
            column(
                *(throwing.tray, (throwing.conditions, 32), (self.choices, 32)),
                *((self.stall.close_up, 14), throwing.toggles),
                spacing=6,
            )
        )
        stage = row(
            *(
                (self.hero_deal, 1),
                (self.maps, 1),
                (self.score, 1),
                (self._road, 61),
                (self.stall, 61),
            ),
            *((self.monster, 23), (throwing.target, 38), (self._side, 27)),
            spacing=6,
        )
        self.setLayout(column(self.banner, (_part(stage), 1), self.powers, self.party, spacing=6))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if scene.playing else Qt.FocusPolicy.NoFocus)
        self.banner.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._fit()

    def minimumSizeHint(self) -> QSize:
        return QSize(640, 440)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        zoom = min(self.width() / _USUAL.width(), self.height() / _USUAL.height())
        self.scene.zoom = zoom = max(0.7, zoom)
        self.banner.setFixedHeight(round(64 * zoom))
        self.throwing.tray.setFixedHeight(round(76 * zoom))
        self.party.setFixedHeight(round((146 + MARKS * self.scene.game.catalog.has_chains) * zoom))
        self.powers.set_row_height(round(powers.HEIGHT * zoom))

    def answers(self, question: Question) -> bool:
        return not question.chance or question.topic == Topic.LANDING

    def asking(self) -> str:
        """An ability's rule stands in the banner."""
        game = self.scene.game
        if self.scene.asks(Topic.ITEM, Topic.MAP):
            return counted_draw(game)
        return short_question(game, game.step) or super().asking()

    def for_table(self, words: Wording) -> Wording:
        return self.scene.for_table(words)

    def label(self, answer: str) -> Wording:
        return LocalText(self.scene.label(answer))

    def narrate(self, event: Event, cards: CardSet) -> Wording | None:
        return self.scene.narrate(event, cards)

    def drawn_card(self, answer: str) -> str:
        verb, _, card = answer.partition(" ")
        return self.scene.game.catalog.ids.get(card, "") if verb == "draw" else ""

    def moments(self, events: Sequence[Event]) -> Iterable[Moment]:
        return moments(self.scene, events)

    def lessons(self) -> Iterable[Lesson]:
        return lessons(self.scene)

    def corrections(self) -> QWidget:
        return Corrections(self.scene)

    def cards_in_play(self) -> Sequence[str]:
        game, state = self.scene.game, self.scene.game.state
        shown = [state.beaten]
        if fight := state.fight:
            shown += [fight.monster, fight.special, *conditions(game, usable_weapons(game))]
        elif state.shop:
            shown += [merchant_card(game) or "", *(item.card for item in state.shop.stock)]
        shown += [hero.card for hero in state.heroes if not hero.dead]
        shown += [item.card for hero in state.heroes if not hero.dead for item in hero.gear]
        shown += [card for card, _ in state.route[state.floor - 1 : state.floor]]
        shown += [*state.maps, *game.catalog.spells]
        return [card for card in dict.fromkeys(shown) if card in game.cards.by_id]

    def show_position(self, events: Sequence[Event]) -> None:
        scene, throwing = self.scene, self.throwing
        scene.hear(events)
        self._leave_opening()
        state = scene.game.state
        hero_deal = scene.asks(Topic.HERO, Topic.CAPTAIN, Topic.MAP, Topic.OPENER)
        maps, won = scene.asks(Topic.ROUTE), state.status == Status.WON
        fight, under_way = state.fight is not None, not (hero_deal or maps or won)
        choosing = scene.playing and not scene.asks(Topic.THROW, Topic.LANDING)
        shown: dict[QWidget, bool] = {
            self.hero_deal: hero_deal,
            self.maps: maps,
            self.score: won,
            self.party: not (hero_deal or maps),
            self.monster: fight,
            throwing.target: fight,
            # The spells need the room, while a skill may be declined for their sake.
            throwing.tray: fight and not (choosing and scene.game.answers("decline")),
            throwing.conditions: fight and not choosing,
            throwing.toggles: scene.playing and (fight or scene.last_throw is not None),
            self.stall: under_way and not fight and state.shop is not None,
            self.stall.close_up: False,
            self._road: under_way and not fight and state.shop is None,
            self.recap: bool(state.beaten),
            self._side: under_way and (fight or scene.playing),
            self.choices: choosing,
        }
        for part, visible in shown.items():
            part.setVisible(visible)
        if not scene.passed:
            thrown = any(isinstance(event, Thrown) for event in events)
            throwing.target.show_flight(fight and thrown and self.table.animated)
        throwing.refresh()
        for each in (self.banner, self.party, self.choices, self.monster, self.recap, self.way):
            each.refresh()
        self.powers.refresh()
        for page in (self.hero_deal, self.maps, self.stall, self.score):
            if shown[page]:
                page.refresh()
        if scene.playing and (hero_deal or maps):
            self._offer_opening(self.hero_deal.by_key if hero_deal else self.maps.by_key)

    def _offer_opening(self, choices: dict[int, QAbstractButton]) -> None:
        """The first choice has the keyboard whenever the screen is given it."""
        self._opening, held = choices, self._holds_keys()
        self.setFocusProxy(next(iter(choices.values()), None))  # type: ignore[arg-type]
        if held:
            self.setFocus()

    def _leave_opening(self) -> None:
        """Before its choices vanish: Qt would hand the keyboard to whatever came next."""
        if self._opening:
            self._offer_opening({})

    def _holds_keys(self) -> bool:
        focus = self.window().focusWidget()
        return focus is not None and self.isAncestorOf(focus)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        plain = not event.modifiers() & (
            Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
        )
        key = chr(event.key()) if plain and event.key() < 128 else ""
        if plain and event.key() in _ARROWS and self.throwing.aiming:
            self.throwing.target.nudge_aim(*_ARROWS[event.key()])
        elif not (key and self.scene.playing and not event.isAutoRepeat() and self._press(key)):
            super().keyPressEvent(event)

    def _press(self, key: str) -> bool:
        if self.powers.press(key) or self.throwing.press(key):
            pass
        elif self.scene.asks(Topic.THROW, Topic.LANDING):
            return False
        elif key.isdecimal() and int(key) in self._opening:
            self._opening[int(key)].click()
        elif key.isdecimal():
            self.choices.press(int(key))
        else:
            return False
        return True


def _part(layout: QLayout) -> QWidget:
    """A holder that takes its share of the room, whatever it holds."""
    made = panel(layout, None)
    made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
    return made
