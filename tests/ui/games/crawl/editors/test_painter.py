from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from tests.ui.driving import click, words
from tests.ui.games.mouse import stroke
from ui.games.crawl.editors.grid_dialog import GridDialog
from ui.games.crawl.editors.strokes import line

BLANK = "..../..../...."


@pytest.fixture
def blank(editing):
    return editing(GridDialog, "crawl", front=BLANK, back=BLANK)


def side(dialog, name="front"):
    return dialog.sides[name].replace("\n", "/")


def test_a_quick_brush_leaves_no_gaps_and_a_stroke_is_one_undo_step(blank):
    stroke(blank.canvas, (0, 0), (3, 0), (3, 2))
    assert side(blank) == "####/...#/...#"
    stroke(blank.canvas, (1, 0), (2, 0), button=Qt.MouseButton.RightButton)
    assert side(blank) == "#..#/...#/...#"
    QTest.keyClick(blank.canvas, Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert side(blank) == "####/...#/...#"
    click(blank, "Undo")
    assert side(blank) == BLANK


def test_a_line_follows_the_mouse_and_a_fill_stops_at_it(blank):
    click(blank, "Line")
    stroke(blank.canvas, (0, 0), (3, 0), (2, 2))
    assert side(blank) == "#.../.#../..#."
    click(blank, "Fill")
    click(blank, "Water")
    stroke(blank.canvas, (0, 2))
    assert side(blank) == "#.../~#../~~#."


def test_painting_the_key_moves_it(blank):
    click(blank, "Key")
    stroke(blank.canvas, (0, 0))
    stroke(blank.canvas, (1, 1), (2, 1))
    assert side(blank) == "..../..K./...."


def test_both_sides_by_keyboard_and_undo_shows_the_side_it_changes(blank):
    blank.tabs.setCurrentIndex(1)
    QTest.keyClick(blank.canvas, Qt.Key.Key_0)
    QTest.keyPress(blank.canvas, Qt.Key.Key_Space)
    QTest.keyClick(blank.canvas, Qt.Key.Key_Down)
    QTest.keyRelease(blank.canvas, Qt.Key.Key_Space)
    QTest.keyClick(blank.canvas, Qt.Key.Key_Down)
    assert (side(blank), side(blank, "back")) == (BLANK, "^.../^.../....")
    blank.tabs.setCurrentIndex(0)
    click(blank, "Undo")
    assert (blank.side, side(blank, "back")) == ("back", BLANK)


def test_the_cursor_goes_with_the_keyboard_though_the_pointer_rests_on_the_map(blank):
    canvas = blank.canvas
    assert "Space paints" in words(blank)
    QTest.keyClick(canvas, Qt.Key.Key_Tab)
    bare = canvas.grab().toImage()
    for square in ((1, 1), (2, 1)):
        QTest.mouseMove(canvas, canvas.square_rect(square).center().toPoint())
    assert canvas.grab().toImage() != bare
    canvas.setFocus()
    QTest.keyClick(canvas, Qt.Key.Key_Tab)
    assert canvas.grab().toImage() == bare


def test_any_size_and_what_a_smaller_one_cut_off_comes_back(blank):
    stroke(blank.canvas, (3, 0))
    QTest.keyClick(blank.columns, Qt.Key.Key_Down)
    assert (side(blank), side(blank, "back")) == (".../.../...",) * 2
    blank.columns.selectAll()
    QTest.keyClicks(blank.columns, "64\r")
    assert blank.isVisible()
    assert blank.canvas.rows[0] == "...#" + "." * 60
    assert blank.floor.board.width == 128


def test_the_preview_follows_the_brush_and_says_when_the_way_is_cut(qtbot, editing):
    dialog = editing(GridDialog, "crawl")
    layout = list(dialog.floor.layout_shown)
    assert "can be reached in this layout" in words(dialog)
    card = dialog.card
    mark = next(s for s in "<>K" if s in card.text("front"))
    rows = dialog.canvas.rows
    assert [row[:7] for row in dialog.floor.rows[:5]] == list(rows)
    stroke(dialog.canvas, (0, 0), (6, 0), (6, 4), (0, 4), (0, 0))
    click(dialog, {"<": "Entrance", ">": "Exit", "K": "Key"}[mark])
    stroke(dialog.canvas, (3, 2))
    assert dialog.floor.rows[0].startswith("#" * 7)
    assert dialog.floor.layout_shown == layout
    assert "Out of reach on foot" in words(dialog)
    qtbot.waitUntil(lambda: "cannot be reached on foot in" in words(dialog))
    click(dialog, "Deal again")
    assert dialog.floor.layout_shown != layout
    assert dialog.floor.dealt


def test_the_probe_tells_sight_and_routes(editing):
    dialog = editing(GridDialog, "crawl", front=".#../.~../....", back=BLANK)
    floor = dialog.floor
    assert "A sample only" in words(dialog)
    lit = floor.grab().toImage().pixelColor(floor.square_rect((3, 0)).center().toPoint())
    stroke(floor, (0, 0), (2, 0))
    assert "Distance 2, out of sight. Steps on foot: 6. Flying: 4." in words(dialog)
    shaded = floor.grab().toImage().pixelColor(floor.square_rect((3, 0)).center().toPoint())
    assert shaded.lightness() < lit.lightness() - 50
    for key in (Qt.Key.Key_Left, Qt.Key.Key_Down):
        QTest.keyClick(floor, key)
    assert "in sight. Steps on foot: no way. Flying: 2." in words(dialog)


def test_to_tiled_and_back(blank, dialogs, tmp_path):
    stroke(blank.canvas, (0, 0), (1, 0))
    dialogs.pick(tmp_path / "cellar.tmj")
    click(blank, "To Tiled…")
    assert Image.open(tmp_path / "deckdelve-squares.png").size == (640, 64)
    click(blank, "Undo")
    dialogs.pick(tmp_path / "cellar.tmj")
    click(blank, "From Tiled…")
    assert side(blank) == "##../..../...."


def test_a_strangers_tiles_are_asked_about(blank, dialogs, tmp_path):
    layer = '<layer width="2" height="1"><data encoding="csv">8,9</data></layer>'
    (tmp_path / "other.tmx").write_text(f'<map width="2" height="1">{layer}</map>')

    def answer(dialog):
        QTest.keyClicks(dialog.picks[9], "Lava")
        click(dialog, "Import")

    dialogs.pick(tmp_path / "other.tmx")
    dialogs.then(answer)
    click(blank, "From Tiled…")
    assert (side(blank), side(blank, "back")) == (".^", BLANK)


def test_a_tileset_is_opened_on_request_and_shows_its_tiles(blank, dialogs, tmp_path):
    for folder in ("maps", "art"):
        (tmp_path / folder).mkdir()
    (tmp_path / "maps" / "cave.tmx").write_text(
        '<map width="3" height="1"><tileset firstgid="1" source="cave.tsx"/>'
        '<layer width="3" height="1"><data encoding="csv">1,2,3</data></layer></map>'
    )
    (tmp_path / "maps" / "cave.tsx").write_text(
        '<tileset tilewidth="16" tileheight="16" columns="3"><image source="../art/cave.png"/>'
        '<tile id="0" type="wall"/></tileset>'
    )
    Image.new("RGB", (48, 16), "red").save(tmp_path / "art" / "cave.png")

    def pictures(dialog):
        shown = (each.pixmap() for each in dialog.findChildren(QLabel))
        return [each.toImage().pixelColor(9, 9).name() for each in shown if not each.isNull()]

    def answer(dialog):
        assert "Not opened yet: cave.tsx" in words(dialog)
        QTest.keyClicks(dialog.picks[3], "Lava")
        click(dialog, "Open the tileset")
        assert (list(dialog.picks), pictures(dialog)) == ([2, 3], [])
        dialogs.pick(tmp_path / "art" / "cave.png")
        click(dialog, "Open the tileset")
        assert pictures(dialog) == ["#ff0000"] * 2
        click(dialog, "Import")

    dialogs.pick(tmp_path / "maps" / "cave.tmx")
    dialogs.then(answer)
    click(blank, "From Tiled…")
    assert side(blank) == "#.^"


def test_a_wall_drawn_as_a_rectangle_is_as_long_as_it_looks(blank, dialogs, data):
    dialogs.pick(data / "field" / "tiled" / "rect-wall.tmx")
    click(blank, "From Tiled…")
    assert side(blank) == "####/..../...."


def test_cancelling_asks_before_work_is_lost(blank, dialogs):
    stroke(blank.canvas, (0, 0))
    dialogs.press("Cancel")
    QTest.keyClick(blank, Qt.Key.Key_Escape)
    assert blank.isVisible()
    dialogs.press("Discard")
    click(blank, "Cancel")
    assert not blank.isVisible()


@given(*[st.tuples(st.integers(0, 63), st.integers(0, 63))] * 2)
def test_a_line_joins_its_ends_without_a_gap(start, end):
    squares = line(start, end)
    assert (squares[0], squares[-1]) == (start, end)
    steps = pairwise(squares)
    assert all(max(abs(a[0] - b[0]), abs(a[1] - b[1])) <= 1 for a, b in steps)
