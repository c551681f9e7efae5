import sqlite3
import zlib
from contextlib import closing

import pytest

from cards.games import games_offering
from cards.games.spec import Offer
from cards.messages import InputError, say
from cards.store import ChangedElsewhere, Project, StepKind
from manager.campaign import Session, latest_cards, open_session, recorded_events
from manager.engine import Dice, IllegalAction, MalformedAction
from manager.engine.agenda import Flow
from manager.engine.kernel import AgendaGame
from manager.games import ruleset
from tests.manager.campaign.playing import lose, play_on, started

both_games = pytest.mark.parametrize("game", games_offering(Offer.REFEREE))


def told(session):
    return [say(sentence) for entry in session.log() for sentence in entry.sentences()]


def in_the_dungeon(project, **choices):
    session = started(project, "crawl", **choices)
    play_on(session, 2)
    return session


@both_games
def test_a_whole_random_game_undoes_to_its_start_and_redoes_after_a_restart(project_file, game):
    with Project.open(project_file) as project, project.database.writing():
        session = started(project, game, seed=3)
        states, will = [session.game.dump()], Dice(3)
        while legal := session.game.legal():
            session.act(will.choice(legal))
            states.append(session.game.dump())
        assert len(states) > 40
        assert not session.record.under_way
        for state in reversed(states[:-1]):
            session.undo()
            assert session.game.dump() == state
        with pytest.raises(IllegalAction, match="nothing to undo"):
            session.undo()
    with Project.open(project_file) as project, project.database.writing():
        session = open_session(project, session.record.id)
        assert session.record.under_way
        for state in states[1:]:
            session.redo()
            assert session.game.dump() == state
        with pytest.raises(IllegalAction, match="nothing to redo"):
            session.redo()


@both_games
def test_undo_restores_the_dice_to_come(project, game):
    session = started(project, game)
    answers = play_on(session, 40)
    ending, log = session.game.dump(), told(session)
    session.go_to(0)
    session = open_session(project, session.record.id)
    for answer in answers:
        session.act(answer)
    assert (session.game.dump(), told(session)) == (ending, log)


@both_games
def test_undo_redo_and_the_log_run_no_rule(project, game, monkeypatch):
    session = started(project, game)
    play_on(session, 20)
    ending = session.game.dump()
    monkeypatch.delattr(AgendaGame, "apply")
    monkeypatch.delattr(Flow, "advance")
    session = open_session(project, session.record.id)
    session.undo()
    session.redo()
    assert session.game.dump() == ending
    assert len(told(session)) > 5


def test_a_new_action_takes_the_place_of_what_was_undone(project):
    session = started(project, "crawl")
    play_on(session, 40)
    session.go_to(30)
    play_on(session, 5, seed=9)
    reopened = open_session(project, session.record.id)
    assert (reopened.at, reopened.last) == (35, 35)
    assert reopened.game.dump() == session.game.dump()


@both_games
def test_a_refused_action_changes_nothing_and_keeps_redo(project, game):
    session = started(project, game)
    play_on(session, 6)
    session.undo()
    before = session.game.dump(), session.record
    for refused in (lambda: session.act("dance"), lambda: session.correct("dance")):
        with pytest.raises(MalformedAction):
            refused()
    assert (session.game.dump(), project.sessions.get(session.record.id)) == before


def test_an_action_that_cannot_be_stored_did_not_happen(project):
    session = in_the_dungeon(project)
    with project.database.writing() as database:
        pages = database.connection().exec_driver_sql("PRAGMA page_count").scalar()
        database.connection().exec_driver_sql(f"PRAGMA max_page_count = {pages}")
    states = []

    def play_until_full():
        for step in range(500):
            states.append(session.game.dump())
            session.correct(f"set hero gold {step + 1}")

    with pytest.raises(InputError, match="disk is full"):
        play_until_full()
    assert session.game.dump() == states[-1]
    assert open_session(project, session.record.id).game.dump() == states[-1]


def test_two_programs_never_overwrite_each_others_moves(project, project_file):
    mine = in_the_dungeon(project)
    with Project.open(project_file) as other:
        theirs = open_session(other, mine.record.id)
        theirs.correct("set hero gold 7")
    for change in (lambda: mine.correct("set hero gold 9"), mine.undo):
        with pytest.raises(ChangedElsewhere):
            change()
    assert open_session(project, mine.record.id).game.position()["hero"]["gold"] == 7


def test_real_dice_ask_for_each_roll_and_the_generator_takes_over_when_switched_off(project):
    session = in_the_dungeon(project)
    session.correct("set hero hp 1")
    session.use_real(dice=True, cards=False)
    session.act("drink red")
    session = open_session(project, session.record.id)
    assert session.game.legal() == [f"roll {face}" for face in range(1, 7)]
    session.act("roll 4")
    assert session.game.position()["hero"]["hp"] == 5
    session.act("drink blue")
    assert session.game.question().chance
    assert session.use_real(dice=False, cards=False)
    assert session.game.question().topic == "action"


def test_real_cards_ask_for_the_maps_and_the_monsters_but_not_for_other_rolls(project):
    session = in_the_dungeon(project, real_cards=True)
    asked = []
    while (question := session.game.question()).chance:
        asked.append(question.topic)
        session.leave_to_chance()
    assert asked[:4] == ["lay"] * 4
    assert asked[4:] == ["roll"] * len(session.game.position()["monsters"])
    session.act("drink red")
    assert not session.game.question().chance
    with pytest.raises(IllegalAction):
        session.leave_to_chance()


def test_a_correction_is_logged_counted_and_undone(project):
    session = in_the_dungeon(project)
    gold = session.game.position()["hero"]["gold"]
    session.correct("set hero gold 40")
    entry = next(session.log(session.at))
    assert entry.kind is StepKind.CORRECTION
    assert "40" in say(entry.sentences()[0])
    assert project.sessions.get(session.record.id).outcome.corrections == 1
    session.undo()
    assert (session.game.position()["hero"]["gold"], session.record.outcome.corrections) == (
        gold,
        0,
    )


def test_edits_reach_a_session_only_on_request_and_that_can_be_undone(project):
    session = in_the_dungeon(project)
    campaign = project.campaigns.get(session.record.campaign_id)
    met = list(dict.fromkeys(m["card"] for m in session.game.position()["monsters"]))
    with pytest.raises(InputError, match="already has the latest"):
        session.use_cards(latest_cards(project, campaign, None))
    cards = project.sets.named("crawl").with_edit(met[0], {"damage": 9})
    project.sets.save(cards)

    def damage():
        monsters = open_session(project, session.record.id).game.position()["monsters"]
        return next(monster["damage"] for monster in monsters if monster["card"] == met[0])

    before = damage()
    assert before != 9
    session.use_cards(latest_cards(project, campaign, None))
    assert damage() == 9
    assert told(session)[-1] == "The latest cards were brought in."
    session.undo()
    assert damage() == before


@both_games
def test_deleted_cards_that_are_in_play_stay_when_the_latest_are_brought_in(project, game):
    session = started(project, game)
    play_on(session, 15)
    position, hero = session.game.position(), session.outcome.heroes[0].id
    cards = project.sets.named(game).without_cards([hero]).with_settings({"floors": 2})
    session.use_cards(cards)
    assert session.cards.rules["floors"] == 2
    assert hero in session.cards.by_id
    assert session.game.position().keys() == position.keys()
    assert play_on(session, 5)


@both_games
def test_a_session_outlives_its_set(project, game):
    session = started(project, game)
    play_on(session, 5)
    project.sets.delete(project.sets.named(game).id)
    assert len(play_on(open_session(project, session.record.id), 5)) == 5


def test_a_timeline_leaves_no_trace_and_a_branch_goes_on_from_it(project):
    session = started(project, "crawl")
    answers = play_on(session, 50)
    stored, timeline = project.sessions.get(session.record.id), session.timeline()
    timeline.go_to(35)
    with pytest.raises(IllegalAction, match="replay"):
        timeline.act(answers[35])
    branch = timeline.branch()
    assert branch.game.dump() == timeline.game.dump()
    once = list(recorded_events(project, stored.campaign_id))
    assert once == [event for entry in session.log() for event in entry.events]
    for answer in answers[35:]:
        branch.act(answer)
    assert branch.game.dump() == session.game.dump()
    assert project.sessions.get(stored.id) == stored
    project.sessions.delete(stored.id)
    branch.go_to(0)
    assert branch.game.question().topic == "hero"


@both_games
def test_a_replay_has_a_step_for_each_choice(project, game):
    cards, dice = project.sets.named(game), Dice(5)
    played, answers, choices = ruleset(game).game.start(cards, {}), [], 0
    while len(answers) < 80 and (question := played.question()):
        answers.append(played.draw(dice) if question.chance else dice.choice(played.legal()))
        choices += not question.chance
        played.apply(answers[-1])
    replay = Session.replay(cards, {}, answers)
    assert (replay.last, replay.game.dump(), replay.stored) == (choices, played.dump(), False)
    replay.go_to(3)
    assert play_on(replay.timeline().branch(), 3)


@both_games
def test_a_hint_is_legal_and_leaves_the_dice_alone(project, game):
    cards = project.sets.named(game)
    hinted, plain = Session.try_game(cards, {}, seed=2), Session.try_game(cards, {}, seed=2)
    for _ in range(25):
        answer = hinted.hint()
        hinted.act(answer)
        plain.act(answer)
    assert hinted.game.dump() == plain.game.dump()


def test_hints_that_are_followed_bring_a_game_to_its_end(project):
    """With this seed, a bot that forgets its plan at each step dances with a bat for ever."""
    session = Session.try_game(project.sets.named("crawl").with_settings({"floors": 2}), {}, 2)
    while (hint := session.hint()) and session.at < 1000:
        assert session.hint() == hint
        session.act(hint)
    assert session.game.question() is None


def test_the_fallen_are_recorded_with_their_killer(project):
    session = started(project, "crawl")
    lose(session)
    outcome = project.sessions.get(session.record.id).outcome
    assert outcome.killed_by.id == session.game.summary().killed_by
    assert outcome.killed_by.name.text("zh") == session.cards.by_id[outcome.killed_by.id].text(
        "name", "zh"
    )
    assert [(fall.seat, fall.floor) for fall in outcome.fallen] == [(0, outcome.floor)]


@both_games
def test_steps_are_small_and_sessions_share_their_cards(project, project_file, game):
    with project.database.writing():
        steps = sum(len(play_on(started(project, game, seed), 64, seed)) for seed in (1, 2))
    with closing(sqlite3.connect(project_file)) as file:
        assert file.execute("SELECT sum(length(data)) FROM step").fetchone()[0] < 500 * steps
        assert file.execute("SELECT count(*) FROM session_cards").fetchone() == (1,)


@pytest.mark.parametrize(
    ("damage", "value"),
    [
        ("UPDATE step SET data = ?", b"not zlib"),
        ("UPDATE step SET data = ?", "text"),
        ("UPDATE step SET data = ?", zlib.compress(b"[1]")),
        ("UPDATE step SET data = ?", zlib.compress(b" " * 3_000_000)),
        ("DELETE FROM step WHERE number = ?", 1),
        ("UPDATE session_cards SET data = ?", zlib.compress(b"{")),
        ("UPDATE session SET data = ?", '{"at": 9, "last": 2}'),
        (
            "UPDATE session SET data = ?",
            '{"at": 99999999999999999999, "last": 99999999999999999999}',
        ),
    ],
    ids=range(8),
)
def test_a_damaged_session_is_refused_in_words(project, project_file, damage, value):
    session = in_the_dungeon(project)
    with closing(sqlite3.connect(project_file)) as file, file:
        file.execute(damage, (value,))
    with pytest.raises(InputError, match="damaged"):
        open_session(project, session.record.id)
