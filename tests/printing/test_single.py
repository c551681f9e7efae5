"""One card a page, for a print shop."""

import pypdfium2
import pytest

from tests.printing.decks import BACK, FRONT, plain_set
from tests.printing.reading import read_pdf

WHITE = (255, 255, 255)


def test_fronts_and_backs_take_turns_on_pages_with_trim_and_bleed_boxes(
    deckdelve, project, tmp_path
):
    cards = ({"name": "A", "quantity": 2}, {"name": "B", "template": "backless"})
    project.sets.save(plain_set(*cards, {"name": "C", "template": "mini"}))
    path = tmp_path / "shop.pdf"
    command = ("print", project.path, "--set", "Plain", "--layout", "single", "-o", path)
    assert deckdelve(*command, "--bleed", "3.175").status == 0
    corners = [page.colour_at(0.2, 0.2) for page in read_pdf(path)]
    assert corners == [FRONT, BACK, FRONT, BACK, FRONT, WHITE, FRONT, BACK]
    document = pypdfium2.PdfDocument(path.read_bytes())
    first, mini = document[0], document[7]
    assert first.get_bleedbox(False) == first.get_mediabox() == pytest.approx((0, 0, 198, 270))
    assert first.get_trimbox(False) == pytest.approx((9, 9, 189, 261))
    assert mini.get_trimbox(False)[2] == pytest.approx(9 + 41 / 25.4 * 72, abs=0.01)
    document.close()
    assert "not with one card a page" in deckdelve(*command, "--kit").err
