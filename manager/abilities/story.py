"""The words that tell a story in mid-game: passages, offers, flags, and an early end."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from cards.abilities import Fact
from cards.abilities.wording import in_a_row
from cards.card_set import CardSet
from cards.chapters import in_play, objective
from cards.chronicle import hero_change_words
from cards.messages import LocalText, Wording, labelled, msg, nmsg
from cards.story import NO_TEXT, Change, Passage, passage_numbers
from cards.story.numbers import Part
from manager.abilities.compiling import CHOICE
from manager.abilities.events import Decided
from manager.abilities.state import Host, Tale
from manager.engine import Event, Game, Step
from manager.engine.agenda import Frame
from manager.engine.kernel import AgendaGame

# Ends the game. Its `card` is one of the keys below.
VERDICT = "verdict"
_VERDICTS = {
    "won": msg("The objective is met. You win!"),
    "lost": msg("All is lost."),
    "late": msg("Time has run out."),
}


@dataclass(slots=True)
class Told(Event):
    """One of the story's numbered texts is read out."""

    tag = "story.told"
    part: Part
    key: str

    def words(self, cards: CardSet) -> LocalText:
        for story in cards.stories[:1]:
            chapter, ending = story.chapter(self.key), story.ending(self.key)
            if self.part == "passage":
                passage = story.passage(self.key)
                return passage.text if passage else NO_TEXT
            if self.part == "end":
                return ending.text if ending else NO_TEXT
            if chapter:
                return {"story": chapter.story, "ending": chapter.ending}.get(
                    self.part, chapter.defeat
                )
        return NO_TEXT

    def number(self, cards: CardSet) -> int:
        return (
            passage_numbers(cards.stories[0]).get((self.part, self.key), 0) if cards.stories else 0
        )

    def sentence(self, cards: CardSet) -> Wording | None:
        words = self.words(cards)
        return labelled(msg("Passage {n}", n=self.number(cards)), words) if words.main else None


@dataclass(slots=True)
class Answered(Event):
    """The table has answered a passage that was put to it."""

    tag = "story.answered"
    key: str
    yes: bool

    def sentence(self, cards: CardSet) -> Wording | None:
        passage = cards.stories[0].passage(self.key) if cards.stories else None
        told = Told("passage", self.key).sentence(cards)
        if passage is None or told is None:
            return None
        return in_a_row([told, msg("You chose: {answer}", answer=answer_of(passage, self.yes))])


@dataclass(slots=True)
class Flagged(Event):
    """Only an achievement is told of: any other flag would give the story away."""

    tag = "story.flagged"
    flag: str
    set: bool

    def sentence(self, cards: CardSet) -> Wording | None:
        for story in cards.stories[:1] if self.set else ():
            for each in story.achievements:
                if each.flag == self.flag:
                    return msg("Achievement earned: {title}", title=each.title)
        return None


@dataclass(slots=True)
class Judged(Event):
    """The game ends by its objective, its time limit or a rule."""

    tag = "story.judged"
    verdict: str

    def sentence(self, cards: CardSet) -> Wording | None:
        return verdict_words(self.verdict)


@dataclass(slots=True)
class Changed(Event):
    """A line of the party's history, after a game or at the camp."""

    tag = "story.changed"
    # The card of the hero whom it concerns, if any.
    hero: str
    change: Change

    def sentence(self, cards: CardSet) -> Wording | None:
        stories = cards.stories
        return hero_change_words(cards, stories[0], self.hero, self.change) if stories else None


def verdict_words(verdict: str) -> Wording:
    return _VERDICTS.get(verdict, _VERDICTS["lost"])


def tale_of(play: Host) -> Tale:
    return play.abilities.tale or Tale()


def _passage(play: Host, key: str) -> Passage | None:
    story = play.book.story
    return story.passage(key) if story else None


def set_flags(play: Host, flags: Iterable[str]) -> None:
    for flag in flags:
        tale = tale_of(play)
        if flag not in tale.flags:
            play.abilities.tale = replace(tale, flags=(*tale.flags, flag))
            play.events.append(Flagged(flag, True))


def clear_flag(play: Host, frame: Frame, flag: str) -> None:
    tale = tale_of(play)
    if flag in tale.flags:
        play.abilities.tale = replace(tale, flags=tuple(f for f in tale.flags if f != flag))
        play.events.append(Flagged(flag, False))


def _first_telling(play: Host, key: str) -> bool:
    tale = tale_of(play)
    if key not in tale.told:
        play.abilities.tale = replace(tale, told=(*tale.told, key))
    return key not in tale.told


def tell(play: Host, frame: Frame, key: str) -> None:
    if _first_telling(play, key) and _passage(play, key):
        play.events.append(Told("passage", key))


def offer(play: Host, frame: Frame, key: str, choice: int) -> bool:
    _first_telling(play, key)
    if passage := _passage(play, key):
        # It says more than the plain yes or no that has just been noted.
        play.events[:] = [each for each in play.events if not isinstance(each, Decided)]
        play.events.append(Answered(key, bool(choice)))
        set_flags(play, passage.yes_sets if choice else passage.no_sets)
    return bool(choice)


def call_verdict(play: Host, verdict: str) -> None:
    """It waits for the rules that are under way, which may have more to tell."""
    agenda = play.agenda
    place = len(agenda)
    while place and agenda[place - 1].name in ("rule", "queue"):
        place -= 1
    # Of two verdicts, the first stands.
    if not (place and agenda[place - 1].name == VERDICT):
        agenda.insert(place, Step(VERDICT, card=verdict))


def enter_verdict(play: Host, verdict: str) -> None:
    play.abilities.tale = replace(tale_of(play), verdict=verdict)
    play.abilities.queue.clear()
    play.events.append(Judged(verdict))


def on_offer(play: Host, step: Step) -> Passage | None:
    """The passage that this question puts, if it is an offer."""
    frame = step.frame
    program = play.book.program(frame) if frame and step.name == CHOICE else None
    if frame is None or program is None or not 0 < frame.done <= program.tested:
        return None
    test = program.rule.tests[frame.done - 1]
    if isinstance(test, Fact) and test.call.word == "offer":
        return _passage(play, str(test.call.args[0]))
    return None


def answer_of(passage: Passage, yes: bool) -> Wording:
    own = passage.yes if yes else passage.no
    return own if own.main else msg("Yes") if yes else msg("No")


def tale_in(game: Game) -> Tale:
    """Of a game with abilities."""
    assert isinstance(game, AgendaGame)
    return tale_of(game.play)


def offered(game: Game) -> Passage | None:
    if not (game.cards.chapter_id and isinstance(game, AgendaGame) and game.question()):
        return None
    return on_offer(game.play, game.step)


def objective_of(game: Game) -> Wording | None:
    """Of a chapter, with the time that is left."""
    found = in_play(game.cards)
    if found is None or not isinstance(game, AgendaGame):
        return None
    chapter = found[1]
    words, used = objective(game.cards, chapter), tale_of(game.play).rounds
    if not (chapter.rounds and used and game.question()):
        return words
    left = nmsg("{n} round is left.", "{n} rounds are left.", max(0, chapter.rounds - used))
    return in_a_row([words, left])
