"""Designers' pictures and emoji, from the import dialog to the card on the screen."""

import pytest

from cards.layout import Typesetter
from tests.ui.driving import click
from ui.design.importing.dialog import ImportDialog
from ui.drawing import to_image


@pytest.fixture
def imported(qtbot, opened, data):
    """The dialog's notes, and each card's front."""

    def fronts(name, bleed=0):
        dialog = ImportDialog(None, opened, None, data / "field" / name)
        qtbot.addWidget(dialog)
        dialog.show()
        qtbot.waitUntil(lambda: dialog.attempt is not None)
        notes = dialog.notes.toPlainText()
        click(dialog, "Import")
        return notes, [
            card.front for card in Typesetter(opened.current, opened, bleed=bleed).deck()
        ]

    return fronts


def colour(front, x, y):
    at = (int((each + front.bleed) * 10) for each in (x, y))
    return to_image(front, 10).pixelColor(*at).name()


def test_edges(imported):
    _, (white, rounded, bled, wide, _) = imported("edges.csv", bleed=3)
    assert {colour(white, 0.1, 40), colour(white, -0.1, 40), colour(rounded, 0.3, 0.3)} == {
        "#202020"
    }
    assert (colour(bled, -0.4, 40), colour(bled, 0.4, 40)) == ("#00aaff", "#8a2b2b")
    assert colour(wide, 31, 2.8) == colour(wide, 2.8, 44) == "#ffd700"


def test_line_art_and_an_engraving_stand_on_white(imported):
    for name in ("line-art.csv", "detailed-svg.csv"):
        _, (front,) = imported(name)
        assert colour(front, 4, 30) == "#ffffff"
        image = to_image(front, 10)
        assert min(image.pixelColor(x, 400).value() for x in range(60, 300)) < 120


def test_a_web_address(imported):
    notes, _ = imported("art-address.csv")
    assert "Web addresses are not opened" in notes
    assert "not found" not in notes


def test_emoji_and_soft_hyphens(imported):
    _, (imp, _) = imported("emoji.csv")
    assert "🔥" in imp.text
    assert "□" not in imp.text
    _, (first, _) = imported("soft-hyphens.csv")
    assert "ver- teidigungs" in first.text
