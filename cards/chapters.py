"""A chapter with its set: the cards that it is played with, its rules and its objective."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from cards.abilities import Definition
from cards.abilities.wording import in_a_row
from cards.card_set import CardSet
from cards.messages import InputError, Wording, msg, nmsg
from cards.model import Ability, Card
from cards.story import Chapter, Story, StorySpec

# No designer's key begins with a digit.
_SCRIPT = "0chapter"


def story_spec(card_set: CardSet) -> StorySpec:
    if card_set.spec.story is None:
        raise InputError(msg("A free-form set has no stories."))
    return card_set.spec.story


def script_definitions(chapter: Chapter) -> tuple[Definition, ...]:
    """Each of its rules as an ability, which the story spec's `script_holder` holds."""
    return tuple(
        Definition(f"{_SCRIPT}{number}", chapter.title, rules=(rule,))
        for number, rule in enumerate(chapter.script, 1)
    )


def script_abilities(chapter: Chapter) -> list[Ability]:
    return [Ability(definition.name, None) for definition in script_definitions(chapter)]


def is_script(definition_id: str) -> bool:
    return definition_id.startswith(_SCRIPT)


def with_script(card_set: CardSet, story: Story, chapter: Chapter) -> CardSet:
    """The set with this story alone, and the chapter's rules among its abilities."""
    definitions = (*card_set.definitions, *script_definitions(chapter))
    return replace(card_set, definitions=definitions, stories=(story,))


def last_floor(card_set: CardSet, chapter: Chapter) -> int:
    usual = chapter.rules.get("floors", card_set.rules["floors"])
    return max(chapter.first_floor, chapter.last_floor or int(usual))


def chapter_cards(
    card_set: CardSet, story: Story, chapter: Chapter, unlocked: Collection[str] = ()
) -> CardSet:
    """The set as a game of the chapter plays it. Raises `InputError` for a bad house rule.

    What is left out or still locked stays, with no copies: a hero may hold it already.
    """
    skipped = 0 if story_spec(card_set).keeps_floor_numbers else chapter.first_floor - 1
    cards = card_set.with_settings(chapter.rules) if chapter.rules else card_set
    floors = last_floor(cards, replace(chapter, rules={})) - skipped
    cards = with_script(cards.with_settings({"floors": floors}), story, chapter)
    out = {*chapter.left_out, *story.lockable.difference(unlocked)}
    changed = (_with(card, quantity=0) if card.id in out else card for card in cards.cards)
    return replace(cards, cards=tuple(changed), chapter_id=chapter.id)


def _with(card: Card, **fields: int) -> Card:
    return replace(card, fields={**card.fields, **fields})


def in_play(cards: CardSet) -> tuple[Story, Chapter] | None:
    """Of a game's own copy of the cards."""
    story = cards.stories[0] if cards.chapter_id and cards.stories else None
    chapter = story.chapter(cards.chapter_id) if story else None
    return (story, chapter) if story and chapter else None


def card_title(cards: CardSet, id: str) -> Wording:
    return cards.by_id[id].title if id in cards.by_id else msg("A removed card")


def objective(card_set: CardSet, chapter: Chapter) -> Wording:
    goals, goal = story_spec(card_set).goals, chapter.goal
    words = (chapter.boss and goals.get(f"{goal} boss")) or goals[goal]
    sentence = words.fill(
        boss=card_title(card_set, chapter.boss) if chapter.boss else msg("the boss"),
        item=card_title(card_set, chapter.target) if chapter.target else msg("The prize"),
        floor=last_floor(card_set, chapter),
        n=chapter.rounds,
    )
    if not chapter.rounds or goal == "survive":
        return sentence
    limit = nmsg("You have {n} round.", "You have {n} rounds.", chapter.rounds)
    return in_a_row([sentence, limit])


def standing_rules(card_set: CardSet, story: Story, chapter: Chapter) -> Iterator[Wording]:
    """Its rules that hold throughout, in words. Unlike the rest, they spoil no surprise."""
    lexicon = with_script(card_set, story, chapter).lexicon
    for each in script_definitions(chapter):
        if any(rule.head.word == "always" and not rule.tests for rule in lexicon.rules(each)):
            yield lexicon.sentence(each, story_spec(card_set).script_holder)
