"""The table's dialogs, and what it asks of the project."""

from collections.abc import Callable

from PySide6.QtWidgets import QFormLayout, QLineEdit, QSpinBox, QWidget

from cards.games.free import OPENING
from cards.messages import InputError, Wording, msg, say, tr
from manager.games.free.events import EVERY_SEAT, TABLE, seat_at
from manager.games.free.game import Tabletop
from manager.games.free.setup import opening_of
from manager.games.free.state import LARGEST_COUNT, LONGEST_NAME, MOST_COPIES
from ui.games.free.scene import Item
from ui.screens.controller import GameTable
from ui.shell import Dialog, Pick, ShowCard, ask_text, column, reported, spoken


def game_at(table: GameTable) -> Tabletop:
    game = table.game
    assert isinstance(game, Tabletop)
    return game


class _AnswerDialog(Dialog):
    """It stays open, and says why, if the table would refuse its answer."""

    def __init__(
        self, parent: QWidget, table: GameTable, title: str, answer: Callable[[], str]
    ) -> None:
        super().__init__(parent, title, tr("OK"))
        self._table, self._answer = table, answer

    def apply(self) -> None:
        if why := self._table.game.refusal(answer := self._answer()):
            raise InputError(why)
        self._table.act(answer)


class Asking:
    def __init__(
        self,
        parent: QWidget,
        table: GameTable,
        carry: Callable[[Item], None],
        switch_cover: Callable[[], None],
    ) -> None:
        self._parent, self._table = parent, table
        self._carry, self._switch_cover = carry, switch_cover

    def carry(self, item: Item) -> None:
        self._carry(item)

    def switch_cover(self) -> None:
        self._switch_cover()

    def ask_number(self, title: Wording, words: str) -> None:
        count = spoken(QSpinBox(minimum=1, maximum=MOST_COPIES, value=11), tr("Cards"))
        count.selectAll()
        dialog = _AnswerDialog(
            self._parent, self._table, say(title), lambda: f"{words} {count.value()}"
        )
        dialog.body.addLayout(column(count))
        dialog.run()

    def ask_counter(self, holder: str, name: str = "", value: int = 0) -> None:
        """With no holder, it asks for one."""
        game, form = game_at(self._table), QFormLayout()
        line = QLineEdit(name, maxLength=LONGEST_NAME, placeholderText=tr("Life, gold, round…"))
        line.setEnabled(not name)
        number = QSpinBox(minimum=-LARGEST_COUNT, maximum=LARGEST_COUNT, value=value)
        seats = (seat_at(game.state, seat) for seat in range(len(game.state.seats)))
        holders = [(EVERY_SEAT, tr("Every seat")), (TABLE, tr("The table"))]
        holders += [(f"s{seat.number + 1}", say(seat.words(game.cards))) for seat in seats]
        where = Pick(tr("Counted for"), holders)
        form.addRow(tr("Name"), line)
        form.addRow(tr("Value"), number)
        if not holder:
            form.addRow(tr("Counted for"), where)

        def answer() -> str:
            if not line.text().strip():
                raise InputError(msg("Give the counter a name."))
            return f"count {holder or where.currentData()} {number.value()} {line.text()}"

        dialog = _AnswerDialog(self._parent, self._table, tr("Counter"), answer)
        dialog.body.addLayout(form)
        (number if name else line).setFocus()
        number.selectAll()
        dialog.run()

    def ask_name(self, seat: str, name: str) -> None:
        if typed := ask_text(self._parent, tr("Name the seat"), tr("Name"), name):
            self._table.act(f"name {seat} {typed}")

    def pin_note(self, card_id: str) -> None:
        self._table.pin_note(card_id)

    def edit_card(self, card_id: str) -> None:
        if opened := self._table.opened:
            opened.request(ShowCard(self._table.cards.id, card_id))

    def has_opening(self) -> bool:
        opened = self._table.opened
        card_set = opened.find(self._table.cards.id) if opened else None
        return bool(card_set and card_set.settings.get(OPENING.name))

    def keep_opening(self) -> None:
        with reported(self._parent):
            said = msg("New games with this set will start like this, with the hands dealt afresh.")
            self._set_opening(
                tr("Keep as the opening position"), opening_of(game_at(self._table)), said
            )

    def forget_opening(self) -> None:
        with reported(self._parent):
            said = msg("New games with this set will start with plain decks.")
            self._set_opening(tr("Forget the opening position"), "", said)

    def _set_opening(self, edit: str, opening: str, said: Wording) -> None:
        table, opened = self._table, self._table.opened
        if not (opened and (card_set := opened.find(table.cards.id))):
            raise InputError(
                msg("The set of “{name}” is no longer in the project.", name=table.cards.name)
            )
        opened.edit(edit, card_set.with_settings({OPENING.name: opening}))
        table.tell(said)
