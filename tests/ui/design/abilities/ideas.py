"""Ten ideas for a dungeon, each built in the window with nothing but its controls."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.ui.design.abilities.building import add_rule, change, new, take
from tests.ui.driving import click


def made_for(page, holder):
    box = page.naming.form.focus_field("holder").focusProxy()
    while box.currentText() != holder:
        assert box.currentIndex() + 1 < box.count()
        QTest.keyClick(box, Qt.Key.Key_Down)


def give_to(page, card):
    click(page, "Give it to a card…")
    take(card)


def poison(page, dialogs):
    new(page, "Poison", "New status")
    add_rule(page, "at the end of the bearer's turn")
    new(page, "Venom")
    add_rule(page, "when it hits")
    change(page, "hurt", "give tokens", "Poison")
    change(page, "1", "X")
    give_to(page, "Cellar Rat")


def slime(page, dialogs):
    new(page, "Split")
    add_rule(page, "when it is slain")
    dialogs.type("Slimelet")
    change(page, "hurt", "summon", "New card…")
    change(page, "Effect", "summon", "Slimelet")
    give_to(page, "Pickle Slime")


def pusher(page, dialogs):
    new(page, "Shove")
    add_rule(page, "when it hits")
    change(page, "hurt", "push")
    change(page, "1", "2")
    give_to(page, "Keg Bandit")


def summoner(page, dialogs):
    new(page, "Summoner")
    add_rule(page, "at the end of its turn")
    change(page, "hurt", "summon", "Cellar Rat")
    change(page, "Test", "it sees the hero")
    change(page, "Limit", "Once a floor.")
    change(page, "Once a floor", "3")
    give_to(page, "New: Boss")


def shield(page, dialogs):
    new(page, "Shield")
    made_for(page, "Hero or item")
    add_rule(page, "when the hero would lose HP")
    change(page, "Limit", "Once a round.")
    give_to(page, "New: Item")


def vampire_sword(page, dialogs):
    new(page, "Vampiric")
    made_for(page, "Hero or item")
    add_rule(page, "when the hero hits")
    change(page, "hurt", "heal")
    change(page, "the target", "the hero")
    change(page, "1", "the damage dealt")
    give_to(page, "New: Item")


def freeze_spell(page, dialogs):
    new(page, "Frozen", "New status")
    add_rule(page, "at all times")
    change(page, "add to a stat", "forbid")
    change(page, "Effect", "forbid")
    change(page, "moving", "attacking")
    new(page, "Freeze")
    add_rule(page, "as a spell on a monster within 3 squares")
    change(page, "hurt", "give tokens", "Frozen")
    change(page, "1", "2")
    give_to(page, "Spells")


def trap(page, dialogs):
    new(page, "Spikes")
    add_rule(page, "when a piece stops on this square")
    change(page, "1", "2")
    give_to(page, "New: Terrain")


def locked_door(page, dialogs):
    new(page, "Locked")
    add_rule(page, "when the hero tries to open this square")
    change(page, "Test", "the hero has the key")
    change(page, "hurt", "change a square", "Floor")
    give_to(page, "New: Terrain")


def passive_power(page, dialogs):
    new(page, "Last stand")
    made_for(page, "Hero or item")
    add_rule(page, "at all times")
    change(page, "skill", "damage")
    change(page, "Test", "the hero's HP")
    change(page, "is at least", "is at most")
    change(page, "1", "4", line="test")


IDEAS = (
    *(poison, slime, pusher, summoner, shield),
    *(vampire_sword, freeze_spell, trap, locked_door, passive_power),
)
