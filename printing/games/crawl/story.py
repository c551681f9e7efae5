"""What the campaign book says of a crawl's chapters."""

from collections.abc import Iterator
from itertools import groupby

from cards.card_set import CardSet
from cards.chapters import card_title, last_floor
from cards.messages import Message, labelled, msg
from cards.story import Chapter
from cards.story_words import laid_words
from printing.flow import Column
from printing.games.crawl.figures import floor_figure
from printing.kit.parts import Kit, StoryParts

_FIGURE_WIDTH = 52
_GOALS = {
    "slay": msg("The boss guards the exit. You win as soon as it is slain."),
    "survive": msg("The exit is shut, and the hero may wait."),
    "fetch": msg("The entrance is the only exit, and any boss guards the key. You keep the prize."),
}


_NOTE = msg(
    "Any hero of the party may play a chapter, or a new one, and they share the gold. A hero "
    "who brings gear gets no free item. Winning a chapter raises max HP as leaving a floor "
    "does. A death is also a defeat."
)


def _set_up(cards: CardSet, chapter: Chapter) -> Iterator[Message]:
    first, last = chapter.first_floor, last_floor(cards, chapter)
    if first == last:
        yield msg("Play floor {floor} only.", floor=first)
    else:
        yield msg("Play floors {first} to {last}.", first=first, last=last)
    at_the_end = [_GOALS[chapter.goal]] if chapter.goal in _GOALS else []
    if chapter.boss:
        at_the_end.insert(0, msg("The only boss is {boss}.", boss=card_title(cards, chapter.boss)))
    for words in at_the_end:
        yield words if first == last else labelled(msg("Floor {floor}", floor=last), words)
    if chapter.rounds:
        yield msg("Count the rounds: each is one turn of the hero, and then the monsters'.")


def _write_floors(kit: Kit, column: Column, chapter: Chapter) -> None:
    cards = kit.card_set
    known = sorted(
        (laid for laid in chapter.maps if laid.card in cards.by_id), key=lambda e: e.floor
    )
    for floor, group in groupby(known, lambda laid: laid.floor):
        plan = list(group)
        words = msg(
            "Lay floor {floor} out like this, row by row: {maps}.",
            floor=floor,
            maps=laid_words(cards, plan),
        )
        column.point("", kit.literal(words))
        sides = [cards.by_id[laid.card].text(laid.side).split() for laid in plan]
        sides = [
            [row[::-1] for row in reversed(rows)] if laid.turned else rows
            for laid, rows in zip(plan, sides, strict=True)
        ]
        if figure := floor_figure(kit, sides, _FIGURE_WIDTH):
            column.figure(figure)


STORY_PARTS = StoryParts(msg("potions"), _NOTE, _set_up, _write_floors, sheet_rows=2)
