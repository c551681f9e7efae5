import pytest

from cards.store import Project


@pytest.fixture
def design(window, dialogs):
    """Design on the starter's crawl, in the whole window. An unexpected dialog fails the test."""
    return window.show_workspace("design")


@pytest.fixture
def stored(project_file):
    """Reads a set back from the file."""

    def read(name="crawl"):
        with Project.open(project_file) as project:
            return project.sets.find(name)

    return read
