import pytest

from manager.campaign import Session, Tally, own_performances, recap, session_report
from manager.engine import Dice
from manager.games.brawl import Hit, Hurt, Missed, Smitten
from manager.games.crawl import events
from tests.manager.abilities.playing import crawl
from tests.manager.campaign import stories


def played(project, game, options, seed):
    session = Session.try_game(project.sets.named(game), options, seed)
    while hint := session.hint():
        session.act(hint)
    return session


def happened(session, kind):
    return [event for entry in session.log() for event in entry.events if isinstance(event, kind)]


def test_each_throw_counts_for_the_player_who_threw_it(project):
    session = Session.try_game(project.sets.named("brawl"), {"players": 2}, 1)
    while session.game.question().topic != "throw":
        session.act(session.hint())
    session.correct("set monster max_hp 40")
    session.correct("set monster hp 40")
    first = session.game.question().seat
    for zone in ("bullseye", "off"):
        die = session.game.legal()[0].split()[1]
        session.act(f"throw {die} {zone}")
        while session.game.question().topic != "throw":
            session.act(session.game.legal()[0])
    [hit], wounds = happened(session, Hit), happened(session, Hurt)
    thrower, other = (recap(session).players[seat].tally for seat in (first, 1 - first))
    assert (thrower.tries, thrower.hits, thrower.bullseyes) == (1, 1, 1)
    assert thrower.best.damage == thrower.damage == 40 - hit.hp
    assert other == Tally(tries=1, taken=sum(each.lost for each in wounds if each.seat != first))
    assert other.taken


def test_a_whole_brawl_adds_up_and_a_branch_counts_only_its_own(project):
    session = played(project, "brawl", {"players": 4}, 2)
    tallies = [each.tally for each in recap(session).players]
    party = sum(tallies, Tally())
    assert party.hits == len(happened(session, Hit | Smitten))
    assert party.tries - party.hits == len(happened(session, Missed))
    assert party.best.damage == max(each.best.damage for each in tallies)
    assert len({(each.hits, each.damage) for each in tallies}) == 4
    assert [each.tally for each in own_performances(session.branch())] == [Tally()] * 4


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_crawl_turns_at_its_lowest_ebb_or_where_half_was_lost_for_good(project, seed):
    cards = project.sets.named("crawl").with_settings({"floors": seed})
    session = Session.try_game(cards, {}, seed)
    shares = [1]
    while hint := session.hint():
        session.act(hint)
        hero = session.game.state.hero
        shares.append(hero.hp / hero.max_hp)
    told = recap(session)
    step = told.turning_point.step
    if told.won and min(shares) > 0.75:
        assert "Never in danger" in told.turning_point.words.text()
    elif told.won:
        assert shares[step] == min(shares)
    else:
        assert shares[step] < 0.5 <= shares[step - 1]
    assert told.players[0].tally.kills == len(happened(session, events.Slain))
    said = [getattr(block, "text", "") for block in session_report(session, None).blocks]
    assert told.turning_point.words.text() in said


def test_an_easy_win_turns_on_its_hardest_blow_with_all_that_rules_add_to_it():
    game = crawl("""
        map = ">."
        rules = {floors = 1}
        ability.aaa.rules = ["when hits: hurt(other, 3)"]
        hero = {at = [0, 0], abilities = "aaa", skill = 6, damage = 2, key = true}
        monsters = [{at = [1, 0], name = "Imp", max_hp = 5}]
    """)
    session = Session.throwaway(game, Dice(1))
    while session.game.state.monsters:
        session.act("attack 1 0")
    session.act("leave")
    told = recap(session)
    assert told.players[0].tally.best.damage == told.players[0].tally.damage == 5
    assert told.turning_point.words.text().endswith("dealt 5 to Imp.")


def test_a_chapter_that_is_lost_to_its_clock_turns_there(project):
    text = 'name = "One"\n[[chapter]]\ntitle = "Run"\nrounds = 1\nrules = { wait = true }'
    session = stories.start(project, stories.begin(project, "crawl", text))
    session.act("wait")
    assert recap(session).turning_point.words.text() == "Floor 1: Time has run out."
