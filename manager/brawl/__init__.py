"""Bullseye Brawl's rules. Comments and tests cite them as B1 to B27, as docs/brawl.md does."""

from manager.brawl.bot import BrawlBot
from manager.brawl.catalog import SIDES, Catalog, handle
from manager.brawl.check import check
from manager.brawl.corrections import DICE, MAX_NUMBER, MONSTER_STATS, STAT_LABELS
from manager.brawl.fight_events import (
    Beaten,
    Healed,
    Hit,
    Hurt,
    Met,
    Missed,
    MonsterChanged,
    Smitten,
    Thrown,
)
from manager.brawl.fight_moves import (
    can_split_sacrifice,
    sacrifice_total,
    sparing_split,
    spell_sacrifice,
)
from manager.brawl.game import Brawl
from manager.brawl.lab import LAB
from manager.brawl.merchant import affordable, merchant_card, price
from manager.brawl.reading import (
    conditions,
    offered_skills,
    pickable_dice,
    read,
    relief,
    rune_faces,
    usable_weapons,
)
from manager.brawl.scenario import run_scenario
from manager.brawl.scenario_writer import to_scenario
from manager.brawl.setup import MAX_PLAYERS, USUAL_DIFFICULTY, USUAL_PLAYERS
from manager.brawl.state import BOSS, SOUL, SPECIAL, Hero, Item, Lying, Throw, Topic
from manager.brawl.throwing import model_throw, spell_throw
from manager.brawl.trial import try_card
from manager.brawl.words import Sum, chest_label, die_label, side_label, skill_title, title
from manager.engine import Ruleset

RULESET = Ruleset(
    Brawl, BrawlBot, check, run_scenario, to_scenario, try_card, seats=MAX_PLAYERS, lab=LAB
)

__all__ = [
    "BOSS",
    "DICE",
    "MAX_NUMBER",
    "MAX_PLAYERS",
    "MONSTER_STATS",
    "RULESET",
    "SIDES",
    "SOUL",
    "SPECIAL",
    "STAT_LABELS",
    "USUAL_DIFFICULTY",
    "USUAL_PLAYERS",
    "Beaten",
    "Brawl",
    "Catalog",
    "Healed",
    "Hero",
    "Hit",
    "Hurt",
    "Item",
    "Lying",
    "Met",
    "Missed",
    "MonsterChanged",
    "Smitten",
    "Sum",
    "Throw",
    "Thrown",
    "Topic",
    "affordable",
    "can_split_sacrifice",
    "chest_label",
    "conditions",
    "die_label",
    "handle",
    "merchant_card",
    "model_throw",
    "offered_skills",
    "pickable_dice",
    "price",
    "read",
    "relief",
    "rune_faces",
    "sacrifice_total",
    "side_label",
    "skill_title",
    "sparing_split",
    "spell_sacrifice",
    "spell_throw",
    "title",
    "usable_weapons",
]
