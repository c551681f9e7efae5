"""What a chapter of a brawl can ask, and what its party carries."""

from cards.games.brawl.dice import COLOURS
from cards.messages import msg, nmsg
from cards.story import StorySpec

STORY = StorySpec(
    script_holder="room",
    hero_holder="skill",
    gear=("weapon", "armor", "potion"),
    bosses=("boss", "monster", "merchant"),
    cards_a_floor=1,
    turns_maps=False,
    keeps_floor_numbers=False,
    goals={
        "finish": msg("Beat {boss}."),
        "slay": msg("Beat {boss}."),
        "survive": nmsg("Last {n} round against {boss}.", "Last {n} rounds against {boss}.", 1),
        "fetch": msg("Win the last room of the last floor, where {item} lies."),
        "fetch boss": msg("Beat {boss}, who holds {item}."),
        "escape": msg("Fight your way out through the last room of the last floor."),
        "escape boss": msg("Fight your way out past {boss}."),
    },
    own_supplies={},
    shared_supplies={"souls": msg("Souls"), "xp": msg("XP")},
    growth={"max_hp": msg("Max HP")},
    skills=tuple(COLOURS),
)
