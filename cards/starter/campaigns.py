"""The starter's campaigns, which are data: one for each game."""

from cards.campaign import Campaign, Chapter
from cards.card_set import CardSet
from cards.model import local_text
from cards.starter import starter_file


def starter_campaign(card_set: CardSet) -> Campaign:
    """A playthrough of its first story, or else the chapters of its game's `campaign.toml`."""
    for story in card_set.stories:
        return Campaign(story.name, card_set.id, card_set.game, story_id=story.id)
    data = starter_file(card_set.name, "campaign.toml")
    chapters = tuple(
        Chapter(
            local_text(chapter, "title"),
            local_text(chapter, "story"),
            local_text(chapter, "ending"),
            rules=chapter.get("rules", {}),
            options=chapter.get("options", {}),
            left_out=tuple(chapter.get("left_out", ())),
        )
        for chapter in data["chapter"]
    )
    return Campaign(local_text(data, "name"), card_set.id, card_set.game, chapters=chapters)
