"""What every part of the screen looks at."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QWidget

from cards.card_set import CardSet
from cards.layout.pictures.reading import resources_of
from cards.messages import Wording, msg, say, tr
from manager.engine import Event
from manager.games.brawl import Brawl, Healed, Hurt, Met, Thrown, Topic, title, usable
from manager.games.brawl.events.journey import Dealt
from manager.games.brawl.forecast import magic_could_save
from ui.games.brawl.play.last_throw import LastThrow
from ui.screens.controller import GameTable
from ui.screens.naming import renamed
from ui.screens.screen import View
from ui.shell import action, popup_menu

_SEATS = frozenset("123456")


class Scene:
    def __init__(self, table: GameTable, view: View) -> None:
        self.table = table
        self.playing = view is View.PLAY
        self.resources = resources_of(table.cards, table.assets)
        # Pixels to each unit that the parts are drawn in, so that they grow with the screen.
        self.zoom = 1.0
        # What has happened since the last throw or opening.
        self.news: list[Event] = []
        # Whether the last step passed a window for potions and spells without asking.
        self.passed = self._passing = False
        self.last_throw: LastThrow | None = None

    @property
    def game(self) -> Brawl:
        game = self.table.game
        assert isinstance(game, Brawl)
        return game

    @property
    def cards(self) -> CardSet:
        return self.table.cards

    def asks(self, *topics: Topic) -> bool:
        return self.game.question() is not None and self.game.topic in topics

    def for_table(
        self, words: Wording, seat: int | None = None, cards: CardSet | None = None
    ) -> Wording:
        """Of two players with copies of one hero, `seat` is the one meant. Failing that, both."""
        heroes, names = self.game.state.heroes, dict[Wording, str]()
        for hero in heroes:
            alike = [other for other in heroes if other.card == hero.card]
            if seat is not None and heroes[seat].card == hero.card:
                alike = [heroes[seat]]
            if hero.card and all(other.player for other in alike):
                names[title(cards or self.cards, hero.card)] = "/".join(o.player for o in alike)
        return renamed(words, names)

    def label(self, answer: str) -> str:
        """The last seat in an answer is the one that its label names."""
        if answer.startswith("redraw"):
            return say(self.game.label(answer))
        seats = [int(word) - 1 for word in answer.split()[1:] if word in _SEATS]
        seat = seats[-1] if seats and seats[-1] < len(self.game.state.heroes) else None
        return say(self.for_table(self.game.label(answer), seat))

    def narrate(self, event: Event, cards: CardSet) -> Wording | None:
        if isinstance(event, Dealt) and (player := self.game.state.heroes[event.seat].player):
            if event.paid:
                line = msg("{player} redraws, and plays {hero} with {n} HP less.", n=event.paid)
            else:
                line = msg("{player} plays {hero}.")
            return line.fill(player=player, hero=title(cards, event.hero))
        words = event.sentence(cards)
        return words and self.for_table(words, getattr(event, "seat", None), cards)

    def hear(self, events: Sequence[Event]) -> None:
        self.passed, state = self._passing, self.game.state
        shopping = state.shop and not state.fight
        if not events or shopping or any(isinstance(event, Thrown | Met) for event in events):
            self.news = []
        self.news += events
        self.last_throw = LastThrow.of(self.table.session) if self.playing else None

    def hp_change(self, seat: int) -> int:
        felt = [e for e in self.news if isinstance(e, Hurt | Healed) and e.seat == seat]
        return sum(-event.lost if isinstance(event, Hurt) else event.gained for event in felt)

    def pass_window(self) -> None:
        """Lets a throw stand if only potions and spells are waiting, and they could save nobody."""
        game = self.game
        if game.answers("pass") and not (self.has_power_for_the_throw() or magic_could_save(game)):
            self._passing = True
            self.table.act("pass")
            self._passing = False

    def has_power_for_the_throw(self) -> bool:
        """Whether a hero could choose an ability now that cannot be used before a throw."""
        game = self.game
        found = (program for seat in game.conscious() for program, _, _ in usable(game, seat))
        return any("throw" in program.context for program in found)

    def act_on_throw(self, answer: str) -> None:
        """If the throw was waiting for this alone, it then stands."""
        waited = self.asks(Topic.MAGIC) and self.has_power_for_the_throw()
        if self.table.act(answer) and waited:
            self.pass_window()

    def offer(
        self,
        parent: QWidget,
        at: QPoint,
        answers: Sequence[str],
        card: str,
        name: Callable[[str], str] | None = None,
    ) -> None:
        """A menu of legal answers about a card, and of pinning a note to it."""
        menu = popup_menu(parent)
        for answer in answers:
            entry = action(menu, (name or self.label)(answer), partial(self.table.act, answer))
            menu.addAction(entry)
        if card:
            menu.addSeparator()
            menu.addAction(action(menu, tr("Pin a note…"), partial(self.table.pin_note, card)))
        menu.popup(at)
