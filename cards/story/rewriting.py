"""A story that follows its set, when a card or an ability there changes its name."""

from collections.abc import Callable, Container
from dataclasses import replace

from cards.abilities import Definition
from cards.model import Ability, plain_abilities, spell
from cards.story.model import Chapter, Reward, Story
from cards.story.party import Progress


def with_scripts(story: Story, change: Callable[[Definition], Definition]) -> Story:
    """`change` is given each rule of each chapter, as an ability of its own."""

    def changed(chapter: Chapter) -> Chapter:
        each = (change(Definition("", chapter.title, rules=(rule,))) for rule in chapter.script)
        return replace(chapter, script=tuple(definition.rules[0] for definition in each))

    return replace(story, chapters=tuple(map(changed, story.chapters)))


def with_abilities(story: Story, change: Callable[[Ability], Ability | None]) -> Story:
    """Its scars, lessons and rewards. One that `change` gives None for is taken out."""

    def respelled(spelling: str) -> str:
        return spell(filter(None, map(change, plain_abilities(spelling))))

    def changed(chapter: Chapter) -> Chapter:
        lessons = (replace(each, ability=respelled(each.ability)) for each in chapter.lessons)
        rewards = ((old, replace(old, ability=respelled(old.ability))) for old in chapter.rewards)
        return replace(
            chapter,
            lessons=tuple(each for each in lessons if each.ability),
            rewards=tuple(new for old, new in rewards if new == old or new != Reward()),
        )

    scars = tuple(filter(None, map(respelled, story.scars)))
    return replace(story, chapters=tuple(map(changed, story.chapters)), scars=scars)


def noting_rename(story: Story, old: str, new: str) -> Story:
    """Parties are no part of the set, so the story keeps what they need to follow."""
    renamed = {key: new if now == old else now for key, now in story.renamed.items()} | {old: new}
    return replace(story, renamed={key: now for key, now in renamed.items() if key != now})


def up_to_date(progress: Progress, story: Story, known: Container[str]) -> Progress:
    """With its heroes' abilities under the keys that they have now. `known` are the set's."""

    def now(spelling: str) -> str:
        return spell(
            each
            if each.word in known
            else each._replace(word=story.renamed.get(each.word, each.word))
            for each in plain_abilities(spelling)
        )

    members = (
        replace(each, learned=tuple(map(now, each.learned)), scars=tuple(map(now, each.scars)))
        for each in progress.party.members
    )
    return replace(progress, party=replace(progress.party, members=tuple(members)))
