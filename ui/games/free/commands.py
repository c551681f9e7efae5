"""What can be done with each thing on the table. Menus, keys and buttons all read these lists."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple, Protocol

from PySide6.QtWidgets import QMenu

from cards.messages import Wording, msg, say
from manager.games.free.events import COLOUR_NAMES, TABLE, seat_at
from manager.games.free.room import Spot
from manager.games.free.state import DECK, DISCARDS, LOOSE, MOST_SEATS, Pile, Play
from manager.games.free.verbs import TITLES
from ui.games.free.scene import Item, Role
from ui.shell import no_mnemonic

DICE = (4, 6, 8, 10, 12, 20, 100)
COUNTS = range(1, 11)
USUAL_LOOK = 3


class Command(NamedTuple):
    title: Wording | str
    # An answer, something to call, or a submenu.
    does: "str | Callable[[], object] | Sequence[Command | None]"
    key: str = ""
    # Whether a double-click or Enter does it.
    usual: bool = False
    checked: bool | None = None


# None is a line between two groups.
Commands = Sequence[Command | None]


class Asker(Protocol):
    """What takes more than one answer, or is no move at all."""

    def carry(self, item: Item) -> None: ...

    def ask_number(self, title: Wording, words: str) -> None: ...

    def ask_counter(self, holder: str, name: str = "", value: int = 0) -> None: ...

    def ask_name(self, seat: str, name: str) -> None: ...

    def pin_note(self, card_id: str) -> None: ...

    def edit_card(self, card_id: str) -> None: ...

    def switch_cover(self) -> None: ...


def every(commands: Commands) -> Iterator[Command]:
    for command in filter(None, commands):
        if isinstance(command.does, str) or callable(command.does):
            yield command
        else:
            yield from every(command.does)


def fill(menu: QMenu, commands: Commands, run: Callable[[Command], object]) -> QMenu:
    for command in commands:
        if command is None:
            menu.addSeparator()
            continue
        title = no_mnemonic(" ".join(say(command.title).split()))
        if not (isinstance(command.does, str) or callable(command.does)):
            fill(menu.addMenu(title), command.does, run)
            continue
        entry = menu.addAction(f"{title}\t{command.key}" if command.key else title)
        entry.setCheckable(command.checked is not None)
        entry.setChecked(bool(command.checked))
        entry.triggered.connect(partial(_run, run, command))
        if command.usual:
            menu.setDefaultAction(entry)
    return menu


def _run(run: Callable[[Command], object], command: Command) -> None:
    run(command)


class Offers:
    def __init__(self, play: Play, asker: Asker) -> None:
        self._play, self._state, self._asker = play, play.state, asker

    def on(self, item: Item) -> Commands:
        if item.pile:
            alone = item.pile.role == LOOSE and item.number == 1
            return self._card(item, item.pile) if alone else self._pile(item, item.pile)
        match item.role:
            case Role.HAND:
                return [*self.held(item.word, item.card), None, *self._about(item)]
            case Role.PIECE:
                return self._piece(item)
            case Role.SEAT:
                return self._seat(item)
            case Role.COUNTER:
                return self._counter(item)
        return [Command(msg("Show the hand"), self._asker.switch_cover, usual=True)]

    def on_group(self, items: Sequence[Item]) -> Commands:
        each = f"each {','.join(item.word for item in items)}"
        turned = "upright" if any(item.pile and item.pile.turns for item in items) else "sideways"
        return [
            Command(TITLES["flip"], f"{each} flip", "F"),
            Command(TITLES["turn"], f"{each} {turned}", "T"),
            Command(msg("Take into the hand"), f"{each} take", "D"),
            Command(TITLES["discard"], f"{each} discard", "X"),
            Command(msg("Stack them"), f"{each} stack", "K"),
            Command(TITLES["move"], partial(self._asker.carry, items[0]), "M"),
        ]

    def straighten(self) -> Commands:
        turned = ",".join(p.word for p in self._state.piles if p.turns and p.role == LOOSE)
        return [Command(msg("Turn all upright"), f"each {turned} upright", "U")] if turned else []

    def held(self, word: str, card: str) -> Commands:
        """For a card in the hand, or one in a pile that is being looked at."""
        in_hand = word.startswith("h")
        return [
            *([] if in_hand else [self._take(word, usual=True)]),
            Command(TITLES["play"], f"play {word}", "P", usual=in_hand),
            Command(msg("Play face down"), f"play {word} down", "Shift+P"),
            Command(TITLES["discard"], f"discard {word}", "X"),
            *self._put_back(word, card, "" if in_hand else word.partition(".")[0]),
            *self._give(word),
        ]

    def counts(self, verb: str, pile: str, keys: dict[int, str] | None = None) -> Command:
        words = f"{verb} {pile}"
        listed = [Command(str(n), f"{words} {n}", (keys or {}).get(n, "")) for n in COUNTS]
        other = partial(self._asker.ask_number, TITLES[verb], words)
        titles = {"deal": msg("Deal to each seat"), "draw": msg("Draw several")}
        title = titles.get(verb, TITLES[verb])
        return Command(title, [*listed, None, Command(msg("Another number…"), other)])

    def additions(self, spot: Spot | None = None) -> Commands:
        at = f"{spot[0]} {spot[1]}" if spot else ""
        tokens = [Command(name, f"token {colour} {at}") for colour, name in COLOUR_NAMES.items()]
        dice = [Command(f"d{sides}", f"die {sides} {at}") for sides in DICE]
        counter = Command(msg("Add a counter…"), partial(self._asker.ask_counter, ""))
        return [Command(TITLES["token"], tokens), Command(TITLES["die"], dice), counter]

    def seats(self) -> Command:
        now, counts = len(self._state.seats), range(1, MOST_SEATS + 1)
        listed = [Command(str(n), f"seats {n}", checked=n == now) for n in counts]
        return Command(TITLES["seats"], listed)

    def _take(self, word: str, *, usual: bool = False) -> Command:
        return Command(
            msg("Take into the hand"), f"give {word} s{self._state.turn + 1}", "D", usual
        )

    def _give(self, word: str) -> Commands:
        state = self._state
        others = [
            Command(seat_at(state, seat).words(self._play.cards), f"give {word} s{seat + 1}")
            for seat in range(len(state.seats))
            if seat != state.turn
        ]
        return [Command(msg("Give to"), others)] if others else []

    def _put_back(self, word: str, card: str, pile: str = "") -> Commands:
        """On its own pile, or else on the deck of its kind."""
        top, bottom = msg("Put on top"), msg("Put at the bottom")
        if not pile:
            kind = self._play.cards.by_id[card].kind
            decks = (p.word for p in self._state.piles if (p.role, p.kind) == (DECK, kind))
            pile, top, bottom = next(decks, ""), msg("Put on the deck"), msg("Put under the deck")
        stacks = Command(top, f"stack {word} {pile}", "K")
        return [stacks, Command(bottom, f"stack {word} {pile} under", "Shift+K")] if pile else []

    def _about(self, item: Item) -> Commands:
        asker = self._asker
        carry = Command(msg("Move or stack…"), partial(asker.carry, item), "M")
        if not item.face:
            return [carry]
        note = Command(msg("Pin a note…"), partial(asker.pin_note, item.face))
        return [
            carry,
            note,
            Command(msg("Edit the card"), partial(asker.edit_card, item.face), "E"),
        ]

    def _turning(self, pile: Pile, *, alone: bool) -> Commands:
        back = " back" * (pile.turns == 1)
        return [
            Command(TITLES["flip"], f"flip {pile.word}", "F", alone and not pile.up),
            Command(TITLES["turn"], f"turn {pile.word}{back}", "T", alone and pile.up),
            Command(msg("Turn further"), f"turn {pile.word}", "Shift+T"),
        ]

    def _card(self, item: Item, pile: Pile) -> Commands:
        word, counters = item.word, pile.cards[-1].counters
        return [
            *self._turning(pile, alone=True),
            None,
            self._take(word),
            Command(TITLES["discard"], f"discard {word}", "X"),
            *self._put_back(word, item.card),
            *self._give(word),
            None,
            Command(msg("Add a counter…"), partial(self._asker.ask_counter, word)),
            *(self._steps(word, counters[0][0]) if counters else ()),
            *self._about(item),
        ]

    def _pile(self, item: Item, pile: Pile) -> Commands:
        word, discards = pile.word, pile.role == DISCARDS
        back = [Command(TITLES["reshuffle"], f"reshuffle {word}", "B")] if pile.kind else []
        return [
            Command(TITLES["draw"], f"draw {word}", "D", usual=not discards),
            self.counts("draw", word, {n: str(n) for n in range(1, 10)}),
            self.counts("deal", word, {1: "A"}),
            Command(msg("Play the top card"), f"play {word}.1", "P"),
            self.counts("lay", word),
            *([] if discards else [Command(msg("Discard the top card"), f"discard {word}.1", "X")]),
            None,
            Command(TITLES["shuffle"], f"shuffle {word}", "S"),
            *back,
            Command(TITLES["cut"], f"cut {word}", "C"),
            Command(TITLES["search"], f"search {word}", "Shift+L", usual=discards),
            self.counts("look", word, {USUAL_LOOK: "L"}),
            None,
            *self._turning(pile, alone=False)[:2],
            *([] if pile.kind else [Command(msg("Discard all"), f"discard {word}", "Shift+X")]),
            *([] if pile.kind else self._put_back(word, pile.cards[-1].card)),
            *self._about(item),
        ]

    def _piece(self, item: Item) -> Commands:
        dice = [Command(TITLES["roll"], f"roll {item.word}", "R", usual=True)]
        return [
            *(dice if item.piece and item.piece.sides else ()),
            *self._about(item),
            Command(TITLES["remove"], f"remove {item.word}", "X"),
        ]

    def _seat(self, item: Item) -> Commands:
        counter = Command(msg("Add a counter…"), partial(self._asker.ask_counter, item.word))
        if item.word == TABLE:
            return [counter]
        own = [Command(msg("Discard the hand"), "discard hand")]
        other = [Command(msg("Pass the turn here"), f"pass {item.word}", usual=True)]
        if self._play.hand:
            deck = self._put_back("hand", self._play.hand[0].card)
            own += [each._replace(key="") for each in deck if each]
        return [
            *(own if item.word == f"s{self._state.turn + 1}" else other),
            None,
            counter,
            Command(msg("Rename…"), partial(self._asker.ask_name, item.word, item.text)),
        ]

    def _steps(self, holder: str, name: str) -> Commands:
        return [
            Command(f"{name} +1", f"add {holder} 1 {name}", "+"),
            Command(f"{name} −1", f"add {holder} -1 {name}", "-"),
        ]

    def _counter(self, item: Item) -> Commands:
        change = partial(self._asker.ask_counter, item.word, item.text, item.number)
        return [
            *self._steps(item.word, item.text),
            Command(msg("Set the counter…"), change, usual=True),
            Command(TITLES["uncount"], f"uncount {item.word} {item.text}", "X"),
        ]
