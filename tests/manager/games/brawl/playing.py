"""Brawls for tests, on a small set whose numbers no balancing will change."""

from cards.card_set import CardSet
from manager.engine import Dice, settle
from manager.games.brawl import Brawl

LINE = "A plain > merchant"
FORK = "A trap(blind) > B C\nB elemental(fire, hop) > merchant\nC treasure(3) > merchant"


def small_set(**settings):
    blank = CardSet("small", "brawl")
    cards = [
        *(("hero", f"h{n}", {}) for n in range(1, 8)),
        *(("monster", f"m{n}", {"level": n, "max_hp": 5, "quantity": 13}) for n in (1, 2, 3, 4)),
        *(("boss", f"b{n}", {"max_hp": 20}) for n in (1, 2)),
        ("merchant", "goblin", {}),
        ("weapon", "axe", {"bonus": 2, "throw": "Blind", "quantity": 10}),
        ("armor", "lid", {"quantity": 10}),
        ("potion", "soup", {"quantity": 10}),
        *(("map", f"map{n}", {"front": LINE, "back": FORK}) for n in (1, 2, 3)),
        ("condition", "eyes", {"key": "blind", "difficulty": 4}),
        ("condition", "hop", {"difficulty": 1}),
        ("die", "flame", {"key": "fire", "effects": "boost(3)"}),
    ]
    made = (blank.new_card(kind, {"name": id.title(), **own}, id) for kind, id, own in cards)
    return blank.with_cards(made).with_settings(settings)


def play(game, *answers, seed=0):
    """Gives each answer, with chance's between them. Returns the events."""
    dice = Dice(seed)
    events = settle(game, dice)
    for answer in answers:
        events += game.apply(answer) + settle(game, dice)
    return events


def first_fight(cards=None, side="front", **options):
    game = Brawl.start(cards or small_set(), {"players": 2, **options})
    play(game, "elect 1")
    while game.topic == "route":
        play(game, f"lay {game.state.maps[0]} {side}")
    play(game, *game.answers("first")[:1])
    return game


def smite(game):
    """Wins the fight with its next throw."""
    return play(game, f"throw {game.fight.dice[0]} bullseye rune")


def wander(game, dice):
    """Any verb is as likely as another, but the party rarely gives up or robs the merchant."""
    by_verb = {}
    for line in game.legal():
        by_verb.setdefault(line.split()[0], []).append(line)
    rare = ("concede", "fight", "disturb", "redraw")
    usual = [verb for verb in by_verb if verb not in rare or not dice.below(10)]
    return dice.choice(by_verb[dice.choice(usual or list(by_verb))])
