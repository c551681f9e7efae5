"""The studio from end to end, in the whole window."""

import pytest
from PySide6.QtCore import QPointF

from cards.layout import SQUARE_COLOURS
from cards.store import Project
from tests.printing.reading import close_pdfs, read_pdf
from tests.ui.design.using import click_cell, listed, open_kind
from tests.ui.driving import choose, click
from tests.ui.games.mouse import drag, stroke
from ui.shell import SetChooser

PIXELS_PER_MM = 4


@pytest.fixture
def printed(qtbot, window, dialogs, tmp_path):
    """Saves the current set's PDF from Print, and gives its first page."""

    def saved():
        page = window.show_workspace("print")
        qtbot.waitUntil(lambda: page.is_current, timeout=30_000)
        path = tmp_path / f"{len(dialogs.said)}.pdf"
        dialogs.pick(path)
        with qtbot.waitSignal(window.opened.notified, timeout=30_000):
            click(page, "Save PDF…")
        window.show_workspace("design")
        return read_pdf(path)[0]

    yield saved
    close_pdfs()


def water_on(page):
    """In square millimetres."""
    image = page.image(PIXELS_PER_MM).convert("RGB")
    counts = {colour: count for count, colour in image.getcolors(image.width * image.height)}
    return counts.get(tuple(bytes.fromhex(SQUARE_COLOURS["~"][1:])), 0) / PIXELS_PER_MM**2


def test_a_deck_from_a_spreadsheet_is_restyled_a_map_is_painted_and_both_print(
    qtbot, window, dialogs, printed, data, project_file
):
    design = window.show_workspace("design")

    def accept(dialog):
        qtbot.waitUntil(dialog.accept_button.isEnabled)
        click(dialog, "Import")

    dialogs.pick(data / "inputs" / "art.csv")
    dialogs.then(accept)
    choose(window, "File", "Import a spreadsheet…")
    assert listed(design) == ["Phone", "Press", "Cutout", "Shelved", "Lost"]
    plain = printed()

    designer = design.show_page("templates")
    qtbot.wait(1)
    title = next(e for e in designer.draft.template.front if e.content == "[name]")
    x, y = title.box.centre
    ends = (QPointF(designer.canvas.to_view(at)) for at in ((x, y), (x, y + 20), (x, y + 40)))
    drag(designer.canvas.viewport(), *ends)
    restyled = printed()
    assert [restyled.text.count(name) for name in ("Phone", "Press", "Shelved")] == [2, 1, 0]
    (x1, y1), (x2, y2) = (page.find("Press")[0] for page in (plain, restyled))
    assert (x2 - x1, y2 - y1) == pytest.approx((0, 40), abs=1.5)
    assert len(restyled.walk().pictures) == 4

    chooser = design.findChild(SetChooser)
    chooser.setCurrentIndex(chooser.findText("crawl"))
    design.show_page("cards")
    dry = water_on(printed())
    open_kind(design, "Maps")
    click_cell(design.cards.browser.view, 0)
    before, steps = window.opened.current.of_kind("map")[0], window.opened.undo_stack.count()

    def paint(dialog):
        click(dialog, "Water")
        stroke(dialog.canvas, (0, 0), (6, 0))
        dialog.tabs.setCurrentIndex(1)
        click(dialog, "Lava")
        stroke(dialog.canvas, (0, 4))
        click(dialog, "Done")

    dialogs.then(paint)
    click(design, "Edit map…")
    with Project.open(project_file) as project:
        stored = project.sets.named("crawl").by_id[before.id]
    assert stored.text("front") == "~" * 7 + before.text("front")[7:]
    assert stored.text("back").split("\n")[4][0] == "^"
    assert window.opened.undo_stack.count() == steps + 1
    # Each square is at least 10 mm a side, and its waves cover part of it.
    assert 7 * 50 < water_on(printed()) - dry < 7 * 130
