"""The brawl's vocabulary: monsters' abilities, and what skills, potions, spells and dice do."""

from cards.messages import msg, pmsg
from cards.model import Abilities, Choice, Option, Whole, Word
from cards.model.names import CardName

COLOURS = ("red", "green", "blue")
# The other two dice.
SOUL, SPECIAL = "soul", "special"
COLOUR = Choice(
    (
        Option("red", pmsg("die", "red"), ("红",)),
        Option("green", pmsg("die", "green"), ("绿",)),
        Option("blue", pmsg("die", "blue"), ("蓝",)),
    )
)
_N = Whole(1, 99)

MONSTER_ABILITIES = Abilities(
    (
        Word(
            "throw",
            msg("Throw"),
            "throwing-ball",
            msg("Every throw: {n}."),
            CardName(),
            repeats=True,
        ),
        Word("ambush", msg("Ambush"), "surprised", msg("Opens by hurting every hero by {n}."), _N),
        Word("ban", msg("Ban"), "interdiction", msg("No {n} die."), COLOUR, repeats=True),
        Word("tough", msg("Tough"), "turtle-shell", msg("Throws deal {n} less."), _N),
        Word("shrink", msg("Shrink"), "contract", msg("Rings up to {n} are misses."), _N),
        Word(
            "splash", msg("Splash"), "splash", msg("A miss also hurts each other hero by {n}."), _N
        ),
        Word("steal", msg("Steal"), "robber-hand", msg("A miss costs the chest {n} gold."), _N),
        Word("regenerate", msg("Regenerate"), "heart-plus", msg("Heals {n} each round."), _N),
        Word("soulproof", msg("Soulproof"), "ghost", msg("A soul die never kills it at once.")),
        Word("void", msg("Void"), "vortex", msg("Ring {n} is a miss."), _N, repeats=True),
        Word("cap", msg("Cap"), "slime", msg("No throw deals more than {n}."), _N),
        Word(
            "weak",
            msg("Weakness"),
            "cracked-shield",
            msg("The {n} die is worth double."),
            COLOUR,
            repeats=True,
        ),
        Word("thorns", msg("Thorns"), "spiked-shell", msg("A hit hurts the thrower by {n}."), _N),
        Word("enrage", msg("Enrage"), "enrage", msg("Each miss adds {n} to its damage."), _N),
        Word("drain", msg("Drain"), "fangs", msg("Heals {n} after a miss."), _N),
        Word("silence", msg("Silence"), "silenced", msg("Runes fire no skills.")),
        Word("disarm", msg("Disarm"), "drop-weapon", msg("Weapons cannot be used.")),
        Word("crush", msg("Crush"), "shield-impact", msg("Armor does not help.")),
        Word("devour", msg("Devour"), "swallow", msg("Opens by eating souls: {n}."), _N),
        Word(
            "explode",
            msg("Explode"),
            "bright-explosion",
            msg("When beaten, hurts every hero by {n}, but leaves them 1 HP."),
            _N,
        ),
        Word("bounty", msg("Bounty"), "wanted-reward", msg("Beating it gives {n} XP."), _N),
    )
)

# These need no throw to act on, so a weapon may also fire them after its hit.
ON_HIT = Abilities(
    (
        Word("strike", msg("Strike"), "sword-wound", msg("The monster loses {n} HP."), _N),
        Word("heal", msg("Heal"), "heart-plus", msg("Heal {n} HP."), _N),
        Word("heal_all", msg("Heal all"), "healing", msg("Every hero heals {n} HP."), _N),
        Word("aid", msg("Aid"), "first-aid-kit", msg("The weakest hero heals {n} HP."), _N),
        Word("gold", msg("Gold"), "two-coins", msg("Gain {n} gold."), _N),
        Word("soul", msg("Soul"), "spark-spirit", msg("Gain souls: {n}."), _N),
        Word("xp", msg("XP"), "round-star", msg("Gain {n} XP."), _N),
        Word("mark", msg("Mark"), "crosshair", msg("Later throws at it deal {n} more."), _N),
        Word("poison", msg("Poison"), "poison-bottle", msg("It loses {n} HP each round."), _N),
        Word("weaken", msg("Weaken"), "broken-bone", msg("Its damage falls by {n}."), _N),
        Word(
            "repair", msg("Repair"), "anvil-impact", msg("Your armor regains {n} durability."), _N
        ),
        Word("strain", msg("Strain"), "bleeding-heart", msg("Lose {n} HP, but keep 1."), _N),
        Word(
            "unbind",
            msg("Unbind"),
            "breaking-chain",
            msg("Lift the room's and the monster's throw conditions."),
        ),
    )
)

EFFECTS = Abilities(
    (
        Word("boost", msg("Boost"), "biceps", msg("This throw deals {n} more."), _N),
        Word("double", msg("Double"), "two-shadows", msg("This die is worth double.")),
        Word("guard", msg("Guard"), "shield-reflect", msg("A miss hurts nobody this round.")),
        Word("reroll", msg("Reroll"), "cycle", msg("Take this throw back and throw again.")),
        Word("recover", msg("Recover"), "boomerang", msg("This die is not used up.")),
        Word("pierce", msg("Pierce"), "pierced-body", msg("This throw ignores Tough and Cap.")),
        Word(
            "lucky",
            msg("Lucky"),
            "clover",
            msg("This die counts as at least {n}, even on a miss."),
            _N,
        ),
        *ON_HIT.words,
    )
)

# These act by themselves for as long as the hero has the skill, and need no rune.
_PASSIVE = (
    Word("surprise", msg("Surprise"), "backstab", msg("Before each fight, deal {n} damage."), _N),
    Word("scout", msg("Scout"), "spyglass", msg("Before each fight, stop an ambush.")),
    Word("loot", msg("Loot"), "swap-bag", msg("After each fight, gain {n} gold."), _N),
    Word("nap", msg("Nap"), "night-sleep", msg("After each fight, heal {n} HP."), _N),
    Word("feast", msg("Feast"), "hot-meal", msg("After each fight, every hero heals {n} HP."), _N),
    Word("study", msg("Study"), "open-book", msg("After each fight, gain {n} XP."), _N),
)
PASSIVE = frozenset(word.name for word in _PASSIVE)

SKILLS = Abilities((*EFFECTS.words, *_PASSIVE))
