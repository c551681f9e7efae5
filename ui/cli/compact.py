"""`deckdelve compact`."""

from ui.cli.common import ProjectFile, open_project


def run(file: ProjectFile) -> None:
    """Free the art that no card, version or game uses, and make the file as small as it can be."""
    with open_project(file) as project:
        print(project.compact())
