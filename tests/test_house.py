"""What import-linter cannot see: shared code names no game, and each registry is complete."""

import ast
from pathlib import Path

import pytest

from cards.games import GAMES, games_offering
from cards.games.spec import Offer
from cards.layout.games import LAYOUTS
from manager.games import RULESETS, ruleset
from printing.games import KITS
from ui.games import UIS

ROOT = Path(__file__).parents[1]
SOURCES = [p for top in ("cards", "manager", "printing", "ui") for p in (ROOT / top).rglob("*.py")]


def faults(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Constant) and node.value in GAMES:
            yield f"line {node.lineno} names {node.value}"
        names = {getattr(node, part, None) for part in ("id", "attr", "name")}
        if names & {"import_module", "__import__"}:
            yield f"line {node.lineno} imports by a string"


def test_the_search_finds_both_faults():
    assert len([*faults("if game == 'crawl': importlib.import_module(game)")]) == 2


def test_shared_code_names_no_game_and_imports_by_no_string():
    shared = [path for path in SOURCES if "games" not in path.relative_to(ROOT).parts]
    # A migration is about the games as they were, which no registry of today can tell it.
    shared = [path for path in shared if not path.match("cards/store/format_*.py")]
    found = {path: [*faults(path.read_text(encoding="utf-8"))] for path in shared}
    assert {path: lines for path, lines in found.items() if lines} == {}


@pytest.mark.parametrize(
    ("offer", "registered"),
    [
        (Offer.PLAY, [*RULESETS]),
        (Offer.PLAY, [*UIS]),
        (Offer.BOT, [game for game in RULESETS if ruleset(game).bot]),
        (Offer.SIMULATION, [game for game in RULESETS if ruleset(game).lab]),
        (Offer.STARTER, [game for game, spec in GAMES.items() if spec.folder]),
        (Offer.KIT, [*KITS]),
        (Offer.NOTHING, [*LAYOUTS]),
    ],
)
def test_a_game_offers_what_the_registries_hold(offer, registered):
    assert games_offering(offer) == registered
