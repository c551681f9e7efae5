"""The panel that overrules the position, and the hand that picks pieces up from the board."""

from collections.abc import Mapping

from PySide6.QtCore import QObject, QSignalBlocker, Signal
from PySide6.QtWidgets import QGridLayout, QSpinBox, QWidget

from cards.games.crawl import MONSTER_KINDS
from cards.messages import msg, say, tr
from cards.model import Field, Whole
from manager.engine import Status
from manager.games.crawl import (
    HERO,
    HERO_FIELDS,
    MONSTER_FIELDS,
    At,
    Monster,
    State,
    as_crawl,
    square_piece,
)
from ui.games.crawl.play.card_pictures import CardPictures
from ui.screens.controller import GameTable
from ui.screens.counters import Counter, token_counts, use_counts
from ui.shell import Pick, button, column, label, row, spoken


def _square(at: At) -> str:
    return f"{at[0]} {at[1]}"


class Hand(QObject):
    """While correcting, a click picks a piece up and the next puts it down."""

    changed = Signal()
    # The board needs the keys, to say where.
    square_wanted = Signal()

    def __init__(self, table: GameTable, parent: QObject) -> None:
        super().__init__(parent)
        self._table = table
        self.held: At | None = None
        # The id of a monster that is to be added.
        self.adding = ""
        # The number of the monster whose stats the panel shows.
        self.selected = 0
        # The empty square whose tokens the panel shows.
        self.square: At | None = None

    @property
    def _state(self) -> State:
        return as_crawl(self._table.game).state

    def drop(self) -> None:
        self.held, self.adding = None, ""

    def add(self, card_id: str) -> None:
        self.held, self.adding = None, card_id
        self.changed.emit()
        self.square_wanted.emit()

    def click(self, at: At) -> None:
        state = self._state
        if self.adding:
            self._table.correct(f"add {self.adding} {_square(at)}")
        elif not state.is_free(at):
            self.held = None if self.held == at else at
            if monster := state.monster_at(at):
                self.selected = monster.number
            self.changed.emit()
        elif self.held:
            self.drag(self.held, at)
        elif state.book.lexicon.statuses and at in state.board.neighbours(flying=True).open:
            self.square = at
            self.changed.emit()
        else:
            self._table.tell(msg("Click a piece, then the square to put it on."))

    def drag(self, start: At, to: At) -> None:
        piece = "hero" if start == self._state.hero.at else _square(start)
        self._table.correct(f"move {piece} {_square(to)}")


class _Numbers(QWidget):
    edited = Signal(str, int)

    def __init__(self, fields: Mapping[str, Field]) -> None:
        super().__init__()
        self.boxes: dict[str, QSpinBox] = {}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(4)
        for place, (stat, field) in enumerate(fields.items()):
            assert isinstance(field.type, Whole)
            box = self.boxes[stat] = spoken(QSpinBox(), say(field.label))
            box.setRange(field.type.low, field.type.high)
            box.setKeyboardTracking(False)
            box.setMinimumWidth(60)
            box.valueChanged.connect(lambda value, stat=stat: self.edited.emit(stat, value))
            caption = label(say(field.label), "section")
            grid.addLayout(column(caption, box, spacing=1), *divmod(place, 3))
            grid.setColumnStretch(place % 3, 1)

    def show_values(self, values: Mapping[str, int]) -> None:
        for stat, box in self.boxes.items():
            with QSignalBlocker(box):
                box.setValue(values[stat])


class Corrections(QWidget):
    def __init__(self, table: GameTable, faces: CardPictures, hand: Hand) -> None:
        super().__init__()
        self._table, self._faces, self._hand = table, faces, hand
        self.hero, self.monster = _Numbers(HERO_FIELDS), _Numbers(MONSTER_FIELDS)
        self.standing = Pick(tr("Monster on the board"), letters=6)
        self.monsters, self.items = (
            Pick(tr("Monster to add"), letters=6),
            Pick(tr("Item"), letters=6),
        )
        self._remove = button(tr("Remove"), self._remove_monster)
        floor = self._state.floor
        self.hero_tokens, self.monster_tokens = Counter(tr("Tokens")), Counter(tr("Tokens"))
        self.square_tokens, self.uses = Counter(tr("Tokens")), Counter(tr("Uses left"))
        self._ground = label(role="heading")
        for box, kinds in ((self.monsters, MONSTER_KINDS), (self.items, ("item",))):
            cards = [card for kind in kinds for card in table.cards.of_kind(kind)]
            for card in sorted(cards, key=lambda c: c.number("floor") != floor):
                box.addItem(faces.name(card.id), card.id)
        add = button(tr("Add…"), lambda: hand.add(self.monsters.currentData() or ""))
        give, take = button(tr("Give"), self._give), button(tr("Take away"), self._take)
        self.setLayout(
            column(
                label(
                    tr("To move a piece, drag it, or click it and then a square."),
                    "muted",
                    wrap=True,
                ),
                *(label(tr("Hero"), "heading"), self.hero, self.hero_tokens, self.uses),
                *(self.items, row(give, take), 4),
                *(label(tr("Monsters"), "heading"), row((self.monsters, 1), add)),
                *(row((self.standing, 1), self._remove), self.monster, self.monster_tokens),
                *(self._ground, self.square_tokens, None),
                spacing=6,
            )
        )
        self.hero.edited.connect(self._set_hero)
        self.monster.edited.connect(self._set_monster)
        self.hero_tokens.edited.connect(lambda key, n: self._set_hero(f"tokens {key}", n))
        self.uses.edited.connect(lambda key, n: self._set_hero(f"uses {key}", n))
        self.monster_tokens.edited.connect(lambda key, n: self._set_monster(f"tokens {key}", n))
        self.square_tokens.edited.connect(self._set_square)
        self.standing.activated.connect(self._select)
        table.changed.connect(self._refresh)
        hand.changed.connect(self._refresh)
        self._refresh()

    @property
    def _state(self) -> State:
        return as_crawl(self._table.game).state

    def _selected(self) -> Monster | None:
        standing = self._state.in_reading_order() if self._state.on_floor else []
        chosen = (monster for monster in standing if monster.number == self._hand.selected)
        return next(chosen, standing[0] if standing else None)

    def _refresh(self) -> None:
        state, selected = self._state, self._selected()
        self.setEnabled(bool(state.hero.card) and state.status is Status.PLAYING)
        self.hero.show_values({stat: int(getattr(state.hero, stat)) for stat in HERO_FIELDS})
        self.standing.clear()
        for widget in (self.standing, self.monster, self._remove):
            widget.setEnabled(selected is not None)
        if selected:
            for monster in state.in_reading_order():
                (x, y), name = monster.at, self._faces.name(monster.card.id)
                self.standing.addItem(f"{name} ({x}, {y})", monster.number)
            self.standing.setCurrentIndex(self.standing.findData(selected.number))
            stats = {stat: getattr(selected.card, stat, selected.hp) for stat in MONSTER_FIELDS}
            self.monster.show_values(stats)
        self._refresh_counts(state, selected)

    def _refresh_counts(self, state: State, selected: Monster | None) -> None:
        self.hero_tokens.show_counts(token_counts(state, HERO))
        self.uses.show_counts(use_counts(state, HERO))
        self.monster_tokens.show_counts(token_counts(state, selected.number if selected else 0))
        self.monster_tokens.setEnabled(selected is not None)
        at = self._hand.square
        # The same words would set the tokens of a monster that has come to stand there.
        if not (at and state.on_floor) or state.monster_at(at):
            at = self._hand.square = None
        self.square_tokens.show_counts(token_counts(state, square_piece(at) if at else 0))
        self.square_tokens.setEnabled(at is not None)
        self._ground.setHidden(self.square_tokens.isHidden())
        self._ground.setText(
            tr("The square ({x}, {y})", x=at[0], y=at[1]) if at else tr("Click an empty square")
        )

    def _correct(self, words: str) -> None:
        if not self._table.correct(words):
            self._refresh()

    def _select(self) -> None:
        self._hand.selected = self.standing.currentData()
        self._hand.changed.emit()

    def _set_hero(self, stat: str, value: int) -> None:
        self._correct(f"set hero {stat} {value}")

    def _set_monster(self, stat: str, value: int) -> None:
        if monster := self._selected():
            self._correct(f"set {_square(monster.at)} {stat} {value}")

    def _set_square(self, status: str, value: int) -> None:
        if at := self._hand.square:
            self._correct(f"set {_square(at)} tokens {status} {value}")

    def _remove_monster(self) -> None:
        if monster := self._selected():
            self._correct(f"remove {_square(monster.at)}")

    def _give(self) -> None:
        if self.items.count():
            self._correct(f"give {self.items.currentData()}")

    def _take(self) -> None:
        if self.items.count():
            self._correct(f"take {self.items.currentData()}")
