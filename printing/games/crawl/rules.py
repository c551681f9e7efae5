"""The crawl's rulebook, worded for the set's present numbers, habits and house rules."""

from cards.games.crawl.kinds import MAX_POTIONS
from cards.messages import Message, msg, pmsg
from cards.model.grid import SQUARES
from printing.flow import Column
from printing.games.crawl import figures
from printing.games.crawl.abilities import (
    bosses,
    glossary,
    has_usual_spells,
    how_abilities_work,
    magic,
    spells,
    terrain,
)
from printing.games.crawl.tables import bestiary, heroes
from printing.kit.glossary import house_rules, term
from printing.kit.parts import Kit
from printing.look import ACCENT


def write_rules(kit: Kit, column: Column) -> None:
    chapters = (_aim, heroes, _set_up, _board, terrain, _turn, magic, _events, _monsters, bosses)
    for chapter in (*chapters, _next_floor, how_abilities_work, glossary, house_rules, bestiary):
        chapter(kit, column)


def _aim(kit: Kit, column: Column) -> None:
    column.heading(msg("Your quest"))
    column.paragraph(
        msg(
            "You go down alone. On each floor, find the key and carry it to the exit. **Leave "
            "floor {n} and you win.** The moment your HP falls to 0, you lose.",
            n=kit.number("floors"),
        )
    )
    column.callout(
        msg(
            "Every roll is one six-sided die. To **roll under** a number, roll that number or "
            "less: low is good."
        )
    )


def _set_up(kit: Kit, column: Column) -> None:
    column.heading(msg("Setting up"))
    shuffle = msg("Shuffle the map cards, and lay four out two by two, each with either side up.")
    if kit.on("turn_cards"):
        shuffle = msg(
            "Shuffle the map cards, and lay four out two by two, each with either side up and "
            "either way round."
        )
    if len(kit.in_play("map")) > 4:
        check = msg("They must show one entrance, one key and one exit: swap cards until they do.")
        shuffle = pmsg("two sentences", "{first} {second}", first=shuffle, second=check)
    column.steps(
        [
            msg("Choose a hero. Mark its HP, max HP and gold, and show its other stats with dice."),
            msg("Take one item from floor 1's shop for free. Then fill up your magic."),
            shuffle,
            msg("Stand your hero on the entrance."),
            *[msg("Stand this floor's boss, if it has one, in its place: see Bosses.")]
            * bool(kit.in_play("boss")),
            msg(
                "Roll for each lair in reading order: row by row, from the top left of the whole "
                "board. The roll picks one of this floor's monsters. Put a die showing that face, "
                "or the standee, on the lair. At most {n} monsters stand on the board.",
                n=kit.number("monster_dice"),
            ),
        ]
    )
    if floor := figures.sample_floor(kit, min(column.width, 100)):
        column.figure(floor, msg("One of the many ways that a floor can lie."))


def _board(kit: Kit, column: Column) -> None:
    column.heading(msg("The board"))
    column.paragraph(msg("A square holds one piece. Pieces never step diagonally."), leads=True)
    meanings = {
        "#": msg("Nothing enters it, and nothing sees through it."),
        "~": msg("Only flying monsters enter it. It does not block sight."),
        "^": msg("Just like water."),
        "<": msg("You start the floor here."),
        "K": msg("Take it, or the exit stays shut."),
        ">": msg("The way down."),
        "L": msg("A monster starts here."),
        "C": msg("Holds one treasure."),
        "S": msg("Sells this floor's items."),
    }
    for symbol, meaning in meanings.items():
        column.beside(figures.swatch(kit, symbol), term(SQUARES[symbol].label, meaning))
    column.heading(msg("Distance, sight and reach"), 2)
    column.paragraph(
        msg(
            "Count **distance** in steps across and down, straight through anything in between. "
            "For **sight**, picture a line between the centres of two squares. A wall or another "
            "piece blocks it if the line passes through that square. Grazing a corner does not "
            "block it, except between two walls that meet at that corner."
        )
    )
    column.paragraph(msg("A target is **in reach** when it is in sight and within range."))
    column.figure(
        figures.sight(kit),
        msg("The hero sees A (distance 6) over the water, and C (distance 3). The wall hides B."),
    )


def _turn(kit: Kit, column: Column) -> None:
    column.heading(msg("A round"))
    column.steps(
        [msg("You take **one action**."), msg("All monsters **move**."), msg("All **attack**.")]
    )
    column.heading(msg("Your actions"), 2)
    for icon, name, meaning in actions(kit):
        column.point(icon, term(name, meaning), ACCENT)
    column.heading(msg("Wounds"), 2)
    if kit.on("lasting_wounds"):
        column.paragraph(
            msg("Wounds last: lay a wound token beside a monster for each HP that it loses.")
        )
    elif kit.usage.has_own_rules or not has_usual_spells(kit):
        column.paragraph(
            msg(
                "As soon as you aim an attack or a spell at a monster, hit or miss, every other "
                "monster is back at full HP. Other abilities do not aim."
            )
        )
    else:
        column.paragraph(
            msg(
                "Only one monster is wounded at a time. As soon as you aim an attack or a fireball "
                "at another, hit or miss, the earlier one is back at full HP."
            )
        )
    column.paragraph(
        msg("A monster at 0 HP leaves the board. Gain its gold, and take a skull token.")
    )
    hero, monster = kit.in_play("hero")[:1], kit.in_play("monster")[:1]
    if hero and monster:
        column.callout(
            msg(
                "**Example.** {hero} attacks {monster}, which has {hp} HP. A roll of {skill} or "
                "less hits, for {damage} damage before armor.",
                hero=kit.literal(hero[0].title),
                monster=kit.literal(monster[0].title),
                hp=monster[0].number("max_hp"),
                skill=hero[0].number("skill"),
                damage=hero[0].number("damage"),
            )
        )
    column.heading(msg("Shopping"), 2)
    column.paragraph(
        msg(
            "Items do not add up: each stat becomes the higher of yours and the item's. A higher "
            "max magic does not refill your magic. Each piece of equipment is sold once. Potions "
            "never run out, but you carry at most {n} of a colour.",
            n=MAX_POTIONS,
        )
    )


def actions(kit: Kit) -> list[tuple[str, Message, Message]]:
    found = [
        (
            "boot-prints",
            pmsg("action", "Move"),
            msg("Step one square. Stepping onto another map card sets off an event at once."),
        ),
        (
            "broadsword",
            pmsg("action", "Attack"),
            msg(
                "Pick a monster in reach, and roll under your skill. A hit deals your damage less "
                "its armor, but at least 1."
            ),
        ),
        (
            "health-potion",
            msg("Drink a red potion"),
            msg("Roll, and heal that much, up to your max HP."),
        ),
        (
            "magic-potion",
            msg("Drink a blue potion"),
            msg("Roll, and regain half as much magic, rounded up, up to your max magic."),
        ),
        *_powers(kit),
        ("key", msg("Take the key"), msg("Stand on its square.")),
        (
            "open-chest",
            msg("Open a chest"),
            msg("Stand on it, and roll on this floor's treasure table. Each chest opens once."),
        ),
        (
            "shop",
            msg("Go shopping"),
            msg("Stand on the shop, and buy as much from this floor's list as you can pay for."),
        ),
        ("dungeon-gate", msg("Leave the floor"), msg("Stand on the exit, holding the key.")),
    ]
    if kit.on("wait"):
        found.append(("hourglass", pmsg("action", "Wait"), msg("Do nothing this round.")))
    return found


def _powers(kit: Kit) -> list[tuple[str, Message, Message]]:
    found = []
    if spells(kit):
        usual = msg("Heal yourself or throw a fireball: see Magic.")
        meaning = usual if has_usual_spells(kit) else msg("Choose one that you have: see Magic.")
        found.append(("magic-swirl", msg("Cast a spell"), meaning))
    if kit.usage.has("action") or kit.usage.has("throw"):
        meaning = msg(
            "Use one that says “as an action”, if its conditions are met. Its target must be in "
            "sight."
        )
        found.append(("star-swirl", msg("Use an ability"), meaning))
    return found


def _events(kit: Kit, column: Column) -> None:
    column.heading(msg("Events and treasure"))
    column.paragraph(
        msg(
            "Roll on this floor's table, and apply the entry's effects in order. Nothing falls "
            "below 0 or rises above its maximum. A minus sign means that you lose that much."
        )
    )
    if kit.usage.has("respawn"):
        column.paragraph(
            msg(
                "A monster returns only if you hold a skull from this floor, and a lair on your "
                "map card is empty. Give up the skull, take the first such lair in reading order, "
                "and roll for the monster. It acts in this same round."
            )
        )


def _monsters(kit: Kit, column: Column) -> None:
    column.heading(msg("The monsters' turn"))
    column.paragraph(
        msg(
            "Monsters move one at a time: the nearest to you first, and ties in reading order. "
            "Settle the order before any moves. Each does the **first** of these that applies."
        ),
        leads=True,
    )
    steps = _before_chasing(kit)
    ties = msg("Among equally short routes it prefers north, then east, south and west.")
    if kit.on("ask_on_ties"):
        ties = msg("Among equally short routes, you choose.")
    column.steps([*steps, msg("It takes one step on a shortest route to you. {ties}", ties=ties)])
    column.paragraph(
        msg(
            "A route goes round other monsters. If they leave none, it plans as if they were not "
            "there, and steps only if that square is free. With no route at all, it stays."
        )
    )
    column.figure(
        figures.chase(kit), msg("A sees the hero across the water, and starts the long way round.")
    )
    column.heading(msg("Then they attack"), 2)
    column.paragraph(
        msg(
            "Each monster that has you in reach attacks once, fleeing or not, the nearest first. "
            "Roll under its skill. A hit deals its damage less your armor, which may leave 0."
        )
    )
    if not kit.usage.only_built_in("add", "steps"):
        column.paragraph(
            msg(
                "A monster takes more than one step only if it began by seeing you out of its "
                "reach, and needs no new sight for them. A chaser stops once you are in reach, "
                "and a fleeing one stops if no free square is further."
            )
        )
    elif kit.usage.has("add", "steps"):
        column.paragraph(
            msg(
                "A swift monster takes its second step only if it began by seeing you out of its "
                "reach. It needs no new sight for that step. A chaser stops once you are in "
                "reach, and a fleeing one stops if no free square is further."
            )
        )


def _before_chasing(kit: Kit) -> list[Message]:
    """By what the rules in play do, and not by their names: a set may have changed a word."""
    usage, steps = kit.usage, []
    if not usage.only_built_in("add", "regeneration"):
        steps.append(msg("If it is wounded and **heals instead of moving**, it does so and stays."))
    elif usage.has("add", "regeneration"):
        steps.append(msg("If it can **regenerate** and is wounded, it heals 1 HP and stays."))
    if usage.has("allow", "hunt"):
        steps.append(msg("If it cannot see you, it stays, unless it follows you even unseen."))
    else:
        steps.append(msg("If it cannot see you, it stays."))
    if usage.has("forbid", "move"):
        steps.append(msg("If it cannot move, it stays."))
    if usage.has("allow", "flee"):
        flee = msg(
            "If {fleeing}, it steps to a free square further from you: the first of north, east, "
            "south and west. If no free square is further, you move it to any free neighbouring "
            "square, or leave it."
        )
        is_usual = usage.only_built_in("allow", "flee")
        when = msg("it is hurt enough to **flee**") if is_usual else msg("it **backs away**")
        steps.append(flee.fill(fleeing=when))
    if usage.has("allow", "keep_distance"):
        steps.append(
            msg(
                "If you are in its reach and it **steps back to shoot**, it takes the first free "
                "square further off from which you are still in reach, if there is one."
            )
        )
    return [*steps, msg("If you are in its reach, it stays.")]


def _next_floor(kit: Kit, column: Column) -> None:
    column.heading(msg("The next floor"))
    column.paragraph(
        msg(
            "Leaving ends the round before the monsters act. Raise your max HP by your hero's HP "
            "rise, and heal fully. Give back the key, the skulls and the chest tokens, and keep "
            "all else. Lay out the next floor as you did the first, from step 3."
        )
    )
