"""The registry of the games' screens and editors. A game is imported when it is first needed."""

from collections.abc import Callable

from ui.games.interface import GameUi


def _crawl() -> GameUi:
    from ui.games.crawl import UI

    return UI


def _brawl() -> GameUi:
    from ui.games.brawl import UI

    return UI


def _free() -> GameUi:
    from ui.games.free import UI

    return UI


UIS: dict[str, Callable[[], GameUi]] = {"crawl": _crawl, "brawl": _brawl, "free": _free}


def game_ui(game: str) -> GameUi:
    return UIS.get(game, GameUi)()
