"""A new project file."""

from pathlib import Path

from cards.starter import starter_sets
from cards.starter.campaigns import starter_campaign
from cards.store import Project


def create_project(path: Path, *, empty: bool = False) -> None:
    with Project.creating(path) as project:
        if not empty:
            for card_set in starter_sets():
                project.sets.save(card_set)
                project.campaigns.add(starter_campaign(card_set))
