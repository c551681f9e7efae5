import pytest
from PIL import Image, ImageChops, ImageStat
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPdfWriter
from PySide6.QtWidgets import QCheckBox, QComboBox, QDoubleSpinBox, QLineEdit, QListWidget, QWidget

from cards.messages import InputError
from cards.progress import no_progress
from cards.sets import with_column_part
from printing.deck import Deck
from printing.options import PrintOptions, Sides
from printing.paper import PAPERS
from printing.stand_ins import StandIns
from tests.decks import kinds_set
from tests.printing.decks import numbered, plain_set, trims
from tests.printing.reading import close_pdfs, pdf_text, read_pdf
from tests.ui.driving import click, find_button, words
from ui.print import WORKSPACE, system_printer
from ui.print.order import Order
from ui.shell import ShowCard


class Shop:
    """The workspace, used as a person would."""

    def __init__(self, qtbot, opened, dialogs, folder):
        self.qtbot, self.opened, self.dialogs, self.folder = qtbot, opened, dialogs, folder
        self.reopen()

    def reopen(self):
        self.page = WORKSPACE(self.opened)
        self.qtbot.addWidget(self.page)
        self.page.resize(1204, 693)
        self.page.show()
        self.settle()

    def settle(self):
        self.qtbot.waitUntil(lambda: self.page.is_current, timeout=20_000)
        return words(self.page)

    def field(self, name, kind=QWidget, within=None):
        found = (within or self.page).findChildren(kind)
        return next(widget for widget in found if widget.accessibleName() == name)

    def pick(self, name, text):
        picker = self.field(name, QComboBox)
        assert picker.isVisible()
        picker.setCurrentIndex(picker.findText(text))
        picker.activated.emit(picker.currentIndex())
        return self.settle()

    def press(self, text):
        with self.qtbot.waitSignal(self.opened.notified, timeout=20_000):
            click(self.page, text)

    def save(self):
        self.dialogs.pick(self.folder / "saved.pdf")
        self.press("Save PDF…")
        return self.folder / "saved.pdf"

    def edit(self, card_set):
        self.opened.edit("Edit", card_set)
        self.opened.select(card_set.id)
        return self.settle()


@pytest.fixture
def shop(qtbot, opened, dialogs, tmp_path, monkeypatch):
    monkeypatch.setattr("ui.shell.region.LETTER_LANDS", set())
    card_set = numbered(10)
    opened.edit("Add", card_set)
    opened.select(card_set.id)
    made = Shop(qtbot, opened, dialogs, tmp_path)
    # Its cards have their names on their backs, so it starts two-sided.
    made.pick("Sides", "Fronts only")
    yield made
    close_pdfs()


def test_choices_change_the_counts_and_the_saved_pdf(shop):
    assert "10 cards on 2 pages" in shop.settle()
    shop.pick("Size", "Letter")
    assert "10 cards on 4 pages" in shop.pick("Sides", "Duplex")
    bleed = shop.field("Bleed", QDoubleSpinBox)
    bleed.selectAll()
    shop.qtbot.keyClicks(bleed, "3")
    pages = read_pdf(shop.save())
    assert [len(trims(page)) for page in pages] == [6, 6, 4, 4]
    assert pages[0].size == pytest.approx(PAPERS["letter"].turned, abs=0.1)


def test_the_preview_is_the_saved_pdf_at_any_zoom(shop):
    shop.opened.select("starter-crawl")
    shop.settle()
    shop.pick("Sides", "Fronts only")
    [page], preview = read_pdf(shop.save()), shop.page.preview
    for zoom in (0.4, 3):
        preview.zoom_to(zoom, QPointF(400, 200))
        shop.qtbot.waitUntil(lambda: preview.is_sharp, timeout=20_000)
        [(_, frame)] = preview.pages_in_sight()
        seen = frame & preview.viewport().rect()
        preview.viewport().grab(seen).save(str(shop.folder / "seen.png"))
        x, y = seen.x() - frame.x(), seen.y() - frame.y()
        paper = page.image(frame.width() / 210).resize(frame.size().toTuple())
        expected = paper.crop((x, y, x + seen.width(), y + seen.height()))
        with Image.open(shop.folder / "seen.png") as shown:
            assert (
                max(ImageStat.Stat(ImageChops.difference(shown.convert("RGB"), expected)).mean) < 6
            )
        assert min(ImageStat.Stat(expected).stddev) > 30


def test_zoom_buttons_and_fitting(shop):
    preview, fitted = shop.page.preview, shop.page.preview.zoom
    click(shop.page, "Actual size")
    click(shop.page, "Zoom in")
    assert "125%" in words(shop.page)
    click(shop.page, "Fit the page")
    assert preview.zoom == pytest.approx(fitted, abs=0.02)


def test_chosen_cards(shop):
    def tick(dialog):
        dialog.findChild(QLineEdit).setText("C007")
        assert not find_button(dialog, "OK").isEnabled()
        click(dialog, "Tick all shown")
        click(dialog, "OK")

    shop.dialogs.press("Cancel")
    assert "10 cards" in shop.pick("Cards", "Chosen cards")
    shop.dialogs.then(tick)
    assert "1 card on 1 page" in shop.pick("Cards", "Chosen cards")
    assert "F-c007" in pdf_text(shop.save())
    shop.opened.select("starter-crawl")
    assert "9 cards" in shop.settle()


def test_only_what_changed_follows_saves_and_edits(shop):
    assert "10 cards" in shop.pick("Cards", "Only what changed")
    shop.save()
    assert "Nothing has changed" in shop.settle()
    assert not find_button(shop.page, "Save PDF…").isEnabled()
    assert "1 card on" in shop.edit(shop.opened.current.with_edit("id3", {"name": "new"}))


def test_a_warning_of_the_check_leads_to_its_card(shop):
    crawl = shop.opened.find("starter-crawl")
    shop.edit(crawl.with_edit("monster-soot-bat", {"face": 1}))
    shop.pick("Sides", "Duplex")
    listed = shop.field("Warnings", QListWidget)
    shop.qtbot.waitUntil(
        lambda: bool(listed.findItems("Soot Bat", Qt.MatchContains)), timeout=20_000
    )
    with shop.qtbot.waitSignal(shop.opened.requested) as asked:
        listed.itemActivated.emit(listed.findItems("Soot Bat", Qt.MatchContains)[0])
    assert isinstance(asked.args[0], ShowCard)
    assert asked.args[0].card_id in ("monster-soot-bat", "monster-cellar-rat")


def test_a_card_too_large_is_explained_until_the_paper_is_larger(shop):
    said = shop.edit(plain_set({"template": "huge"}, name="Posters"))
    assert ("250 × 300 mm" in said, "210 × 297 mm" in said) == (True, True)
    assert not find_button(shop.page, "Print…").isEnabled()
    assert "1 card on 2 pages" in shop.pick("Size", "A3")


def test_presets_and_the_last_choices_are_kept(shop):
    shop.pick("Sides", "Gutterfold")
    shop.dialogs.type("<b>Mine</b>")
    click(shop.page, "Save as a preset…")
    shop.pick("Preset", "Playtest draft")
    shop.reopen()
    assert [box.text() for box in shop.page.findChildren(QCheckBox) if box.isChecked()] == [
        "Low ink"
    ]
    assert "on 3 pages" in shop.pick("Preset", "<b>Mine</b>")
    shop.dialogs.press("Delete")
    click(shop.page, "Delete this preset")
    assert shop.field("Preset").findText("<b>Mine</b>") == -1


def test_calibration_is_remembered_and_moves_the_backs(shop):
    def read_off(dialog):
        click(dialog, "Save PDF…")
        shop.field("Y", within=dialog).setValue(-2.5)
        click(dialog, "Remember")

    shop.pick("Sides", "Duplex")
    shop.dialogs.then(read_off)
    shop.dialogs.pick(shop.folder / "test.pdf")
    click(shop.page, "Calibrate…")
    assert "Offset: 0, -2.5 mm" in shop.settle()
    assert "Read the offset" in pdf_text(shop.folder / "test.pdf")
    front, back = read_pdf(shop.save())[:2]
    assert trims(back)[0].y - trims(front)[0].y == pytest.approx(-2.5, abs=0.1)


def stand_in_printer(path, sheet):
    device = QPdfWriter(str(path))
    device.setPageLayout(system_printer.page_layout(sheet))
    return device


def test_a_printer_gets_the_cards_at_100_percent(shop, monkeypatch):
    spool = shop.folder / "spool.pdf"

    def ask(parent, pdf, sheet):
        return system_printer.PrintRun(stand_in_printer(spool, sheet), pdf.pages, sheet)

    monkeypatch.setattr(system_printer, "ask_printer", ask)
    shop.press("Print…")
    sent = [trims(page) for page in read_pdf(spool)]
    assert "Nothing has changed" in shop.pick("Cards", "Only what changed")
    shop.pick("Cards", "All cards")
    saved = [trims(page) for page in read_pdf(shop.save())]
    assert sent == [[pytest.approx(box, abs=0.1) for box in page] for page in saved]


def test_a_printer_with_other_paper_is_refused(tmp_path):
    device = stand_in_printer(tmp_path / "spool.pdf", PAPERS["letter"])
    with pytest.raises(InputError, match=r"215.9 × 279.4 mm.*210 × 297 mm"):
        system_printer.PrintRun(device, [], PAPERS["a4"])


def test_cancelling_keeps_the_earlier_file_and_records_nothing(shop):
    (path := shop.folder / "saved.pdf").write_bytes(b"earlier")
    shop.dialogs.pick(path)
    click(shop.page, "Save PDF…")
    click(shop.page, "Cancel")
    shop.qtbot.waitUntil(find_button(shop.page, "Save PDF…").isEnabled)
    assert path.read_bytes() == b"earlier"
    assert "10 cards" in shop.pick("Cards", "Only what changed")


def test_images_are_exported(shop):
    def choose(dialog):
        shop.field("Resolution", within=dialog).setValue(50)
        click(dialog, "Choose a folder…")

    (folder := shop.folder / "images").mkdir()
    shop.dialogs.then(choose)
    shop.dialogs.pick(folder)
    shop.press("Export images…")
    with Image.open(folder / "plain-010-c009-back.png") as last:
        assert last.size == (125, 175)


def test_a_large_deck_lays_out_only_the_pages_in_sight(shop, monkeypatch):
    asked, lay_out, preview = set(), StandIns.laid_out, shop.page.preview
    monkeypatch.setattr(StandIns, "laid_out", lambda own, key: asked.add(key) or lay_out(own, key))
    card_set = plain_set(*[{"template": "backless"}] * 360, name="Large")
    shop.edit(card_set)
    shop.qtbot.waitUntil(lambda: preview.is_sharp, timeout=20_000)
    assert "360 cards on 40 pages" in words(shop.page)
    assert len(asked) == 9 * len(list(preview.pages_in_sight()))
    preview.verticalScrollBar().setValue(preview.verticalScrollBar().maximum())
    shop.qtbot.waitUntil(lambda: preview.is_sharp, timeout=20_000)
    assert card_set.cards[-1].id in asked
    assert card_set.cards[180].id not in asked


@pytest.mark.parametrize("sides", list(Sides))
def test_pages_on_demand_are_the_pdfs_own(monkeypatch, sides):
    card_set = kinds_set().with_edit("Bear", {"Answer": "Behind"})
    card_set = with_column_part(card_set, "Answer", "back")
    order = Order(Deck(card_set), PrintOptions(sides=sides), None)
    whole = order.look(no_progress)
    monkeypatch.setattr("ui.print.order._LARGE", 1)
    lazy = order.look(no_progress)
    assert type(lazy.pages) is not type(whole.pages)
    assert (lazy.summary, lazy.findings) == (whole.summary, whole.findings)
    for page, size in enumerate(whole.pages.sizes[:8]):
        assert lazy.pages.sizes[page] == pytest.approx(size, abs=0.01)
        one, other = (look.pages.image(page, 140, 200) for look in (lazy, whole))
        assert max(ImageStat.Stat(ImageChops.difference(one, other)).mean) < 0.2


def test_a_pdf_by_keyboard_in_the_whole_window(qtbot, window, dialogs, tmp_path):
    window.show_workspace("print")
    dialogs.pick(tmp_path / "keys.pdf")
    with qtbot.waitSignal(window.opened.notified, timeout=20_000):
        qtbot.keyClick(window, Qt.Key.Key_E, Qt.KeyboardModifier.ControlModifier)
    assert "Cellar Rat" in pdf_text(tmp_path / "keys.pdf")


def test_a_project_with_no_set_says_so(shop):
    for card_set in list(shop.opened.sets):
        shop.opened.remove_set("Delete", card_set.id)
    assert "Nothing to print yet" in shop.settle()
    assert not find_button(shop.page, "Export images…").isEnabled()


def test_a_set_that_needs_its_backs_starts_two_sided_and_leaves_the_others_alone(shop):
    shop.edit(plain_set({"template": "backless"}, name="Backless"))
    plain, sides = shop.opened.current.id, shop.field("Sides", QComboBox)
    shop.opened.select("starter-crawl")
    assert "9 cards on 2 pages" in shop.settle()
    shop.pick("Size", "Letter")
    shop.opened.select(plain)
    shop.settle()
    assert sides.currentText() == "Fronts only"
    shop.opened.select("starter-crawl")
    shop.settle()
    assert sides.currentText() == "Duplex"
    assert "9 cards on 1 page" in shop.pick("Sides", "Fronts only")
