"""The `Game` that a flow of steps, verbs and corrections make."""

from abc import abstractmethod
from collections.abc import Callable
from typing import Any, ClassVar, Generic

from cards.messages import InputError, LocalText, Message, Wording, msg
from cards.model import DIE_FACES
from manager.engine.agenda import Flow, P, Step
from manager.engine.dice import Dice
from manager.engine.errors import IllegalAction
from manager.engine.events import Event
from manager.engine.game import Game
from manager.engine.verbs import Grammar, Slot, Verb

_FACES = list(DIE_FACES)


def roll_verb(flow: Flow[P], label: Callable[[P, int], Wording] | None = None) -> Verb[P]:
    face: Slot[P] = Slot("1|2|3|4|5|6", lambda play: "123456", pattern="[1-6]", parse=int)
    return Verb("roll", ("roll",), (face,), flow.roll, label or (lambda play, n: LocalText(str(n))))


def _call(function: Callable[..., Any], play: object, values: list[Any]) -> Any:
    """Most verbs have one slot or none, and spreading a list is slow."""
    if len(values) > 1:
        return function(play, *values)
    return function(play, values[0]) if values else function(play)


class AgendaGame(Game, Generic[P]):
    flow: ClassVar[Flow[Any]]
    actions: ClassVar[Grammar[Any]]
    corrections: ClassVar[Grammar[Any]]
    # For a verb that answers another question. It is given `word` and `prompt`.
    out_of_turn: ClassVar[Message]

    @property
    @abstractmethod
    def play(self) -> P:
        """What the rules work on."""

    @property
    @abstractmethod
    def step(self) -> Step:
        """What is asked, in more detail than the question gives."""

    @abstractmethod
    def require_correctable(self) -> None: ...

    @abstractmethod
    def carry_on(self) -> None:
        """Mends the agenda after a correction."""

    def open_topic(self) -> str:
        """The question's topic, or empty when the game is over. A game may know a quicker way."""
        question = self.question()
        return question.topic if question else ""

    def on_new_cards(self) -> list[Event]:
        return list(self.play.events)

    def legal(self) -> list[str]:
        return self.answers()

    def answers(self, *words: str) -> list[str]:
        """The legal lines that begin with one of `words`."""
        return self.actions.answers(self.play, self.open_topic(), words)

    def label(self, answer: str) -> Wording:
        play = self.play
        verb, words = self.actions.match(answer, self.open_topic())
        assert verb.label
        return verb.label(play, *verb.values(play, words))

    def refusal(self, answer: str) -> Wording | None:
        try:
            self._read(self.play, answer)
        except InputError as error:
            return error
        return None

    def apply(self, answer: str) -> list[Event]:
        play = self.play
        verb, values = self._read(play, answer)
        events = play.events = []
        _call(verb.do, play, values)
        self.flow.advance(play)
        return events

    def leave_to_chance(self, dice: Dice) -> list[Event]:
        play, flow = self.play, self.flow
        events = play.events = []
        if play.agenda[-1].name in flow.rolled:
            flow.roll(play, dice.choice(_FACES))
        else:
            self.deal(dice)
        flow.advance(play)
        return events

    def deal(self, dice: Dice) -> None:
        """Lets chance answer a question that is no roll. A game may skip spelling the answer."""
        verb, values = self._read(self.play, self.draw(dice))
        verb.do(self.play, *values)

    def correct(self, correction: str) -> list[Event]:
        play = self.play
        verb, words = self.corrections.match(correction, "")
        self.require_correctable()
        events = play.events = []
        events.insert(0, verb.do(play, *verb.values(play, words)))
        self.carry_on()
        self.flow.advance(play)
        return events

    def _read(self, play: P, answer: str) -> tuple[Verb[P], list[Any]]:
        topic = self.open_topic()
        parsed = self.actions.parsed(answer, topic)
        verb, values = parsed.verb, parsed.values
        if not parsed.in_turn:
            if not topic:
                raise IllegalAction(msg("The game is over."))
            raise IllegalAction(self.out_of_turn.fill(word=verb.word, prompt=self.prompt()))
        if values is None:
            values = verb.values(play, parsed.words)
        if verb.refusal and (why := _call(verb.refusal, play, values)):
            raise IllegalAction(why)
        return verb, values
