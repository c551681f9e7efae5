"""The crawl's vocabulary: monsters' habits, and the effects of events and treasure."""

from cards.messages import msg, pmsg
from cards.model import Abilities, Whole, Word

_AMOUNT = Whole(1, 99)
_CHANGE = Whole(-99, 99)

HABITS = Abilities(
    (
        Word(
            "armor",
            msg("Armor"),
            "checked-shield",
            msg("Takes {n} less damage, but at least 1."),
            _AMOUNT,
            (
                "armour",
                "armored",
                "armoured",
                "盔甲",
                "护甲",
                "護甲",
                "装甲",
                "armure",
                "rüstung",
                "armadura",
            ),
        ),
        Word(
            "flee",
            msg("Flee"),
            "run",
            msg("Backs away at {n} HP or less."),
            _AMOUNT,
            ("flees", "逃跑", "逃走", "fuite", "flucht", "huida"),
        ),
        Word(
            "flying",
            msg("Flying"),
            "feathered-wing",
            msg("Crosses water and lava."),
            aliases=("fly", "flies", "飞行", "飛行", "volant", "fliegend", "volador"),
        ),
        Word(
            "regenerate",
            msg("Regenerate"),
            "heart-plus",
            msg("When wounded, heals 1 HP instead of moving."),
            aliases=(
                "regen",
                "regenerates",
                "regeneration",
                "回复",
                "恢复",
                "回復",
                "恢復",
                "再生",
            ),
        ),
        Word(
            "swift",
            msg("Swift"),
            "wingfoot",
            msg("Takes two steps."),
            aliases=("fast", "迅速", "迅捷", "rapide", "schnell", "veloz"),
        ),
    )
)

EFFECTS = Abilities(
    (
        Word("nothing", msg("Nothing"), "sleepy", msg("Nothing happens."), repeats=True),
        Word("heal", msg("Heal"), "heart-plus", msg("Heal {n} HP."), _AMOUNT, repeats=True),
        Word(
            "hurt",
            msg("Hurt"),
            "broken-heart",
            msg("Lose {n} HP, whatever your armor."),
            _AMOUNT,
            repeats=True,
        ),
        Word(
            "gold",
            msg("Gold"),
            "two-coins",
            msg("Gain {n} gold."),
            _CHANGE,
            repeats=True,
            negative_sentence=msg("Lose {n} gold."),
        ),
        Word(
            "magic",
            msg("Magic"),
            "magic-swirl",
            msg("Gain {n} magic."),
            _CHANGE,
            repeats=True,
            negative_sentence=msg("Lose {n} magic."),
        ),
        Word(
            "red",
            msg("Red potion"),
            "health-potion",
            msg("Red potions: gain {n}."),
            _CHANGE,
            repeats=True,
            negative_sentence=msg("Red potions: lose {n}."),
        ),
        Word(
            "blue",
            msg("Blue potion"),
            "magic-potion",
            msg("Blue potions: gain {n}."),
            _CHANGE,
            repeats=True,
            negative_sentence=msg("Blue potions: lose {n}."),
        ),
        Word(
            "respawn",
            pmsg("effect", "Respawn"),
            "raise-zombie",
            msg("A slain monster returns to a lair on your map card."),
            repeats=True,
        ),
    )
)
