"""Ways into four thousand icons, whose names are English."""

from cards.messages import LANGUAGES, Message, msg, pmsg

# Each topic, and words of the icons' names that belong to it.
TOPICS: dict[Message, str] = {
    msg("Creatures"): "dragon ogre orc goblin troll giant golem ghost zombie skeleton vampire "
    "werewolf mummy demon devil imp slime monster beast hydra minotaur harpy gargoyle kraken "
    "spectre cyclops medusa griffin gnome dwarf elf fairy mimic wyvern undead",
    msg("Animals"): "rat bat wolf bear spider snake frog toad fish bird crow raven owl cat dog "
    "horse boar lion tiger scorpion beetle worm crab octopus turtle lizard bee ant eagle fox",
    msg("People"): "knight wizard witch warlock king queen monk barbarian archer thief ninja "
    "pirate viking hood hooded woman man face person cultist swordman swordwoman",
    msg("Weapons"): "sword swords broadsword axe bow arrow spear dagger knife mace hammer club "
    "crossbow flail halberd blade whip staff bomb sling trident scythe",
    pmsg("plural", "Armor"): "armor shield helm helmet boots gauntlet gloves cloak cape "
    "breastplate mail robe belt",
    msg("Magic"): "magic spell wand potion scroll rune crystal orb fire fireball ice lightning "
    "portal aura curse cauldron flask bolt",
    msg("Treasure"): "coin coins gem gems chest crown ring gold key amulet necklace diamond "
    "bag purse trophy goblet",
    msg("Places"): "dungeon castle tower door gate cave stairs bridge forest mountain temple "
    "tomb tombstone fountain altar trap village shop wall tent",
    msg("Symbols"): "heart hearts star dice skull eye hand hourglass moon sun card cards target "
    "check cross",
}

_WORDS = (
    *(pmsg("icon", "sword"), pmsg("icon", "knife"), pmsg("icon", "axe"), pmsg("icon", "bow")),
    *(pmsg("icon", "arrow"), pmsg("icon", "spear"), pmsg("icon", "hammer"), pmsg("icon", "staff")),
    *(pmsg("icon", "dagger"), pmsg("icon", "shield"), pmsg("icon", "armor"), pmsg("icon", "helm")),
    *(pmsg("icon", "boot"), pmsg("icon", "ring"), pmsg("icon", "crown"), pmsg("icon", "coin")),
    *(pmsg("icon", "gem"), pmsg("icon", "chest"), pmsg("icon", "key"), pmsg("icon", "potion")),
    *(pmsg("icon", "book"), pmsg("icon", "scroll"), pmsg("icon", "magic"), pmsg("icon", "fire")),
    *(pmsg("icon", "ice"), pmsg("icon", "water"), pmsg("icon", "lightning"), pmsg("icon", "wind")),
    *(pmsg("icon", "poison"), pmsg("icon", "blood"), pmsg("icon", "heart"), pmsg("icon", "star")),
    *(pmsg("icon", "moon"), pmsg("icon", "sun"), pmsg("icon", "skull"), pmsg("icon", "bone")),
    *(pmsg("icon", "eye"), pmsg("icon", "hand"), pmsg("icon", "wing"), pmsg("icon", "claw")),
    *(pmsg("icon", "dragon"), pmsg("icon", "goblin"), pmsg("icon", "orc"), pmsg("icon", "ghost")),
    *(pmsg("icon", "zombie"), pmsg("icon", "devil"), pmsg("icon", "slime"), pmsg("icon", "golem")),
    *(pmsg("icon", "vampire"), pmsg("icon", "rat"), pmsg("icon", "bat"), pmsg("icon", "wolf")),
    *(pmsg("icon", "bear"), pmsg("icon", "spider"), pmsg("icon", "snake"), pmsg("icon", "frog")),
    *(pmsg("icon", "fish"), pmsg("icon", "bird"), pmsg("icon", "cat"), pmsg("icon", "dog")),
    *(pmsg("icon", "horse"), pmsg("icon", "knight"), pmsg("icon", "wizard"), pmsg("icon", "king")),
    *(pmsg("icon", "door"), pmsg("icon", "castle"), pmsg("icon", "tower"), pmsg("icon", "cave")),
    *(pmsg("icon", "tree"), pmsg("icon", "flower"), pmsg("icon", "stone"), pmsg("icon", "trap")),
    *(pmsg("icon", "mushroom"), pmsg("icon", "dice"), pmsg("icon", "map"), pmsg("icon", "bomb")),
)


def in_english(typed: str) -> list[str]:
    """`typed`, and the common English words whose translation holds it."""
    others = [language for language in LANGUAGES if language != "en"]
    return [typed, *(word.key for word in _WORDS if any(typed in word.text(o) for o in others))]
