"""What the square under the pointer means, in sentences."""

from cards.abilities.wording import in_a_row
from cards.messages import LocalText, Wording, labelled, msg, nmsg
from manager.games.crawl import At, Odds, State, square_piece, title
from ui.screens.powers import rule_of

_AIMS = {
    "attack": msg("Attack: {percent}% to hit, for {n} damage."),
    "fireball": msg("Fireball: {percent}% to succeed, for {n} damage."),
    "heal": msg("Heal: {percent}% to succeed, for {n} HP."),
}
_SQUARES = {
    "<": msg("The entrance."),
    ">": msg("The exit: leave by it with the key."),
    "K": msg("The key to the exit."),
    "L": msg("A lair: slain monsters may return here."),
    "C": msg("A chest: open it for a roll on the treasure table."),
    "S": msg("The shop."),
    "~": msg("Water: only flying monsters cross it."),
    "^": msg("Lava: only flying monsters cross it."),
    "#": msg("A wall: it blocks steps and sight."),
}


def aim_sentence(verb: str, odds: Odds) -> Wording:
    return _AIMS[verb].fill(percent=odds.percent, n=odds.amount)


def _about_terrain(state: State, at: At, card: str) -> Wording:
    frames = {
        held.frame.slot: held.by(square_piece(at))
        for held in state.catalog.terrain_rules[state.board[at]]
    }
    rules = [LocalText(rule_of(state, frame)) for frame in frames.values()]
    name = title(state.catalog.cards, card)
    return labelled(name, in_a_row(rules)) if rules else msg("{name}.", name=name)


def about_square(state: State, at: At, route: list[At], attacks: list[Odds]) -> list[Wording]:
    board, found = state.board, list[Wording]()
    if at not in state.emptied() and board[at] in _SQUARES:
        found.append(_SQUARES[board[at]])
    if kind := state.catalog.terrain.get(board[at]):
        found.append(_about_terrain(state, at, kind.card))
    if route:
        found.append(nmsg("It is {n} step away.", "It is {n} steps away.", len(route)))
        if any(board.crosses(state.hero.at, square) for square in route):
            found.append(msg("Crossing to another card brings an event."))
    if attacks:
        found.append(
            nmsg(
                "Here {n} monster would attack, for up to {damage} damage.",
                "Here {n} monsters would attack, for up to {damage} damage.",
                len(attacks),
                damage=sum(attack.amount for attack in attacks),
            )
        )
    return found
