"""No set can hang or crash a game: seeded games on abilities composed at random."""

import json
import os

import pytest

from cards.messages import LANGUAGES, InputError
from cards.starter import starter_set
from manager.abilities.correcting import uses
from manager.engine import Dice, dump_event, load_event
from manager.games import ruleset
from manager.games.brawl.scenarios.runner import BrawlScript
from manager.games.crawl import forecast
from manager.games.crawl.scenarios.reader import position_of
from tests.abilities import STATUSES, composed_set

FIRST, COUNT = map(int, os.environ.get("DECKDELVE_SEEDS", "0 24").split())
SEEDS = range(FIRST, FIRST + COUNT)
MOST_ANSWERS = 500
# Far more than a chain of 200 rules could ask for.
MOST_ROLLS_IN_A_ROW = 20_000


def dungeon(seed):
    """The starter, with terrain on its floors, a boss on each, and a minion."""
    cards, dice = starter_set("crawl"), Dice(seed)
    barriers = zip("TUV", ("none", "gap", "solid"), strict=True)
    cards = cards.with_cards(
        [
            *(
                cards.new_card(
                    "terrain", {"name": s, "symbol": s, "barrier": b, "cost": seed % 3}, s
                )
                for s, b in barriers
            ),
            cards.new_card("minion", {"name": "Mite"}, "mite"),
            *(
                cards.new_card("boss", {"name": what, "floor": floor, "guards": what}, what)
                for floor, what in enumerate(("key", "exit", "nothing"), 1)
            ),
        ]
    )

    def strewn(text):
        return "".join(dice.choice("." * 30 + "TTTUV") if s == "." else s for s in text)

    maps = cards.of_kind("map")
    cards = cards.with_cards(
        cards.edited(m, {s: strewn(m.text(s)) for s in ("front", "back")}) for m in maps
    )
    cards = cards.with_cards(cards.edited(c, {"max_hp": 40}) for c in cards.of_kind("hero"))
    return cards.with_settings({"lasting_wounds": seed % 2, "ask_on_ties": seed % 5 == 0})


def positions(name, seed):
    """Each position of a game in which the bot and a random player take turns, with its answer."""
    base = dungeon(seed) if name == "crawl" else None
    cards = composed_set(name, seed, base=base, share=0.5, wild=seed % 3 == 0)
    rules, dice, whim = ruleset(name), Dice(seed), Dice(seed).stream("whim")
    options = {
        "players": 1 + seed % 4,
        "difficulty": "novice",
        "throws": "model",
        "skills": [8] * 4,
    }
    game, bot, answers, rolls = rules.game.start(cards, options), rules.bot(whim), 0, 0
    while (question := game.question()) and answers < MOST_ANSWERS:
        if question.chance:
            answer, rolls = game.draw(dice), rolls + 1
            assert rolls < MOST_ROLLS_IN_A_ROW, "the players are never asked again"
        else:
            answer, rolls = bot.choose(game), 0
            assert game.refusal(answer) is None, answer
            legal = game.legal()
            assert len(set(legal)) == len(legal) > 0
            answer = answer if whim.below(5) else whim.choice(legal)
        answers += rolls < 20
        yield game, answer


every_game = pytest.mark.parametrize("name", ["crawl", "brawl"])
every_seed = pytest.mark.parametrize("seed", SEEDS)


@every_game
@every_seed
def test_it_goes_on_reads_well_and_can_be_stored_at_any_moment(name, seed):
    for number, (game, answer) in enumerate(positions(name, seed)):
        if not (number % 7 == 0 or (game.step.frame and number < MOST_ANSWERS)):
            game.apply(answer)
            continue
        stored = json.loads(json.dumps(game.dump()))
        twin = type(game).restore(game.cards, stored)
        said = [
            game.prompt(),
            game.label(answer),
            *(s for s in game.sketch() if not isinstance(s, str)),
        ]
        events = game.apply(answer)
        assert (twin.apply(answer), twin.dump()) == (events, game.dump())
        assert [load_event(json.loads(json.dumps(dump_event(e)))) for e in events] == events
        said += filter(None, (event.sentence(game.cards) for event in events))
        assert all(words.text(language) for words in said for language in LANGUAGES)
    assert type(game).restore(game.cards, game.dump()).position() == game.position()


@every_game
@every_seed
def test_corrections_and_newer_cards_leave_a_game_that_can_go_on(name, seed):
    whim, newer = Dice(seed).stream("table"), None
    for number, (game, answer) in enumerate(positions(name, seed)):
        if number < MOST_ANSWERS and (number % 23 == 0 or (game.step.frame and whim.below(4) == 0)):
            newer = newer or composed_set(name, seed + 1, base=game.cards, share=0.1)
            for twin in (corrected(game.clone(), whim), game.with_cards(newer)):
                twin = type(game).restore(twin.cards, twin.dump())
                for _ in range(12):
                    if twin.question():
                        twin.apply(whim.choice(twin.legal()))
        game.apply(answer)


def corrected(game, whim):
    status = whim.choice(STATUSES)
    if game.cards.game == "brawl":
        lines = ["set monster hp 0", "set hero 1 hp 0", "set thrower 2", "set hero 1 red off"]
        lines += [f"set monster tokens {status} 1", f"set hero 1 tokens {status} 0"]
        lines += [f"set hero 1 uses {id} 0" for id in uses(game, 1)]
        lines += [f"take 1 {item.card}" for item in game.state.heroes[0].gear]
    else:
        lines = ["set hero magic 0", f"set hero tokens {status} 1", f"set hero tokens {status} 0"]
        lines += [f"remove {x} {y}" for x, y in sorted(game.state.occupied())]
        lines += [f"take {item}" for item in game.state.hero.items]
    before = game.dump()
    try:
        game.correct(whim.choice(lines))
    except InputError:
        assert game.dump() == before
    return game


def crawl_view(game):
    shown = game.position()
    for piece in (shown["hero"], *shown["monsters"]):
        del piece["card"]
        for key in ("name", "habits"):
            piece.pop(key, None)
    return [shown[key] for key in ("status", "asking", "floor", "hero", "monsters", "squares")]


def brawl_view(game):
    shown = game.position()
    heroes = [
        [h[key] for key in ("hp", "max_hp", "skills", "statuses", "uses")] for h in shown["heroes"]
    ]
    fight = shown["fight"] and [shown["fight"][key] for key in ("hp", "damage", "dice", "statuses")]
    return heroes, fight, shown["chest"]


@every_game
@every_seed
def test_a_position_saved_as_a_scenario_plays_on_alike(name, seed):
    for number, (game, answer) in enumerate(positions(name, seed)):
        verb = answer.split()[0]
        scripted = verb in ("roll", "move", "attack", "use", "skill", "pass", "yes", "no", "heal")
        if (
            scripted
            and number < 300
            and (number % 29 == 0 or (game.step.frame and number % 5 == 0))
        ):
            table = ruleset(name).to_scenario(game)
            twin, view = (
                (position_of(table), crawl_view)
                if name == "crawl"
                else (BrawlScript(table).game, brawl_view)
            )
            assert view(twin) == view(game)
            events = game.apply(answer)
            twin.apply(answer)
            # A scenario holds only its own floor's table.
            if not any(
                getattr(event, "ability", "") and event.tag == "crawl.spawned" for event in events
            ):
                assert view(twin) == view(game), answer
        else:
            game.apply(answer)


@every_seed
def test_a_monsters_plan_is_what_it_then_does(seed):
    for number, (game, answer) in enumerate(positions("crawl", seed)):
        if game.step.name == "action" and number % 5 == 0:
            before = game.dump()
            plans = forecast.plans(game.state)
            forecast.attacks_on(game.state, game.state.hero.at)
            assert all(line.text() for plan in plans for line in plan.sentences(game.cards))
            assert game.dump() == before
            twin = game.clone()
            went = {}
            if (
                not any(plan.unsure or plan.choices for plan in plans)
                and not twin.state.turn.going_on
            ):
                # As an action of the hero's leaves it.
                twin.state.rounds, twin.state.turn.fell = twin.state.rounds + 1, False
                twin.state.agenda.append(game.step._replace(name="action_done"))
                twin.flow.advance(twin.state)
                for event in twin.state.events[len(game.state.events) :]:
                    if event.tag == "crawl.went" and event.to != event.start:
                        went.setdefault(event.monster, []).append(event.to)
                assert all(plan.steps == went.get(plan.monster.number, []) for plan in plans)
        game.apply(answer)
