import pytest

from cards.card_set import CardSet
from cards.exchange import SheetOptions, import_spreadsheet


@pytest.fixture
def read(tmp_path):
    """Imports text or bytes as a file. `into` is a set, or the game of a new one."""

    def imported(content, into="free", file="deck.csv", assets=None, **options):
        path = tmp_path / file
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        card_set = CardSet("deck", into) if isinstance(into, str) else into
        return import_spreadsheet(path, card_set, SheetOptions(**options), assets)

    return imported
