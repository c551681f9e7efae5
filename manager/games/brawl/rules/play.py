"""What every rule works on: the state, the cards, and the events of the step under way."""

from collections import Counter

from cards.card_set import CardSet
from cards.chapters import is_script
from cards.games.brawl import Room
from manager.abilities.rulebook import Holding
from manager.engine import Event
from manager.engine.agenda import Frame, Step, piece_step
from manager.engine.kernel import AgendaGame
from manager.games.brawl.catalog import Catalog, MonsterCard
from manager.games.brawl.rules.state import (
    MONSTER,
    ROOM,
    Fight,
    Hero,
    Item,
    Shop,
    State,
    Throw,
    Topic,
)

_WHOEVER_HOLDS_THEM = frozenset({"used", "dies", "looted"})
_HOLDERS = {"hero": "skill", "weapon": "weapon", "armor": "armor", "condition": "room"}
_SLOT = Topic.SLOT.value


class Play(AgendaGame["Play"]):
    """The half of `Brawl` that lies under the rules."""

    def __init__(self, cards: CardSet, state: State) -> None:
        self.cards = cards
        self.catalog = Catalog.of(cards)
        self.rules = self.catalog.rules
        self.state = state
        self.agenda = state.agenda
        self.book, self.abilities = self.catalog.book, state.abilities
        self.acted = Counter[str]()
        self.events: list[Event] = []
        # The item deck when `piles` last looked, and what had been dealt from it by then.
        self.items_left: list[str] = []
        self.items_taken: list[str] = []

    @property
    def play(self) -> "Play":
        return self

    @property
    def step(self) -> Step:
        crowded = self.state.crowded
        return self.agenda[-1] if crowded is None else piece_step(_SLOT, crowded)

    @property
    def topic(self) -> str:
        return self.agenda[-1].name if self.state.crowded is None else _SLOT

    def ask(self, topic: Topic, seat: int = 0) -> None:
        """Makes this the question, once the work in hand is done."""
        self.agenda[0] = piece_step(topic, seat)

    def then(self, name: str, seat: int = 0) -> None:
        """Puts a step on the agenda. Whatever is put there later comes before it."""
        self.agenda.append(piece_step(name, seat))

    # For the steps that only come during a fight, after a throw, or at the merchant's.
    @property
    def fight(self) -> Fight:
        fight = self.state.fight
        assert fight
        return fight

    @property
    def throw(self) -> Throw:
        fight = self.state.fight
        assert fight
        assert fight.throw
        return fight.throw

    @property
    def shop(self) -> Shop:
        shop = self.state.shop
        assert shop
        return shop

    @property
    def monster(self) -> MonsterCard:
        return self.catalog.monsters[self.fight.monster]

    @property
    def thrower(self) -> Hero:
        return self.state.heroes[self.fight.thrower]

    @property
    def rooms(self) -> tuple[Room, ...]:
        """This floor's map. A scenario has none."""
        route, floor = self.state.route, self.state.floor
        return self.catalog.rooms(*route[floor - 1]) if floor <= len(route) else ()

    def hero_of(self, piece: int) -> Hero | None:
        return self.state.heroes[piece - 1] if 0 < piece <= len(self.state.heroes) else None

    def holding(self, piece: int) -> Holding:
        fight, catalog = self.state.fight, self.catalog
        if piece == MONSTER and fight:
            return catalog.monsters[fight.monster].holding
        if piece == ROOM and fight:
            return catalog.held_by_room(fight.condition, fight.special)
        heroes = self.state.heroes
        if 0 < piece <= len(heroes) and (hero := heroes[piece - 1]).card:
            gear = [item.card for item in hero.gear] if catalog.gear_has_rules else ()
            return catalog.held_by_hero(piece, hero.card, hero.skills, gear, hero.abilities)
        return {}

    def is_affected(self, piece: int) -> bool:
        fight, heroes = self.state.fight, self.state.heroes
        if piece == MONSTER:
            return fight is not None and fight.hp > 0
        return 0 < piece <= len(heroes) and heroes[piece - 1].hp > 0

    def is_present(self, frame: Frame, head: str) -> bool:
        """A card is used even if its user has fainted. A miss that fells the party ends all."""
        if head == "missed" and not self.conscious():
            return False
        if head in _WHOEVER_HOLDS_THEM or frame.holder == ROOM:
            return True
        return self.is_affected(frame.holder) or (head == "faints" and frame.other == frame.holder)

    def in_own_turn(self, piece: int) -> bool:
        """Once a die has landed, the round is as good as over for everyone."""
        fight = self.state.fight
        return bool(fight and (fight.throw or self.state.thrown))

    def card_of(self, piece: int) -> str:
        fight, hero = self.state.fight, self.hero_of(piece)
        return hero.card if hero else fight.monster if fight and piece == MONSTER else ""

    def holder_of(self, frame: Frame) -> str:
        if is_script(frame.ability):
            return "room"
        card = self.cards.by_id.get(frame.card)
        return _HOLDERS.get(
            card.kind if card else "", "monster" if frame.holder == MONSTER else "card"
        )

    def conscious(self) -> list[int]:
        return [seat for seat, hero in enumerate(self.state.heroes) if hero.hp > 0]

    def living(self) -> list[int]:
        return [seat for seat, hero in enumerate(self.state.heroes) if not hero.dead]

    def seats_from(self, first: int) -> list[int]:
        """Every seat, once round the table."""
        count = len(self.state.heroes)
        return [(first + step) % count for step in range(count)]

    def next_conscious(self, first: int) -> int:
        heroes = self.state.heroes
        if heroes[seat := first % len(heroes)].hp > 0:
            return seat
        return next(seat for seat in self.seats_from(first) if heroes[seat].hp > 0)

    def held(self, hero: Hero, kind: str) -> list[Item]:
        items = self.catalog.items
        return [item for item in hero.gear if items[item.card].kind == kind] if hero.gear else []

    def free_slots(self, hero: Hero, kind: str) -> int:
        return self.catalog.heroes[hero.card].slots[kind] - len(self.held(hero, kind))

    def new_item(self, card: str) -> Item:
        printed = self.catalog.items[card]
        return Item(card, printed.durability, printed.price == 0)
