"""The brawl's heads, its words for pieces, its amounts and its facts."""

from collections.abc import Callable

from cards.abilities import Role
from cards.games.brawl import BULLSEYE
from cards.model import plain_abilities
from manager.abilities.behaviours import Rate, Usually
from manager.abilities.running import reads_plain
from manager.abilities.state import NOBODY
from manager.engine.agenda import Frame
from manager.games.brawl.catalog import BEHAVIOURS
from manager.games.brawl.rules.damage import miss_damage
from manager.games.brawl.rules.play import Play
from manager.games.brawl.rules.state import MONSTER, Fight, Hero, Throw

# A hero throws in about one round of three.
BEHAVIOURS.heads(
    used=Rate(a_fight=0.25, other=-1),
    ambushes=Rate(a_fight=1),
    fight_start=Rate(a_fight=1),
    throws=Rate(0.3, other=-1),
    lands=Rate(1, other=-1),
    hits=Rate(0.2, other=-1),
    misses=Rate(0.1, other=-1),
    hit=Rate(0.65, other=-1),
    missed=Rate(0.35, other=-1),
    hurt=Rate(0.3, other=-1),
    hurts=Rate(0.3, other=-1),
    faints=Rate(a_fight=0.1, other=-1),
    round_end=Rate(1, other=-1),
    sacrifice=Rate(a_fight=0.3),
    dies=Rate(a_fight=1, other=-1),
    looted=Rate(a_fight=1),
    fight_won=Rate(a_fight=1),
    action=Rate(0.7),
    support=Rate(0.7, other=1),
)
_A_HERO = Usually("players")
BEHAVIOURS.add(Role.ONE, "monster", Usually("monsters"), lambda play, frame: MONSTER)
BEHAVIOURS.add(Role.ONE, "captain", _A_HERO, lambda play, frame: (play.state.captain or 0) + 1)


@BEHAVIOURS.one("thrower", _A_HERO)
def _thrower(play: Play, frame: Frame) -> int:
    return play.state.fight.thrower + 1 if play.state.fight else NOBODY


@BEHAVIOURS.group("heroes", Usually("players", 3.15))
def _heroes(play: Play, frame: Frame) -> list[int]:
    """What holds for the heroes holds for the fainted too."""
    return [seat + 1 for seat in (play.living() if reads_plain(frame) else play.conscious())]


@BEHAVIOURS.group("others", Usually("players", 2.5))
def _others(play: Play, frame: Frame) -> list[int]:
    thrower = _thrower(play, frame)
    return [piece for piece in _heroes(play, frame) if piece != thrower]


@BEHAVIOURS.one("weakest", _A_HERO)
def _weakest(play: Play, frame: Frame) -> int:
    heroes = play.state.heroes
    wounded = [seat for seat in play.conscious() if heroes[seat].hp < heroes[seat].max_hp]
    return min(wounded, key=lambda seat: heroes[seat].hp, default=-1) + 1


@BEHAVIOURS.one("strongest", _A_HERO)
def _strongest(play: Play, frame: Frame) -> int:
    return max(play.conscious(), key=lambda seat: play.state.heroes[seat].hp, default=-1) + 1


@BEHAVIOURS.one("called", Usually("players", 0.5))
def _called(play: Play, frame: Frame, card: str) -> int:
    return next(
        (seat + 1 for seat in play.living() if play.state.heroes[seat].card == card), NOBODY
    )


def piece_of(play: Play, piece: int) -> Hero | Fight | None:
    return play.state.fight if piece == MONSTER else play.hero_of(piece)


def _of_piece(read: Callable[[Hero | Fight], int]) -> Callable[[Play, Frame, int], int]:
    return lambda play, frame, who: read(piece) if (piece := piece_of(play, who)) else 0


def _of_fight(read: Callable[[Fight], int]) -> Callable[[Play, Frame], int]:
    return lambda play, frame: read(play.state.fight) if play.state.fight else 0


def last_throw(play: Play) -> Throw | None:
    """The one in hand, or the one that this round has settled."""
    fight = play.state.fight
    return (fight.throw if fight else None) or play.state.thrown


def _of_throw(read: Callable[..., object]) -> Callable[..., object]:
    return lambda play, frame, *rest: read(throw, *rest) if (throw := last_throw(play)) else False


for _name, _usual, _read in (
    ("hp", lambda case, who: who.hp, _of_piece(lambda piece: piece.hp)),
    ("max_hp", lambda case, who: who.hp + who.missing, _of_piece(lambda piece: piece.max_hp)),
    ("wounds", lambda case, who: who.missing, _of_piece(lambda piece: piece.max_hp - piece.hp)),
    ("items", 1, _of_piece(lambda piece: len(piece.gear) if isinstance(piece, Hero) else 0)),
    ("level", 2.5, _of_fight(lambda fight: fight.level)),
    ("round", 2, _of_fight(lambda fight: fight.round)),
    ("dice", 2, _of_fight(lambda fight: len(fight.dice))),
    ("floor", 2, lambda play, frame: play.state.floor),
    ("gold", 5, lambda play, frame: play.state.chest.gold),
    ("souls", 2, lambda play, frame: play.state.chest.souls),
    ("xp", 4, lambda play, frame: play.state.chest.xp),
):
    BEHAVIOURS.add(Role.AMOUNT, _name, _usual, _read)

for _name, _chance, _fact in (
    ("die_is", 0.3, lambda throw, colour: throw.die == colour),
    ("rune", 0.45, lambda throw: throw.rune),
    ("bullseye", 0.03, lambda throw: throw.zone == BULLSEYE),
    ("armed", 0.5, lambda throw: bool(throw.weapons)),
    ("guarded", 0.05, lambda throw: throw.guard),
):
    BEHAVIOURS.add(Role.FACT, _name, _chance, _of_throw(_fact))
BEHAVIOURS.add(Role.FACT, "boss", 0.15, _of_fight(lambda fight: fight.boss))


@BEHAVIOURS.fact("facing", 0.1)
def _facing(play: Play, frame: Frame, card: str) -> bool:
    """By its name, since a scenario's monster is a card of its own."""
    cards, fight = play.cards.by_id, play.state.fight
    name = cards[card].name if card in cards else card
    return fight is not None and cards[fight.monster].name == name


@BEHAVIOURS.fact("every", 0.3)
def _every(play: Play, frame: Frame, n: int) -> bool:
    return bool(play.state.fight and n and play.fight.round % n == 0)


@BEHAVIOURS.amount("damage", 2)
def _damage(play: Play, frame: Frame) -> int:
    if not play.state.fight:
        return 0
    return play.fight.damage if reads_plain(frame) else miss_damage(play)


@BEHAVIOURS.amount("ring", 2)
def _ring(play: Play, frame: Frame) -> int:
    throw = last_throw(play)
    return play.catalog.target.worth.get(throw.zone, 0) if throw else 0


@BEHAVIOURS.amount("met", 0.7)
def _met(play: Play, frame: Frame, ability: str) -> int:
    cards = filter(None, map(play.catalog.monsters.get, play.state.met_here))
    return sum(any(held.frame.ability == ability for held in card.rules) for card in cards)


@BEHAVIOURS.fact("has", 0.3)
def _has(play: Play, frame: Frame, who: int, ability: str) -> bool:
    catalog, hero = play.catalog, play.hero_of(who)
    rules = [*play.monster.rules] if who == MONSTER and play.state.fight else []
    for colour in hero.skills if hero else ():
        card = catalog.heroes[play.card_of(who)]
        rules += card.active[colour] + card.passive[colour]
    for item in hero.gear if hero else ():
        rules += catalog.items[item.card].effects + catalog.items[item.card].passive
    rules += catalog.book.held("", plain_abilities(", ".join(hero.abilities))) if hero else ()
    return any(held.frame.ability == ability for held in rules)
