"""A new project file."""

from pathlib import Path

from cards.starter import starter_set, starters
from cards.starter.campaigns import starter_campaign
from cards.store import Project


def create_project(path: Path, *, empty: bool = False) -> None:
    with Project.creating(path) as project:
        for name in () if empty else starters():
            add_starter(project, name)


def add_starter(project: Project, name: str) -> None:
    project.sets.save(card_set := starter_set(name))
    if name == card_set.game:
        project.campaigns.add(starter_campaign(card_set))
