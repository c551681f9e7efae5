"""A playtest from end to end, in the whole window."""

import csv

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPlainTextEdit

from tests.decks import DUEL, HEADINGS
from tests.printing.reading import close_pdfs, read_pdf
from tests.ui.design.using import retype
from tests.ui.driving import choose, click, find_button, press, words
from tests.ui.games.free.hands import drag, from_menu, hover, pick
from tests.ui.play.seating import cells
from ui.app.window import MainWindow


def test_a_spreadsheet_is_dealt_played_edited_and_resumed_after_a_restart(
    qtbot, window, dialogs, tmp_path, project_file
):
    with (sheet := tmp_path / "duel.csv").open("w", newline="") as file:
        csv.writer(file).writerows([HEADINGS, *DUEL])

    def accept(dialog):
        qtbot.waitUntil(dialog.accept_button.isEnabled)
        click(dialog, "Import")

    for card_set in window.opened.sets:
        window.opened.remove_set("Delete", card_set.id)
    dialogs.pick(sheet)
    dialogs.then(accept)
    choose(window, "File", "Import a spreadsheet…")
    play = window.show_workspace("play")
    click(play, "Play now")
    screen = play.page.game_screen
    pick(find_button(screen, "Deal").defaultAction().menu(), "5")
    played = screen.game.hand[1].card
    drag(screen.canvas, "h2", (350, 150))
    drag(screen.canvas, "h1", "p2")
    click(screen, "End turn")

    hover(screen.canvas, "p3")
    press(Qt.Key.Key_E)
    design = window.studio.workspace
    assert design.cards.browser.selected == [played]
    retype(design.cards.inspector.form, "name", "Reforged")
    window.show_workspace("play")
    click(play, "Use the latest cards")
    before = play.page.table.game.dump()
    window.close()

    again = MainWindow()
    qtbot.addWidget(again)
    again.resize(1280, 720)
    again.show()
    again.open_file(project_file)
    play = again.show_workspace("play")
    click(play, "Resume")
    screen = play.page.game_screen
    assert screen.game.dump() == before
    assert "Reforged" in screen.canvas.faces.side(played, True).text
    assert screen.canvas.scene.sight.covered
    press(Qt.Key.Key_H)
    drag(screen.canvas, "h5", (480, 150))
    position = screen.game.position()
    assert [seat["hand"] for seat in position["seats"]] == [3, 4]
    assert [pile["count"] for pile in position["piles"]] == [30, 1, 1, 1]

    def write(dialog):
        dialog.findChild(QPlainTextEdit).setPlainText("Too cheap")
        click(dialog, "Pin")

    dialogs.then(write)
    from_menu(screen.canvas, "p3", "Pin a note…")
    click(screen, "End the game")
    rows = cells(screen.review.list)
    assert [sum(int(row[place]) for row in rows) for place in (1, 2, 3, 4)] == [10, 2, 1, 7]
    assert [row[5] for row in rows if row[0] == "Reforged"] == ["Too cheap"]
    assert "Finished" in words(play)
    dialogs.pick(report := tmp_path / "report.pdf")
    with qtbot.waitSignal(again.opened.notified, timeout=30_000):
        click(play, "Save the report…")
    printed = " ".join(page.text for page in read_pdf(report))
    close_pdfs()
    assert all(part in printed for part in ("Never left a hand:", "Reforged", "Too cheap"))
    click(play, "Back")
    assert cells(play.lobby.page.sessions.list)[0][4] == "Finished"
