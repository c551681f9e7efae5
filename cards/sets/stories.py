"""Edits to a story that reach further than the story, and how a finding points into one."""

import re
from collections.abc import Iterable
from dataclasses import replace

from cards.card_set import CardSet
from cards.messages import InputError, msg
from cards.story import Story


def story_field(story_id: str, node_id: str = "") -> str:
    return f"story:{story_id}:{node_id}"


def story_place(card_set: CardSet, field: str | None) -> tuple[str, str] | None:
    """The ids of the story and of the chapter or ending that `story_field` named."""
    for story in card_set.stories:
        if field and field.startswith(prefix := story_field(story.id)):
            return story.id, field.removeprefix(prefix)
    return None


def with_edited_story(card_set: CardSet, story: Story) -> CardSet:
    """Rules follow a passage that is renamed. Raises `InputError` if its name is taken."""
    before = card_set.story(story.id) or story
    old, new = ([passage.key for passage in each.passages] for each in (before, story))
    if twice := next((key for key in new if new.count(key) > max(1, old.count(key))), None):
        raise InputError(msg("“{word}” is given twice.", word=twice))
    gone, come = set(old) - set(new), set(new) - set(old)
    if not (len(gone) == len(come) == 1):
        return card_set.with_story(story)
    [was], [now] = gone, come
    call = re.compile(rf"\b(tell|told|offer)\({re.escape(was)}\)")

    def follow(rules: Iterable[str]) -> tuple[str, ...]:
        return tuple(call.sub(lambda found: f"{found[1]}({now})", rule) for rule in rules)

    chapters = tuple(replace(each, script=follow(each.script)) for each in story.chapters)
    card_set = card_set.with_story(replace(story, chapters=chapters))
    # The set's abilities serve every story, and another may still have a passage of that name.
    if any(each.passage(was) for each in card_set.stories):
        return card_set
    definitions = (
        replace(each, rules=follow(each.rules), worded_for=follow(each.worded_for))
        for each in card_set.definitions
    )
    return replace(card_set, definitions=tuple(definitions))
