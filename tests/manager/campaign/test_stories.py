"""A story through real sessions in a real file: what carries, the camp, and the way on."""

from dataclasses import replace

import pytest

from cards.chronicle import deed_words, history
from cards.messages import LANGUAGES, InputError, LocalText
from cards.sets import with_label
from cards.story import NOTHING, Carry, Cost, Link
from manager.campaign import (
    copy_campaign,
    correct_party,
    go_on_from,
    latest_cards,
    open_session,
    playthrough,
    start_session,
)
from manager.games import ruleset
from manager.games.crawl import stats_of
from tests.manager.campaign.stories import begin, lose, set_gold, start, to_the_brink, win

both_games = pytest.mark.parametrize("game", ["crawl", "brawl"])


def answer(session, *lines):
    for line in lines:
        session.act(line)


def party(project, campaign):
    return playthrough(project, campaign).progress.party


def statuses(project, campaign):
    return [*map(playthrough(project, campaign).course.statuses.get, ("gate", "river", "hill"))]


def through_the_gate(project, campaign, *lines, **choices):
    session = start(project, campaign, **choices)
    win(session)
    answer(session, *(lines or ("reward 1", "done", "choose 1")))
    return session


def test_a_crawls_hero_carries_gear_gold_growth_and_a_lesson(project):
    campaign = begin(project, "crawl")
    session = start(project, campaign)
    set_gold(session, 14)
    session.correct("set hero red 3")
    before = session.game.position()["hero"]
    win(session)
    assert (session.outcome.camping, session.record.under_way) == (True, True)
    answer(session, "reward 2", "learn 1 1", "buy 1 1")
    assert "learn 2 1" not in session.camp.legal()
    answer(session, "done", "choose 1")
    assert not session.record.under_way
    assert statuses(project, campaign) == ["won", "open", "missed"]

    second = start(project, campaign)
    hero, price = (
        second.game.position()["hero"],
        second.cards.by_id["item-quilted-coat"].number("price"),
    )
    assert hero["card"] == before["card"]
    assert hero["items"] == [*before["items"], "item-eel-knife", "item-quilted-coat"]
    assert (hero["gold"], hero["red"]) == (14 - 3 - price, 3)
    assert hero["hp"] == hero["max_hp"] == before["max_hp"] + 2
    assert second.game.position()["floor"] == 2
    state = second.game.state
    assert stats_of(state, state.hero).armor == hero["armor"] + 2
    assert {second.cards.by_id[m.card.id].number("floor") for m in state.monsters} == {2}


def test_a_brawls_party_carries_its_heroes_their_scars_and_the_chest(project):
    campaign = begin(project, "brawl")
    session = start(project, campaign, players=["Ann", "Bo"])
    session.correct("set hero 1 hp 0")
    session.correct("set monster hp 0")
    session.act("scar 1 green")
    line = to_the_brink(session)
    set_gold(session, 14)
    session.correct(line.removeprefix("correct "))
    heroes, gold = session.game.state.heroes, session.game.state.chest.gold
    answer(session, "reward 2 2", "learn 1 2", "done", "choose 1")

    xp = party(project, campaign).supplies["xp"]
    after = start(project, campaign, players=["Bo", "Ann"]).game.state
    bo, ann = after.heroes
    assert (ann.card, bo.card) == (heroes[0].card, heroes[1].card)
    assert (ann.skills, ann.hp, ann.max_hp) == (["red", "blue"], heroes[0].max_hp, heroes[0].max_hp)
    assert [item.card for item in bo.gear] == ["frying-pan"]
    assert (after.chest.gold, after.chest.xp) == (gold - 3, xp + 2)
    assert min(after.deck) == 2


def test_players_miss_an_evening_join_and_leave(project):
    campaign = begin(project, "brawl")
    through_the_gate(project, campaign, "reward 2 2", "done", "choose 1", players=["Ann", "Bo"])
    ann, bo = party(project, campaign).members
    second = start(project, campaign, players=["Cy", "ann"])
    cards = [hero.card for hero in second.game.state.heroes]
    assert cards[1] == ann.hero
    assert cards[0] not in (ann.hero, bo.hero)
    lose(second)
    second.act("done")
    members = party(project, campaign).members
    assert (members[1], members[2].player, members[0].games) == (bo, "Cy", 2)
    correct_party(project, campaign, "standing 1 left")
    assert playthrough(project, campaign).seating(["Ann", "Bo", ""]) == [-1, 1, 2]
    with pytest.raises(InputError, match="a hero of its own"):
        start(project, campaign, players=["Bo", "Di"], members=[1, 1])
    taken_over = start(project, campaign, players=["Di"], members=[1])
    assert [item.card for item in taken_over.game.state.heroes[0].gear] == ["frying-pan"]


@both_games
def test_undo_and_redo_take_a_reward_back_and_give_it_once(project, game):
    campaign = begin(project, game)
    session = through_the_gate(project, campaign)
    done, last = playthrough(project, campaign).progress, session.at
    session.go_to(last - 3)
    assert party(project, campaign).gold == done.party.gold - 7
    assert statuses(project, campaign) == ["won", "locked", "locked"]
    with pytest.raises(InputError, match="middle of a game"):
        start(project, campaign, chapter="gate")
    session.undo()
    assert session.camp is None
    assert party(project, campaign).members == ()
    session.go_to(last)
    assert playthrough(project, campaign).progress == done
    session.go_to(last - 3)
    answer(session, "reward 2 1", "done", "choose 2")
    assert party(project, campaign).gold == done.party.gold - 7
    assert statuses(project, campaign) == ["won", "missed", "open"]


def test_a_branch_counts_in_the_place_of_its_source_and_never_beside_it(project):
    campaign = begin(project, "crawl")
    first = through_the_gate(project, campaign)
    gold = party(project, campaign).gold

    def branched(*lines):
        timeline = first.timeline()
        timeline.go_to(first.at - 3)
        answer(branch := timeline.branch(), *lines)
        return branch

    branched("reward 1", "done", "choose 1")
    assert party(project, campaign).gold == gold
    lose(second := start(project, campaign))
    second.act("done")
    further = playthrough(project, campaign).progress
    other = branched("reward 2", "done", "choose 2")
    first.undo()
    project.sessions.delete(first.record.id)
    assert playthrough(project, campaign).progress == further
    copy = copy_campaign(project, campaign, with_sessions=True)
    go_on_from(project, other.record)
    assert party(project, campaign).gold == gold - 7
    assert statuses(project, campaign) == ["won", "missed", "open"]
    assert playthrough(project, copy).progress == further


def test_a_second_game_cannot_start_from_the_same_party_and_a_replay_counts_for_nothing(project):
    campaign = begin(project, "crawl")
    first = start(project, campaign)
    with pytest.raises(InputError, match="middle of a game"):
        start(project, campaign)
    with pytest.raises(InputError, match="not open"):
        start(project, campaign, chapter="hill")
    first.set_abandoned(True)
    through_the_gate(project, campaign)
    before = playthrough(project, campaign).progress
    win(replay := start(project, campaign, chapter="gate"))
    assert replay.camp is None
    assert playthrough(project, campaign).progress == before


@both_games
def test_a_defeat_costs_what_the_story_says_and_a_scar_can_be_mended(project, game):
    campaign = begin(project, game)
    set_gold(session := start(project, campaign), 9)
    lose(session)
    assert bool(session.outcome.fallen) == (game == "crawl")
    assert session.camp.question().topic == "camp"
    assert {offer.kind for offer in session.camp.offers()} <= {
        "buy",
        "mend",
        "done",
        "drop",
        "give",
    }
    assert (party(project, campaign).gold, party(project, campaign).members[0].scars) == (
        5,
        ("limp",),
    )
    answer(session, "mend 1 1", "done")
    assert (party(project, campaign).gold, party(project, campaign).members[0].scars) == (3, ())
    for _ in range(2):
        assert statuses(project, campaign)[0] == "open"
        lose(session := start(project, campaign))
        answer(session, *session.camp.legal()[:1] and ["done"])
    found = playthrough(project, campaign).course
    assert (found.status, found.open) == ("lost", ())


def test_a_defeat_opens_its_own_chapter_and_an_ending_can_be_a_loss(project):
    campaign = begin(project, "crawl", defeats=0, mend_price=None)
    through_the_gate(project, campaign)
    lose(start(project, campaign))
    assert [chapter.id for chapter in playthrough(project, campaign).course.open] == ["cell"]
    lose(session := start(project, campaign))
    found = playthrough(project, campaign).course
    assert (found.status, found.ending.id, found.statuses["river"]) == ("lost", "rot", "lost")
    assert session.camp.prompt().text("en") == "The story is over: Forgotten"


def test_the_dead_are_gone_for_good_and_with_the_last_hero_the_story_is_lost(project):
    campaign = begin(project, "crawl", defeats=0, final_death=True, death=Cost(gold=100))
    chapter = playthrough(project, campaign).story.chapters[0]
    for left in (2, 1):
        session = start_session(project, campaign, chapter)
        assert len(session.game.legal()) == left
        while session.game.question().topic != "action":
            session.act(session.game.legal()[0])
        lose(session)
    assert party(project, campaign).gold == 0
    assert playthrough(project, campaign).course.status == "lost"


def test_a_locked_hero_is_offered_once_unlocked_and_the_old_one_keeps_their_gear(project):
    campaign = begin(project, "crawl")
    through_the_gate(project, campaign)
    chapter = playthrough(project, campaign).course.open[0]
    session = start_session(project, campaign, chapter, members=[-1])
    assert len(session.game.legal()) == 3
    session.act("hero hero-delver")
    gear = [each.card for each in party(project, campaign).members[0].gear]
    assert session.game.position()["hero"]["items"] == gear != []


@pytest.mark.parametrize("part", ["gear", "gold", "supplies", "growth", "learned", "scars"])
def test_each_thing_can_be_kept_from_carrying(project, part):
    campaign = begin(project, "crawl", carry=Carry(**{part: False}), defeat=Cost())
    through_the_gate(project, campaign, "reward 1", "learn 1 1", "done", "choose 1")
    correct_party(project, campaign, "add 1 scar limp")
    lose(session := start(project, campaign))
    answer(session, *session.camp.legal()[:1] and ["done"])
    kept = party(project, campaign)
    held = {name: getattr(kept.members[0], name, None) for name in vars(Carry())} | {
        "gold": kept.gold
    }
    assert {name for name, value in held.items() if not value} == {part, "heroes"}


def test_a_story_that_carries_nothing_deals_anew(project):
    campaign = begin(project, "crawl", carry=NOTHING)
    through_the_gate(project, campaign, "reward 1", "choose 1")
    chapter = playthrough(project, campaign).course.open[0]
    session = start_session(project, campaign, chapter)
    session.act("hero hero-delver")
    hero = session.game.position()["hero"]
    assert (hero["items"], hero["gold"]) == ([], session.cards.by_id["hero-delver"].number("gold"))


def test_the_table_corrects_the_party_and_can_undo_it(project):
    campaign = begin(project, "brawl")
    with pytest.raises(InputError, match="no party"):
        correct_party(project, campaign, "set gold 3")
    through_the_gate(project, campaign, players=["Ann"])
    before = playthrough(project, campaign).progress
    wrong = ("", "set gold -1", "set 9 max_hp 1", "set luck 1", "add 1 gear goose", "open Moon")
    for words in (*wrong, "remove 1 gear bucket", "add 1 ability flying", "add 1 skill red"):
        with pytest.raises(InputError):
            correct_party(project, campaign, words)
    assert playthrough(project, campaign).progress == before
    right = ("set gold 30", "set souls 4", "set 1 max_hp 2", "add 1 gear bucket", "player 1 Al B")
    right += ("add 1 ability Tough 3", "remove 1 skill red", "join bard Bo", "unflag wet")
    for words in (*right, "close River", "open hill"):
        session = correct_party(project, campaign, words)
    assert statuses(project, campaign) == ["won", "missed", "open"]
    assert session.outcome.corrections == next(session.log(session.at - 11)).outcome.corrections
    state = start(project, campaign, players=["Al B", "Bo"]).game.state
    first, printed = state.heroes[0], session.cards.by_id[before.party.members[0].hero]
    assert (state.chest.gold, state.chest.souls, state.heroes[1].card) == (30, 4, "bard")
    assert (first.abilities, first.skills) == (("tough(3)",), ["green", "blue"])
    assert first.max_hp == printed.number("max_hp") + 2 - 3
    with pytest.raises(InputError, match="Correct it there"):
        correct_party(project, campaign, "set gold 3")
    session.go_to(session.at - 11)
    assert playthrough(project, campaign).progress == before


def test_the_log_the_history_and_the_deeds_read_in_both_languages(project):
    campaign = begin(project, "crawl")
    session = through_the_gate(project, campaign, "reward 2", "learn 2 1", "done", "choose 1")
    log = [
        line
        for entry in open_session(project, session.record.id).log()
        for line in entry.sentences()
    ]
    assert log[0].text("zh").endswith("一道门。")
    assert any(line.text("en").endswith("It opens.") for line in log)
    found = playthrough(project, campaign)
    hero, item = (found.cards.by_id[id].name for id in ("hero-delver", "item-eel-knife"))
    [(heading, lines)] = history(found.cards, found.story, found.progress)
    assert heading.text("en") == "Won “Gate”"
    assert [line.text("en") for line in lines[-3:]] == [
        f"{hero} now has {item}.",
        f"{hero} learns Limp.",
        "The party chooses: By water",
    ]
    deeds = [deed_words(found.cards, found.story, d) for d in found.progress.party.members[0].deeds]
    assert [d.text("en") for d in deeds] == ["Won “Gate”", "Earned “Through the gate” in “Gate”"]
    assert all(len({line.text(code) for code in LANGUAGES}) == 2 for line in (*lines, *deeds))


def test_the_story_can_be_rewritten_and_cards_deleted_under_a_party(project):
    campaign = begin(project, "crawl")
    session = through_the_gate(project, campaign, "reward 2")
    cards = project.sets.named("crawl")
    gate = cards.stories[0].chapters[0]
    gate = replace(gate, shop=(), lessons=(), links=(Link("cell"),))
    cards = cards.with_story(cards.stories[0].with_chapter(gate))
    project.sets.save(cards.without_cards(["item-eel-knife"]))
    session.use_cards(latest_cards(project, campaign, gate))
    assert session.camp.question() is None
    second = start(project, campaign)
    assert second.record.chapter_id == "cell"
    assert "item-eel-knife" not in second.game.position()["hero"]["items"]
    project.sets.save(project.sets.named("crawl").without_story("story"))
    with pytest.raises(InputError, match="no longer in its set"):
        playthrough(project, campaign)
    win(second)
    assert second.camp.prompt().text("en") == "The story is over: Home"


def test_a_hero_keeps_an_ability_that_the_designer_renames(project):
    campaign = begin(project, "crawl")
    through_the_gate(project, campaign, "reward 1", "learn 1 1", "done", "choose 1")
    for old, name in (("tough", "Hardy"), ("hardy", "Stout")):
        cards = project.sets.named("crawl")
        renamed = replace(cards.lexicon.own[old], label=LocalText(name))
        project.sets.save(with_label(cards, old, renamed))
    assert start(project, campaign).game.state.hero.abilities == ("stout(2)",)


@both_games
def test_a_chapters_position_is_saved_as_a_scenario_without_the_party(project, game):
    campaign = begin(project, game)
    through_the_gate(
        project, campaign, "reward 1", "learn 1 1", "done", "choose 1", players=["Zed"]
    )
    correct_party(project, campaign, "player 1 Private")
    cards = project.sets.named(game)
    river = replace(cards.stories[0].chapter("river"), script=("when round_end: set_flag(x)",))
    project.sets.save(cards.with_story(cards.stories[0].with_chapter(river)))
    table = ruleset(game).to_scenario(start(project, campaign, players=["Al"], members=[0]).game)
    assert "tough(2)" in str(table.get("hero") or table["heroes"])
    assert "Private" not in str(table)
    assert ruleset(game).run_scenario(table)["status"] in ("playing", "fighting")


def test_newcomers_are_told_when_the_absent_hold_the_heroes(project):
    campaign = begin(project, "brawl")
    through_the_gate(project, campaign, players=[*"ABCDEF"])
    with pytest.raises(InputError, match="take over the hero of an absent player"):
        start(project, campaign, players=[*"UVWXYZ"])
