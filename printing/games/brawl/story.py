"""What the campaign book says of a brawl's chapters."""

from collections.abc import Iterator

from cards.card_set import CardSet
from cards.chapters import card_title, last_floor
from cards.games.brawl import DIFFICULTIES
from cards.messages import Message, labelled, msg, nmsg
from cards.story import Chapter
from cards.story_words import laid_words
from printing.flow import Column
from printing.kit.parts import Kit, StoryParts

_NOTE = msg(
    "A party never starts with fewer souls than a new one would. Armor keeps its wear. "
    "A skill lost by fainting is a scar too: mending it gives back the skill and its max HP."
)


def _set_up(cards: CardSet, chapter: Chapter) -> Iterator[Message]:
    floors = last_floor(cards, chapter) - chapter.first_floor + 1
    yield nmsg("Play {n} floor.", "Play {n} floors.", floors)
    if difficulty := chapter.options.get("difficulty"):
        yield labelled(msg("Difficulty"), DIFFICULTIES.label(str(difficulty)))
    if chapter.first_floor > 1:
        yield msg("Take the monsters below level {n} out of the deck.", n=chapter.first_floor)
    if chapter.boss:
        yield msg("The only boss is {boss}.", boss=card_title(cards, chapter.boss))
    elif chapter.goal in ("fetch", "escape"):
        yield msg("There is no boss: you win with the last room.")
    if chapter.goal == "fetch" and chapter.target:
        yield msg("After a win, one hero keeps {item}.", item=card_title(cards, chapter.target))
    if chapter.goal == "survive":
        yield msg("Count the throws of the boss fight: each is a round.")
    elif chapter.rounds:
        yield msg("Count the throws of all fights: each is a round.")


def _write_floors(kit: Kit, column: Column, chapter: Chapter) -> None:
    for laid in chapter.maps:
        floor, name = laid.floor - chapter.first_floor + 1, laid_words(kit.card_set, [laid])
        column.point("", kit.literal(msg("Floor {floor} is {map}.", floor=floor, map=name)))


STORY_PARTS = StoryParts(msg("souls and XP"), _NOTE, _set_up, _write_floors, sheet_rows=3)
