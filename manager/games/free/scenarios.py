"""The table in scenario files. A card there is only its name."""

from collections import Counter
from dataclasses import replace

from cards.games.free import SPEC
from cards.model import Json, Text
from cards.model.own_kinds import PLAIN
from cards.model.parts import Part
from cards.toml_table import TomlTable
from manager.engine import Game
from manager.engine.script import Script
from manager.games.free.game import Tabletop
from manager.games.free.layouts import KEYS, read_layout, write_layout
from manager.games.free.moves import SHUFFLE
from manager.games.free.saving import require_sound
from manager.games.free.state import MOST_SIDES

# In a set with kinds of its own, the names of each kind's cards.
_KINDS = "kinds"


class TableScript(Script):
    game_name = SPEC.name
    keys = (*KEYS, _KINDS)
    sides = MOST_SIDES

    def __init__(self, data: Json) -> None:
        super().__init__(data)
        state, blank = read_layout(self.table), self.blank
        require_sound(state)
        counts = Counter(c.card for stack in state.stacks() for c in stack)
        listed = TomlTable(data.get(_KINDS, {}))
        kinds = {n: kind for kind in data.get(_KINDS, {}) for n in listed.values(kind, Text())}
        values = ({"name": n, "quantity": counts[n], _KINDS: kinds.get(n, "")} for n in counts)
        cards = [blank.new_card(PLAIN.name, each, str(each["name"]) or "?") for each in values]
        if kinds:
            blank = replace(blank, columns=(_KINDS,), column_parts={_KINDS: Part.KIND.value})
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
    scenario = {"game": SPEC.name, **write_layout(game.state, lambda id: by_id[id].title.text())}
    if game.cards.kind_column:
        kinds = (kind.name for kind in game.cards.spec.kinds)
        scenario[_KINDS] = {k: [c.title.text() for c in game.cards.of_kind(k)] for k in kinds}
    return scenario
