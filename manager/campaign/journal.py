"""Where a session's steps are kept: in the project, or in memory for a throw-away game."""

from abc import ABC, abstractmethod
from collections.abc import Iterator

from cards.card_set import CardSet
from cards.store import Project, SessionRecord, Step


class Journal(ABC):
    """`record` changes only once a write has succeeded."""

    record: SessionRecord

    @abstractmethod
    def steps(self, first: int, last: int) -> Iterator[tuple[Step, CardSet]]: ...

    @abstractmethod
    def save(self, record: SessionRecord) -> None: ...

    @abstractmethod
    def put_step(self, record: SessionRecord, step: Step, cards: CardSet) -> None:
        """Saves `record` together with its step `record.at`."""

    @abstractmethod
    def branch(self, record: SessionRecord) -> "Journal":
        """A new journal, with this one's steps up to `record.last`."""


class MemoryJournal(Journal):
    def __init__(self, record: SessionRecord) -> None:
        self.record = record
        self._steps: list[tuple[Step, CardSet]] = []

    def steps(self, first: int, last: int) -> Iterator[tuple[Step, CardSet]]:
        return iter(self._steps[first : last + 1])

    def save(self, record: SessionRecord) -> None:
        self.record = record

    def put_step(self, record: SessionRecord, step: Step, cards: CardSet) -> None:
        self._steps[record.at :] = [(step, cards)]
        self.record = record

    def branch(self, record: SessionRecord) -> Journal:
        branch = MemoryJournal(record)
        branch._steps = self._steps[: record.last + 1]
        return branch


class StoredJournal(Journal):
    def __init__(self, project: Project, record: SessionRecord) -> None:
        self.record = record
        self._project = project
        # One object for each copy of the cards: engines cache what they derive from a set.
        self._cards: dict[int, CardSet] = {}

    def steps(self, first: int, last: int) -> Iterator[tuple[Step, CardSet]]:
        for step, cards_id in self._project.sessions.steps(self.record, first, last):
            if cards_id not in self._cards:
                self._cards[cards_id] = self._project.sessions.cards(cards_id)
            yield step, self._cards[cards_id]

    def save(self, record: SessionRecord) -> None:
        self.record = self._project.sessions.save(record)

    def put_step(self, record: SessionRecord, step: Step, cards: CardSet) -> None:
        sessions = self._project.sessions
        with self._project.database.writing():
            known = (id for id, kept in self._cards.items() if kept is cards)
            cards_id = next(known, None) or sessions.keep_cards(cards)
            saved = sessions.put_step(record if record.id else sessions.add(record), step, cards_id)
        self.record, self._cards[cards_id] = saved, cards

    def branch(self, record: SessionRecord) -> Journal:
        return StoredJournal(self._project, self._project.sessions.copy(self.record, record))
