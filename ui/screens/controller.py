"""A session as the screens see it: what they may read, and the few things they may do."""

from collections.abc import Callable, Sequence
from typing import ClassVar, Protocol, TypeVar

from PySide6.QtCore import QObject, Signal

from cards.card_set import CardSet
from cards.layout import Typesetter
from cards.messages import InputError, Wording, current_language
from cards.model import Assets
from manager.campaign import Answer, Session
from manager.engine import Event, Game, IllegalAction
from ui.screens.moments import Moment, Moments
from ui.shell import OpenProject


class Watcher(Protocol):
    """What the table needs of a screen."""

    unasked: ClassVar[frozenset[str]]

    def show_position(self, events: Sequence[Event]) -> None: ...


Screen = TypeVar("Screen", bound=Watcher)


class GameTable(QObject):
    # With the events that led to the position: none after a jump.
    changed = Signal(object)
    # The session has other cards now, so its screens must be made afresh.
    cards_changed = Signal()
    refused = Signal(object)
    told = Signal(object)
    note_wanted = Signal(str)

    def __init__(
        self,
        session: Session,
        assets: Assets,
        parent: QObject | None = None,
        *,
        opened: OpenProject | None = None,
    ) -> None:
        super().__init__(parent)
        self.session = session
        self.assets = assets
        # For a screen that reads the pinned notes, or edits the set.
        self.opened = opened
        self.animated = False
        # Whether the corrections panel is open.
        self.correcting = False
        self.last_events: Sequence[Event] = ()
        self.moments = Moments(self)
        self._unasked = frozenset[str]()

    @property
    def game(self) -> Game:
        """Only to be read, and afresh each time: undo replaces it."""
        return self.session.game

    @property
    def cards(self) -> CardSet:
        return self.session.cards

    @property
    def printed(self) -> CardSet:
        """The whole set, whose numbers are on the paper cards. A chapter may leave some out."""
        return (self.opened and self.opened.find(self.cards.id)) or self.cards

    def typesetter(self) -> Typesetter:
        made = Typesetter(self.cards, self.assets, current_language())
        made.source.printed = self.printed
        return made

    @property
    def players(self) -> tuple[str, ...]:
        return self.session.record.players

    @property
    def real_dice(self) -> bool:
        return self.session.record.real_dice

    @property
    def real_cards(self) -> bool:
        return self.session.record.real_cards

    def attach(self, screen: Screen) -> Screen:
        """Keeps `screen` showing the position."""
        self._unasked = screen.unasked
        self.changed.connect(screen.show_position)
        screen.show_position(())
        return screen

    def detach(self, screen: Watcher) -> None:
        self.changed.disconnect(screen.show_position)

    def act(self, answer: Answer) -> bool:
        return self.do(lambda: self.session.act(answer))

    def correct(self, words: str) -> bool:
        return self.do(lambda: self.session.correct(words))

    def undo(self) -> None:
        session = self.session
        steps = 2 if session.words in self._unasked else 1
        self.do(lambda: session.go_to(session.at - steps))

    def redo(self) -> None:
        session = self.session

        def forwards() -> None:
            beyond = session.log(session.at + 2, min(session.at + 2, session.last))
            session.go_to(session.at + 1 + any(step.words in self._unasked for step in beyond))

        self.do(forwards)

    def retake(self, step: int, answer: str) -> bool:
        """Gives another answer in the place of that step, and drops those after it."""
        session = self.session

        def again() -> Sequence[Event]:
            before, now = session.timeline(), session.at
            before.go_to(step - 1)
            if why := before.game.refusal(answer):
                raise IllegalAction(why)
            session.go_to(step - 1)
            try:
                return session.act(answer)
            except InputError:
                session.go_to(now)
                raise

        return self.do(again)

    def announce(self, moment: Moment) -> None:
        """Shows it over the board, after those that are waiting. The next step ends them all."""
        self.moments.add(moment)

    def pin_note(self, card_id: str) -> None:
        self.note_wanted.emit(card_id)

    def tell(self, words: Wording) -> None:
        self.told.emit(words)

    def do(self, change: Callable[[], Sequence[Event] | None]) -> bool:
        """Changes the session, which stores it, and only then shows it. False if refused."""
        cards = self.cards
        try:
            self.last_events = change() or ()
        except InputError as error:
            self.last_events = ()
            self.refused.emit(error)
            return False
        if not (self.last_events and self.session.words in self._unasked):
            self.moments.clear()
        if self.cards is not cards:
            self.cards_changed.emit()
        self.changed.emit(self.last_events)
        return True
