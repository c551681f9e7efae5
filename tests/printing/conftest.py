import pytest

from printing.deck import Deck
from printing.job import prepare
from printing.options import PrintOptions
from tests.printing.reading import close_pdfs, read_pdf


@pytest.fixture(autouse=True)
def _closed_pdfs():
    yield
    close_pdfs()


@pytest.fixture
def printed(tmp_path):
    """Prints a set, and reads the pages back."""

    def pages(card_set, assets=None, language=None, **options):
        path = tmp_path / "out.pdf"
        prepare(Deck(card_set, assets, language), PrintOptions(**options)).pdf.write(path)
        return read_pdf(path)

    return pages
