"""A new project file."""

from pathlib import Path

from cards.campaign import Campaign
from cards.starter import starter_with_story, starters
from cards.store import Project


def create_project(path: Path, *, empty: bool = False) -> None:
    with Project.creating(path) as project:
        for card_set in () if empty else map(starter_with_story, starters()):
            project.sets.save(card_set)
            for story in card_set.stories:
                campaign = Campaign(story.name, card_set.id, card_set.game, story_id=story.id)
                project.campaigns.add(campaign)
