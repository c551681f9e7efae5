"""One chapter in each engine: its floors, maps, boss, objective and rules."""

import json
from dataclasses import replace

import pytest

from cards.messages import LANGUAGES, InputError, LocalText
from cards.story import Passage, Progress
from manager.abilities.story import Told, objective_of, offered, tale_in
from manager.campaign import Camp, Playthrough, Session
from manager.campaign.camp_bot import camp_answer
from manager.engine import Dice, dump_event, load_event, settle
from manager.games import ruleset
from tests.abilities import PASSAGES, Composer
from tests.manager.campaign.stories import one_chapter

FOUR = ("map-stairs", "map-vault", "map-market", "map-gate")
DEAL = """
[passage.omen]
text = "A crow."
[passage.deal]
text = "Pay the toll?"
yes = "Pay"
no = "Refuse"
yes_sets = ["paid"]
no_sets = ["rude"]
"""


def fresh(cards, **options):
    story = cards.stories[0]
    return Playthrough.at(cards, story, Progress()).start(story.chapters[0], options)


def playing(game, lines, **options):
    session = Session.throwaway(fresh(one_chapter(game, lines), **options), Dice(3))
    while session.game.question().topic not in ("action", "throw", "choice"):
        session.act(session.game.legal()[0])
    return session


def square(session, symbol):
    rows = session.game.position()["map"]
    return next([row.index(symbol), y] for y, row in enumerate(rows) if symbol in row)


def stand_on(session, symbol):
    for monster in session.game.position()["monsters"]:
        session.correct("remove {} {}".format(*monster["at"]))
    session.correct("move hero {} {}".format(*square(session, symbol)))


def result(session):
    return session.outcome.status, session.game.prompt().text("en")


def fixed(floor, cards):
    return "maps = [" + ", ".join(f'{{ floor = {floor}, card = "{c}" }}' for c in cards) + "]"


def test_a_crawl_lays_its_fixed_floor_and_deals_the_next():
    session = playing("crawl", f"first_floor = 2\nlast_floor = 3\n{fixed(2, FOUR)}")
    assert session.game.state.layout == [(card, "front", False) for card in FOUR]
    assert session.outcome.floor == 2
    session.use_real(dice=False, cards=True)
    stand_on(session, ">")
    session.correct("set hero key 1")
    session.act("leave")
    assert (session.game.question().topic, session.outcome.floor) == ("lay", 3)
    assert len(session.game.legal()) > 4
    with pytest.raises(InputError, match="Floor 1 needs four map cards"):
        playing("crawl", fixed(1, FOUR[:1] * 4))


def test_a_crawl_is_won_the_moment_that_its_boss_is_slain():
    session = playing("crawl", 'last_floor = 1\ngoal = "slay"\nboss = "monster-mire-leech"')
    [boss] = (m for m in session.game.state.monsters if m.card.guards)
    assert boss.card.id == "monster-mire-leech"
    for words in ("set hero range 99", "set hero damage 99", "set hero skill 6"):
        session.correct(words)
    for other in [m for m in session.game.state.monsters if m is not boss]:
        session.correct("remove {} {}".format(*other.at))
    x, y = next(at for at in session.game.state.board.walking[boss.at])
    session.correct(f"move hero {x} {y}")
    session.act("attack {} {}".format(*boss.at))
    assert result(session) == ("won", "The objective is met. You win!")
    assert tale_in(session.game).slain == ("monster-mire-leech",)
    with pytest.raises(InputError, match="no boss to slay"):
        playing("crawl", 'goal = "slay"')


@pytest.mark.parametrize(("goal", "end"), [("survive", "won"), ("escape", "lost")])
def test_a_crawls_rounds_run_out(goal, end):
    lines = (
        f'last_floor = 1\ngoal = "{goal}"\nrounds = 3\nrules.wait = {str(end == "lost").lower()}'
    )
    stand_on(session := playing("crawl", lines), ">")
    session.correct("set hero key 1")
    assert ("leave" in session.game.legal()) == (goal == "escape")
    session.act("wait")
    session.act("wait")
    assert objective_of(session.game).text("en").endswith("1 round is left.")
    session.act("wait")
    assert (session.outcome.status, session.outcome.fallen) == (end, ())


def test_the_bot_leaves_its_errands_when_the_clock_is_short():
    def errands(rounds):
        session = playing("crawl", f"last_floor = 1\ngoal = 'escape'\nrounds = {rounds}")
        for monster in session.game.position()["monsters"]:
            session.correct("remove {} {}".format(*monster["at"]))
        bot, answers = ruleset("crawl").bot(Dice(1)), set()
        while session.game.question():
            answers.add(answer := bot.choose(session.game))
            session.act(answer)
        return answers & {"open", "shop"}

    assert errands(999)
    assert not errands(30)


def test_a_crawls_prize_is_brought_back_to_the_entrance():
    session = playing("crawl", 'last_floor = 1\ngoal = "fetch"\ntarget = "item-eel-knife"')
    assert square(session, ">") == session.game.position()["hero"]["at"]
    assert "leave" not in session.game.legal()
    stand_on(session, "K")
    session.act("take")
    assert "item-eel-knife" in session.game.position()["hero"]["items"]
    stand_on(session, ">")
    session.act("leave")
    assert session.outcome.status == "won"


def fight_on(session, until):
    """Each monster is beaten by a correction."""
    while session.game.question() and not until(session.game.state):
        if session.game.question().topic == "throw":
            session.correct("set monster hp 0")
        else:
            legal = session.game.legal()
            session.act("leave" if "leave" in legal else legal[0])


def at_the_boss(state):
    return state.fight and state.fight.boss


def test_a_brawl_lays_its_fixed_floor_among_dealt_ones_and_meets_its_own_boss():
    lines = (
        f'last_floor = 3\nboss = "monday"\noptions.difficulty = "nightmare"\n{fixed(2, ["drains"])}'
    )
    session = playing("brawl", lines, players=6)
    route = [card for card, _ in session.game.state.route]
    assert (route[1], len({*route})) == ("drains", 3)
    fight_on(session, at_the_boss)
    assert session.game.state.fight.monster == "monday"
    session.correct("set monster hp 0")
    assert session.outcome.status == "won"


def miss(session):
    session.correct("set chest souls 9")
    for seat in (1, 2):
        session.correct(f"set hero {seat} hp 5")
    before = session.game.state.fight.round
    while session.game.question() and session.game.state.fight.round == before:
        legal = session.game.legal()
        session.act(next((line for line in legal if " off" in line), legal[-1]))


def test_a_brawl_is_won_by_outlasting_the_boss_or_lost_to_the_clock():
    lines = 'last_floor = 1\nboss = "landlord"\ngoal = "survive"\nrounds = 2'
    fight_on(session := playing("brawl", lines, players=2), at_the_boss)
    miss(session)
    assert session.outcome.status == "playing"
    miss(session)
    assert (session.outcome.status, session.outcome.score) == ("won", 10)
    session = playing("brawl", 'last_floor = 1\ngoal = "escape"\nrounds = 2', players=2)
    miss(session)
    miss(session)
    assert (*result(session), session.outcome.fallen) == ("lost", "Time has run out.", ())


def test_a_brawls_prize_lies_in_the_last_room():
    session = playing("brawl", 'last_floor = 1\ngoal = "fetch"\ntarget = "barrel"', players=2)
    fight_on(session, at_the_boss)
    assert (session.outcome.status, session.game.state.shop) == ("won", None)
    members = Camp.after(session.game)[0].progress.party.members
    assert [each.card for member in members for each in member.gear] == ["barrel"]


@pytest.mark.parametrize(("game", "head"), [("crawl", "turn_start"), ("brawl", "fight_start")])
@pytest.mark.parametrize(("answer", "flag"), [("yes", "paid"), ("no", "rude")])
def test_rules_tell_once_offer_a_choice_and_go_by_its_flag(game, head, answer, flag):
    script = [
        f"when {head}: tell(omen), tell(omen)",
        f"when {head} if not told(deal) and offer(deal): gain(gold, 50)",
        f"when {head} if flag(rude): lose, set_flag(late), clear_flag(rude)",
    ]
    session = playing(game, f"script = {json.dumps(script)}\n{DEAL}")
    told = [e.key for entry in session.log() for e in entry.events if isinstance(e, Told)]
    assert told == ["chapter-1", "omen"]
    assert offered(session.game).key == "deal"
    assert session.game.prompt().text() == "Pay the toll?"
    assert [(line, label.text()) for line, label in session.game.menu()][:2] == [
        ("yes", "Pay"),
        ("no", "Refuse"),
    ]
    session.act(answer)
    session.undo()
    assert tale_in(session.game).flags == ()
    session.redo()
    position = session.game.position()
    rich = (position.get("hero") or position["chest"])["gold"] >= 50
    wanted = (("paid",), "playing", True) if flag == "paid" else (("late",), "lost", False)
    assert (tale_in(session.game).flags, session.outcome.status, rich) == wanted


def test_a_rule_can_ask_which_monster_it_is():
    rule = "when fight_start if facing(landlord): set_flag(met)"
    for boss, flags in (("landlord", ("met",)), ("monday", ())):
        lines = f'last_floor = 1\nboss = "{boss}"\nscript = ["{rule}"]'
        fight_on(session := playing("brawl", lines), at_the_boss)
        assert tale_in(session.game).flags == flags
    script = [f"when round_end if is(nearest, {m}): set_flag({f})" for m, f in _RATS_AND_BATS]
    session = playing("crawl", f"rules.wait = true\nscript = {json.dumps(script)}")
    stand_on(session, ">")
    x, y = session.game.state.board.walking[session.game.state.hero.at][0]
    session.correct(f"add monster-cellar-rat {x} {y}")
    session.act("wait")
    assert tale_in(session.game).flags == ("rat",)


_RATS_AND_BATS = (("monster-cellar-rat", "rat"), ("monster-soot-bat", "bat"))


@pytest.mark.parametrize("game", ["crawl", "brawl"])
@pytest.mark.parametrize("seed", range(10))
def test_random_chapters_can_be_stored_at_every_step_and_end_in_a_camp(game, seed):
    dice, goal = Dice(seed), ("finish", "survive", "fetch", "escape", "slay")[seed % 5]
    boss, prize = {"crawl": ("monster-soot-bat", "item-boat-hook"), "brawl": ("monday", "barrel")}[
        game
    ]
    lines = f'last_floor = 1\ngoal = "{goal}"\nrounds = 25\nboss = "{boss}"\ntarget = "{prize}"'
    cards = one_chapter(game, f'{lines}\nshop = ["{prize}"]\nrewards = [{{ card = "{prize}" }}]')
    story, composer = cards.stories[0], Composer(cards.lexicon.vocabulary, seed, story=True)
    script = tuple(str(composer.rule(cards.spec.story.script_holder)) for _ in range(8))
    story = story.with_chapter(replace(story.chapters[0], script=script))
    passages = tuple(Passage(key, LocalText(key), yes_sets=("wet",)) for key in PASSAGES)
    play = fresh(cards.with_story(replace(story, passages=passages)))
    for _ in range(400):
        events = settle(play, dice)
        if play.question():
            events += play.apply(dice.choice(play.legal()))
        state = json.loads(json.dumps(play.dump()))
        play = ruleset(game).game.restore(play.cards, state)
        assert play.dump() == play.clone().dump() == state
        for event in map(load_event, map(dump_event, events)):
            words = event.sentence(play.cards) or play.prompt()
            assert all(words.text(code) for code in LANGUAGES)
        if not play.question():
            break
    assert play.question() is None
    camp = Camp.after(play)[0]
    while camp.question():
        camp.apply(camp_answer(camp, dice))
    assert Camp.restore(play.cards, camp.dump()).progress == camp.progress
