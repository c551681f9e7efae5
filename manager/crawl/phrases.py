"""Questions and answers in the player's words."""

from itertools import cycle
from string import ascii_lowercase

from cards.messages import Listing, LocalText, Wording, labelled, msg
from manager.crawl.actions import Action
from manager.crawl.agenda import HEROS_TURN
from manager.crawl.board import FLOOR
from manager.crawl.combat import spell_needs
from manager.crawl.corrections import HERO_FIELDS
from manager.crawl.deck import side_title, title
from manager.crawl.floors import named_map
from manager.crawl.layouts import Laid
from manager.crawl.shop import find_item
from manager.crawl.state import State
from manager.engine import Status

_CORNERS = (
    msg("Which map card lies at the top left?"),
    msg("Which map card lies at the top right?"),
    msg("Which map card lies at the bottom left?"),
    msg("Which map card lies at the bottom right?"),
)

_PROMPTS = {
    "hero": msg("Choose a hero."),
    "free": msg("Take one item for free."),
    "shop": msg("Buy what you like, then leave the shop."),
    "place": msg("Choose a square for {monster}."),
    "lair": msg("Roll for the monster in the lair at ({x}, {y})."),
    "respawn": msg("Roll for the monster that returns at ({x}, {y})."),
    "event": msg("Roll for an event."),
    "treasure": msg("Roll for the treasure."),
    "attack": msg("Roll to attack {monster}: {n} or less hits."),
    "fireball": msg("Roll for the fireball: {n} or less succeeds."),
    "heal": msg("Roll for the healing spell: {n} or less succeeds."),
    "red": msg("Roll for the red potion."),
    "blue": msg("Roll for the blue potion."),
    "strike": msg("Roll for the attack of {monster}: {n} or less hits."),
}

_LABELS = {
    ("move", "n"): msg("Move north"),
    ("move", "e"): msg("Move east"),
    ("move", "s"): msg("Move south"),
    ("move", "w"): msg("Move west"),
    ("drink", "red"): msg("Drink a red potion"),
    ("drink", "blue"): msg("Drink a blue potion"),
    ("heal", ""): msg("Cast heal"),
    ("take", ""): msg("Take the key"),
    ("open", ""): msg("Open the chest"),
    ("shop", ""): msg("Enter the shop"),
    ("done", ""): msg("Leave the shop"),
    ("leave", ""): msg("Leave the floor"),
    ("wait", ""): msg("Wait"),
}


def prompt(state: State) -> Wording:
    hero = state.hero
    if state.status is Status.WON:
        return msg("{hero} has escaped the dungeon!", hero=title(state.deck.cards, hero.card))
    if state.status is Status.LOST:
        name = title(state.deck.cards, hero.card)
        return msg("{hero} has fallen on floor {floor}.", hero=name, floor=state.floor)
    step = state.agenda[-1] if state.agenda else HEROS_TURN
    if step.name == "action":
        return msg("Your turn: make for the exit.") if hero.key else msg("Your turn: find the key.")
    if step.name == "lay":
        return _CORNERS[len(state.dealt)]
    words = _PROMPTS[step.name].fill(
        n=hero.skill if step.name == "attack" else spell_needs(hero.magic)
    )
    if step.at:
        words = words.fill(x=step.at[0], y=step.at[1])
    if step.monster:
        breed = state.monster(step.monster).breed
        words = words.fill(monster=title(state.deck.cards, breed.id))
        if step.name == "strike":
            words = words.fill(n=breed.skill)
    return words


def label(state: State, action: Action) -> Wording:
    cards, (x, y) = state.deck.cards, action.at
    monster = state.monster_at(action.at)
    target = title(cards, monster.breed.id if monster else None)
    match action.verb:
        case "attack":
            return msg("Attack {monster} at ({x}, {y})", monster=target, x=x, y=y)
        case "fireball":
            return msg("Fireball {monster} at ({x}, {y})", monster=target, x=x, y=y)
        case "place":
            return msg("Place it at ({x}, {y})", x=x, y=y)
        case "hero":
            return next((c.title for c in state.deck.named("hero", action.word)), msg("Hero"))
        case "free":
            return title(cards, find_item(state, action.word).id)
        case "buy":
            item = find_item(state, action.word)
            return msg("Buy {item} for {price} gold", item=title(cards, item.id), price=item.price)
        case "lay":
            return _map_label(state, named_map(state, action))
        case "roll":
            return _roll_label(state, int(action.word))
    return _LABELS[action.verb, action.word]


def _map_label(state: State, laid: Laid) -> Wording:
    side = side_title(state.deck.cards, laid.card, laid.side)
    return msg("{side}, turned", side=side) if laid.turned else side


def _roll_label(state: State, face: int) -> Wording:
    """A roll on a table names the card that it picks."""
    deck, place = state.deck, (state.floor, face)
    picked = {
        "lair": deck.monsters.get(place),
        "respawn": deck.monsters.get(place),
        "event": deck.events.get(place),
        "treasure": deck.treasure.get(place),
    }.get(state.agenda[-1].name if state.agenda else "")
    if picked is None:
        return LocalText(str(face))
    return labelled(face, title(deck.cards, picked.id))


def sketch(state: State) -> list[Wording | str]:
    """The board for a terminal: the hero is `@`, and each monster a letter."""
    if not state.on_floor:
        return []
    board, hero = state.board, state.hero
    lettered = list(zip(state.in_reading_order(), cycle(ascii_lowercase)))
    marks = dict.fromkeys(state.emptied(), FLOOR) | {m.at: letter for m, letter in lettered}
    marks[hero.at] = "@"
    columns = range(board.width)
    lines: list[Wording | str] = ["  " + "".join(f"{x:3}" for x in columns)]
    for y in range(board.height):
        lines.append(f"{y:2}" + "".join(f"{marks.get((x, y), board[x, y]):>3}" for x in columns))
    stats = [labelled(field.label, int(getattr(hero, stat))) for stat, field in HERO_FIELDS.items()]
    lines.append(Listing(stats))
    for monster, letter in lettered:
        words = msg("{letter}: {monster} at ({x}, {y}), with {hp} of {max_hp} HP.", letter=letter)
        (x, y), name = monster.at, title(state.deck.cards, monster.breed.id)
        lines.append(words.fill(monster=name, x=x, y=y, hp=monster.hp, max_hp=monster.breed.max_hp))
    return lines
