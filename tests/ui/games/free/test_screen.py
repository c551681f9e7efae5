import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit, QSpinBox

from cards.model import MemoryAssets
from manager.engine import Dice
from tests.decks import duel
from tests.manager.games.free.playing import any_answer, ids, singles, table, with_secrets_swapped
from tests.ui.driving import click, find_button, press
from tests.ui.games.free.hands import LEFT, at, double_click, drag, from_menu, hover, pick
from tests.ui.play.seating import play_workspace
from ui.games.free.commands import Offers, every
from ui.games.free.scene import Role
from ui.games.free.screen import TableScreen
from ui.screens.controller import GameTable
from ui.screens.screen import View

Key, SHIFT = Qt.Key, Qt.KeyboardModifier.ShiftModifier


@pytest.fixture
def play(qtbot, opened):
    opened.edit("add", duel())
    workspace = play_workspace(qtbot, opened)
    click(workspace, "Play now")
    workspace.page.table.animated = False
    return workspace


@pytest.fixture
def screen(play):
    return play.page.game_screen


def did(screen):
    return screen.table.session.words


def lay(screen, *answers):
    for answer in answers:
        assert screen.table.act(answer), answer


def menu_of(screen, text):
    return find_button(screen, text).defaultAction().menu()


def test_dragging(screen):
    canvas = screen.canvas
    lay(screen, "deal p1 6", "token red 600 100")
    shelf = canvas.scene.shelf.topLeft() + QPointF(30, 50)
    for source, target, modifier, answer in (
        ("h2", (300, 200), None, "play h2 300 200"),
        ("h1", (400, 200), SHIFT, "play h1 400 200 down"),
        ("p3", (500, 220), None, "move p3 500 220"),
        ("p1", (300, 100), None, "play p1.1 300 100 down"),
        ("p5", "p4", None, "stack p5 p4"),
        ("h1", "p1", SHIFT, "stack h1 p1 under"),
        ("p3", "p2", None, "stack p3 p2"),
        ("p1", shelf, None, "give p1.1 s1"),
        ("h4", shelf, None, "shift h4 1"),
        ("h1", "s2", None, "give h1 s2"),
        ("t1", (200, 250), None, "move t1 200 250"),
    ):
        drag(canvas, source, target, *filter(None, [modifier]))
        for done, wanted in zip(did(screen).split(), answer.split(), strict=True):
            assert done == wanted or abs(int(done) - int(wanted)) <= 1, did(screen)
    drag(canvas, canvas.scene.find(Role.GRIP, "p4").rect.center(), (650, 150))
    assert did(screen).startswith("move p4")
    steps = screen.table.session.at
    for source, target in (("p1", "p1"), ("t1", shelf), ("h1", "s1")):
        drag(canvas, source, target)
    assert screen.table.session.at == steps


def test_keys_act_on_what_is_pointed_at_and_else_on_the_deck(screen, play):
    for place, key, modifier, answer in (
        (None, Key.Key_3, None, "draw p1 3"),
        (None, Key.Key_A, None, "deal p1 1"),
        ("h2", Key.Key_P, SHIFT, "play h2 down"),
        ("p3", Key.Key_F, None, "flip p3"),
        ("p3", Key.Key_T, None, "turn p3"),
        ("p3", Key.Key_T, None, "turn p3 back"),
        ("p3", Key.Key_Delete, None, "discard p3"),
        ("p2", Key.Key_B, None, "reshuffle p2"),
        ("p1", Key.Key_C, None, "cut p1"),
        ("p3", Key.Key_S, None, "shuffle p3"),
        ("h1", Key.Key_K, SHIFT, "stack h1 p1 under"),
        ("h1", Key.Key_N, None, "pass"),
    ):
        hover(screen.canvas, place or (500, 250))
        press(key, *filter(None, [modifier]))
        assert did(screen) == answer
    hover(screen.canvas, (500, 250))
    press(Key.Key_F)
    assert did(screen) == "pass"
    drag(screen.canvas, "p1", (500, 250))
    press(Key.Key_F)
    assert did(screen) == "flip p4"
    said = []
    play.opened.notified.connect(said.append)
    double_click(screen.canvas, "p2")
    assert said == ["There are no cards in the discards."]


def test_a_box_selects_several_things_for_one_step(screen):
    canvas, state = screen.canvas, screen.game.state
    lay(screen, "play p1.1 300 200", "play p1.1 380 200", "play p1.1 600 200", "token red 340 150")
    drag(canvas, (250, 110), (420, 260))
    assert canvas.selected == {"p3", "p4", "t1"}
    drag(canvas, "p4", (420, 100))
    [first, second], [token] = (state.pile(3), state.pile(4)), state.pieces
    assert (second.x - first.x, first.y - token.y, second.y < 105) == (80, 50, True)
    press(Key.Key_T)
    assert [state.pile(n).turns for n in (3, 4, 5)] == [1, 1, 0]
    press(Key.Key_U)
    assert [state.pile(n).turns for n in (3, 4, 5)] == [0, 0, 0]
    drag(canvas, "p3", "p2")
    assert [pile["count"] for pile in screen.game.position()["piles"]] == [37, 2, 1]


def test_the_view_zooms_and_never_loses_a_new_card(screen):
    canvas = screen.canvas
    whole = canvas.scene.camera
    drag(canvas, canvas.scene.shelf.center(), (300, 100))
    assert canvas.scene.camera == whole
    press(Key.Key_Z)
    assert canvas.scene.camera.scale > whole.scale
    lay(screen, "play p1.1 2000 900")
    assert canvas.scene.felt.contains(canvas.scene.find(Role.PILE, "p3").rect)
    screen.table.undo()
    press(Key.Key_0)
    assert canvas.scene.camera == whole


def test_cards_in_flight_end_in_the_picture_that_no_animation_gives(qtbot, screen):
    canvas, screen.table.animated = screen.canvas, True
    for answer in ("deal p1 2", "play h1", "lay p1 2", "discard p3", "shuffle p1"):
        lay(screen, answer)
        moving = canvas.grab().toImage()
        canvas.come_to_rest()
        assert canvas.grab().toImage() != moving, answer
    lay(screen, "draw p1")
    qtbot.waitUntil(lambda: canvas.all_drawn)
    landed = canvas.grab().toImage()
    screen.show_position(())
    assert canvas.grab().toImage() == landed


def test_a_card_is_stacked_with_the_keyboard_alone(screen):
    lay(screen, "lay p1 2")
    lower, upper = (screen.game.state.pile(n).cards[0].card for n in (4, 3))
    for key in (Key.Key_Right,) * 3:
        press(key)
    assert screen.canvas.large[0] == upper
    for key in (Key.Key_M, Key.Key_Right, Key.Key_Return):
        press(key)
    assert ids(screen.game.state.pile(4).cards) == [lower, upper]


def test_every_entry_of_every_menu_is_an_answer_that_the_table_reads(screen):
    lay(screen, "deal p1 3", "lay p1 2", "cut p1", "discard h1", "die 6", "count p3 1 a b")
    lay(screen, "count table 1 round", "count s2 1 life")
    offers, game = Offers(screen.game, screen._asking), screen.game
    for item in screen.canvas.scene.items:
        commands = list(every(offers.on(item)))
        keys = [command.key for command in commands if command.key]
        assert len(set(keys)) == len(keys), item
        for answer in (c.does for c in commands if isinstance(c.does, str)):
            why = game.refusal(answer)
            assert why is None or "That takes" in why.text(), answer


def test_searching_and_looking(screen):
    from_menu(screen.canvas, "p1", "Search")
    tray = screen.tray
    QTest.keyClicks(tray.search, "wyrm")
    press(Key.Key_Return)
    assert ids(screen.game.hand) == ["id-005"]
    click(tray, "Close and shuffle")
    assert (did(screen), tray.isVisible()) == ("shuffle p1", False)
    press(Key.Key_L)
    assert tray.list.count() == 3
    press(Key.Key_Right)
    assert screen.canvas.large[0] == screen.game.state.pile(1).cards[-2].card
    press(Key.Key_K, SHIFT)
    assert (did(screen), tray.list.count()) == ("stack p1.2 p1 under", 2)
    press(Key.Key_Escape)
    assert not tray.isVisible()


def test_counters_dice_and_seats(screen, dialogs):
    def life(dialog):
        click(dialog, "OK")
        assert dialog.error.text() == "Give the counter a name."
        dialog.findChild(QLineEdit).setText("Life <b>")
        dialog.findChild(QSpinBox).setValue(9)
        click(dialog, "OK")

    dialogs.then(life)
    pick(menu_of(screen, "Pieces"), "Add a counter…")
    pick(menu_of(screen, "The table"), "Seats", "3")
    chip = screen.canvas.scene.find(Role.COUNTER, "s3", "Life <b>").rect
    for x in (chip.right() - 6, chip.right() - 6, chip.left() + 6):
        QTest.mouseClick(screen.canvas, LEFT, pos=QPointF(x, chip.center().y()).toPoint())
    assert [seat.counters["Life <b>"] for seat in screen.game.state.seats] == [9, 9, 10]
    from_menu(screen.canvas, (500, 200), "Add a die", "d20")
    click(screen.window(), "Real dice")
    double_click(screen.canvas, (500, 200))
    assert screen.window().page.answers.choices.count() == 20


def test_a_hand_is_covered_whenever_the_turn_changes(screen):
    def on_view():
        return set(screen.cards_in_play())

    pick(menu_of(screen, "Deal"), "2")
    first, second = ({*ids(seat.hand)} for seat in screen.game.state.seats)
    assert on_view() == first
    hover(screen.canvas, "h1")
    click(screen, "End turn")
    assert not on_view()
    QTest.mouseClick(screen.canvas, LEFT, pos=at(screen.canvas, screen.canvas.scene.shelf.center()))
    assert on_view() == second
    screen.table.undo()
    assert not on_view()
    pick(menu_of(screen, "The table"), "Cover hands between turns")
    click(screen, "End turn")
    assert on_view() == second


@settings(max_examples=4)
@given(st.integers(2, 6), st.integers(0, 10**6))
def test_no_picture_depends_on_a_card_that_its_viewer_may_not_see(qtbot, players, seed):
    session, dice = table("deal p1 2", cards=singles(), seed=seed, players=players), Dice(seed)
    for _ in range(12):
        session.act(any_answer(session.game, dice))
    session.act("look p1 2" if session.game.state.pile(1).cards else "pass")
    game = session.game

    def picture(view, shown, uncover=False):
        session.game = shown
        controller = GameTable(session, MemoryAssets())
        screen = controller.attach(TableScreen(controller, view))
        qtbot.addWidget(screen)
        screen.resize(700, 460)
        if uncover and screen.canvas.scene.sight.covered:
            QTest.keyClick(screen, Key.Key_H)
        while screen.grab() and screen.canvas.faces.behind:
            screen.canvas.paint_anew()
        return screen.grab().toImage(), screen.cards_in_play(), screen.tray.list.count()

    for view in View:
        assert picture(view, game) == picture(view, with_secrets_swapped(game)), view
    if game.hand:
        assert picture(View.PLAY, game, True) != picture(
            View.PLAY, with_secrets_swapped(game), True
        )


def test_the_opening_position_is_kept_in_the_set_and_can_be_undone(play, screen, opened):
    lay(screen, "lay p1 3", "deal p1 4", "seats 3")
    pick(menu_of(screen, "The table"), "Keep as the opening position")
    assert not play.page.side.stale.isVisible()
    click(screen, "End the game")
    click(play, "Play again")
    position = play.page.table.game.position()
    assert [pile["count"] for pile in position["piles"]] == [29, 0, 1, 1, 1]
    assert [seat["hand"] for seat in position["seats"]] == [4, 4, 0]
    pick(menu_of(play.page.game_screen, "The table"), "Forget the opening position")
    assert not opened.current.settings["opening"]
    opened.undo_stack.undo()
    assert opened.current.settings["opening"]
