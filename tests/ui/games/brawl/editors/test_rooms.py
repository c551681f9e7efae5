import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest

from cards.card_set import CardSet
from cards.games.brawl import Room, map_faults, parse_rooms, spell_rooms
from cards.messages import set_language
from cards.model.names import find_named
from cards.sets.making import borrowed_cards
from tests.ui.driving import click, words
from tests.ui.games.mouse import drag
from ui.drawing import CardView
from ui.games.brawl.editors import room_edits
from ui.games.brawl.editors.field import RoomField
from ui.games.brawl.editors.room_dialog import RoomDialog


@pytest.fixture
def dialog(editing):
    return editing(RoomDialog, "brawl", front="A > B; B > merchant")


def pull(dialog, *names):
    """From room to room. An empty name is an empty place."""
    canvas = dialog.canvas
    corner = canvas.card_rect().topLeft() + QPointF(12, 12)
    drag(canvas, *(canvas.room_rect(name).center() if name else corner for name in names))


def lines(dialog):
    return dialog.sides["front"].split("\n")


def test_dragging_adds_rooms_and_adds_or_removes_arrows(dialog):
    pull(dialog, "A", "")
    assert lines(dialog) == ["A plain > B C", "B plain > merchant", "C plain > merchant"]
    pull(dialog, "C", "merchant")
    assert "Room C leads nowhere." in words(dialog)
    pull(dialog, "C", "B")
    assert lines(dialog)[2] == "C plain > B"
    assert "Every way leads to the merchant." in words(dialog)
    for _ in range(3):
        click(dialog, "Undo")
    assert lines(dialog) == ["A plain > B", "B plain > merchant"]


def test_a_room_is_given_its_type_and_details(dialog):
    pull(dialog, "B")
    panel = dialog.panel
    QTest.keyClicks(panel.type, "Trap")
    assert panel.condition.currentText() in dialog.canvas.drawing.text.replace("\n", " ")
    QTest.keyClick(panel.type, Qt.Key.Key_Down)
    assert (dialog.room.type, dialog.room.condition) == ("elemental", "")
    QTest.keyClick(panel.condition, Qt.Key.Key_Down)
    assert dialog.room.die
    assert dialog.room.condition
    QTest.keyClick(panel.type, Qt.Key.Key_Down)
    QTest.keyClick(panel.gold, Qt.Key.Key_Up)
    assert lines(dialog) == ["A plain > B", "B treasure(3) > merchant"]


def test_a_set_without_conditions_names_the_starters_in_its_own_language(qtbot):
    set_language("zh")
    cards = CardSet("Mine", "brawl", languages=("zh",))
    card = cards.new_card("map", {"front": "A > merchant"})
    front = cards.kind("map").by_name["front"]
    field = RoomField(front, cards)
    qtbot.addWidget(field)
    dialog = RoomDialog(field, cards, card, {front: card.text("front")}, "front")
    QTest.keyClick(dialog.panel.type, Qt.Key.Key_Down)
    assert dialog.panel.condition.currentText() == "闭眼（卡组中没有）"
    assert "闭眼" in dialog.canvas.drawing.text
    borrowed = cards.with_cards(borrowed_cards(cards, ()))
    assert find_named(borrowed, "condition", dialog.room.condition)
    QTest.keyClick(dialog.panel.type, Qt.Key.Key_Down)
    assert "火焰骰" in dialog.canvas.drawing.text
    assert find_named(borrowed, "die", dialog.room.die)


def test_the_forms_map_follows_the_cards_that_its_rooms_name(qtbot):
    cards = CardSet("Mine", "brawl")
    field = RoomField(cards.kind("map").by_name["front"], cards)
    qtbot.addWidget(field)
    field.set_value("A trap(blind) > merchant")
    field.set_context(cards.with_cards(borrowed_cards(cards, ())), None)
    assert "Eyes Shut" in field.findChild(CardView).drawing.text


def test_by_keyboard(dialog):
    QTest.keyClick(dialog.canvas, Qt.Key.Key_Down)
    QTest.keyClick(dialog.canvas, Qt.Key.Key_Insert)
    assert lines(dialog)[1:] == ["B plain > C", "C plain > merchant"]
    dialog.panel.exits.setCurrentRow(0)
    QTest.keyClick(dialog.panel.exits, Qt.Key.Key_Space)
    assert "leads back to itself" in words(dialog)
    click(dialog, "Undo")
    QTest.keyClick(dialog.canvas, Qt.Key.Key_Up)
    QTest.keyClick(dialog.canvas, Qt.Key.Key_Delete)
    assert lines(dialog) == ["A plain > C", "C plain > merchant"]


def test_rooms_change_places(dialog):
    pull(dialog, "A", "")
    click(dialog, "Move left")
    assert dialog.canvas.room_rect("C").x() < dialog.canvas.room_rect("B").x()
    click(dialog, "Make it the entrance")
    assert "Room C, the entrance" in words(dialog)
    assert "No way leads to room A." in words(dialog)


@given(st.lists(st.integers(0, 99), max_size=23), st.integers(0, 99))
def test_added_rooms_never_break_a_map_and_a_deletion_leaves_one_that_reads(after, gone):
    rooms = (Room("A", exits=("merchant",)),)
    for index in after:
        rooms = room_edits.with_room_after(rooms, rooms[index % len(rooms)])
    assert not map_faults(rooms)
    if after:
        rooms = room_edits.without_room(rooms, rooms[gone % len(rooms)])
    assert parse_rooms(spell_rooms(rooms)) == rooms
