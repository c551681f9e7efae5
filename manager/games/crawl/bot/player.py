"""The default bot. It reads the numbers on the table, and asks the engine what is allowed."""

from manager.engine import Dice, Game
from manager.engine.lookahead import Habits
from manager.games.crawl.board.routes import shortest_route
from manager.games.crawl.board.squares import CHEST, EXIT, KEY, SHOP, At, distance
from manager.games.crawl.bot import worth
from manager.games.crawl.bot.errands import Errands
from manager.games.crawl.bot.powers import Moment, best_use, has_usual
from manager.games.crawl.game import as_crawl
from manager.games.crawl.rules import steps
from manager.games.crawl.rules.combat import targets
from manager.games.crawl.rules.floors import free_items
from manager.games.crawl.rules.monsters import attackers
from manager.games.crawl.rules.slots import at_square, move_towards
from manager.games.crawl.rules.state import Monster, State
from manager.games.crawl.rules.stats import can_attack, hero_stats, monster_stats
from manager.games.crawl.rules.steps import why_not

_USES = {KEY: "take", CHEST: "open", SHOP: "shop", EXIT: "leave"}
# How far from the exit the bot stops mending what the stairs will mend anyway.
_NEAR_EXIT = 6
# What a point of magic is worth if it is kept, in HP.
_MAGIC_KEPT = 0.2


class CrawlBot(Habits):
    def __init__(self, dice: Dice, arms_first: bool = False) -> None:
        """With `arms_first`, it passes nearer errands by on the way to a great purchase."""
        self._dice, self._arms_first = dice, arms_first
        self._errands: Errands | None = None
        self._route: list[At] = []
        # What was true when the route was planned.
        self._planned_on = (-1, 0, False, 0, 0)
        self._visited: set[At] = set()

    def fork(self, dice: Dice) -> "CrawlBot":
        twin = CrawlBot(dice, self._arms_first)
        twin._errands, twin._planned_on = self._errands, self._planned_on
        twin._route, twin._visited = self._route.copy(), self._visited.copy()
        return twin

    def choose(self, game: Game) -> str:
        crawl = as_crawl(game)
        state = crawl.state
        if not state.agenda:
            answer = self._act(state)
            # Its habits assume the usual rules, which a set's own may have suspended.
            if answer and state.catalog.has_chains and why_not(state, answer):
                answer = "wait" if state.turn.steps_left else None
            return answer or self._dice.choice(game.legal())
        match crawl.step.name:
            case "free":
                free = max(free_items(state), key=lambda i: worth.gift_worth(state, i))
                return f"free {state.catalog.spelling(free.id)}"
            case "shop":
                item = worth.best_buy(state)[1]
                return f"buy {state.catalog.spelling(item.id)}" if item else "done"
            case "place":
                return at_square("place", self._place(state))
            case "choice" if frame := crawl.step.frame:
                return "yes" if Moment(state).worth(frame) >= 0 else "no"
        return self._dice.choice(game.legal())

    def _place(self, state: State) -> At:
        """A monster that flees is kept at hand, and one that chases is kept off."""
        monster = state.monster(state.agenda[-1].piece)
        pick = min if monster_stats(state, monster).flees else max
        return pick(steps.places(state), key=lambda at: distance(at, state.hero.at))

    def _act(self, state: State) -> str | None:
        errands = self._errands
        if errands is None or errands.board is not state.board:
            if errands and errands.floor != state.floor:
                errands, self._visited = None, set()
            errands = self._errands = Errands(state, errands, self._arms_first)
            self._route = []
        # Two pieces can dodge each other for ever. A step at random ends the dance.
        if errands.overdue(state) > 1.5 and not self._dice.below(3):
            return None
        if state.catalog.has_chains and errands.overdue(state) < 1 and (use := best_use(state)):
            return use
        fight = self._fight(state, errands) if _in_striking_distance(state) else None
        return fight or self._walk(state, errands)

    def _fight(self, state: State, errands: Errands) -> str | None:
        hero, stats = state.hero, hero_stats(state)
        foes, pain, blows = [], 0.0, 0
        for monster in attackers(state):
            if (foe := worth.sized_up(state, monster, stats)).hurt:
                foes.append(monster)
                pain, blows = pain + foe.hurt, blows + foe.blow
        if not foes:
            prey = [m for m in targets(state, stats.range) if _rounds(state, m) < worth.ENDLESS / 2]
            return at_square("attack", _weakest(state, prey).at) if prey else None
        in_reach = [m for m in foes if can_attack(state, stats, hero.at, m.at)]
        target = _weakest(state, in_reach or foes)
        rounds = worth.sized_up(state, target, stats).rounds
        if self._escapes(state, errands, rounds):
            return self._walk(state, errands, resting=False)
        hurt = hero.max_hp - hero.hp >= 2 and rounds > 1.3
        if hurt and hero.hp <= blows + 1:
            if hero.red:
                return "drink red"
            if hero.magic >= 4 and has_usual(state, "heal"):
                return "heal"
        if _can_burn(state, target) and state.in_reach(hero.at, target.at, hero.magic):
            saved = rounds - worth.rounds_with_spell(state, target)
            # Magic keeps, but only for a hero who lives.
            price = _MAGIC_KEPT * hero.magic if hero.hp > 1.5 * rounds * pain else 0
            if (saved + distance(hero.at, target.at) - 1) * pain > price:
                return at_square("fireball", target.at)
        if rounds < worth.ENDLESS:
            if target in in_reach:
                return at_square("attack", target.at)
            if not monster_stats(state, target).flees and (way := _close_in(state, target)):
                # The way there may lead out of its sight, which is no reason to turn back.
                self._route, self._planned_on = way[::-1], _known(state)
                return move_towards(hero.at, way[0])
        return self._walk(state, errands, resting=False)

    def _escapes(self, state: State, errands: Errands, rounds: float) -> bool:
        """Whether the stairs are nearer than the end of the fight."""
        if not state.hero.key:
            return False
        self._plan(state, errands)
        way = self._route
        if state.board[way[0] if way else state.hero.at] != EXIT:
            return False
        return len(way) < rounds and not any(map(state.monster_at, way))

    def _plan(self, state: State, errands: Errands) -> None:
        hero, route, known = state.hero, self._route, _known(state)
        if not route or known != self._planned_on or distance(route[-1], hero.at) != 1:
            self._route, self._planned_on = errands.next_route(state, self._visited) or [], known

    def _walk(self, state: State, errands: Errands, resting: bool = True) -> str | None:
        hero = state.hero
        if self._route and self._route[-1] == hero.at:
            self._route.pop()
            if not self._route and (use := _use(state)):
                return use
        self._plan(state, errands)
        route = self._route
        if not route:
            return _use(state)
        if state.catalog.has_chains:
            self._visited.add(hero.at)
        leaving = hero.key and len(route) < _NEAR_EXIT and state.board[route[0]] == EXIT
        if resting and (rest := _rest(state, leaving)):
            return rest
        if state.monster_at(route[-1]):
            self._route = route = errands.next_route(state, self._visited) or []
            if not route:
                return _use(state)
            if blocker := state.monster_at(route[-1]):
                return _clear(state, blocker)
        return move_towards(hero.at, route[-1])


def _known(state: State) -> tuple[int, int, bool, int, int]:
    """A route is planned again when any of this changes."""
    tokens = len(state.abilities.tokens)
    return state.kills, state.spawned, state.hero.key, len(state.opened), tokens


def _in_striking_distance(state: State) -> bool:
    """Whether a monster may reach the hero, or be reached. On most steps none is so near."""
    if state.catalog.has_auras:
        return True
    x, y = state.hero.at
    reach = state.hero.range
    for monster in state.monsters:
        mx, my = monster.at
        apart = abs(mx - x) + abs(my - y)
        if apart <= reach or apart <= monster.card.range:
            return True
    return False


def _can_burn(state: State, monster: Monster) -> bool:
    usable = bool(state.hero.magic) and has_usual(state, "fireball")
    return usable and not worth.menace(state.catalog, monster.card).spell_proof


def _use(state: State) -> str | None:
    use = _USES.get(state.board[state.hero.at])
    if use == "shop" and worth.best_buy(state)[1] is None:
        return None
    return use if use and not why_not(state, use) else None


def _rounds(state: State, monster: Monster) -> float:
    return worth.sized_up(state, monster).rounds


def _weakest(state: State, monsters: list[Monster]) -> Monster:
    """The one whose death saves most for the time that it takes."""
    if len(monsters) == 1:
        return monsters[0]
    return min(monsters, key=lambda m: _rounds(state, m) / (worth.sized_up(state, m).hurt + 0.3))


def _close_in(state: State, target: Monster) -> list[At]:
    """The way to it, if that is short."""
    route = shortest_route(state.board.walking, state.hero.at, target.at, state.occupied()) or []
    return route if 1 < len(route) <= monster_stats(state, target).range + 2 else []


def _clear(state: State, blocker: Monster) -> str | None:
    """Gets past a monster that stands in the only good way, or tries to lure it off."""
    hero = state.hero
    if _rounds(state, blocker) < worth.ENDLESS:
        return at_square("attack", blocker.at)
    if _can_burn(state, blocker) and worth.rounds_with_spell(state, blocker) < worth.ENDLESS:
        return at_square("fireball", blocker.at)
    return "drink blue" if hero.blue and hero.magic < hero.max_magic else None


def _rest(state: State, leaving: bool) -> str | None:
    """Potions and spells between fights, when little of them would be wasted."""
    hero = state.hero
    missing = hero.max_hp - hero.hp
    if hero.blue and hero.max_magic - hero.magic >= min(2, hero.max_magic or 1):
        return "drink blue"
    if (leaving and hero.hp > 3) or hero.hp > 0.8 * hero.max_hp:
        return None
    if hero.magic >= 2 and missing >= hero.magic and hero.hp > 2 and has_usual(state, "heal"):
        return "heal"
    if hero.red and missing >= worth.RED and hero.hp <= 0.45 * hero.max_hp:
        return "drink red"
    return None
