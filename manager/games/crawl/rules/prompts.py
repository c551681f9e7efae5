"""The question and the board in words."""

from itertools import cycle
from string import ascii_lowercase

from cards.messages import Listing, Wording, labelled, msg
from manager.abilities import asking
from manager.abilities.compiling import CHOICE, ROLL
from manager.abilities.statuses import status_labels
from manager.abilities.story import tale_of, verdict_words
from manager.engine import Status
from manager.games.crawl.board.squares import FLOOR
from manager.games.crawl.catalog import title
from manager.games.crawl.rules.chapter import last_goal
from manager.games.crawl.rules.combat import spell_needs
from manager.games.crawl.rules.corrections import HERO_FIELDS
from manager.games.crawl.rules.state import HERO, State
from manager.games.crawl.rules.stats import hero_stats, monster_stats
from manager.games.crawl.rules.steps import HEROS_TURN

_CORNERS = (
    msg("Which map card lies at the top left?"),
    msg("Which map card lies at the top right?"),
    msg("Which map card lies at the bottom left?"),
    msg("Which map card lies at the bottom right?"),
)

_AIMS = {"slay": msg("Your turn: slay the boss."), "survive": msg("Your turn: stay alive.")}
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
    "spell": msg("Roll for {spell}: {n} or less succeeds."),
    "swing": msg("Roll for the attack of {monster}: {n} or less hits."),
    "red": msg("Roll for the red potion."),
    "blue": msg("Roll for the blue potion."),
    "strike": msg("Roll for the attack of {monster}: {n} or less hits."),
}


def prompt(state: State) -> Wording:
    hero = state.hero
    if verdict := tale_of(state).verdict:
        return verdict_words(verdict)
    if state.status is Status.WON:
        return msg("{hero} has escaped the dungeon!", hero=title(state.catalog.cards, hero.card))
    if state.status is Status.LOST:
        name = title(state.catalog.cards, hero.card)
        return msg("{hero} has fallen on floor {floor}.", hero=name, floor=state.floor)
    step = state.agenda[-1] if state.agenda else HEROS_TURN
    if step.name in (ROLL, CHOICE):
        return asking.prompt(state, step)
    if step.name == "swing" and step.frame:
        return _PROMPTS["swing"].fill(
            monster=state.book.lexicon.label(step.frame.ability), n=step.frame.power
        )
    if step.name == "action":
        return _turn_prompt(state)
    if step.name == "lay":
        return _CORNERS[len(state.dealt)]
    words = _PROMPTS[step.name].fill(
        n=hero_stats(state).skill if step.name == "attack" else spell_needs(hero.magic),
        spell=state.book.lexicon.label(step.card),
    )
    if step.at:
        words = words.fill(x=step.at[0], y=step.at[1])
    if step.piece:
        card = state.monster(step.piece).card
        words = words.fill(monster=title(state.catalog.cards, card.id))
        if step.name == "strike":
            words = words.fill(n=monster_stats(state, state.monster(step.piece)).skill)
    if step.name in ("attack", "strike") and step.frame:
        return labelled(msg("Die {n}", n=len(step.frame.rolls) + 1), words)
    return words


def _turn_prompt(state: State) -> Wording:
    if state.turn.steps_left:
        return msg("Take another step, or wait.")
    if state.turn.going_on:
        return msg("The hero acts again.")
    if last_goal(state) in _AIMS:
        return _AIMS[last_goal(state)]
    has_key = state.hero.key
    return msg("Your turn: make for the exit.") if has_key else msg("Your turn: find the key.")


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
    lines.append(Listing([*stats, *status_labels(state, HERO)]))
    for monster, letter in lettered:
        words = msg("{letter}: {monster} at ({x}, {y}), with {hp} of {max_hp} HP.", letter=letter)
        (x, y), name = monster.at, title(state.catalog.cards, monster.card.id)
        lines.append(words.fill(monster=name, x=x, y=y, hp=monster.hp, max_hp=monster.card.max_hp))
        if statuses := status_labels(state, monster.number):
            lines.append(labelled(letter, Listing(statuses)))
    return lines
