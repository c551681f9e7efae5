"""The abilities that a player chooses: their words, and the shelf that holds their buttons."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from cards.abilities import Amount, Call, Definition, Lexicon, Role
from cards.messages import Listing, say, tr
from manager.abilities.correcting import uses
from manager.abilities.rulebook import CHOSEN, Program, Rulebook
from manager.abilities.running import frames
from manager.abilities.state import Host
from manager.engine import Step
from manager.engine.agenda import Frame
from ui.screens.statuses import meaning
from ui.shell import column, scrolling

_GAP = 5
_ROWS_SHOWN = 2


def rule_of(play: Host, frame: Frame) -> str:
    """The sentence of the ability that the frame belongs to."""
    lexicon = play.book.lexicon
    definition = lexicon.by_id.get(frame.ability)
    return meaning(lexicon, definition, play.holder_of(frame), frame.n) if definition else ""


def short_question(play: Host, step: Step) -> str:
    """What a rule asks, without its sentence. Empty for any other question."""
    if not (step.frame and step.name in ("roll", "choice")):
        return ""
    name = play.book.lexicon.label(step.frame.ability)
    if step.name == "choice":
        return tr("{ability}: yes or no?", ability=name)
    return tr("Roll for {ability}.", ability=name)


def costs(lexicon: Lexicon, program: Program, frame: Frame) -> list[str]:
    """What the rule takes from its user, where that is a plain number."""
    return list(_costs(lexicon, program, frame))


def _paid(amount: Amount, frame: Frame) -> int:
    return max(0, amount.fixed(frame.n) or 0)


def _costs(lexicon: Lexicon, program: Program, frame: Frame) -> Iterator[str]:
    for effect in program.rule.effects:
        params = lexicon.vocabulary.block(effect, Role.EFFECT).params
        match effect.word, effect.args:
            case "gain", (str(what), Amount() as amount) if n := _paid(-amount, frame):
                yield tr("{n} {thing}", n=n, thing=lexicon.title(params[0], what))
            case "hurt" | "sap", (Call("self"), Amount() as amount) if n := _paid(amount, frame):
                yield tr("{n} HP", n=n)
            case "take", (Call("self"), str(key), Amount() as amount) if n := _paid(amount, frame):
                yield tr("{n} {thing}", n=n, thing=lexicon.status(key).label)
            case "discard", _ if _is_item(lexicon, frame.card):
                yield tr("the item")


def _is_item(lexicon: Lexicon, card: str) -> bool:
    return any(each.id == card and each.kind != "hero" for each in lexicon.cards)


def unchosen_uses(play: Host, piece: int) -> list[tuple[Definition, str]]:
    """The limited abilities that act by themselves, and so have no button to show their uses."""
    chosen = {frame.ability for _, frame in frames(play, piece, CHOSEN)}
    return [
        (play.book.lexicon.by_id[id], tr("Uses left: {left} of {most}", left=left, most=most))
        for id, (left, most) in uses(play, piece).items()
        if id not in chosen
    ]


def cost_words(parts: list[str]) -> str:
    return tr("Costs {cost}", cost=say(Listing(parts))) if parts else ""


def a_status_gives_one(book: Rulebook) -> bool:
    return any(CHOSEN in book.of_status(status.name) for status in book.lexicon.statuses)


class Shelf(QWidget):
    """A button keeps its place for good: new ones go to the right, and new rows on top."""

    def __init__(self, columns: int, height: int, expected: int = 0) -> None:
        """There is room from the start for the buttons that are `expected`."""
        super().__init__()
        self._columns, self._height, self._expected = columns, height, expected
        self._held: list[QWidget] = []
        self._grid = QGridLayout()
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(_GAP)
        for place in range(columns):
            self._grid.setColumnStretch(place, 1)
        self._area = scrolling(self._grid)
        self._area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setLayout(column(self._area))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.set_row_height(height)

    @property
    def _rows(self) -> int:
        expected = min(self._expected, _ROWS_SHOWN * self._columns)
        return max(1, -(-max(len(self._held), expected) // self._columns))

    def add(self, made: QWidget) -> None:
        made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._held.append(made)
        for place, each in enumerate(self._held):
            line, across = divmod(place, self._columns)
            self._grid.removeWidget(each)
            self._grid.addWidget(each, self._rows - 1 - line, across)
        made.show()
        self.set_row_height(self._height)

    def set_row_height(self, height: int) -> None:
        self._height = height
        for each in self._held:
            each.setFixedHeight(height)
        for line in range(self._rows):
            self._grid.setRowMinimumHeight(line, height)
        self.setFixedHeight(min(self._rows, _ROWS_SHOWN) * (height + _GAP) - _GAP)
