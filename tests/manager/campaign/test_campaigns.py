import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from cards.abilities import Definition
from cards.campaign import Chapter
from cards.card_set import CardSet
from cards.document import Heading, Paragraph, Table
from cards.games import games_offering
from cards.games.spec import Offer
from cards.messages import InputError, LocalText, set_language
from cards.store import ChangedElsewhere, Fall, Named, Outcome, SessionRecord
from manager.campaign import (
    Totals,
    copy_campaign,
    fallen_heroes,
    new_campaign,
    next_chapter,
    open_session,
    quick_games,
    reminders,
    results_chart,
    save_scenario,
    session_report,
    start_session,
    totals,
    under_way,
    unlocked,
)
from tests.manager.campaign.playing import play_on, started, win


def starter(project, game):
    return next(campaign for campaign in project.campaigns.all() if campaign.game == game)


@pytest.mark.parametrize("game", games_offering(Offer.REFEREE))
def test_each_starter_chapter_is_bilingual_and_can_be_played(project, game):
    campaign, cards = starter(project, game), project.sets.named(game)
    assert len(campaign.chapters) == 3
    for chapter in campaign.chapters:
        texts = (campaign.name, chapter.title, chapter.story, chapter.ending)
        assert all(text.main and text.text("zh") != text.main for text in texts)
        assert set(chapter.left_out) <= cards.by_id.keys()
        session = start_session(project, replace(campaign, chapters=(chapter,)), chapter, seed=1)
        assert len(play_on(session, 12)) == 12


def test_winning_a_chapter_unlocks_the_next_and_undoing_the_win_locks_it(project):
    campaign = starter(project, "crawl")
    first, second, _ = campaign.chapters
    with pytest.raises(InputError, match="Win the chapter before “The Well Runs Hot”"):
        start_session(project, campaign, second)
    session = start_session(project, campaign, first, seed=1)
    assert session.game.legal() == ["hero Wren the Delver"]
    win(session)
    records = project.sessions.of(campaign.id)
    assert session.outcome.floor == 1
    assert unlocked(campaign, records) == [first, second]
    assert next_chapter(campaign, records) == second
    session.undo()
    assert unlocked(campaign, project.sessions.of(campaign.id)) == [first]


def test_a_chapters_rules_stand_over_the_campaigns_and_those_over_the_sets(project):
    cards = project.sets.named("crawl").with_settings({"floors": 2, "monster_dice": 3, "wait": 1})
    project.sets.save(cards)
    chapter = Chapter(LocalText("One"), rules={"floors": 1})
    campaign = new_campaign(cards, LocalText("Ours"))
    campaign = replace(campaign, rules={"floors": 3, "monster_dice": 4}, chapters=(chapter,))
    rules = start_session(project, campaign, chapter).cards.rules
    assert (rules["floors"], rules["monster_dice"], rules["wait"]) == (1, 4, True)


def test_a_game_that_cannot_start_leaves_no_campaign_behind(project):
    before = project.campaigns.all()
    blank = CardSet("blank", "crawl")
    project.sets.save(blank)
    with pytest.raises(InputError):
        start_session(project, quick_games(project, blank))
    project.sets.save(notes := CardSet("notes"))
    with pytest.raises(InputError, match="no cards to play with"):
        start_session(project, quick_games(project, notes))
    assert project.campaigns.all() == before


def test_the_session_under_way_is_the_unfinished_one_played_last(project):
    older, newer = started(project, "crawl"), started(project, "crawl")
    campaign = older.record.campaign_id
    assert under_way(project.sessions.of(campaign)).id == newer.record.id
    play_on(older, 1)
    assert under_way(project.sessions.of(campaign)).id == older.record.id
    for session in (older, newer):
        session.set_abandoned(True)
    assert under_way(project.sessions.of(campaign)) is None


def test_a_set_has_one_campaign_of_a_name_in_any_language(project):
    cards = project.sets.named("crawl")
    for name, fault in (("歪壶酒馆的地窖", "already has"), (" ", "needs a name")):
        with pytest.raises(InputError, match=fault):
            project.campaigns.add(new_campaign(cards, LocalText(name)))
    assert project.campaigns.find(cards.id, "歪壶酒馆的地窖") == starter(project, "crawl")


def test_edits_to_different_parts_merge_and_to_the_same_part_are_refused(project):
    campaign = starter(project, "crawl")
    project.campaigns.update(campaign, replace(campaign, notes="theirs"))
    merged = project.campaigns.update(campaign, replace(campaign, players=("Ash",)))
    assert (merged.notes, merged.players) == ("theirs", ("Ash",))
    with pytest.raises(ChangedElsewhere):
        project.campaigns.update(campaign, replace(campaign, notes="mine"))


def test_a_copy_stands_alone_and_deleting_frees_all_that_it_held(project, project_file):
    session = started(project, "crawl")
    play_on(session, 40)
    session.undo()
    campaign = project.campaigns.get(session.record.campaign_id)
    bare = copy_campaign(project, campaign, with_sessions=False)
    full = copy_campaign(project, campaign, with_sessions=True)
    assert (bare.name.main, full.name.main) == ("Tuesdays (2)", "Tuesdays (3)")
    assert project.sessions.of(bare.id) == []
    project.campaigns.delete(campaign.id)
    copied = open_session(project, project.sessions.of(full.id)[0].id)
    assert (copied.game.dump(), copied.last) == (session.game.dump(), 40)
    project.campaigns.delete(full.id)
    with closing(sqlite3.connect(project_file)) as file:
        for table in ("session", "step", "session_cards"):
            assert file.execute(f"SELECT count(*) FROM {table}").fetchone() == (0,)


def test_totals_the_chart_and_the_hall_count_finished_games():
    knight, bard, goose = (Named(name, LocalText(name)) for name in ("Knight", "Bard", "Goose"))
    party = (knight, bard)
    records = [
        SessionRecord(
            players=("Ash", "Bo"), outcome=Outcome("won", 3, 10, party, (Fall(1, 2, goose),))
        ),
        SessionRecord(players=("Bo", "Ash"), outcome=Outcome("lost", 1, 0, party, (Fall(0, 1),))),
        SessionRecord(players=("Ash",), outcome=Outcome("playing", 4, 50, party)),
        SessionRecord(outcome=Outcome("playing", 2, 5, party), abandoned=True),
    ]
    assert totals(["Cy", "Ash"], records) == [
        Totals("Cy", 0, 0, 0, 0, 0),
        Totals("Ash", games=2, wins=1, deaths=0, score=10, best_floor=3),
        Totals("Bo", games=2, wins=1, deaths=2, score=10, best_floor=3),
        Totals("", games=1, wins=0, deaths=0, score=5, best_floor=2),
    ]
    assert [(f.hero, f.player, f.epitaph().text()) for f in fallen_heroes(records)] == [
        (knight, "Bo", "Fell on floor 1"),
        (bard, "Bo", "Fell to Goose on floor 2"),
    ]
    chart = results_chart(records)
    assert chart.labels == ("1", "2", "4")
    assert {series.name: series.values for series in chart.series} == {
        "Won": (3, 0, 0),
        "Lost": (0, 1, 0),
        "Given up": (0, 0, 2),
    }
    assert results_chart(records[2:3]) is None


def test_the_report_tells_the_story_and_marks_corrections(project):
    campaign = starter(project, "crawl")
    session = start_session(project, campaign, campaign.chapters[0], players=["Ash"], seed=1)
    win(session)
    report = session_report(session, campaign)
    tables = [block for block in report.blocks if isinstance(block, Table)]
    count = session.outcome.corrections
    assert report.title == "The Cellar of the Crooked Kettle"
    assert Paragraph(campaign.chapters[0].ending.main) in report.blocks
    assert tables[0].rows[0][:2] == ("Wren the Delver (Ash)", "Won")
    assert ("Waiting", "On") in tables[1].rows
    assert Paragraph(f"The table overruled the game {count} times.") in report.blocks
    assert sum(row[1].startswith("[Correction]") for row in tables[-1].rows) == count
    set_language("zh")
    assert Heading("再搬一桶") in session_report(session, campaign).blocks


def test_a_position_saves_as_a_scenario_that_runs(project, tmp_path, deckdelve):
    session = started(project, "crawl")
    play_on(session, 30)
    save_scenario(session, tmp_path / "ambush.toml")
    [ran] = deckdelve("scenario", tmp_path / "ambush.toml", "--json").json
    assert ran["name"] == "ambush"
    assert ran["state"]["hero"]["at"] == session.game.position()["hero"]["at"]


def test_only_keywords_in_play_are_reminded_of(project):
    cursed, smelly = (
        Definition(n, LocalText(n), "", LocalText("Ugh.")) for n in ("cursed", "smelly")
    )
    cards = replace(project.sets.named("crawl"), definitions=(cursed, smelly))
    cards = cards.with_edit("monster-ghoul", {"habits": "swift, cursed"})
    cards = cards.with_edit("monster-soot-bat", {"habits": "smelly"})
    in_play = ["monster-ghoul", "hero-delver", "monster-ghoul"]
    assert reminders(cards, in_play) == [(cursed, [cards.by_id["monster-ghoul"]])]
