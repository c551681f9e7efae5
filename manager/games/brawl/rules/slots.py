"""The parts that the brawl's answers are made of, and the refusals that they share."""

from collections.abc import Callable, Iterable

from cards.messages import Wording, msg
from manager.engine import MalformedAction
from manager.engine.verbs import Slot, not_on_offer
from manager.games.brawl.catalog import handle
from manager.games.brawl.events.labels import title
from manager.games.brawl.rules.play import Play


def card_slot(name: str, offered: Callable[[Play], Iterable[str]]) -> Slot[Play]:
    """`offered` gives ids."""

    def read(play: Play, word: str) -> str:
        card = play.catalog.ids.get(word, word)
        if card not in offered(play):
            raise not_on_offer(word, map(handle, offered(play)))
        return card

    return Slot(name, lambda play: map(handle, offered(play)), read)


def _seats(play: Play) -> tuple[str, ...]:
    return _NUMBERS[: len(play.state.heroes)]


def seat_named(play: Play, word: str) -> int:
    """By its number from 1, or its player's name."""
    if word in _seats(play):
        return int(word) - 1
    for seat, hero in enumerate(play.state.heroes):
        if hero.player and handle(hero.player) == word:
            return seat
    raise not_on_offer(word, _seats(play))


_NUMBERS = tuple("123456789")
SEAT = Slot("SEAT", _seats, seat_named)


def usage(form: str) -> MalformedAction:
    return MalformedAction(msg("Write it like this: {form}", form=form))


def hero_title(play: Play, seat: int) -> Wording:
    return title(play.cards, play.state.heroes[seat].card)


def unless_conscious(play: Play, seat: int) -> Wording | None:
    if play.state.heroes[seat].hp:
        return None
    if play.state.heroes[seat].dead:
        return msg("{hero} is dead.", hero=hero_title(play, seat))
    return msg("{hero} has fainted.", hero=hero_title(play, seat))
