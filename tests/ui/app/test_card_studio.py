"""From a spreadsheet and a painted map to paper, through the whole window."""

import pytest

from cards.layout import SQUARE_COLOURS
from cards.layout.colours import channels
from tests.printing.reading import close_pdfs, read_pdf
from tests.ui.design.maps.mouse import stroke
from tests.ui.design.templates.designer import Designer
from tests.ui.driving import click
from ui.shell import ImportSheet, ShowCard

SHEET = """Title,Copies,Power,Rules
Storm Drake,2,4,**Flying.** Gain {gold}2.
Wolf,1,2,Hunts in packs.
"""


@pytest.fixture
def printed(qtbot, window, dialogs, tmp_path):
    """Saves the current set's PDF from the Print workspace, and gives its pages."""

    def pages(name):
        shop = window.show_workspace("print")
        qtbot.waitUntil(lambda: shop.is_current, timeout=20_000)
        dialogs.pick(tmp_path / name)
        with qtbot.waitSignal(window.opened.notified, timeout=20_000):
            click(shop, "Save PDF…")
        return read_pdf(tmp_path / name)

    yield pages
    close_pdfs()


def test_a_deck_is_imported_and_restyled_and_a_map_is_painted_and_both_print(
    qtbot, window, dialogs, printed, tmp_path
):
    def accept_the_guesses(dialog):
        qtbot.waitUntil(dialog.accept_button.isEnabled)
        click(dialog, "Import")

    def flood_a_square(dialog):
        click(dialog, "Water")
        stroke(dialog.canvas, (3, 2))
        click(dialog, "Done")

    opened, crawl = window.opened, window.opened.project.sets.named("crawl")
    (sheet := tmp_path / "beasts.csv").write_text(SHEET, encoding="utf-8")
    dialogs.then(accept_the_guesses)
    opened.request(ImportSheet(sheet))
    designer = Designer(window.show_workspace("design"))
    qtbot.wait(1)
    designer.drag((31.75, 7.3), (31.75, 72.3))
    (page,) = printed("deck.pdf")
    assert (page.text.count("Storm Drake"), page.text.count("Wolf")) == (2, 1)
    top = page.walk().boxes(63.5, 88.9)[0].y
    assert page.find("Storm Drake")[0][1] - top == pytest.approx(72.3, abs=1.5)

    card = crawl.of_kind("map")[0]
    assert card.text("front").split()[2][3] != "~"
    opened.request(ShowCard(crawl.id, card.id, "front"))
    dialogs.then(flood_a_square)
    click(window.show_workspace("design").cards.inspector.form.editor("front"), "Edit map…")
    page = printed("crawl.pdf")[0]
    # The first map lies beside the tracker. The middle square is there however it is turned.
    x, y = page.walk().boxes(63.5, 88.9)[1].centre
    assert page.colour_at(x + 5, y + 5)[:3] == pytest.approx(
        channels(SQUARE_COLOURS["~"])[:3], abs=3
    )
