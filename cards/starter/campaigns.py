"""The starter's campaigns, which are data: one for each game."""

import tomllib

from cards.model import Campaign, CardSet, Chapter, local_text
from cards.starter import FOLDER


def starter_campaign(card_set: CardSet) -> Campaign:
    data = tomllib.loads((FOLDER / "campaigns.toml").read_text(encoding="utf-8"))[card_set.game]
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
