"""Bullseye Brawl's rules. Comments and tests cite them as B1 to B27, as docs/brawl.md does."""

from cards.games.brawl import SOUL, SPECIAL
from manager.engine import Ruleset
from manager.games.brawl import abilities
from manager.games.brawl.bot.judge import strong_bot
from manager.games.brawl.bot.player import BrawlBot
from manager.games.brawl.carrying import CARRYING
from manager.games.brawl.catalog import SIDES, Catalog, handle
from manager.games.brawl.check import check
from manager.games.brawl.events.fight import (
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
from manager.games.brawl.events.labels import (
    STAT_LABELS,
    Sum,
    chest_label,
    die_label,
    side_label,
    skill_title,
    title,
)
from manager.games.brawl.feats import SCORER
from manager.games.brawl.game import Brawl
from manager.games.brawl.lab import LAB
from manager.games.brawl.rules.corrections import DICE, MAX_NUMBER, MONSTER_STATS
from manager.games.brawl.rules.damage import (
    conditions,
    miss_damage,
    offered_skills,
    pickable_dice,
    read,
    relief,
    rune_faces,
    usable_weapons,
)
from manager.games.brawl.rules.effects import powers, usable
from manager.games.brawl.rules.fight_actions import (
    can_split_sacrifice,
    sacrifice_total,
    sparing_split,
    spell_sacrifice,
)
from manager.games.brawl.rules.merchant import affordable, merchant_card, price
from manager.games.brawl.rules.modifiers import modifiers
from manager.games.brawl.rules.setup import MAX_PLAYERS, USUAL_DIFFICULTY, USUAL_PLAYERS
from manager.games.brawl.rules.state import BOSS, MONSTER, Hero, Item, Lying, Throw, Topic
from manager.games.brawl.rules.throwing import model_throw, spell_throw
from manager.games.brawl.scenarios.runner import BrawlScript
from manager.games.brawl.scenarios.writer import to_scenario
from manager.games.brawl.try_card import try_card

RULESET = Ruleset(
    Brawl,
    BrawlBot,
    check,
    BrawlScript.run,
    to_scenario,
    try_card,
    seats=MAX_PLAYERS,
    lab=LAB,
    strong_bot=strong_bot,
    carrying=CARRYING,
    scorer=SCORER,
)

__all__ = [
    "BOSS",
    "DICE",
    "MAX_NUMBER",
    "MAX_PLAYERS",
    "MONSTER",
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
    "abilities",
    "affordable",
    "can_split_sacrifice",
    "chest_label",
    "conditions",
    "die_label",
    "handle",
    "merchant_card",
    "miss_damage",
    "model_throw",
    "modifiers",
    "offered_skills",
    "pickable_dice",
    "powers",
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
    "usable",
    "usable_weapons",
]
