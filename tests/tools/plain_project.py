"""The project that most tests begin with: each game's first starter, with no story.

Its campaigns are those of release 0.1.0, which hold their own chapters.
"""

import tomllib
from pathlib import Path

from cards.campaign import Campaign, Chapter
from cards.model import local_text
from cards.starter import starter_set
from cards.store import Project

CAMPAIGNS = Path(__file__).parents[1] / "data" / "campaigns"


def _campaign(card_set):
    data = tomllib.loads((CAMPAIGNS / f"{card_set.name}.toml").read_text(encoding="utf-8"))
    chapters = tuple(
        Chapter(
            *(local_text(chapter, text) for text in ("title", "story", "ending")),
            rules=chapter.get("rules", {}),
            options=chapter.get("options", {}),
            left_out=tuple(chapter.get("left_out", ())),
        )
        for chapter in data["chapter"]
    )
    return Campaign(local_text(data, "name"), card_set.id, card_set.game, chapters=chapters)


def create_plain_project(path):
    with Project.creating(path) as project:
        for card_set in map(starter_set, ("crawl", "brawl")):
            project.sets.save(card_set)
            project.campaigns.add(_campaign(card_set))
