from dataclasses import replace

import pypdfium2
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from cards.abilities import Definition
from cards.games import games_offering
from cards.games.spec import Offer
from cards.messages import LocalText, say, set_language
from cards.store import Project
from manager.campaign import Session, open_session
from manager.engine import Dice
from manager.games import ruleset
from tests.manager.campaign.playing import play_on, started
from tests.ui.driving import click, find_button, press, words
from tests.ui.play.seating import into_the_dungeon, pick, play_workspace
from ui.play.game.log_view import RECENT, LogView
from ui.play.game.open_game import OpenGame
from ui.screens.controller import GameTable
from ui.screens.screen import GameScreen, View
from ui.shell import Replay, TryCard

CONTROL = Qt.KeyboardModifier.ControlModifier


@pytest.fixture
def play(qtbot, opened, monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda _: 1)  # the seed of a new session
    return play_workspace(qtbot, opened)


def log(play):
    return play.page.side.log.text.toPlainText()


def hero(play):
    return play.page.table.game.position()["hero"]


def test_a_game_is_stored_before_it_is_shown_and_resumes_in_a_new_window(qtbot, play, opened):
    table = into_the_dungeon(play)
    stored_when_shown = []

    def look():
        with Project.open(opened.project.path) as other:
            stored_when_shown.append(open_session(other, table.session.record.id).game.dump())

    table.changed.connect(look)
    table.act("drink red")
    assert stored_when_shown == [table.game.dump()]
    told = log(play)
    click(play, "Back")
    again = play_workspace(qtbot, opened)
    assert "Quick games" in words(again)
    click(again, "Resume")
    assert (again.page.table.game.dump(), log(again)) == (stored_when_shown[0], told)


def test_undo_and_redo_move_the_board_and_the_log(play):
    assert not play.history().canUndo()
    table = into_the_dungeon(play)
    before = hero(play)["gold"], log(play)
    table.correct("set hero gold 31")
    assert "✎" in log(play)
    play.history().undo()
    assert (hero(play)["gold"], log(play)) == before
    table.correct("set hero gold 32")
    assert ("31" in log(play), "32" in log(play), play.history().canRedo()) == (False, True, False)


def test_the_log_shows_the_recent_steps_and_earlier_ones_on_request(play, opened):
    table = into_the_dungeon(play)
    with opened.project.database.writing():
        for gold in range(RECENT):
            table.session.correct(f"set hero gold {gold}")
    table.changed.emit(())
    assert "goes down into the dungeon" not in log(play)
    click(play, "Show earlier")
    assert log(play).startswith("Wren the Delver goes down into the dungeon")


def test_the_log_says_what_the_session_holds_through_any_undoing(opened):
    session, will = Session.try_game(opened.project.sets.named("brawl"), {}, seed=1), Dice(1)
    view = LogView()
    view.follow(GameScreen(GameTable(session, opened), View.PLAY))
    for _ in range(90):
        if will.below(4) == 0 or not session.game.legal():
            session.go_to(session.at + will.choice((-5, -1, 1, 3)))
        else:
            session.act(session.hint())
        view.refresh()
    steps = [said for entry in session.log() if (said := entry.sentences())]
    assert len(steps) > RECENT
    assert view.text.toPlainText().splitlines() == [
        say(s) for step in steps[-RECENT:] for s in step
    ]


def test_a_quiet_walk_does_not_empty_the_log(play, opened):
    table = into_the_dungeon(play)
    session = table.session
    with opened.project.database.writing():
        for monster in table.game.position()["monsters"]:
            session.correct("remove {} {}".format(*monster["at"]))
        there = session.game.legal()[0]
        back = f"move {dict(zip('nesw', 'swne', strict=True))[there[-1]]}"
        for answer in (there, back) * RECENT:
            session.act(answer)
    play.show_open_game(play.page.open_game)
    assert log(play).startswith("Wren the Delver goes down into the dungeon")


def test_real_dice_are_entered_from_the_keyboard(play):
    table = into_the_dungeon(play)
    table.correct("set hero hp 1")
    table.correct("set hero blue 1")
    press(Qt.Key.Key_D, CONTROL)
    table.act("drink red")
    assert len(play.page.answers.buttons) == 6
    QApplication.processEvents()
    board = play.page.game_screen.size()
    press(Qt.Key.Key_5)
    assert hero(play)["hp"] == 6
    while play.page.answers.isVisible():
        press(Qt.Key.Key_6)
    QApplication.processEvents()
    assert (play.page.game_screen.size(), play.width()) == (board, 1204)
    table.act("drink blue")
    steps = table.session.at
    press(Qt.Key.Key_Space)
    assert table.session.at == steps + 1
    click(play, "Back")
    assert into_the_dungeon(play).real_dice


def test_the_keys_return_to_the_game_when_a_clicked_control_vanishes(play, opened):
    play.show_open_game(OpenGame(Session.try_game(opened.project.sets.named("brawl"), {}, seed=1)))
    QApplication.processEvents()
    captain = find_button(play.page.game_screen, "Captain (2)")
    captain.setFocus()
    captain.click()
    assert play.page.table.session.at == 1
    assert play.page.game_screen.isAncestorOf(QApplication.focusWidget())


def test_a_hint_can_be_followed(play):
    table = into_the_dungeon(play)
    answer, told = table.session.hint(), say(table.game.label(table.session.hint()))
    click(play, "Hint")
    assert play.page.side.hint_text.text() == told
    click(play, "Do it")
    assert next(table.session.log(3)).words == answer
    assert play.page.side.hint.isHidden()


@pytest.mark.parametrize("key", [Qt.Key.Key_Return, Qt.Key.Key_Enter])
def test_a_hint_shows_the_keys_that_follow_it(play, key):
    table = into_the_dungeon(play)
    answer = table.session.hint()
    click(play, "Hint")
    keys = QKeySequence("Ctrl+Return").toString(QKeySequence.SequenceFormat.NativeText)
    assert keys in words(play.page.side)
    press(key, CONTROL)
    assert next(table.session.log(3)).words == answer


def test_the_latest_cards_are_offered_and_their_keywords_are_reminded_of(play, opened):
    table = into_the_dungeon(play)
    met = table.game.position()["monsters"][0]["card"]
    assert "edited after this game began" not in words(play)
    cursed = Definition("cursed", LocalText("Cursed"), "ghost", LocalText("Lose <b>1</b> gold."))
    cards = replace(opened.current, definitions=(cursed,)).with_edit(met, {"habits": "cursed"})
    opened.edit("Curse", cards)
    assert "Cursed" not in words(play.page.side)
    click(play, "Use the latest cards")
    assert "Cursed: Lose <b>1</b> gold." in words(play.page.side)
    assert "edited after this game began" not in words(play)
    play.history().undo()
    assert "Cursed" not in words(play.page.side)
    assert "edited after this game began" in words(play)


def test_a_note_is_pinned_to_a_card(qtbot, play, opened, dialogs):
    table = into_the_dungeon(play)

    def write(dialog):
        click(dialog, "Pin")
        assert "Write the note first." in words(dialog)
        QTest.keyClicks(dialog.text, "Too quick")
        click(dialog, "Pin")

    dialogs.then(write)
    with qtbot.waitSignal(opened.notes_changed):
        table.pin_note("monster-ghoul")
    [note] = opened.project.notes.of(opened.current.id)
    assert (note.card_id, note.text) == ("monster-ghoul", "Too quick")


def test_the_timeline_replays_and_branches(play, opened):
    table = into_the_dungeon(play)
    for gold in (1, 2, 3):
        table.correct(f"set hero gold {gold}")
    first = table.session.record
    press(Qt.Key.Key_T, CONTROL)
    press(Qt.Key.Key_Left)
    press(Qt.Key.Key_Left)
    assert hero(play)["gold"] == 1
    assert "Step 3 of 5" in words(play)
    click(play, "Back")
    assert hero(play)["gold"] == 3
    pick(play, "Timeline")
    click(play, "One step back")
    click(play, "Branch from here")
    assert play.page.table.act("drink red")
    kept, branch = opened.project.sessions.of(first.campaign_id)
    assert (kept, branch.at, hero(play)["gold"]) == (first, 5, 2)


@pytest.mark.parametrize("keys", [(Qt.Key.Key_T, CONTROL), (Qt.Key.Key_Escape,)])
def test_a_key_closes_the_timeline(play, keys):
    session = into_the_dungeon(play).session
    press(Qt.Key.Key_T, CONTROL)
    assert play.page.commands.timeline.isChecked()
    # The board has a use of its own for Esc.
    play.page.game_screen.setFocus()
    press(*keys)
    assert play.page.table.session is session
    assert not play.page.commands.timeline.isChecked()
    press(Qt.Key.Key_Escape)
    assert play.page.table.session is session


def test_back_from_a_simulated_game_or_its_branch_returns_to_balance(window):
    for branched in (False, True):
        window.show_workspace("balance")
        window.opened.request(Replay(window.opened.current, {}, ["hero hero-delver"]))
        play = window.studio.workspace
        if branched:
            click(play, "Branch from here")
            press(Qt.Key.Key_T, CONTROL)
            click(play, "Back")
            assert window.studio.name == "play"
        click(play, "Back")
        assert (window.studio.name, play.page.open_game) == ("balance", None)


@pytest.mark.parametrize("game", games_offering(Offer.REFEREE))
def test_a_simulated_game_opens_in_the_timeline(play, opened, game):
    cards, dice, answers = opened.project.sets.named(game), Dice(2), []
    played = ruleset(game).game.start(cards, {})
    while len(answers) < 60 and (question := played.question()):
        answers.append(played.draw(dice) if question.chance else dice.choice(played.legal()))
        played.apply(answers[-1])
    play.handle(Replay(cards, {}, answers, "Game <7>"))
    assert play.page.table.session.at == 0
    press(Qt.Key.Key_End)
    assert play.page.table.game.dump() == played.dump()
    assert "Game <7>" in words(play)


@pytest.mark.parametrize("game", games_offering(Offer.REFEREE))
def test_the_tv_follows_the_game_and_nothing_on_it_plays(play, opened, game):
    session = Session.try_game(opened.project.sets.named(game), {}, seed=1)
    play.show_open_game(OpenGame(session))
    click(play, "Players' view")
    tv, table = play.page.tv, play.page.table
    for step in range(1, 9):
        assert table.act(session.hint())
        for each in tv.game_screen.findChildren(QWidget):
            if each.isVisible():
                QTest.mouseClick(each, Qt.MouseButton.LeftButton)
        QTest.keyClicks(tv.game_screen, "1wr ")
        assert session.at == step
    table.correct("set hero gold 77" if game == "crawl" else "set chest gold 77")
    assert say(table.last_events[-1].sentence(table.cards)) in words(tv)
    tv.close()
    assert not play.page.commands.tv.isChecked()


def test_trying_a_card_stores_nothing(play, opened):
    before = opened.project.path.read_bytes()
    play.handle(TryCard(opened.current.id, "monster-ghoul"))
    assert "Trying Ghoul" in words(play)
    assert "monster-ghoul" in play.page.game_screen.cards_in_play()
    play.page.table.correct("set hero hp 0")
    assert "Defeat" in words(play)
    click(play, "Play again")
    assert hero(play)["hp"] > 0
    assert opened.project.path.read_bytes() == before


def test_the_report_and_a_scenario_are_saved(qtbot, play, opened, dialogs, tmp_path, deckdelve):
    into_the_dungeon(play).correct("set hero gold 77")
    dialogs.pick(tmp_path / "rich.toml")
    pick(play, "Save as a scenario…")
    assert (
        deckdelve("scenario", tmp_path / "rich.toml", "--json").json[0]["state"]["hero"]["gold"]
        == 77
    )
    dialogs.pick(tmp_path / "report.pdf")
    with qtbot.waitSignal(opened.notified, timeout=30_000):
        pick(play, "Save the report…")
    with pypdfium2.PdfDocument(tmp_path / "report.pdf") as pdf:
        text = "".join(page.get_textpage().get_text_range() for page in pdf)
    assert "Wren the Delver" in text
    assert "[Correction]" in text


def test_the_table_and_the_tv_stay_through_a_change_of_language(qtbot, play, opened):
    position = into_the_dungeon(play).game.dump()
    click(play, "Players' view")
    play.shut_down()
    set_language("zh")
    again = play_workspace(qtbot, opened)
    assert again.page.table.game.dump() == position
    assert "探窟者雷恩" in log(again)
    assert again.page.tv.game_screen.table is again.page.table


def test_the_window_follows_another_program_and_never_overwrites_it(play, opened, dialogs):
    table = into_the_dungeon(play)
    with Project.open(opened.project.path) as other:
        theirs = open_session(other, table.session.record.id)
        play_on(theirs, 2)
    dialogs.press("Close")
    assert not table.correct("set hero gold 5")
    assert "Another program changed" in dialogs.said[0]
    opened.look_for_changes()
    assert play.page.table.game.dump() == theirs.game.dump()


def test_a_real_card_is_found_by_part_of_its_name(qtbot, play, opened):
    session = started(opened.project, "brawl", real_cards=True, players=["Ash", "Bo"])
    play.show_open_game(OpenGame(session, opened.project.campaigns.get(session.record.campaign_id)))
    line = play.page.answers.choices
    wizard = session.cards.by_id["wizard"]
    with qtbot.waitSignal(opened.notified):
        click(play.page.answers, "OK")
    QTest.keyClicks(line, wizard.name[2:].upper())
    line.completer().popup().hide()
    with qtbot.waitSignal(play.page.changed):
        QTest.keyClick(line, Qt.Key.Key_Return)
    with qtbot.waitSignal(play.page.changed):
        QTest.keyClick(line, Qt.Key.Key_Space)
    assert (session.at, session.outcome.heroes[0].id, line.currentText()) == (2, "wizard", "")
