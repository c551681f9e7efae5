"""All that a camp offers, with why each is refused, and what taking it does."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from cards.card_set import CardSet
from cards.chapters import card_title, story_spec
from cards.chronicle import ability_name, skill_name
from cards.messages import Wording, labelled, msg
from cards.model import plain_abilities
from cards.story import Chapter, Lesson, Member, Progress, Reward, Story, fitting
from cards.story_words import reward_words
from manager.campaign.aftermath import Entry, carrying_of


@dataclass(frozen=True)
class Offer:
    answer: str
    # The answer's first word.
    kind: str
    label: Wording
    take: Callable[[Entry], None]
    # The hero who gets it, as a place in the party, or -1.
    member: int = -1
    card: str = ""
    ability: str = ""
    price: int = 0
    # What a reward brings.
    gold: int = 0
    refusal: Wording | None = None


def _word(spelling: str) -> str:
    return next((each.word for each in plain_abilities(spelling)), "")


def _taught(member: Member, ability: str) -> Member:
    """The same ability with another number takes its place."""
    others = (each for each in member.learned if _word(each) != _word(ability))
    return replace(member, learned=(*others, ability))


class Offers:
    """Numbers in answers count from 1. What names a card that has left the set is not offered."""

    def __init__(self, cards: CardSet, story: Story, chapter: Chapter, progress: Progress) -> None:
        self._cards, self._story, self._chapter = cards, story, chapter
        self._carrying = carrying_of(cards.game)
        self._party, self._visit = progress.party, progress.visits[-1]
        members = self._party.members
        self._active = [p for p in self._party.active if members[p].hero in cards.by_id]
        self._present = [place for place in self._visit.seats if place in self._active]

    def rewards(self) -> Iterator[Offer]:
        for number, reward in enumerate(self._chapter.rewards if self._visit.won else (), 1):
            words, card, ability = reward_words(self._cards, reward), reward.card, reward.ability
            offer = Offer(f"reward {number}", "reward", words, partial(self._reward, reward, -1))
            offer = replace(offer, card=card, ability=ability, gold=reward.gold)
            if not (card or ability):
                yield offer
            elif (not card or self._is_gear(card)) and (not ability or self._is_known(ability)):
                for place in self._present:
                    yield replace(
                        offer,
                        answer=f"reward {number} {place + 1}",
                        label=self._for(place, words),
                        take=partial(self._reward, reward, place),
                        member=place,
                        refusal=self._why_not_held(place, card) or self._why_known(place, ability),
                    )

    def lessons(self, taught: tuple[int, ...]) -> Iterator[Offer]:
        for number, lesson in enumerate(self._chapter.lessons if self._visit.won else (), 1):
            for place in self._present if self._is_known(lesson.ability) else ():
                if lesson.hero in ("", self._party.members[place].hero):
                    name = ability_name(self._cards, lesson.ability)
                    why = self._why_known(place, lesson.ability)
                    if place in taught and not why:
                        why = msg("A hero learns one ability at each camp.")
                    words = msg("Learn {ability}", ability=name)
                    take = partial(self._learn, lesson, place)
                    offer = self._sale("learn", number, place, words, lesson.price, take, why)
                    yield replace(offer, ability=lesson.ability)

    def wares(self) -> Iterator[Offer]:
        for number, card in enumerate(self._chapter.shop, 1):
            for place in self._present if self._is_gear(card) else ():
                price, why = (
                    self._cards.by_id[card].number("price"),
                    self._why_not_held(place, card),
                )
                words = msg("Buy {item}", item=card_title(self._cards, card))
                take = partial(self._buy, card, price, place)
                yield replace(self._sale("buy", number, place, words, price, take, why), card=card)

    def cures(self) -> Iterator[Offer]:
        if (price := self._story.mend_price) is None:
            return
        for place in self._present:
            member = self._party.members[place]
            names = [ability_name(self._cards, scar) for scar in member.scars]
            names += (skill_name(self._cards, member.hero, each) for each in member.lost_skills)
            for index, name in enumerate(names):
                words = msg("Mend the scar: {name}", name=name)
                take = partial(self._mend, index, price, place)
                offer = self._sale("mend", index + 1, place, words, price, take, None)
                yield replace(offer, ability="".join(member.scars[index : index + 1]))

    def handovers(self) -> Iterator[Offer]:
        for place in self._present:
            held = dict.fromkeys(each.card for each in self._party.members[place].gear)
            for card in filter(self._is_gear, held):
                item, word = card_title(self._cards, card), "_".join(card.split())
                for to in (other for other in self._active if other != place):
                    words = msg("Give {item} to {hero}", item=item, hero=self._hero(to))
                    yield Offer(
                        f"give {word} {place + 1} {to + 1}",
                        "give",
                        self._for(place, words),
                        partial(_hand, card, place, to),
                        to,
                        card,
                        refusal=self._why_not_held(to, card),
                    )
                label = self._for(place, msg("Discard {item}", item=item))
                take = partial(_hand, card, place, -1)
                yield Offer(f"drop {word} {place + 1}", "drop", label, take, place, card)

    def paths(self) -> Iterator[Offer]:
        allowed = fitting(self._chapter, self._visit.won, self._visit.flags)
        links = [(i, k) for i, k in enumerate(self._chapter.links) if k.is_choice and k in allowed]
        for number, (index, link) in enumerate(links, 1):
            yield Offer(f"choose {number}", "choose", link.choice, partial(self._choose, index))

    def _hero(self, place: int) -> Wording:
        return card_title(self._cards, self._party.members[place].hero)

    def _for(self, place: int, words: Wording) -> Wording:
        return labelled(self._hero(place), words) if len(self._present) > 1 else words

    def _is_gear(self, card: str) -> bool:
        cards = self._cards
        return card in cards.by_id and cards.by_id[card].kind in story_spec(cards).gear

    def _is_known(self, ability: str) -> bool:
        return _word(ability) in self._cards.lexicon.by_id

    def _why_not_held(self, place: int, card: str) -> Wording | None:
        member = self._party.members[place]
        return self._carrying.why_not_held(self._cards, member, card) if card else None

    def _why_known(self, place: int, ability: str) -> Wording | None:
        known = ability in self._party.members[place].learned
        return msg("{hero} has learned this already.", hero=self._hero(place)) if known else None

    def _sale(
        self,
        kind: str,
        number: int,
        place: int,
        words: Wording,
        price: int,
        take: Callable[[Entry], None],
        why: Wording | None,
    ) -> Offer:
        if not why and price > (gold := self._party.gold or 0):
            why = msg("That costs {n} gold, and the party has {gold}.", n=price, gold=gold)
        label = self._for(
            place, msg("{offer} ({n} gold)", offer=words, n=price) if price else words
        )
        answer = f"{kind} {number} {place + 1}"
        return Offer(answer, kind, label, take, place, price=price, refusal=why)

    def _equip(self, entry: Entry, place: int, card: str) -> None:
        entry.put(place, self._carrying.with_card(self._cards, entry.party.members[place], card))

    def _reward(self, reward: Reward, place: int, entry: Entry) -> None:
        if reward.gold:
            entry.pay(-reward.gold)
            entry.note("gained", n=reward.gold)
        if reward.card:
            self._equip(entry, place, reward.card)
            entry.note("found", place, reward.card)
        if reward.ability:
            self._learn(Lesson(reward.ability), place, entry)

    def _learn(self, lesson: Lesson, place: int, entry: Entry) -> None:
        entry.pay(lesson.price)
        entry.put(place, _taught(entry.party.members[place], lesson.ability))
        entry.note("learned" if lesson.price else "taught", place, lesson.ability, lesson.price)

    def _buy(self, card: str, price: int, place: int, entry: Entry) -> None:
        entry.pay(price)
        self._equip(entry, place, card)
        entry.note("bought", place, card, price)

    def _mend(self, index: int, price: int, place: int, entry: Entry) -> None:
        member = entry.party.members[place]
        scars, skills = list(member.scars), list(member.lost_skills)
        if index < len(scars):
            entry.note("mended", place, scars.pop(index), price)
        else:
            entry.note("restored", place, skills.pop(index - len(scars)), price)
        entry.pay(price)
        entry.put(place, replace(member, scars=tuple(scars), lost_skills=tuple(skills)))

    def _choose(self, index: int, entry: Entry) -> None:
        link = self._chapter.links[index]
        entry.visit = replace(entry.visit, chose=link.to, link=index)
        entry.note("chose", subject=self._chapter.id, n=index)
        entry.follow(link)


def _hand(card: str, place: int, to: int, entry: Entry) -> None:
    """With its wear. To -1, it is thrown away."""
    giver = entry.party.members[place]
    gear = list(giver.gear)
    item = gear.pop([each.card for each in gear].index(card))
    entry.put(place, replace(giver, gear=tuple(gear)))
    entry.note("lost", place, card)
    if to >= 0:
        taker = entry.party.members[to]
        entry.put(to, replace(taker, gear=(*taker.gear, item)))
        entry.note("found", to, card)
