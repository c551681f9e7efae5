"""The brawl rulebook's chapters on a fight and on what follows it."""

from cards.games.brawl import Target
from cards.messages import Listing, Message, msg
from printing.flow import Column
from printing.games.brawl import figures
from printing.kit.glossary import show_card, term
from printing.kit.parts import Kit
from printing.look import ACCENT


def fight(kit: Kit, column: Column) -> None:
    column.heading(msg("A fight"))
    column.paragraph(
        msg(
            "Apply the room, turn over the top monster and carry out its opening abilities. Now, "
            "and only now, heroes may exchange gear. Hand the red, green and blue dice to the "
            "opener, and play rounds until the monster falls."
        )
    )
    show_card(kit, column, "monster", msg("A monster: a miss costs the thrower its damage."))
    column.heading(msg("Each round"), 2)
    column.steps(_round(kit))
    column.figure(figures.bounce(kit), msg("No bounce, no hit."))
    _target(kit, column)
    _runes(kit, column)
    column.heading(msg("Out of dice"), 2)
    column.paragraph(msg("The captain chooses one of these, or concedes."), leads=True)
    soul = msg(
        "The next hero throws a white die, once. "
        "It stays where it lies, so each soul needs a die of its own. "
        "If you run out, use the one that has lain longest."
    )
    column.point(figures.SOUL, term(msg("Spend a soul"), soul), ACCENT)
    sacrifice = msg(
        "Each conscious hero loses HP equal to the monster's level, or they split that total as "
        "they like. Armor does not help, and in a split nobody pays more than they have. Red, "
        "green and blue come back, unless banned; a special die does not. **A final boss allows "
        "no sacrifice**: with no die and no soul, you lose."
    )
    column.point("sacrificial-dagger", term(msg("Make a sacrifice"), sacrifice), ACCENT)
    column.heading(msg("Getting hurt"), 2)
    column.paragraph(
        msg(
            "Whenever a monster would hurt you, your armor takes off its block and loses 1 "
            "durability; with none left, discard it. You may drink a healing potion at any time. "
            "At 0 HP you **faint**, and sit out the rest of the fight: healing does not wake you."
        )
    )


def _round(kit: Kit) -> list[Message]:
    throw = msg(
        "Bounce it off the table, meeting every condition of the room, the monster and your "
        "weapons at once. You may set a weapon aside, before the result is read, to escape its "
        "condition."
    )
    return [
        term(msg("Choose a die"), msg("Any that is left. A special die must be taken first.")),
        term(msg("Throw it"), throw),
        term(msg("Read it"), msg("See where it lies, and whether a rune is up.")),
        term(
            msg("Runes and magic"),
            msg(
                "Use a rune, damage potions and spells. If the monster falls now, the fight is won."
            ),
        ),
        term(
            msg("Hit or miss"),
            msg(
                "Damage is the die's worth, plus weapons and boosts, less the monster's Tough. It "
                "is a **hit** if the die bounced, met every condition, scored, and deals at least "
                "1: the monster loses that much. Anything else is a **miss**: you take the "
                "monster's damage, and its abilities that follow a miss act."
            ),
        ),
        term(msg("Pass the dice"), msg("They go to the left, to the next conscious hero.")),
    ]


def _target(kit: Kit, column: Column) -> None:
    target = Target.of(kit.card_set.rules)
    column.heading(msg("The target"), 2)
    column.paragraph(
        msg(
            "From the rim inwards the rings are worth {values}, and the bullseye {n}. A die on a "
            "line belongs to the zone under most of it. Off the target, on a bone or in a hole, it "
            "scores nothing.",
            values=Listing([str(value) for value in target.values]),
            n=target.bullseye_value,
        )
    )
    column.figure(figures.target(kit, 62))
    column.paragraph(
        msg(
            "Thrown dice stay where they lie until you get them back. Disturbing one costs you {n} "
            "HP; drop it back at random.",
            n=kit.number("disturb_cost"),
        )
    )


def _runes(kit: Kit, column: Column) -> None:
    column.heading(msg("Runes"), 2)
    when = msg("A rune counts on a miss too.")
    if kit.on("rune_needs_hit"):
        when = msg("A rune counts only on a hit.")
    column.paragraph(
        msg(
            "With a rune up, you may use your skill of that die's colour, or any of your skills "
            "for a white die. A special die's rune fires the die's own effect. {when}",
            when=when,
        )
    )
    if kit.on("xp"):
        column.paragraph(
            msg(
                "If you could use a skill and decline it, the chest gains {n} XP.",
                n=kit.number("decline_xp"),
            )
        )
    if kit.in_play("spell"):
        column.paragraph(
            msg(
                "**Spells** are paid for with the chest's XP, and cast when their card says. Each "
                "can be cast once a fight, and is never discarded."
            )
        )
    column.figure(
        figures.dice(kit),
        msg(
            "Rune faces: {n} on a coloured die, and {white} on a white one.",
            n=kit.number("rune_faces"),
            white=kit.number("soul_rune_faces"),
        ),
    )
    column.callout(
        msg(
            "**A bullseye with the rune up kills at once,** even a boss, if the die bounced and "
            "met every condition. You cannot turn it down, and no skill or XP follows."
        )
    )


def after_a_win(kit: Kit, column: Column) -> None:
    column.heading(msg("After a win"))
    death = msg("For each death, the survivors heal {n} HP.", n=kit.number("death_heal"))
    if kit.on("rally"):
        death = msg(
            "{healing} They also **rally**: the next monster deals {n} less, by its abilities too. "
            "Rallies do not add up, and against a final boss one lasts {rounds} rounds.",
            healing=death,
            n=kit.number("rally_relief"),
            rounds=kit.number("rally_rounds"),
        )
    column.steps(
        [
            msg(
                "The chest gains the monster's gold. If there was no sacrifice, it also gains a "
                "soul for each coloured die that was not thrown."
            ),
            msg(
                "Each fainted hero takes a **scar**: they cover one skill of their choice, lose "
                "{n} max HP, and wake at full HP. At 0 max HP, they die instead.",
                n=kit.number("scar_hp"),
            ),
            death,
            msg(
                "Pass the opener's flag to the left, to the first living hero who did not "
                "throw. If all threw, it goes to the one after the last thrower."
            ),
            msg("After-fight skills act. Discard the monster, and cast any after-fight spells."),
        ]
    )
    column.paragraph(msg("Beat the final boss, and you win the score of your difficulty."))
