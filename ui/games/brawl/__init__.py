"""Bullseye Brawl in the window."""

from cards.games.brawl import RoomMap, Target
from cards.layout.games.brawl.target import target_drawing
from cards.messages import msg
from ui.games.brawl.editors.field import RoomField
from ui.games.brawl.play.screen import BrawlScreen
from ui.games.interface import GameUi

UI = GameUi(
    BrawlScreen,
    {RoomMap: RoomField},
    (msg("The target"), lambda cards: target_drawing(Target.of(cards.rules))),
)
