import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from cards.exchange import export_spreadsheet, import_spreadsheet
from tests.cards.exchange.field import RIGHT
from tests.ui.driving import click, find_button, words
from ui.design.importing import LinkBar, export_sheet, import_sheet, link_bar
from ui.design.importing.dialog import ImportDialog
from ui.shell import column


@pytest.fixture
def parent(qtbot):
    made = QWidget()
    qtbot.addWidget(made)
    return made


@pytest.fixture
def importing(qtbot, opened):
    def shown(path, set_id=None):
        dialog = ImportDialog(None, opened, set_id, path)
        qtbot.addWidget(dialog)
        dialog.show()
        qtbot.waitUntil(lambda: dialog.attempt is not None)
        return dialog

    return shown


@pytest.fixture
def pick(qtbot):
    """Chooses from a list with the mouse, and waits for the preview."""

    def picked(dialog, box, text):
        box.showPopup()
        view, index = box.view(), box.model().index(box.findText(text), 0)
        assert index.isValid(), [box.itemText(i) for i in range(box.count())]
        view.setCurrentIndex(index)
        QTest.keyClick(view, Qt.Key.Key_Return)
        qtbot.waitUntil(lambda: dialog.attempt is not None)

    return picked


def shown_column(dialog, x):
    model = dialog.columns.preview.model()
    return [model.index(y, x).data() for y in range(1, model.rowCount())]


def test_the_guesses_are_shown_and_the_import_is_one_undo_step(
    importing, opened, data, qtmodeltester
):
    before = opened.current
    dialog = importing(data / "inputs" / "monsters-excel-de.csv", before.id)
    choices = dialog.choices
    shown = [
        p.currentText() for p in (choices.encoding, choices.separator, choices.header, choices.kind)
    ]
    assert shown == [f"{g} (guessed)" for g in ("Windows-1252", "Semicolon", "Row 3", "Monster")]
    assert [p.currentText() for p in dialog.columns.preview.picks[:4]] == [
        "Name",
        "Floor",
        "Die face",
        "Max HP",
    ]
    qtmodeltester.check(dialog.columns.preview.model())
    assert "6 cards" in words(dialog)
    assert "6 to print" in words(dialog)
    QTest.keyClick(dialog.focusWidget(), Qt.Key.Key_Return)
    assert "Épéiste" in [card.name for card in opened.project.sets.named("crawl").cards]
    opened.undo_stack.undo()
    assert opened.project.sets.named("crawl") == before


def test_a_deck_that_is_no_game_goes_into_a_new_set_with_its_art(
    qtbot, parent, opened, data, dialogs
):

    def accept(dialog):
        qtbot.waitUntil(dialog.accept_button.isEnabled)
        assert "nowhere.png" in dialog.notes.toPlainText()
        click(dialog, "Import")

    dialogs.pick(data / "inputs" / "art.csv")
    dialogs.then(accept)
    set_id = import_sheet(parent, opened, opened.current.id)
    assert (opened.current.id, opened.current.name, opened.current.game) == (set_id, "art", "free")
    assert opened.asset(opened.current.cards[0].picture("art").digest)


def test_another_deck_is_not_mixed_into_the_open_one_unasked(importing, opened, tmp_path):
    (tmp_path / "a.csv").write_text("name,qty\nRat,1\n")
    (tmp_path / "b.csv").write_text("name,qty\nAce,1\n")
    click(importing(tmp_path / "a.csv"), "Import")
    offered = [importing(tmp_path / name, opened.current.id) for name in ("a.csv", "b.csv")]
    assert [dialog.choices.target.currentText() for dialog in offered] == ["a", "A new set"]


def test_each_guess_can_be_overridden(importing, pick, opened, tmp_path):
    path = tmp_path / "deck.csv"
    path.write_bytes("name;qty,x\nBär;2,3\n".encode("cp1252"))
    dialog = importing(path)
    pick(dialog, dialog.choices.encoding, "Windows-1251")
    assert shown_column(dialog, 1)[0].startswith("Bдr")
    pick(dialog, dialog.choices.separator, "Comma")
    pick(dialog, dialog.choices.header, "No header")
    assert shown_column(dialog, 2) == ["x", "3"]
    pick(dialog, dialog.choices.header, "Row 1")
    pick(dialog, dialog.columns.preview.picks[1], "Name")
    pick(dialog, dialog.columns.preview.picks[0], "Name")
    assert [p.currentText() for p in dialog.columns.preview.picks] == ["Name", "Stat"]
    pick(dialog, dialog.columns.preview.picks[1], "Quantity")
    click(dialog, "Import")
    assert [(card.name, card.quantity) for card in opened.current.cards] == [("Bдr;2", 3)]


def test_refused_cells_are_marked_and_can_be_left_out(importing, pick, opened, data):
    dialog = importing(data / "inputs" / "monsters-bad.csv", opened.current.id)
    assert not dialog.accept_button.isEnabled()
    assert shown_column(dialog, 0) == ["", "Refused", "Refused", "Refused"]
    assert "flying" in dialog.columns.preview.model().index(3, 9).data(Qt.ItemDataRole.ToolTipRole)
    assert "Row 5, column face" in dialog.notes.toPlainText()
    for x in (2, 3, 8):
        pick(dialog, dialog.columns.preview.picks[x], "Leave out")
    assert dialog.accept_button.isEnabled()


def test_changes_and_removals_are_previewed(qtbot, importing, opened, tmp_path):
    crawl, path = opened.current, tmp_path / "monsters.xlsx"
    first, _, *rest = crawl.of_kind("monster")
    edited = crawl.with_edit(first.id, {"gold": 77}).without_cards([rest[-1].id])
    export_spreadsheet(edited, path, opened, "monster")
    dialog = importing(path, crawl.id)
    assert shown_column(dialog, 0)[:2] == ["Changed", "Unchanged"]
    assert dialog.choices.tab.isVisible()
    assert not dialog.choices.encoding.isVisible()
    dialog.choices.remove.click()
    qtbot.waitUntil(lambda: rest[-1].name in dialog.notes.toPlainText())
    click(dialog, "Import")
    assert opened.current == edited


def test_a_taken_name_or_an_unreadable_file_keeps_the_dialog_open(importing, data):
    dialog = importing(data / "inputs" / "art.csv")
    dialog.choices.name.setText("crawl")
    click(dialog, "Import")
    assert "already a set named" in words(dialog)
    dialog = importing(data / "inputs" / "cutout.png")
    assert "not a spreadsheet" in dialog.notes.toPlainText()
    assert not dialog.accept_button.isEnabled()


@pytest.mark.parametrize("name", RIGHT)
def test_each_field_file_imports_rightly(importing, pick, opened, data, name):
    dialog, right = importing(data / "field" / name), RIGHT[name]
    if right.tab:
        pick(dialog, dialog.choices.tab, "All tabs")
    notes = dialog.notes.toPlainText()
    assert "(--" not in notes
    assert dialog.samples.views[0].drawing.items
    click(dialog, "Import")
    right.check(opened.current, notes.split("\n\n") if notes else [])


def click_on(view, y, x, left=False):
    box = view.visualRect(view.model().index(y, x))
    place = QPoint(box.left() + 12, box.center().y()) if left else box.center()
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=place)


def test_one_click_changes_a_columns_part_and_the_cards_show_it(qtbot, importing, opened, data):
    dialog = importing(data / "field" / "german-art.csv")
    views = dialog.samples.views

    def give(x, part):
        click_on(dialog.columns.preview, 2, x)
        click(dialog.columns.bar, part)
        qtbot.waitUntil(lambda: dialog.attempt is not None)
        assert find_button(dialog.columns.bar, part).isChecked()
        return views[0].drawing.text

    assert "Velu" in views[0].drawing.text
    assert "Mauer" not in give(2, "Not printed")
    assert "Mauer" not in give(2, "Back")
    assert "Mauer" in views[1].drawing.text
    assert "Bedeutung" not in give(2, "Rules")
    assert "Zauberwort: Orma" in give(2, "Title")
    for x, part in ((1, "Flavour"), (3, "Cost"), (4, "Stat")):
        give(x, part)
    click(dialog, "Import")
    assert [card.name for card in opened.current.cards] == ["Funke", "Mauer", "Blitz", "Nebel"]
    assert opened.current.column_parts == {"Zauberwort": "flavour", "Stufe": "cost", "Art": "stat"}


def test_each_change_shows_old_beside_new_and_can_be_unticked(
    qtbot, importing, opened, tmp_path, qtmodeltester
):
    path = tmp_path / "deck.csv"
    path.write_text("name,text,Cost\nRat,a,1\nBat,b,2\n")
    click(importing(path), "Import")
    path.write_text("name,text,Cost\nRat,A,5\nBat,B,2\nOwl,c,3\n")
    dialog = importing(path, opened.current.id)
    view, model = dialog.changes.view, dialog.changes.model
    assert view.isVisible()
    assert [model.index(1, x).data() for x in range(4)] == ["Rat", "Cost", "1", "5"]
    qtmodeltester.check(model)
    click(dialog, "Untick all")
    qtbot.waitUntil(lambda: "0 added, 0 changed" in words(dialog))
    click(dialog, "Tick all")
    click_on(view, 1, 0, left=True)
    click_on(view, 2, 3)
    QTest.keyClick(view, Qt.Key.Key_Space)
    qtbot.waitUntil(lambda: dialog.attempt is not None)
    assert "Bat" in dialog.samples.views[0].drawing.text
    click(dialog, "Import")
    found = [(card.text("text"), card.text("Cost")) for card in opened.current.cards]
    assert found == [("A", "1"), ("b", "2"), ("c", "3")]


def test_every_row_can_be_kept_and_each_tab_seen(qtbot, importing, pick, data):
    dialog = importing(data / "field" / "numbered-blank-rows.xlsx")
    dialog.choices.all_rows.click()
    qtbot.waitUntil(lambda: "10 to print" in words(dialog))
    dialog = importing(data / "field" / "tab-per-class.xlsx")
    pick(dialog, dialog.choices.tab, "All tabs")
    dialog.columns.tabs.setCurrentIndex(2)
    assert shown_column(dialog, 1) == ["Calm", "Kick"]
    assert "Calm" in dialog.samples.views[0].drawing.text


def test_export(qtbot, parent, opened, dialogs, tmp_path):
    dialogs.pick(tmp_path / "out.csv")
    with qtbot.waitSignal(opened.notified):
        export_sheet(parent, opened, opened.current.id)
    done = import_spreadsheet(tmp_path / "out.csv", opened.current)
    assert done.unchanged == opened.current.cards


@pytest.fixture
def linked(qtbot, importing, opened, tmp_path, monkeypatch):
    """A sheet that the current set follows, and a way to show a new bar."""
    monkeypatch.setattr(link_bar, "POLL_MS", 10)
    path = tmp_path / "linked-deck.csv"
    path.write_text("name,qty\nRat,1\nBat,2\n")
    dialog = importing(path)
    dialog.choices.link.click()
    click(dialog, "Import")
    holders = []

    def bar():
        made, holder = LinkBar(opened), QWidget()
        holder.setLayout(column(made))
        qtbot.addWidget(holder)
        holders.append(holder)
        made.show_set(opened.current.id)
        holder.show()
        return made

    return path, bar


def names(opened):
    return [card.name for card in opened.current.cards]


def test_a_linked_sheet_reloads_when_it_is_saved(qtbot, linked, opened, project_file):
    path, show_bar = linked
    bar = show_bar()
    assert "linked-deck.csv" in words(bar)
    opened.edit(
        "Add", opened.current.with_cards([opened.current.new_card("card", {"name": "Own"})])
    )
    draft = path.with_suffix(".tmp")
    draft.write_text("name,qty\nBat,5\n")
    draft.replace(path)
    qtbot.waitUntil(lambda: names(opened) == ["Bat", "Own"])
    assert opened.current.cards[0].quantity == 5
    opened.undo_stack.undo()
    qtbot.wait(60)
    assert names(opened) == ["Rat", "Bat", "Own"]
    assert b"linked-deck.csv" not in project_file.read_bytes()


def test_a_sheet_saved_while_the_app_was_shut_reloads_until_it_is_unlinked(qtbot, linked, opened):
    path, show_bar = linked
    path.write_text("name,qty\nMouse,1\nBat,2\n")
    bar = show_bar()
    qtbot.waitUntil(lambda: names(opened) == ["Mouse", "Bat"])
    click(bar, "Unlink")
    path.write_text("name\nGhost\n")
    qtbot.wait(60)
    assert names(opened) == ["Mouse", "Bat"]
    assert not bar.isVisible()


def test_a_linked_sheet_keeps_its_order_and_says_what_has_gone(qtbot, linked, opened):
    path, show_bar = linked
    bar = show_bar()
    path.write_text("name,qty,Power\nBat,2,7\nOwl,1,8\nRat,1,9\n")
    qtbot.waitUntil(lambda: names(opened) == ["Bat", "Owl", "Rat"])
    path.write_text("name,qty\nBat,2\nOwl,1\nRat,1\n")
    qtbot.waitUntil(lambda: "now blank: Power." in words(bar))
    assert not any(card.text("Power") for card in opened.current.cards)


def test_a_bad_save_changes_nothing_and_says_why(qtbot, linked, opened, dialogs):
    path, show_bar = linked
    bar = show_bar()
    path.write_text("name,qty\nRat,lots\n")
    qtbot.waitUntil(lambda: "could not be reloaded" in words(bar))
    dialogs.press("Close")
    click(bar, "Show why")
    assert "Row 2, column qty" in dialogs.said[0]
    assert names(opened) == ["Rat", "Bat"]
    path.write_text("name,qty\nRat,3\n")
    qtbot.waitUntil(lambda: names(opened) == ["Rat"])
    assert "could not" not in words(bar)


def test_a_column_is_made_the_kind_and_a_later_sheet_adds_to_one(
    qtbot, importing, pick, opened, tmp_path
):
    (sheet := tmp_path / "deck.csv").write_text("Name,Type\nWolf,Beast\nBolt,Spell\nOwl,Beast\n")
    dialog = importing(sheet)
    pick(dialog, dialog.columns.preview.picks[1], "Kind")
    qtbot.waitUntil(dialog.accept_button.isEnabled)
    click(dialog, "Import")
    made = opened.project.sets.named("deck")
    assert [card.kind for card in made.cards] == ["beast", "spell", "beast"]
    sheet.write_text("Name,Text\nBolt,Zap.\nFrost,Freeze.\n")
    dialog = importing(sheet, made.id)
    pick(dialog, dialog.choices.kind, "Spell")
    qtbot.waitUntil(dialog.accept_button.isEnabled)
    click(dialog, "Import")
    spells = opened.project.sets.named("deck").of_kind("spell")
    assert [(card.name, card.text("text")) for card in spells] == [
        ("Bolt", "Zap."),
        ("Frost", "Freeze."),
    ]
