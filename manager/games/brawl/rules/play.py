"""What every rule works on: the state, the cards, and the events of the step under way."""

from functools import cache

from cards.card_set import CardSet
from cards.games.brawl import Room
from manager.engine import Event
from manager.engine.agenda import Step, piece_step
from manager.games.brawl.catalog import Catalog, MonsterCard
from manager.games.brawl.rules.state import Fight, Hero, Item, Shop, State, Throw, Topic

_SLOT = Topic.SLOT.value


@cache
def _asking(topic: Topic, seat: int) -> Step:
    return Step(topic.value, seat)


class Play:
    def __init__(self, cards: CardSet, state: State) -> None:
        self.cards = cards
        self.catalog = Catalog.of(cards)
        self.rules = self.catalog.rules
        self.state = state
        self.agenda = state.agenda
        self.events: list[Event] = []
        # The item deck when `piles` last looked, and what had been dealt from it by then.
        self.items_left: list[str] = []
        self.items_taken: list[str] = []

    @property
    def step(self) -> Step:
        crowded = self.state.crowded
        return self.agenda[-1] if crowded is None else piece_step(_SLOT, crowded)

    @property
    def topic(self) -> str:
        return self.step.name

    def ask(self, topic: Topic, seat: int = 0) -> None:
        """Makes this the question, once the work in hand is done."""
        self.agenda[0] = _asking(topic, seat)

    def then(self, name: str, seat: int = 0) -> None:
        """Puts a step on the agenda. Whatever is put there later comes before it."""
        self.agenda.append(piece_step(name, seat))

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
        assert self.state.shop
        return self.state.shop

    @property
    def monster(self) -> MonsterCard:
        assert self.state.fight
        return self.catalog.monsters[self.state.fight.monster]

    @property
    def thrower(self) -> Hero:
        assert self.state.fight
        return self.state.heroes[self.state.fight.thrower]

    @property
    def rooms(self) -> tuple[Room, ...]:
        """This floor's map. A scenario has none."""
        route, floor = self.state.route, self.state.floor
        return self.catalog.rooms(*route[floor - 1]) if floor <= len(route) else ()

    def conscious(self) -> list[int]:
        return [seat for seat, hero in enumerate(self.state.heroes) if hero.hp > 0]

    def living(self) -> list[int]:
        return [seat for seat, hero in enumerate(self.state.heroes) if not hero.dead]

    def seats_from(self, first: int) -> list[int]:
        """Every seat, once round the table."""
        count = len(self.state.heroes)
        return [*range(first % count, count), *range(first % count)]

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
