import pytest

from manager.balance import start_workers


@pytest.fixture
def finish():
    """Runs a study to its end, in this process."""
    with start_workers(1) as workers:
        yield lambda study, *arguments, **more: [*study(*arguments, workers, **more)][-1]
