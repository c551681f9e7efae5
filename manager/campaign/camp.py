"""The camp: the questions that follow a chapter's game, in the same session.

It answers to the same calls as a game, and holds the whole playthrough as it stands. So what
carries is stored with a step, and nowhere else.
"""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, Self

from cards.card_set import CardSet
from cards.chapters import in_play
from cards.chronicle import hero_of
from cards.messages import InputError, Wording, damaged_record, labelled, msg, not_one_of
from cards.model import Json
from cards.story import Progress, course, fitting
from manager.abilities.story import Changed, Told, tale_in
from manager.campaign.aftermath import Entry, after_game
from manager.campaign.camp_offers import Offer, Offers
from manager.campaign.party_corrections import PartyEditor
from manager.campaign.party_view import party_json, party_lines
from manager.engine import Event, Game, IllegalAction, Question
from manager.engine.saving import StateFormat

Stage = Literal["reward", "camp", "path", "closed"]
_NEXT: dict[Stage, Stage] = {"reward": "camp", "camp": "path", "path": "closed"}
_PROMPTS = {
    "reward": msg("Choose one reward."),
    "camp": msg("The party makes camp. Spend what you like, then break camp."),
    "path": msg("Which way does the party go?"),
}


@dataclass(frozen=True)
class _State:
    progress: Progress
    stage: Stage = "reward"
    # The heroes who have had their lesson.
    taught: tuple[int, ...] = ()


def _is_sound(state: _State) -> bool:
    visits, count = state.progress.visits, len(state.progress.party.members)
    return bool(visits) and all(0 <= place < count for visit in visits for place in visit.seats)


_FORMAT = StateFormat(_State, _is_sound)


def stored_progress(state: Json) -> Progress:
    return _FORMAT.load(state).progress


class Camp:
    def __init__(self, cards: CardSet, state: _State) -> None:
        if (found := in_play(cards)) is None:
            raise damaged_record()
        self.cards, self._state = cards, state
        self.story, self.chapter = found

    @classmethod
    def after(cls, game: Game, players: Sequence[str] = ()) -> tuple[Self, list[Event]]:
        """Of a chapter's finished game."""
        camp = cls(game.cards, _State(after_game(game, players)))
        # The game has told of the achievements that were earned in it.
        told = tale_in(game).flags
        changes = camp.progress.visits[-1].changes
        events: list[Event] = [
            Changed(hero_of(camp.progress.party, change), change)
            for change in changes
            if not (change.kind == "earned" and change.subject in told)
        ]
        return camp, events + camp.go_on()

    @classmethod
    def restore(cls, cards: CardSet, state: Json) -> Self:
        return cls(cards, _FORMAT.load(state))

    def dump(self) -> Json:
        return _FORMAT.dump(self._state)

    def with_cards(self, cards: CardSet) -> Self:
        return type(self)(cards, self._state)

    @property
    def progress(self) -> Progress:
        return self._state.progress

    def question(self) -> Question | None:
        return None if self._state.stage == "closed" else Question(self._state.stage)

    def prompt(self) -> Wording:
        if self._state.stage in _PROMPTS:
            return _PROMPTS[self._state.stage]
        found = course(self.story, self.progress)
        if found.ending:
            return msg("The story is over: {title}", title=found.ending.title)
        if found.status == "lost":
            return msg("That was one defeat too many. The story is lost.")
        won = self.progress.visits[-1].won
        return msg("The chapter is won.") if won else msg("The chapter is lost.")

    def position(self) -> Json:
        return party_json(self.cards, self.progress.party)

    def sketch(self) -> list[Wording | str]:
        """The party, and what it cannot have, since a menu lists only what it can."""
        offers = self._wares()
        open_to_some = {(o.kind, o.card, o.ability) for o in offers if not o.refusal}
        closed = {(o.kind, o.card, o.ability): o for o in offers}
        lines: list[Wording | str] = [*party_lines(self.cards, self.progress.party)]
        lines += (
            labelled(offer.label, offer.refusal)
            for key, offer in closed.items()
            if offer.refusal and key not in open_to_some
        )
        return lines

    def offers(self) -> list[Offer]:
        """Those that are refused just now are among them."""
        stage, found = self._state.stage, self._wares()
        if not found or stage == "path":
            return found
        words = msg("Take no reward") if stage == "reward" else msg("Break camp")
        return [*found, Offer("done", "done", words, lambda _: None), *self._offers().handovers()]

    def legal(self) -> list[str]:
        return [offer.answer for offer in self.offers() if not offer.refusal]

    def menu(self) -> list[tuple[str, Wording]]:
        return [(offer.answer, offer.label) for offer in self.offers() if not offer.refusal]

    def label(self, answer: str) -> Wording:
        return self._find(answer).label

    def refusal(self, answer: str) -> Wording | None:
        try:
            return self._find(answer).refusal
        except InputError as error:
            return error

    def apply(self, answer: str) -> list[Event]:
        offer = self._find(answer)
        if offer.refusal:
            raise IllegalAction(offer.refusal)
        entry, state = Entry(self.story, self.progress), self._state
        offer.take(entry)
        taught = (*state.taught, offer.member) if offer.kind == "learn" else state.taught
        self._state = replace(state, progress=entry.progress, taught=taught)
        events: list[Event] = [Changed(hero_of(entry.party, each), each) for each in entry.changes]
        if offer.kind in ("reward", "done", "choose"):
            events += self._next_stage()
        return events + self.go_on()

    def correct(self, words: str) -> list[Event]:
        """The party can be corrected until its next game starts, also once the camp is closed."""
        entry = Entry(self.story, self.progress)
        PartyEditor(self.cards, entry).obey(words)
        self._state = replace(self._state, progress=entry.progress)
        return [*(Changed(hero_of(entry.party, c), c) for c in entry.changes), *self.go_on()]

    def go_on(self) -> list[Event]:
        """Past each question that has no answers."""
        events: list[Event] = []
        while self._state.stage != "closed" and not self._wares():
            events += self._next_stage()
        return events

    def _offers(self) -> Offers:
        return Offers(self.cards, self.story, self.chapter, self.progress)

    def _wares(self) -> list[Offer]:
        stage, offers = self._state.stage, self._offers()
        if stage == "closed":
            return []
        found = course(self.story, self.progress, choosing=True)
        if stage == "path":
            return list(offers.paths()) if found.status == "playing" else []
        visit = self.progress.visits[-1]
        ahead = (self.story.chapter(k.to) for k in fitting(self.chapter, visit.won, visit.flags))
        # Nothing is worth buying for a story that is about to end.
        if found.status != "playing" or not (found.open or any(ahead)):
            return []
        if stage == "reward":
            return list(offers.rewards())
        return [*offers.lessons(self._state.taught), *offers.wares(), *offers.cures()]

    def _next_stage(self) -> list[Event]:
        self._state = replace(self._state, stage=_NEXT[self._state.stage])
        if self._state.stage != "closed":
            return []
        if not self.story.carry.gold:
            party = replace(self.progress.party, gold=None)
            self._state = replace(self._state, progress=replace(self.progress, party=party))
        ending = course(self.story, self.progress).ending
        return [Told("end", ending.id)] if ending else []

    def _find(self, answer: str) -> Offer:
        if self._state.stage == "closed":
            raise IllegalAction(msg("The game is over."))
        words, offers = _plain(answer), self.offers()
        if found := next((offer for offer in offers if _plain(offer.answer) == words), None):
            return found
        # With one hero to give it to, the hero need not be named.
        meant = [offer for offer in offers if _plain(offer.answer)[:-1] == words]
        if len(meant) == 1 and len(words) > 1:
            return meant[0]
        raise IllegalAction(not_one_of(answer, self.legal()[:12]))


def _plain(answer: str) -> list[str]:
    return unicodedata.normalize("NFKC", answer).casefold().split()
