"""The starter's campaigns, which are data: one for each game."""

from cards.campaign import Campaign, Chapter
from cards.card_set import CardSet
from cards.model import local_text
from cards.starter import starter_file


def starter_campaign(card_set: CardSet) -> Campaign:
    data = starter_file(card_set.game, "campaign.toml")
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
