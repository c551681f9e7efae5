"""The book's first pages: how a story is played with no computer."""

from collections.abc import Iterator

from cards.abilities.wording import in_a_row
from cards.chronicle import ability_name
from cards.messages import Listing, Message, Wording, msg, nmsg, pmsg
from cards.story import Cost
from cards.story_words import ability_icon, ability_sentence
from printing.flow import Column
from printing.kit.glossary import term
from printing.look import ACCENT
from printing.story.telling import Telling


def write_opening(telling: Telling, column: Column) -> None:
    story = telling.story
    if story.about.main:
        column.callout(telling.plain(story.about))
    column.heading(msg("How to use this book"))
    column.steps(_steps(telling))
    column.heading(msg("The party"))
    for words in (*_carried(telling), telling.game.note):
        column.paragraph(words)
    column.heading(msg("Deaths and defeats"))
    for cost in _costs(telling):
        column.paragraph(cost)
    for scar in story.scars:
        column.point(ability_icon(telling.cards, scar), _explained(telling, scar), ACCENT)
    if story.mend_price is not None:
        column.paragraph(msg("At any camp, mending a scar costs {n} gold.", n=story.mend_price))
    if statuses := telling.own_statuses():
        column.heading(msg("Statuses"))
        for each in statuses:
            does = telling.plain(telling.cards.lexicon.sentence(each))
            column.point(each.icon, term(telling.plain(each.label), does), ACCENT)
    if story.chapters:
        start = telling.number_of(story.chapters[0].id)
        column.callout(msg("The story begins at **{n}**.", n=start))


def _explained(telling: Telling, scar: str) -> Message:
    name, does = ability_name(telling.cards, scar), ability_sentence(telling.cards, scar)
    return term(telling.plain(name), telling.plain(does))


def _steps(telling: Telling) -> Iterator[Message]:
    yield msg(
        "Read a numbered passage only when you are sent to it. Their order tells you nothing."
    )
    if locked := [card.id for card in telling.cards.cards if card.id in telling.story.lockable]:
        yield msg(
            "Put these cards aside, until a passage unlocks them: {names}.",
            names=telling.names(locked),
        )
    yield msg(
        "When a passage opens a chapter, write its number on the party sheet. Play any open "
        "chapter next, by the rulebook and the chapter's own rules. Two ways that meet open a "
        "chapter only once."
    )
    if telling.flags:
        yield msg(
            "Flags are the lettered boxes on the party sheet. Tick one when it is set, and rub "
            "it out when it is cleared. A defeat changes none. Where a passage names "
            "several, it means all of them."
        )
    yield msg(
        "After each game comes the camp, where heroes may also hand each other gear. Then bring "
        "the party sheet up to date."
    )


def _carried(telling: Telling) -> Iterator[Message]:
    carry = telling.story.carry
    parts = [
        (carry.heroes, msg("its heroes")),
        (carry.gold, msg("its gold")),
        (carry.heroes and carry.gear, msg("gear")),
        (carry.supplies, telling.game.supplies),
        (carry.heroes and carry.growth, msg("lasting changes to stats")),
        (carry.heroes and carry.learned, msg("learned abilities")),
        (carry.heroes and carry.scars, msg("scars")),
    ]
    if kept := [words for carries, words in parts if carries]:
        yield msg("From one chapter to the next, the party keeps: {things}.", things=Listing(kept))
    if len(kept) < len(parts):
        yield msg("All else starts afresh in each chapter.")
    if carry.heroes:
        yield msg(
            "Heroes start each chapter at full HP. A new player takes a new hero, and the hero "
            "of one who is away keeps everything."
        )


def _price(cost: Cost, who: Message) -> list[Wording]:
    parts = [msg("The party loses {n}% of its gold, rounding the loss down.", n=cost.gold)]
    parts *= bool(cost.gold)
    parts += [msg("{who} loses their newest item.", who=who)] * (cost.gear == "newest")
    parts += [msg("{who} loses all gear.", who=who)] * (cost.gear == "all")
    return [*parts, *[msg("{who} gets a scar.", who=who)] * cost.scar]


def _costs(telling: Telling) -> Iterator[Wording]:
    story = telling.story
    fate = msg("The hero is gone for good.") if story.final_death else msg("The hero comes back.")
    language = telling.kit.language
    death = [fate, *_price(story.death, pmsg("who pays", "The hero"))]
    yield term(msg("When a hero dies"), in_a_row(death).text(language))
    if defeat := _price(story.defeat, pmsg("who pays", "Each hero who played")):
        yield term(msg("After a defeat"), in_a_row(defeat).text(language))
    if story.defeats:
        yield nmsg(
            "Tick each defeat on the party sheet. With {n} defeat, the campaign is lost.",
            "Tick each defeat on the party sheet. With {n} defeats, the campaign is lost.",
            story.defeats,
        )
    if story.final_death:
        yield msg("With no hero left to play, the campaign is lost.")
    if story.scars:
        yield msg("A game gives a hero one scar at most: the first of these that they lack.")
