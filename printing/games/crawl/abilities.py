"""The crawl rulebook's chapters on spells, abilities, bosses and terrain, and its glossary."""

from cards.layout.templates.abilities import describe_ability
from cards.messages import Listing, Message, msg
from cards.model import Abilities, Card, Choice, Word
from cards.sets.definitions import in_house_rules
from cards.squares import square_cards
from printing.flow import Column
from printing.games.crawl import figures
from printing.kit.glossary import (
    explain_statuses,
    explain_tags,
    explain_words,
    fine_print,
    open_glossary,
    term,
    words_in_use,
)
from printing.kit.parts import Kit
from printing.look import ACCENT


def hero_words(kit: Kit) -> list[Word]:
    """Those of the house rules, and then those of heroes and items."""
    given = (
        field.type.word(ability.word)
        for field, ability in in_house_rules(kit.card_set)
        if isinstance(field.type, Abilities)
    )
    words = (*filter(None, given), *words_in_use(kit, "hero", "item"))
    return list({word.name: word for word in words}.values())


def spells(kit: Kit) -> list[Word]:
    lexicon = kit.card_set.lexicon
    return [
        word
        for word in hero_words(kit)
        if any(rule.head.word == "spell" for rule in lexicon.rules(lexicon.by_id[word.name]))
    ]


def has_usual_spells(kit: Kit) -> bool:
    names = {word.name for word in spells(kit)}
    return names == {"fireball", "healing"} and names.isdisjoint(kit.card_set.lexicon.own)


def magic(kit: Kit, column: Column) -> None:
    if not (words := spells(kit)):
        return
    column.heading(msg("Magic"))
    column.paragraph(
        msg(
            "You need at least 1 magic. Name the spell and roll under your present magic. If you "
            "succeed, that magic is the spell's **power**, and then it drops by 1. A failure "
            "costs no magic. **A 6 always fails, and sets off an event.**"
        )
    )
    own = [word for word in words if word.name in kit.card_set.lexicon.own]
    usual = {word.name for word in words if word not in own}
    if "healing" in usual:
        column.point("heart-plus", term(msg("Heal"), msg("Regain HP equal to the power.")), ACCENT)
    if "fireball" in usual:
        column.point("fireball", term(msg("Fireball"), _fireball(kit)), ACCENT)
    explain_words(kit, column, own)
    if kit.on("wide_fireball") and not kit.usage.only_built_in("blast"):
        column.paragraph(msg("“The spell's target” means every monster in the spell's reach."))
    given = {ability.word for _, ability in in_house_rules(kit.card_set)}
    if carded := [kit.literal(word.label) for word in words if word.name not in given]:
        column.paragraph(
            msg(
                "You have these only if your hero or an item says so: {names}.",
                names=Listing(carded),
            )
        )


def _fireball(kit: Kit) -> Message:
    if kit.on("wide_fireball"):
        return msg(
            "Its range is the power. Every monster in reach takes the power less its armor, but "
            "at least 1."
        )
    return msg(
        "Its range is the power. One monster in reach takes the power less its armor, but at "
        "least 1."
    )


def how_abilities_work(kit: Kit, column: Column) -> None:
    if not kit.usage.has_own_rules:
        return
    column.heading(msg("How abilities work"))
    column.paragraph(
        msg(
            "You have the abilities of your hero, then those of your items in the order that you "
            "got them. A monster has its habits. A piece's statuses come last. Whenever several "
            "apply at once, go in that order."
        )
    )
    for icon, name, meaning in _principles(kit):
        column.point(icon, term(name, meaning), ACCENT)
    fine_print(kit, column)
    if kit.usage.statuses:
        _statuses(kit, column)


def _principles(kit: Kit) -> list[tuple[str, Message, Message]]:
    found = [
        (
            "hourglass",
            msg("One at a time"),
            msg(
                "Finish the step, attack or spell first. Abilities that it set off wait in a "
                "queue: the victim's first, then the attacker's. Finish each before the next, and "
                "add whatever it sets off to the end. A piece that has left the board misses its "
                "place, except for what it does when slain."
            ),
        ),
        (
            "broken-heart",
            msg("Losing HP"),
            msg(
                "Armor does not help against “loses HP”. A monster at 0 HP leaves at once and "
                "pays its gold, whatever slew it. What happens when a piece “would lose HP” does "
                "not wait in the queue."
            ),
        ),
        (
            "three-friends",
            msg("Several pieces"),
            msg(
                "You come first, then the monsters, the nearest first. Their turns also end in "
                "that order, after all have attacked."
            ),
        ),
    ]
    if any(map(kit.usage.has, ("summon", "call"))):
        summons = msg(
            "A new monster takes the first free square that it may enter: the place named, then "
            "north, east, south and west of it. None comes if there is no room, or if {n} "
            "monsters already stand on the board.",
            n=kit.number("monster_dice"),
        )
        found.append(("imp", msg("Summons"), summons))
    if any(map(kit.usage.has, ("push", "pull"))):
        pushes = msg(
            "The piece moves in a straight line, across or down, whichever way it is further off "
            "(across on a tie). It stops before a piece or a square that it may not enter, and "
            "sets off no event."
        )
        found.append(("push", msg("Pushing and pulling"), pushes))
    if kit.usage.has("transform"):
        change = msg("The new monster is at full HP, and has no statuses.")
        found.append(("transform", msg("Turning into another"), change))
    return found


def _statuses(kit: Kit, column: Column) -> None:
    column.heading(msg("Statuses"), 2)
    column.paragraph(
        msg(
            "A status is a pile of tokens beside a piece. A piece that gets a new status during "
            "its own side's turn lays the tokens **face down**. They count, but they do not act "
            "or fade at the end of that turn; then turn them up. A status that **fades** loses "
            "one token after its bearer's end of turn."
        )
    )
    if kit.usage.has("cover"):
        column.paragraph(
            msg(
                "Tokens on a square fade at the end of each round. A new pile that is laid in the "
                "monsters' turn lies face down, and is turned up instead."
            )
        )
    ending = msg("All statuses end when you leave the floor.")
    if lasting := [kit.literal(each.label) for each in kit.usage.statuses if each.lasts]:
        ending = msg(
            "When you leave the floor, you keep {names}. All other statuses end.",
            names=Listing(lasting),
        )
    column.paragraph(ending)


def bosses(kit: Kit, column: Column) -> None:
    if kit.in_play("boss"):
        column.heading(msg("Bosses"), 2)
        column.paragraph(
            msg(
                "A boss starts on the exit or the key that it guards, and you cannot use that "
                "until the boss is slain. One that guards nothing starts on the free square that "
                "is the longest walk from the entrance. A boss acts like any monster, and does "
                "not count towards the limit of {n} monsters.",
                n=kit.number("monster_dice"),
            )
        )
    if kit.in_play("minion"):
        column.heading(msg("Minions"), 2)
        column.paragraph(
            msg(
                "A minion is on no table, and comes only when an ability brings it. It is a "
                "monster like any other."
            )
        )


def terrain(kit: Kit, column: Column) -> None:
    cards = square_cards(kit.card_set).values()
    if not (cards or kit.usage.has("reshape")):
        return
    column.heading(msg("Terrain"), 2)
    if cards:
        column.paragraph(
            msg(
                "The glossary lists this dungeon's own squares. A piece **stops on** a square "
                "when it steps or is pushed there; a flyer never does. A square's **detour** is "
                "how many more steps a monster will walk to avoid it."
            )
        )
    if kit.usage.has("opened"):
        column.paragraph(
            msg(
                "To **open** a closed square, move into it. That is your action: you stay where "
                "you are, and the square's rule acts."
            )
        )
    if kit.usage.has("reshape"):
        column.paragraph(
            msg(
                "When a square changes, cover it with a tile until you leave the floor. The "
                "entrance, the exit and the key never change."
            )
        )


# For the words whose sentence on a card says no more than their name.
_MEANINGS = {
    "nothing": msg("The entry has no effect."),
    "heal": msg("The hero regains X HP, up to max HP."),
    "gold": msg("The hero gains X gold, or with a minus sign loses it."),
    "magic": msg("The hero regains X magic, up to max magic, or with a minus sign loses it."),
    "red": msg("The hero finds X red potions, or with a minus sign loses them."),
    "blue": msg("The hero finds X blue potions, or with a minus sign loses them."),
}


def glossary(kit: Kit, column: Column) -> None:
    built_in = [word for word in spells(kit) if word.name not in kit.card_set.lexicon.own]
    lists = (
        (msg("Habits"), words_in_use(kit, "monster", "boss", "minion")),
        (msg("Heroes and items"), [word for word in hero_words(kit) if word not in built_in]),
        (msg("Events and treasure"), words_in_use(kit, "event", "treasure")),
    )
    squares = square_cards(kit.card_set)
    if squares or any(words for _, words in lists):
        open_glossary(column)
    for heading, words in lists:
        if words:
            column.heading(heading, 2)
            explain_words(kit, column, words, _MEANINGS)
    explain_statuses(kit, column)
    explain_tags(kit, column)
    if squares:
        column.heading(msg("Squares"), 2)
    for symbol, card in squares.items():
        column.beside(
            figures.swatch(kit, symbol), term(kit.literal(card.title), _square(kit, card))
        )


def _square(kit: Kit, card: Card) -> str:
    fields = kit.card_set.kind(card.kind).by_name
    barrier, words = fields["barrier"].type, fields["abilities"].type
    assert isinstance(barrier, Choice)
    assert isinstance(words, Abilities)
    opening = msg("{barrier}. Detour {n}.") if card.number("cost") else msg("{barrier}.")
    opening = opening.fill(barrier=barrier.label(card.text("barrier")), n=card.number("cost"))
    said = (
        describe_ability(kit.card_set, kit.language, words.word(each.word), each)
        for each in card.abilities("abilities")
    )
    lines = (opening.text(kit.language), *said, card.text("text", kit.language))
    return "\n".join(filter(None, lines))
