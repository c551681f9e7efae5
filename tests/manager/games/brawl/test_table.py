"""Corrections, edited cards, checks and trials."""

import pytest

from cards.card_set import CardSet
from cards.messages import InputError
from cards.model import Severity
from cards.starter import starter_set
from manager.engine import Dice, Status
from manager.games.brawl import RULESET, Brawl, conditions
from tests.manager.games.brawl.playing import first_fight, play, small_set, smite


@pytest.mark.parametrize(
    ("words", "look", "expected"),
    [
        ("set hero 2 hp 4", lambda game: game.state.heroes[1].hp, 4),
        ("set hero 2 max_hp 5", lambda game: game.state.heroes[1].hp, 5),
        ("set hero 1 aim 7.5", lambda game: game.thrower.aim, 7.5),
        ("set hero 1 green off", lambda game: game.thrower.skills, ["red", "blue"]),
        ("set hero 1 hp 0", lambda game: game.fight.thrower, 1),
        ("set monster damage 6", lambda game: game.fight.damage, 6),
        ("set monster hp 0", lambda game: game.topic, "door"),
        ("set chest souls 12", lambda game: game.state.chest.souls, 12),
        ("set thrower 2", lambda game: game.fight.thrower, 1),
        ("set captain 2", lambda game: game.state.captain, 1),
        ("give 1 soup", lambda game: game.answers("drink"), ["drink 1 soup"]),
        ("add die soul", lambda game: game.fight.dice, ["red", "green", "blue", "soul"]),
        ("remove die red", lambda game: game.fight.dice, ["green", "blue"]),
    ],
)
def test_a_correction_is_logged_and_the_rules_carry_on(words, look, expected):
    game = first_fight()
    events = game.correct(words)
    assert look(game) == expected
    assert str(events[0].sentence(game.cards)).startswith("The table ")


def test_corrections_to_gear_and_to_the_dead():
    game = first_fight()
    for words in ("give 1 lid", "set hero 1 durability lid 7", "give 1 axe", "give 1 axe"):
        game.correct(words)
    assert (game.topic, game.position()["heroes"][0]["durability"]) == ("slot", 7)
    for words in ("take 1 axe", "set hero 2 max_hp 2", "set hero 2 hp 0", "set monster hp 0"):
        game.correct(words)
    assert game.living() == [0]
    game.correct("set hero 2 max_hp 6")
    assert game.conscious() == [0, 1]


@pytest.mark.parametrize(
    "words",
    [
        *("", "set", "set hero 3 hp 1", "set hero 1 hp 10", "set hero 1 hp x", "set hero 1 luck 1"),
        *("set monster hp 6", "set monster boss 1", "set chest gold -1", "take 1 axe", "give 1 m1"),
        *("add die red", "remove die soul", "set hero 1 durability lid 1"),
    ],
)
def test_a_refused_correction_changes_nothing(words):
    game = first_fight()
    before = game.dump()
    with pytest.raises(InputError):
        game.correct(words)
    assert game.dump() == before


def test_a_game_takes_edited_cards_unless_one_in_play_is_gone():
    game = first_fight(side="back")
    smite(game)
    cards = game.cards
    edited = game.with_cards(cards.with_edit("m1", {"max_hp": 11}).without_cards(["axe"]))
    play(edited, "go C")
    assert edited.fight.hp == 11
    floor = game.state.route[0][0]
    for broken, said in (
        (cards.without_cards([floor]), floor),
        (cards.without_cards(["b1", "b2"]), "Bosses: Standard needs 1"),
        (cards.with_edit(floor, {"back": "A > merchant"}), "lost a room"),
        (cards.with_edit(floor, {"back": "A > B C; B; C > merchant"}), "leads nowhere"),
    ):
        with pytest.raises(InputError, match=said):
            game.with_cards(broken)


@pytest.mark.parametrize(
    "damage",
    [
        {"version": 0},
        {"heroes": []},
        {"opener": 5},
        {"fight": None},
        {"agenda": [["magic"]]},
        {"version": 1, "asked": "magic", "seat": 0},
        {"version": 1},
        {"agenda": []},
        {"agenda": [["throw"], ["next"]]},
    ],
)
def test_a_damaged_state_is_refused(damage):
    game = first_fight()
    with pytest.raises(InputError, match="damaged"):
        Brawl.restore(game.cards, game.dump() | damage)


def test_ids_with_spaces_can_be_played():
    cards = small_set()
    game = first_fight(cards.with_cards([cards.new_card("potion", {}, "hot soup")]))
    game.correct("give 1 hot_soup")
    game.apply(*game.answers("drink"))
    assert game.thrower.gear == []


def test_the_starter_set_is_sound_and_complete():
    cards = starter_set("brawl")
    assert RULESET.check(cards) == []
    counts = {kind.name: len(cards.of_kind(kind.name)) for kind in cards.spec.kinds}
    levels = [card.number("level") for card in cards.of_kind("monster")]
    assert [counts[k] for k in ("hero", "boss", "spell", "map", "condition")] == [9, 4, 8, 4, 16]
    assert counts["weapon"] + counts["armor"] + counts["potion"] == 45
    assert min(map(levels.count, (1, 2, 3))) >= 6
    assert levels.count(4) >= 16
    for card in cards.cards:
        texts = [f.name for f in cards.fields(card.kind) if f.translatable and card.text(f.name)]
        assert all(f"{name}@zh" in card.fields for name in texts), card.id


def test_a_blank_set_is_told_what_it_needs():
    findings = RULESET.check(CardSet("blank", "brawl"))
    needed = {finding.kind for finding in findings if finding.severity == Severity.ERROR}
    assert needed == {"hero", "monster", "boss", "map"}


@pytest.mark.parametrize(
    ("card", "edit", "code", "severity"),
    [
        ("m4", {"quantity": 12}, "too-few-monster", "warning"),
        ("m1", {"quantity": 0}, "too-few-monster", "error"),
        ("map1", {"front": "A > B; B > A merchant"}, "map-route", "error"),
        ("map1", {"front": "A > merchant; B > merchant"}, "map-route", "error"),
        ("map1", {"front": "A elemental(mud) > merchant"}, "unknown-die", "warning"),
        ("axe", {"throw": "juggling"}, "unknown-condition", "warning"),
        ("hop", {"key": "blind"}, "same-key", "warning"),
        ("b1", {"abilities": "ban(red), ban(green), ban(blue)"}, "no-dice", "warning"),
        ("goblin", {"quantity": 0}, "no-merchant", "warning"),
    ],
)
def test_check_finds(card, edit, code, severity):
    findings = RULESET.check(small_set().with_edit(card, edit))
    assert {(finding.code, finding.severity) for finding in findings} == {(code, severity)}


IN_PLAY = {
    "hero": lambda game: [hero.card for hero in game.state.heroes],
    "map": lambda game: game.state.maps,
    "spell": lambda game: [
        s for s, c in game.catalog.spells.items() if c.cost <= game.state.chest.xp
    ],
    "condition": conditions,
    "die": lambda game: [game.fight.special],
    "merchant": lambda game: play(game, "fight") and [game.fight.monster],
    **dict.fromkeys(("monster", "boss"), lambda game: [game.fight.monster]),
    **dict.fromkeys(
        ("weapon", "armor", "potion"), lambda game: [i.card for i in game.thrower.gear]
    ),
}


@pytest.mark.parametrize("kind", IN_PLAY)
def test_a_sets_first_card_can_be_tried(kind):
    blank = CardSet("blank", "brawl")
    cards = blank.with_cards([blank.new_card(kind, {"quantity": 0}, "mine")])
    game = RULESET.try_card(cards, "mine", Dice(3))
    assert game.summary().status == Status.PLAYING
    assert "mine" in IN_PLAY[kind](game)


def test_a_terminal_is_given_forms_instead_of_every_throw_and_purchase():
    game = first_fight(small_set().without_cards(["lid", "soup"]))
    assert [answer.split()[:2] for answer, _ in game.menu()] == [
        *(["aim", die] for die in ("red", "green", "blue")),
        ["throw", "DIE"],
    ]
    smite(game)
    play(game, "go merchant")
    assert [(a, str(label)) for a, label in game.menu() if "buy" in a] == [
        ("buy axe SEAT", "Axe: 2 gold")
    ]
