"""A monster's reasons in words: as a forecast, and as the log tells them."""

from cards.messages import msg
from manager.games.crawl.rules.state import Reason

WILL = {
    Reason.REGENERATES: msg("{monster} will heal {n} HP and stay: it is wounded, and regenerates."),
    Reason.WALL: msg("{monster} will stay: a wall hides the hero."),
    Reason.PIECE: msg("{monster} will stay: another monster hides the hero."),
    Reason.FLEES: msg("{monster} will flee: it is down to {hp} HP."),
    Reason.CORNERED: msg("{monster} wants to flee, but no square is further: you will place it."),
    Reason.TRAPPED: msg("{monster} wants to flee, but will stay: no square beside it is free."),
    Reason.IN_REACH: msg("{monster} will stay: the hero is in its reach."),
    Reason.CHASES: msg("{monster} will come closer: it sees the hero out of its reach."),
    Reason.QUEUES: msg("{monster} will come closer, though other monsters block every route."),
    Reason.BLOCKED: msg("{monster} will stay: another monster is in its way."),
    Reason.NO_ROUTE: msg("{monster} will stay: it sees the hero, but has no route."),
    Reason.HELD: msg("{monster} will stay: it cannot move."),
    Reason.KEEPS_OFF: msg("{monster} will step back, to shoot from further off."),
    Reason.HUNTS: msg("{monster} will come closer: it follows the hero unseen."),
    Reason.BLIND: msg("{monster} will stay: it cannot see so far."),
    Reason.GONE: msg("{monster} will not get its go."),
}

DOES = {
    Reason.REGENERATES: msg("{monster} heals {n} HP instead of moving."),
    Reason.WALL: msg("{monster} stays: a wall hides the hero."),
    Reason.PIECE: msg("{monster} stays: another monster hides the hero."),
    Reason.FLEES: msg("{monster} flees."),
    Reason.CORNERED: msg("{monster} is cornered, and goes where you place it."),
    Reason.TRAPPED: msg("{monster} cannot flee: no square beside it is free."),
    Reason.IN_REACH: msg("{monster} stays: the hero is in its reach."),
    Reason.CHASES: msg("{monster} sees the hero, and comes closer."),
    Reason.QUEUES: msg("{monster} comes closer, behind the others."),
    Reason.BLOCKED: msg("{monster} stays: another monster is in its way."),
    Reason.NO_ROUTE: msg("{monster} stays: it has no route to the hero."),
    Reason.HELD: msg("{monster} stays: it cannot move."),
    Reason.KEEPS_OFF: msg("{monster} steps back, to shoot from further off."),
    Reason.HUNTS: msg("{monster} follows the hero unseen."),
    Reason.BLIND: msg("{monster} stays: it cannot see so far."),
}
