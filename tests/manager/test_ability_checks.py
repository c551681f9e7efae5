"""What `check` says of a set's own rules, and that it says nothing of sound ones."""

import tomllib
from dataclasses import replace

import pytest

from cards.abilities import Definition, read_definitions, shipped
from cards.messages import LANGUAGES, LocalText
from cards.model import Abilities, Ability, MemoryAssets, Severity, Whole
from cards.sets import with_definitions
from cards.starter import starter_set
from manager.check import Checker
from tests.abilities import composed_set

RAT, HERO = "monster-cellar-rat", "hero-delver"
MINE = "definition:mine"


def findings(cards):
    found = [problem.finding for problem in Checker(MemoryAssets()).playability(cards)]
    assert all(len({f.message.text(code) for code in LANGUAGES}) == 2 for f in found)
    return found


def told(cards):
    return {(finding.code, finding.card_id or finding.field) for finding in findings(cards)}


def defining(*rules, more="", game="crawl"):
    """The starter, with the ability `mine`."""
    cards = starter_set(game)
    document = tomllib.loads(f"ability.mine.rules = {[*rules]}\n{more}")
    return with_definitions(cards, read_definitions(cards.lexicon.vocabulary, document))


def adding(cards, kind, name, **values):
    return cards.with_cards([cards.new_card(kind, {"name": name, **values}, name)])


@pytest.mark.parametrize("game", ["crawl", "brawl"])
def test_the_starter_is_clean_and_so_are_the_shipped_definitions(game):
    cards = starter_set(game)
    assert told(cards) == set()
    for name in ("built_in", "library"):
        # The monsters that a library entry summons are the designer's to make.
        found = told(with_definitions(cards, shipped(cards.lexicon.vocabulary, name)))
        assert {
            each for each in found if each[0] not in ("missing-monster", "missing-terrain")
        } == set()


@pytest.mark.parametrize("game", ["crawl", "brawl"])
def test_no_library_ability_is_idle_on_a_card_that_it_is_meant_for(game):
    cards = starter_set(game)
    cards = with_definitions(cards, shipped(cards.lexicon.vocabulary, "library"))
    lexicon, added = cards.lexicon, []
    lists = {
        field.type.holder: (kind.name, field.name)
        for kind in reversed(cards.spec.kinds)
        for field in kind.own_fields
        if isinstance(field.type, Abilities)
    }
    for definition in (each for each in lexicon.own.values() if not each.is_status):
        kind, field = lists[lexicon.holders(definition)[0]]
        takes = lexicon.argument(definition)
        given = takes and (2 if isinstance(takes, Whole) else takes.blank or "blind")
        added.append(cards.new_card(kind, {field: str(Ability(definition.name, given))}))
    codes = {finding.code for finding in findings(cards.with_cards(added))}
    assert len(added) >= 15
    assert not codes & {"idle-rule", "idle-word", "lacking-stat", "impossible-test", "bad-value"}


@pytest.mark.parametrize("game", ["crawl", "brawl"])
def test_any_composed_set_can_be_checked(game):
    codes = {f.code for seed in range(12) for f in findings(composed_set(game, seed, wild=True))}
    assert codes >= {"idle-rule", "idle-word", "impossible-test", "lacking-stat"}
    tame = {f.code for seed in range(12) for f in findings(composed_set(game, seed))}
    assert not tame & {"idle-word", "wrong-rule", "missing-status", "missing-ability"}


def test_a_stored_wrong_rule_is_an_error(deckdelve, project):
    wrong = Definition("mine", LocalText("Mine"), rules=("when hits: explode",))
    project.sets.save(replace(project.sets.named("crawl"), definitions=(wrong,)))
    ran = deckdelve("check", project.path, "--set", "crawl", "--json")
    [found] = ran.json
    assert (ran.status, found["severity"], found["code"]) == (1, "error", "wrong-rule")
    assert (found["card_id"], found["field"]) == (None, MINE)
    assert found["message"].startswith("Mine: Rule 1: At “explode”")


@pytest.mark.parametrize(
    ("rule", "code"),
    [
        ("when turn_end: hurt(other, 1)", "idle-word"),
        ("action: hurt(other, 1)", "idle-word"),
        ("action(2): hurt(other, 1)", None),
        ("when misses: heal(self, lost)", "idle-word"),
        ("when hits: heal(self, power)", "idle-word"),
        ("when dies: discard", "idle-rule"),
        ("when hits limit 0 a floor: heal(self, 1)", "idle-rule"),
        ("when hits if roll > 6: nothing", "impossible-test"),
        ("when hits if roll + roll >= 12: nothing", None),
        ("when hits if roll + roll > 12: nothing", "impossible-test"),
        ("when hits if roll < 2 and roll > 5: nothing", None),
        ("when hits if roll - roll > 4: nothing", None),
        ("when hits if 1 = 2: nothing", "impossible-test"),
        ("when hits if hp(self) != hp(self): nothing", "impossible-test"),
        ("when hits if hp(self) < 0: nothing", "impossible-test"),
        ("when hits if hp(self) < 2 and hp(self) > 4: nothing", "impossible-test"),
        ("when hits if 2 > hp(self) and hp(self) > 4: nothing", "impossible-test"),
        ("when hits if hp(self) < 2 and hp(other) > 4: nothing", None),
        ("when hits if half(-3) < 0: nothing", None),
        ("when hits if sees(hero) and not sees(hero): nothing", "impossible-test"),
        ("when hits if chosen and not chosen: nothing", None),
        ("when hits: give(other, rot, 1)", "missing-status"),
        ("when hits if has(other, wings): nothing", "missing-ability"),
        ("when hits if has(other, flying): nothing", None),
        ("when hurt if harm_is(frost): nothing", "missing-tag"),
        ("when hurt if harm_is(fire): nothing", None),
        ("when hits: summon(Nobody, self)", "missing-monster"),
        ("when hits: summon(地窖鼠, self)", None),
        ("when hits: reshape(self, Quicksand)", "missing-terrain"),
        ("when hits: reshape(self, lava)", None),
        ("action: heal(self, 1), act_again", "endless-action"),
        ("action: gain(magic, -1), act_again", "endless-action"),
        ("action if magic(self) >= 1: heal(self, 1), act_again", "endless-action"),
        ("action if magic(self) >= 1: gain(magic, -1), act_again", None),
        ("action limit 1 a round: act_again", None),
        ("action: discard, act_again", None),
        ("when attacks: act_again", "endless-action"),
        ("when attacks if roll = 1: act_again", None),
        ("when kills: act_again", None),
    ],
)
def test_a_crawl_rule_by_itself(rule, code):
    assert told(defining(rule)) == ({(code, MINE)} if code else set())


@pytest.mark.parametrize(
    ("rule", "code"),
    [
        ("when round_end: boost(1)", "idle-word"),
        ("when fight_start: hurt(other, 1)", "idle-word"),
        ("always: require(Juggling)", "missing-condition"),
        ("when fight_start: repair(monster, 1)", "lacking-stat"),
        ("action: hurt(monster, 1)", "endless-action"),
        ("action limit 1 a fight: hurt(monster, 1)", None),
        ("action if gold >= 2: gain(gold, -2), hurt(monster, 1)", None),
        ("when lands: reroll", "endless-chain"),
        ("when lands limit 1 a fight: reroll", None),
    ],
)
def test_a_brawl_rule_by_itself(rule, code):
    assert told(defining(rule, game="brawl")) == ({(code, MINE)} if code else set())


def test_a_rule_is_judged_on_the_card_that_has_it():
    cards = defining("when dies if roll <= n: gain(gold, 1)")
    assert told(cards.with_edit(RAT, {"habits": "mine(1)"})) == set()
    assert told(cards.with_edit(RAT, {"habits": "mine(0)"})) == {("impossible-test", RAT)}
    misplaced = cards.with_edit(HERO, {"abilities": "mine(1)"})
    assert told(misplaced) == {("idle-rule", HERO)}
    assert told(misplaced.with_edit(HERO, {"quantity": 0})) == set()
    assert told(cards.with_settings({"spells": "mine(1)"})) == {("idle-rule", "spells")}
    shield = defining("before hurt: prevent(1)")
    assert told(adding(shield, "terrain", "pit", symbol="T", abilities="mine")) == {
        ("idle-rule", "pit")
    }


def test_a_stat_that_the_holder_lacks():
    cards = defining("when hits if magic(self) >= 1: gain(gold, 1)")
    assert told(cards.with_edit(HERO, {"abilities": "mine"})) == set()
    assert told(cards.with_edit(RAT, {"habits": "mine"})) == {("lacking-stat", MINE)}


def test_a_status_must_be_given_and_its_tokens_can_pass_no_more_than_its_most():
    breeding = "status.rot = {most = 2, rules = ['when turn_end: give(self, rot, 1)']}"
    assert told(defining("when hits: clear(other, rot)", more=breeding)) == {
        ("status-never-given", "definition:status.rot")
    }
    giving = "when hits if tokens(other, rot) >= {}: give(other, rot, 1)"
    assert told(defining(giving.format(2), more=breeding)) == set()
    assert told(defining(giving.format(3), more=breeding)) == {("impossible-test", MINE)}


def test_own_wording_is_flagged_once_its_rules_change():
    cards = defining("when hits: gain(gold, 1)", more="ability.mine.sentence = 'Pays 1.'")
    assert told(cards) == set()
    changed = replace(cards.lexicon.own["mine"], rules=("when hits: gain(gold, 2)",))
    assert told(with_definitions(cards, [changed])) == {("stale-wording", MINE)}


@pytest.mark.parametrize(
    ("rule", "endless"),
    [
        ("when dies: summon(Cellar Rat, self)", True),
        ("when appears limit 1 a game: transform(self, Cellar Rat)", True),
        ("when dies if roll <= 2: summon(Cellar Rat, self)", False),
        ("when turn_end: summon(Cellar Rat, self)", False),
        ("when dies: summon(Soot Bat, self)", False),
    ],
)
def test_monsters_that_bring_each_other_in_a_circle(rule, endless):
    cards = defining(rule, more="ability.split.rules = ['when dies: summon(Blob, self)']")
    cards = adding(cards.with_edit(RAT, {"habits": "split"}), "minion", "Blob", habits="mine")
    circle = {("endless-chain", MINE), ("endless-chain", "definition:split")}
    assert told(cards) == (circle if endless else set())


def test_a_minion_needs_a_summoner_that_is_in_play():
    cards = adding(defining("when hits: summon(Blob, self)"), "minion", "Blob", habits="mine")
    assert told(cards) == {("never-summoned", "Blob")}
    assert told(cards.with_edit(RAT, {"habits": "mine"})) == set()


def test_a_boss_beyond_the_last_floor():
    assert told(adding(starter_set("crawl"), "boss", "King", floor=4)) == set()
    assert told(adding(starter_set("crawl"), "boss", "King", floor=5)) == {
        ("beyond-last-floor", "King")
    }


@pytest.mark.parametrize(
    ("rule", "card", "advised"),
    [
        ("when hits: give(other, rot, 1)", HERO, True),
        ("when hits: give(other, rot, 1)", RAT, False),
        ("when dies: give(hero, rot, 1), hurt(near(1), 2)", RAT, True),
        ("when hurt: give(hero, rot, 1), hurt(other, 1)", RAT, False),
        ("when hurt: give(hero, rot, 1), hurt(other, 1)", HERO, True),
    ],
)
def test_lasting_wounds_are_advised_when_rules_hurt_monsters(rule, card, advised):
    cards = defining(rule, more="status.rot.rules = ['when turn_end: hurt(self, 1)']")
    assert told(cards) == set()
    cards = cards.with_edit(card, {"abilities" if card == HERO else "habits": "mine"})
    assert told(cards) == ({("lasting-wounds", "lasting_wounds")} if advised else set())
    assert told(cards.with_settings({"lasting_wounds": True})) == set()


@pytest.mark.parametrize(
    ("values", "rule", "stuck"),
    [
        # Floor 1 sells armor 1, and the rat does 1 damage.
        ({"habits": "regenerate"}, None, True),
        ({"habits": "flee(1)"}, None, True),
        ({"habits": "regenerate", "damage": 2}, None, False),
        ({"habits": "regenerate", "damage": 2, "skill": 0}, None, True),
        ({"habits": "swift", "damage": 0}, None, False),
        ({"habits": "mine", "damage": 0}, "before hurt: prevent(lost)", True),
        ({"habits": "mine", "damage": 0}, "before hurt limit 1 a floor: prevent(lost)", False),
        ({"habits": "mine"}, "when hurt: heal(self, lost)", True),
        ({"habits": "mine, regenerate", "damage": 5}, "always: forbid(self, attack)", True),
        ({"habits": "mine, regenerate"}, "when hits: hurt(other, 1)", False),
        ({"habits": "mine, regenerate"}, "always: allow(self, pierce)", False),
    ],
)
def test_a_crawl_monster_that_neither_hurts_nor_dies(values, rule, stuck):
    cards = (defining(rule) if rule else starter_set("crawl")).with_edit(RAT, values)
    assert told(cards) == ({("stalemate", RAT)} if stuck else set())
    assert all(finding.severity is Severity.WARNING for finding in findings(cards))


@pytest.mark.parametrize(
    ("abilities", "damage", "stuck"),
    [("mine", 0, True), ("mine", 1, False), ("mine, thorns(1)", 0, False), ("tough(1)", 0, False)],
)
def test_a_brawl_monster_that_neither_hurts_nor_dies(abilities, damage, stuck):
    cards = defining("before hurt: prevent(lost)", game="brawl")
    cards = adding(cards, "monster", "Wall", level=1, damage=damage, abilities=abilities)
    assert told(cards) == ({("stalemate", "Wall")} if stuck else set())


@pytest.mark.parametrize(
    ("effects", "idle"),
    [("boost(1)", True), ("poison(1)", True), ("mine", True), ("heal(1)", False)],
)
def test_a_spell_after_the_fight_has_no_throw_and_no_monster(effects, idle):
    cards = defining("when used: hurt(monster, 1), guard", game="brawl")
    cards = adding(cards, "spell", "Late", timing="after", effects=effects)
    assert told(cards) == ({("idle-effect", "Late")} if idle else set())
