"""Turns clicks and keys into answers. What is legal is always the engine's to say."""

from PySide6.QtCore import QObject, QTimer, Signal

from cards.messages import msg
from manager.games.crawl import (
    EXIT,
    At,
    Crawl,
    State,
    as_crawl,
    at_square,
    beside,
    distance,
    forecast,
    square_piece,
    why_not,
)
from manager.games.crawl.quiet_route import quiet_route
from manager.games.crawl.rules.slots import move_towards
from ui.games.crawl.play.action_bar import SPELLS, USES
from ui.games.crawl.play.animation import STEP
from ui.games.crawl.play.powers import Usable, usable, why_no_target
from ui.screens.controller import GameTable


def way_to(state: State, goal: At) -> list[At]:
    """The hero's steps to a square. To a door, the last is the one that tries to open it."""
    route = quiet_route(state, goal)
    if route is not None or "opened" not in state.holding(square_piece(goal)):
        return route or []
    routes = [quiet_route(state, beside(goal, way)) for way in "nesw"]
    nearest = min((route for route in routes if route is not None), key=len, default=None)
    return [] if nearest is None else [*nearest, goal]


class Controls(QObject):
    # The pointer or the armed action has changed, and the position has not.
    changed = Signal()

    def __init__(self, table: GameTable, parent: QObject) -> None:
        super().__init__(parent)
        self._table = table
        # The square that the mouse or the keys last pointed at.
        self.pointer: At | None = None
        # The verb of an attack or an ability, while it waits for a target.
        self.armed = ""
        # The verb of the ability whose button is pointed at.
        self.considered = ""
        self.powers: dict[str, Usable] = {}
        self._followed = 0
        self._goal: At | None = None
        self._stepping = False
        self._pace = QTimer(self, singleShot=True, interval=STEP)
        self._pace.timeout.connect(self._walk_on)

    @property
    def game(self) -> Crawl:
        return as_crawl(self._table.game)

    @property
    def topic(self) -> str:
        question = self.game.question()
        return question.topic if question else ""

    @property
    def walking(self) -> bool:
        return self._goal is not None

    def position_changed(self) -> None:
        """Whatever else changes the position, such as undo, ends a walk."""
        state = self.game.state
        self.armed, self.powers = "", usable(state) if state.on_floor else {}
        if not self._stepping:
            self._goal = None
        if self._followed:
            self.pointer = next((m.at for m in state.monsters if m.number == self._followed), None)
        if not state.on_floor:
            self.pointer, self._followed = None, 0

    def point_at(self, at: At | None, *, follow: bool = False) -> None:
        """With `follow`, the pointer stays on the monster there when it moves."""
        monster = self.game.state.monster_at(at)
        self.pointer, self._followed = at, monster.number if follow and monster else 0
        self.changed.emit()

    def consider(self, verb: str) -> None:
        self.considered = verb
        self.changed.emit()

    @property
    def aimed(self) -> list[str]:
        """The verbs that take a target."""
        return ["attack", *(verb for verb, power in self.powers.items() if power.aims_at)]

    @property
    def aims_at_squares(self) -> bool:
        return self.armed in self.powers and self.powers[self.armed].aims_at == "square"

    def nudge_pointer(self, direction: str) -> None:
        state = self.game.state
        x, y = beside(self.pointer or state.hero.at, direction)
        if 0 <= x < state.board.width and 0 <= y < state.board.height:
            self.point_at((x, y))

    def point_at_next_monster(self) -> None:
        state = self.game.state
        found = self.targets(self.armed) if self.armed else state.occupied()
        squares = sorted(
            state.occupied().intersection(found) or found,
            key=lambda at: (distance(at, state.hero.at), at),
        )
        if squares:
            place = squares.index(self.pointer) + 1 if self.pointer in squares else 0
            self.point_at(squares[place % len(squares)], follow=True)

    def cancel(self) -> None:
        self.armed, self._goal = "", None
        self.point_at(None)

    def targets(self, verb: str) -> list[At]:
        """The likeliest first: the one pointed at, then a wounded monster, then the nearest."""
        state = self.game.state
        if self.topic != "action":
            return []
        if power := self.powers.get(verb):
            found = [at for at in power.targets if at]
            found.sort(key=[*(m.at for m in state.monsters), *found].index)
        else:
            found = [m.at for m in state.monsters if not why_not(state, at_square(verb, m.at))]

        def claim(at: At) -> tuple[bool, bool, bool, bool, int]:
            monster, apart = state.monster_at(at), distance(at, state.hero.at)
            whole = not monster or monster.hp == monster.card.max_hp
            return at != self.pointer, not monster, whole, not apart, apart

        return sorted(found, key=claim)

    def command(self, command: str) -> None:
        """A button of the action bar, or its key."""
        game = self.game
        if self.topic == "place" and command == "use":
            self.click(game.state.monster(game.step.piece).at)
        elif self.topic != "action":
            self._remind()
        elif command in self.aimed:
            self._aim(command)
        elif command not in self.powers and command.startswith(("use ", *SPELLS)):
            self._table.tell(msg("The hero has no such ability."))
        elif command == "use":
            self._use()
        else:
            self._table.act(command)

    def _remind(self) -> None:
        if self.topic:
            self._table.tell(self.game.prompt())

    def _aim(self, verb: str) -> None:
        targets = self.targets(verb)
        if not targets:
            state, power = self.game.state, self.powers.get(verb)
            self._table.tell((power and power.refusal(state)) or why_no_target(state, verb))
        elif len(targets) == 1 or (
            targets[0] == self.pointer and (self.armed == verb or self._followed)
        ):
            self._table.act(at_square(verb, targets[0]))
        else:
            self.armed = verb
            self.point_at(targets[0], follow=True)

    def _use(self) -> None:
        state = self.game.state
        if verb := next((verb for verb in USES if not why_not(state, verb)), None):
            self._table.act(verb)
        else:
            locked = why_not(state, "leave") if state.board[state.hero.at] == EXIT else None
            self._table.tell(locked or msg("There is nothing to use here."))

    def step(self, direction: str) -> None:
        """An arrow key: a step, or an attack on the monster that stands there."""
        game = self.game
        if self.topic == "place":
            self.click(beside(game.state.monster(game.step.piece).at, direction))
        elif self.aims_at_squares:
            self.nudge_pointer(direction)
        elif self.topic == "action":
            to = beside(game.state.hero.at, direction)
            bumped = game.state.monster_at(to)
            if not self._followed:
                self.pointer = None
            self._table.act(
                at_square(self.armed or "attack", to) if bumped else f"move {direction}"
            )

    def click(self, at: At) -> None:
        state = self.game.state
        if self.topic == "place":
            self._table.act(at_square("place", at))
        elif self.topic != "action":
            self._remind()
        elif self.armed and not (state.monster_at(at) or at in self.targets(self.armed)):
            self.cancel()
        elif self.armed or not why_not(state, at_square("attack", at)):
            self._table.act(at_square(self.armed or "attack", at))
        elif at == state.hero.at:
            self._use()
        elif way_to(state, at):
            self._goal = at
            self._walk_on()
        else:
            self._table.tell(msg("The hero cannot walk there."))

    def _walk_on(self) -> None:
        while self._goal and self._take_step(self._goal):
            if self._table.animated:
                self._pace.start()
                return
        self._goal = None

    def _take_step(self, goal: At) -> bool:
        """Whether the walk goes on afterwards."""
        state = self.game.state
        route = way_to(state, goal)
        if not route:
            return False
        self._stepping = True
        try:
            moved = self._table.act(move_towards(state.hero.at, route[0]))
        finally:
            self._stepping = False
        if not (moved and self.topic == "action" and forecast.uneventful(self._table.last_events)):
            return False
        return len(route) > 1 and not self.game.state.monster_at(route[1])
