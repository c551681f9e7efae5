"""The table in scenario files. A card there is only its name."""

from collections import Counter

from cards.games.free import SPEC
from cards.model import Json
from manager.engine import Game
from manager.engine.script import Script
from manager.games.free.game import Tabletop
from manager.games.free.layouts import KEYS, read_layout, write_layout
from manager.games.free.moves import SHUFFLE
from manager.games.free.saving import require_sound
from manager.games.free.state import MOST_SIDES


class TableScript(Script):
    game_name = SPEC.name
    keys = KEYS
    sides = MOST_SIDES

    def __init__(self, data: Json) -> None:
        super().__init__(data)
        state, blank = read_layout(self.table), self.blank
        require_sound(state)
        counts, kind = (
            Counter(c.card for stack in state.stacks() for c in stack),
            SPEC.kinds[0].name,
        )
        cards = (blank.new_card(kind, {"name": n, "quantity": counts[n]}, n or "?") for n in counts)
        self.game = self._table = Tabletop.restore(
            blank.with_cards(cards), Tabletop(blank, state).dump()
        )

    def takes(self, action: str) -> bool:
        return not self._table.state.over

    def unscripted(self, next_action: str) -> str | None:
        return "mix 0" if self._table.step.name == SHUFFLE else None

    def state(self) -> Json:
        return {"status": self.game.summary().status.value, **write_layout(self._table.state, str)}


def to_scenario(game: Game) -> Json:
    assert isinstance(game, Tabletop)
    by_id = game.cards.by_id
    return {"game": SPEC.name, **write_layout(game.state, lambda id: by_id[id].title.text())}
