"""What a chapter of a crawl can ask, and what its hero carries."""

from cards.messages import msg, nmsg
from cards.story import StorySpec

STORY = StorySpec(
    script_holder="hero",
    hero_holder="hero",
    gear=("item",),
    bosses=("boss", "monster", "minion"),
    cards_a_floor=4,
    turns_maps=True,
    keeps_floor_numbers=True,
    goals={
        "finish": msg("Find the key, and leave floor {floor}."),
        "slay": msg("Slay {boss} on floor {floor}."),
        "survive": nmsg("Stay alive for {n} round.", "Stay alive for {n} rounds.", 1),
        "fetch": msg("{item} lies with the key of floor {floor}. Bring it back to the entrance."),
        "escape": msg("Find the key, and escape from floor {floor}."),
    },
    own_supplies={"red": msg("Red potions"), "blue": msg("Blue potions")},
    shared_supplies={},
    growth={
        "max_hp": msg("Max HP"),
        "skill": msg("Skill"),
        "damage": msg("Damage"),
        "armor": msg("Armor"),
        "range": msg("Range"),
        "max_magic": msg("Max magic"),
    },
)
