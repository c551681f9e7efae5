"""Plays a `[[scenario]]` table on the engine that real games use."""

from abc import ABC, abstractmethod
from dataclasses import replace
from typing import ClassVar

from cards.abilities.files import TABLES, read_definitions
from cards.card_set import CardSet
from cards.messages import InputError, msg, within
from cards.model import Json, Text, Whole
from cards.toml_table import TomlTable
from manager.engine.game import Game

# What every scenario may hold, whatever its game.
_COMMON_KEYS = ("name", "game", "rules", "rolls", "actions", "expect", *TABLES)


class Script(ABC):
    """A game says how its position is read and shown. Its cards make a little set of their own."""

    game_name: ClassVar[str]
    keys: ClassVar[tuple[str, ...]]
    # Of its largest die.
    sides: ClassVar[int] = 6
    game: Game

    def __init__(self, data: Json) -> None:
        self.table = TomlTable(data, (*_COMMON_KEYS, *self.keys))
        blank = CardSet("scenario", self.game_name)
        if blank.spec.vocabulary or any(table in data for table in TABLES):
            blank = replace(blank, definitions=read_definitions(blank.lexicon.vocabulary, data))
        with within("rules"):
            self.blank = blank.with_settings(TomlTable(data.get("rules", {})).plain())

    @abstractmethod
    def takes(self, action: str) -> bool:
        """False once the scenario is over."""

    @abstractmethod
    def state(self) -> Json:
        """What `expect` is compared with."""

    def unscripted(self, next_action: str) -> str | None:
        """The answer to a question that scenarios skip, if that is being asked."""
        return None

    @classmethod
    def run(cls, data: Json) -> Json:
        script = cls(data)
        rolls = script.table.values("rolls", Whole(1, cls.sides))[::-1]
        actions = script.table.values("actions", Text())
        refused, refusal = 0, ""
        for number, action in enumerate(actions, 1):
            script._settle(rolls, action)
            if not script.takes(action):
                break
            try:
                script.game.apply(action)
            except InputError as error:
                refused, refusal = number, error.text()
                break
        script._settle(rolls, "")
        return {**script.state(), "rolls_left": len(rolls), "refused": refused, "refusal": refusal}

    def _rolling(self) -> bool:
        question = self.game.question()
        return question is not None and question.topic == "roll"

    def _settle(self, rolls: list[int], next_action: str) -> None:
        while True:
            if self._rolling() and not rolls:
                # A position saved in the middle of a round has neither.
                if not self.table.items("actions"):
                    return
                raise InputError(msg("The rolls ran out at: {prompt}", prompt=self.game.prompt()))
            answer = self.unscripted(next_action)
            if not (answer or self._rolling()):
                return
            self.game.apply(answer or f"roll {rolls.pop()}")
