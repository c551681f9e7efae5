import pytest

from manager.balance import hire


@pytest.fixture
def finish():
    """Runs a study to its end, in this process."""
    with hire(1) as workers:
        yield lambda study, *arguments, **more: [*study(*arguments, workers, **more)][-1]
