"""The brawl's rulebook, worded for the set's present numbers, abilities and house rules."""

from cards.games.brawl import DIFFICULTIES, LEVELS, ROOM_TYPES, difficulty
from cards.messages import Listing, msg, nmsg, pmsg
from printing.flow import Column
from printing.games.brawl.fight import after_a_win, fight
from printing.kit.glossary import (
    explain_statuses,
    explain_tags,
    explain_words,
    fine_print,
    house_rules,
    open_glossary,
    show_card,
    term,
    words_in_use,
)
from printing.kit.parts import Kit
from printing.look import ACCENT

# For the words whose sentence on a card needs that card to make sense.
_MEANINGS = {
    "throw": msg("Every throw at this monster must meet the condition that its card names."),
    "ban": msg("The die of the colour named stays out of this fight."),
    "weak": msg("The die of the colour named is worth double against this monster."),
    "devour": msg("As the fight opens, the chest loses X souls."),
    "heal": msg("The hero who uses it regains X HP."),
    "gold": msg("The chest gains X gold."),
    "soul": msg("The chest gains X souls."),
    "mark": msg("Later throws at this monster deal X more."),
    "poison": msg("The monster loses X HP at the end of each round."),
    "weaken": msg("The monster's damage falls by X, for the rest of the fight."),
}


def write_rules(kit: Kit, column: Column) -> None:
    chapters = (_aim, _set_up, _rooms, fight, after_a_win, _merchant, _how_abilities_work)
    for chapter in (*chapters, _glossary, house_rules):
        chapter(kit, column)


def _aim(kit: Kit, column: Column) -> None:
    column.heading(msg("Your quest"))
    column.paragraph(
        nmsg(
            "Together, fight through {n} floor of monsters and **beat the final boss**. What "
            "counts is your aim: every blow is a die, bounced off the table onto the "
            "target. If every hero faints in one fight, you all lose.",
            "Together, fight through {n} floors of monsters and **beat the final boss**. What "
            "counts is your aim: every blow is a die, bounced off the table onto the "
            "target. If every hero faints in one fight, you all lose.",
            kit.number("floors"),
        )
    )


def _set_up(kit: Kit, column: Column) -> None:
    column.heading(msg("Setting up"))
    steps = [
        msg(
            "Lay the target in the middle of the table. "
            "Take seats, and keep them all game: play goes to the left."
        ),
        msg("Deal each player a hero, with its max HP in tokens or on a track."),
    ]
    if kit.on("redraw"):
        steps.append(
            msg(
                "Anyone may pay {n} HP to swap their hero for another.", n=kit.number("redraw_cost")
            )
        )
    elect = msg("Elect a **captain**, who rules the party's chest.")
    if kit.on("impeach"):
        elect = msg(
            "Elect a **captain**, who rules the party's chest. You may elect another after each "
            "floor."
        )
    steps += [
        elect,
        msg(
            "Fill the chest. Gold: {gold}. Souls: {souls}.",
            gold=kit.number("start_gold"),
            souls=kit.number("start_souls"),
        ),
        msg(
            "The captain draws a final boss, unseen, and a map card for each floor, then chooses "
            "the maps' sides and their order."
        ),
        msg(
            "Agree on a difficulty. Draw monsters of each level as the table says, and stack them "
            "face down with the lowest level on top. Shuffle weapons, armor and potions into one "
            "deck for the merchant."
        ),
        *([msg("Lay the spells out face up, for all to use.")] if kit.in_play("spell") else []),
        msg("The captain gives the opener's flag to whoever throws first."),
    ]
    column.steps(steps)
    rows = [(o.label, difficulty(kit.card_set.rules, o.name)) for o in DIFFICULTIES.options]
    column.table(
        (msg("Difficulty"), *(msg("Lv {n}", n=n) for n in LEVELS), msg("Bosses"), msg("Score")),
        ((label, *map(str, (*d.monsters, d.bosses, d.score))) for label, d in rows),
    )
    column.paragraph(
        msg(
            "Several bosses are fought one after another. If the monsters run out, go on with the "
            "unused level 4 cards, and then with the discards."
        )
    )
    show_card(kit, column, "hero", msg("A hero has a skill for each die, and slots for gear."))


def _rooms(kit: Kit, column: Column) -> None:
    column.heading(msg("Through the dungeon"))
    column.paragraph(
        msg(
            "The party starts at the map's entrance and follows the arrows; at a fork the captain "
            "chooses. **Every room holds a fight.** Each floor ends at the merchant, and beyond "
            "the last one waits the boss."
        )
    )
    meanings = {
        "plain": msg("Only the fight."),
        "trap": msg("Every throw here must meet the room's condition."),
        "elemental": msg("Lends you a special die for this fight, at times with a condition."),
        "treasure": msg("After the fight, the chest gains the gold shown."),
        "fountain": msg("After the fight, everyone heals fully."),
    }
    for name, meaning in meanings.items():
        column.point(ROOM_TYPES[name].icon, term(ROOM_TYPES[name].label, meaning), ACCENT)
    show_card(kit, column, "map", msg("One floor. Arrows are one-way."))


def _merchant(kit: Kit, column: Column) -> None:
    column.heading(msg("The merchant"))
    column.paragraph(
        msg(
            "Turn up {n} items for each living hero. The captain may do any of these, in any "
            "order, while the gold lasts.",
            n=kit.number("stock_per_hero"),
        ),
        leads=True,
    )
    step = kit.number("swap_step")
    offers = [
        (
            "two-coins",
            msg("Buy"),
            msg(
                "Pay the printed price. An item needs a slot of its kind: to free one, give the "
                "old card to another hero or discard it."
            ),
        ),
        (
            "receive-money",
            msg("Sell"),
            msg("He pays {n} gold a card, unless it was free.", n=kit.number("resale_price")),
        ),
        (
            "campfire",
            msg("Rest"),
            msg(
                "For {price} gold, everyone heals {n} HP.",
                price=kit.number("rest_price"),
                n=kit.number("rest_heal"),
            ),
        ),
        ("spark-spirit", msg("Souls"), msg("Each costs {n} gold.", n=kit.number("soul_price"))),
        (
            "cycle",
            msg("Swap the stock"),
            msg(
                "In one visit, swaps cost {prices} gold, and so on.",
                prices=Listing([str(step * n) for n in range(3)]),
            ),
        ),
    ]
    if kit.number("freeze_limit"):
        frozen = msg(
            "Mark up to {n} of his items. They survive a swap, and the next merchant shows them "
            "on top of his own.",
            n=kit.number("freeze_limit"),
        )
        offers.append(("snowflake-1", msg("Freeze"), frozen))
    if kit.on("fight_merchant") and (merchants := kit.in_play("merchant")):
        robbery = msg(
            "{name} has {hp} HP and deals {damage}. If you win, all that he had on show is free, "
            "but he and his services are gone for this floor.",
            name=kit.literal(merchants[0].title),
            hp=merchants[0].number("max_hp"),
            damage=merchants[0].number("damage"),
        )
        offers.append(("goblin-head", msg("Fight him"), robbery))
    for icon, name, meaning in offers:
        column.point(icon, term(name, meaning), ACCENT)


def _how_abilities_work(kit: Kit, column: Column) -> None:
    if not kit.usage.has_own_rules:
        return
    column.heading(msg("How abilities work"))
    queue = msg(
        "Finish the throw or the effect in hand first. Abilities that it set off wait in a queue, "
        "each card's in the order printed, and a bearer's statuses last. Finish each before the "
        "next, and add whatever it sets off to the end. What happens when someone “would lose HP” "
        "does not wait."
    )
    column.point("hourglass", term(msg("One at a time"), queue), ACCENT)
    fine_print(kit, column)
    if not kit.usage.statuses:
        return
    column.heading(msg("Statuses"), 2)
    column.paragraph(
        msg(
            "A status is a pile of tokens on a hero or the monster. One that **fades** loses a "
            "token at the end of each round. A new status that comes after this round's die has "
            "landed lies **face down**: it counts, but at the round's end it is turned up instead."
        )
    )
    ending = msg("All statuses end with the fight.")
    if lasting := [kit.literal(each.label) for each in kit.usage.statuses if each.lasts]:
        ending = msg(
            "After a fight, heroes keep {names}. All other statuses end.", names=Listing(lasting)
        )
    column.paragraph(ending)


def _glossary(kit: Kit, column: Column) -> None:
    effects = words_in_use(kit, "hero", "spell", "die", "weapon", "potion")
    lexicon = kit.card_set.lexicon
    rules = {word.name: lexicon.rules(lexicon.by_id[word.name]) for word in effects}
    passive = [
        w
        for w in effects
        if rules[w.name] and all(rule.head.word != "used" for rule in rules[w.name])
    ]
    open_glossary(column)
    for heading, words in (
        (msg("Monsters' abilities"), words_in_use(kit, "monster", "boss", "merchant")),
        (msg("Skills and effects"), [word for word in effects if word not in passive]),
        (msg("Skills that need no rune"), passive),
        (pmsg("plural", "Armor"), words_in_use(kit, "armor")),
        (msg("Rooms"), words_in_use(kit, "condition")),
    ):
        if words:
            column.heading(heading, 2)
            explain_words(kit, column, words, _MEANINGS)
    explain_statuses(kit, column)
    explain_tags(kit, column)
    if conditions := kit.in_play("condition"):
        column.heading(msg("Throw conditions"), 2)
        for card in conditions:
            how = term(kit.literal(card.title), card.text("text", kit.language))
            column.point(card.text("icon"), how, ACCENT)
