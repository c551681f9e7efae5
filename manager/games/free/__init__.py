"""The table: any deck, moved by hand. It keeps the players' secrets, and has no other rules."""

from manager.engine import Ruleset
from manager.games.free.game import Tabletop
from manager.games.free.scenarios import TableScript, to_scenario
from manager.games.free.setup import check
from manager.games.free.state import MOST_SEATS
from manager.games.free.try_card import try_card

RULESET = Ruleset(Tabletop, None, check, TableScript.run, to_scenario, try_card, seats=MOST_SEATS)
