from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cards.starter import starter_set
from manager.balance import Experiment, knobs
from manager.balance.knobs import turned
from manager.engine import Dice, RandomBot, Status, settle
from manager.games import ruleset
from tests.manager.balance.sets import small_crawl

GAMES = ["crawl", "brawl"]


@pytest.mark.parametrize("name", GAMES)
@settings(max_examples=12)
@given(seed=st.integers(0, 10**6))
def test_a_hint_is_legal_in_any_position_of_any_set_and_changes_nothing(name, seed):
    dice, cards, rules = Dice(seed), starter_set(name), ruleset(name)
    numbers = [knob for knob in knobs(Experiment(cards)) if knob.card]
    picked = (dice.choice(numbers) for _ in range(25))
    cards = turned(cards, {k: min(k.high, max(k.low, dice.below(9))) for k in picked})
    switches = [key for key, value in cards.rules.items() if isinstance(value, bool)]
    cards = cards.with_settings({key: dice.below(2) for key in switches})
    game = rules.game.start(cards, {"players": 1 + dice.below(6), "throws": "model"})
    for step in range(250):
        settle(game, dice)
        if not game.question():
            break
        before = game.dump() if step % 25 == 0 else None
        hint = rules.bot(dice).choose(game)
        assert before in (None, before and game.dump())
        game.apply(hint if dice.below(5) else RandomBot(dice).choose(game))


@pytest.mark.parametrize("name", GAMES)
def test_names_make_no_difference(name):
    cards = starter_set(name)
    renamed = cards.with_cards(
        replace(card, fields={**card.fields, "name": f"Card {n}", "name@zh": f"卡{n}"})
        for n, card in enumerate(cards.cards)
    )
    for number in (1, 2):
        usual, other = Experiment(cards).play(number), Experiment(renamed).play(number)
        assert (usual.summary, usual.ledger.track) == (other.summary, other.ledger.track)


@pytest.mark.parametrize("name", GAMES)
def test_following_every_hint_ends_the_game(name):
    rules, dice = ruleset(name), Dice(3)
    game = rules.game.start(starter_set(name), {})
    for _ in range(1500):
        settle(game, dice)
        if game.question():
            game.apply(rules.bot(dice).choose(game))
    assert game.summary().status is not Status.PLAYING


def test_a_bot_does_not_draw_on_the_games_dice():
    def deal(bot):
        answers = Experiment(small_crawl(), bot=bot).record(1).answers
        return [line for line in answers if line.startswith(("lay", "roll"))][:7]

    assert deal("default") == deal("random")


@pytest.mark.parametrize(
    ("name", "verbs"),
    [
        ("crawl", "move attack fireball heal drink open shop buy take leave"),
        ("brawl", "aim skill decline drink cast soul sacrifice buy rest swap scar go"),
    ],
)
def test_the_default_bot_uses_the_whole_game(name, verbs):
    experiment = Experiment(starter_set(name), {"difficulty": "expert"})
    used = {line.split()[0] for number in range(1, 9) for line in experiment.record(number).answers}
    assert used >= set(verbs.split())


def test_the_brawl_bot_sets_aside_a_weapon_that_is_not_worth_its_condition():
    def first_throw(bonus):
        cards = starter_set("brawl").with_edit("left-handed-dagger", {"bonus": bonus})
        rules, dice = ruleset("brawl"), Dice(1)
        game, bot = rules.game.start(cards, {}), rules.bot(dice)
        while settle(game, dice) is not None and game.question().topic != "throw":
            game.apply(bot.choose(game))
        game.fight.hp = 20
        game.thrower.gear.append(game.new_item("left-handed-dagger"))
        return bot.choose(game).split()[2:]

    assert (first_throw(0), first_throw(9)) == ([], ["weapon"])
