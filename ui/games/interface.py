"""What a game gives the window."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from cards.card_set import CardSet
from cards.layout import Drawing
from cards.messages import Wording
from cards.model import Field, FieldType
from ui.forms import Editor
from ui.screens.screen import GameScreen


@dataclass(frozen=True)
class GameUi:
    screen: type[GameScreen] = GameScreen
    # For the types of field that the game declares itself.
    editors: Mapping[type[FieldType], Callable[[Field, CardSet], Editor]] = field(
        default_factory=dict
    )
    # A figure that follows the house rules, to stand beside them, and its name.
    rules_figure: tuple[Wording, Callable[[CardSet], Drawing]] | None = None
