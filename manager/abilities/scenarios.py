"""What abilities add to a scenario of any game."""

import json
from dataclasses import replace
from typing import TypeVar

from cards.abilities import dump_definitions
from cards.card_set import CardSet
from cards.chapters import is_script
from cards.messages import InputError, msg, within
from cards.model import Abilities, Json, Text, Whole, Word
from cards.toml_table import TomlTable
from manager.abilities.state import Host, Tale
from manager.abilities.statuses import set_tokens
from manager.abilities.story import tale_in
from manager.engine import Game
from manager.engine.kernel import AgendaGame
from manager.engine.saving import dump_record, load_record

T = TypeVar("T")


def read_statuses(play: Host, piece: int, table: TomlTable) -> None:
    """Spelled `poison(2), slow(1)`."""
    words = tuple(
        Word(s.name, s.label, argument=Whole(1, s.most)) for s in play.book.lexicon.statuses
    )
    with within("statuses"):
        for pile in Abilities(words=words).parse(table.value("statuses", Text(), "")):
            set_tokens(play, piece, pile.word, pile.n)


def definitions_of(cards: CardSet) -> Json:
    """The tables `ability` and `status`, unless all of them are reminders."""
    return dump_definitions(cards.definitions) if cards.lexicon.has_own_rules else {}


def outside_story(game: Game) -> Game:
    """A scenario holds a position: no chapter, and of the playthrough only its flags."""
    cards = game.cards
    if not cards.chapter_id:
        return game
    tale = tale_in(game)
    if tale.verdict:
        raise InputError(msg("A scenario holds no objective. Undo a step, and save that."))
    own = tuple(each for each in cards.definitions if not is_script(each.id))
    plain = game.with_cards(replace(cards, definitions=own, stories=(), chapter_id=""))
    assert isinstance(plain, AgendaGame)
    plain.play.abilities.tale = Tale(flags=tale.flags, told=tale.told)
    return plain


def packed(record: object) -> str:
    """What is under way in a chain, which only the app writes. TOML could not hold it as it is."""
    return json.dumps(dump_record(record), ensure_ascii=False)


def unpacked(shape: type[T], table: TomlTable, key: str) -> T:
    with within(key):
        try:
            text = table.data[key]
            return load_record(shape, json.loads(text))
        except (InputError, ValueError, TypeError, RecursionError) as error:
            raise InputError(msg("Only the app writes this, and it has been changed.")) from error
