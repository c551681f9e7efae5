"""Correcting the party between games, as the table says. HERO is a place in it, from 1."""

from dataclasses import replace

from cards.card_set import CardSet
from cards.chapters import card_title, story_spec
from cards.messages import Listing, msg, not_one_of
from cards.model import Abilities, Card, Text, Whole
from cards.model.names import find_among
from cards.story import Member, clean_key
from cards.story.party import Standing
from manager.campaign.aftermath import Entry, carrying_of
from manager.engine import IllegalAction, MalformedAction

_FORMS = (
    "set gold N",
    "set HERO STAT N",
    "add|remove HERO gear|ability|scar|skill NAME",
    "player HERO NAME",
    "standing HERO active|left|dead",
    "join CARD [PLAYER]",
    "flag|unflag FLAG",
    "open|close CHAPTER",
)
_STANDINGS: tuple[Standing, ...] = ("active", "left", "dead")


class PartyEditor:
    def __init__(self, cards: CardSet, entry: Entry) -> None:
        self._cards, self._entry, self._spec = cards, entry, story_spec(cards)

    def obey(self, words: str) -> None:
        """Raises `InputError` for words that it cannot take."""
        entry = self._entry
        first, *rest = Text().clean(words).split() or [""]
        match [first.casefold(), *rest]:
            case ["set", what, number]:
                self._set_shared(what.casefold(), number)
            case ["set", hero, stat, number]:
                self._set_own(self._place(hero), stat.casefold(), number)
            case ["add" | "remove" as verb, hero, what, *name] if name:
                self._edit(self._place(hero), verb == "add", what.casefold(), " ".join(name))
            case ["player", hero, *name]:
                place = self._place(hero)
                entry.put(place, replace(entry.party.members[place], player=" ".join(name)))
                entry.note("handed" if name else "unclaimed", place, " ".join(name))
            case ["standing", hero, standing]:
                self._stand(self._place(hero), standing.casefold())
            case ["join", card, *player]:
                self._join(card, " ".join(player))
            case ["flag" | "unflag" as verb, flag]:
                self._flag(clean_key(flag), verb == "flag")
            case ["open" | "close" as verb, *chapter] if chapter:
                self._open(" ".join(chapter), verb == "open")
            case _:
                forms = Listing(_FORMS)
                raise MalformedAction(msg("Correct the party with one of: {forms}.", forms=forms))
        entry.changes[:] = [change._replace(ruled=True) for change in entry.changes]

    def _place(self, typed: str) -> int:
        count = len(self._entry.party.members)
        if not count:
            raise IllegalAction(msg("The party has no heroes."))
        return Whole(1, count).clean(typed) - 1

    def _card(self, typed: str, kinds: tuple[str, ...]) -> Card:
        cards = [card for card in self._cards.cards if card.kind in kinds]
        card = next((c for c in cards if c.id == typed), None) or find_among(cards, typed)
        if card is None:
            cause = msg("The set has no card called “{name}” of a kind that fits here.")
            raise IllegalAction(cause.fill(name=typed[:40]))
        return card

    def _set_shared(self, what: str, typed: str) -> None:
        entry, known = self._entry, ("gold", *self._spec.shared_supplies)
        if what not in known:
            raise IllegalAction(not_one_of(what, known))
        number, party = Whole(0, 99_999).clean(typed), entry.party
        entry.party = (
            replace(party, gold=number)
            if what == "gold"
            else replace(party, supplies={**party.supplies, what: number})
        )
        entry.note("purse", subject=what, n=number)

    def _set_own(self, place: int, stat: str, typed: str) -> None:
        spec, member = self._spec, self._entry.party.members[place]
        if stat in spec.own_supplies:
            field = self._cards.kind("hero").by_name[stat]
            number = int(field.type.clean(typed))
            member = replace(member, supplies={**member.supplies, stat: number})
        elif stat in spec.growth:
            number = Whole(-99, 999).clean(typed)
            growth = {**member.growth, stat: number}
            member = replace(member, growth={name: n for name, n in growth.items() if n})
        else:
            raise IllegalAction(not_one_of(stat, (*spec.growth, *spec.own_supplies)))
        self._entry.put(place, member)
        self._entry.note("supplied" if stat in spec.own_supplies else "grown", place, stat, number)

    def _edit(self, place: int, adding: bool, what: str, name: str) -> None:
        known = ("gear", "ability", "scar", *["skill"] * bool(self._spec.skills))
        if what not in known:
            raise IllegalAction(not_one_of(what, known))
        member = self._entry.party.members[place]
        if what == "gear":
            name, member = self._gear(member, adding, name)
        elif what == "skill":
            if (name := name.casefold()) not in self._spec.skills:
                raise IllegalAction(not_one_of(name, self._spec.skills))
            member = replace(member, lost_skills=_with(member.lost_skills, name, not adding))
        else:
            held = member.learned if what == "ability" else member.scars
            # One that has left the set can still be taken off.
            name = name if name in held else self._ability(name)
            held = _with(held, name, adding)
            member = (
                replace(member, learned=held) if what == "ability" else replace(member, scars=held)
            )
        kinds = {
            "gear": ("lost", "found"),
            "ability": ("forgot", "taught"),
            "scar": ("cured", "scarred"),
            "skill": ("maimed", "healed"),
        }
        self._entry.put(place, member)
        self._entry.note(kinds[what][adding], place, name)

    def _gear(self, member: Member, adding: bool, name: str) -> tuple[str, Member]:
        cards, held = self._cards, [each.card for each in member.gear]
        card = name if name in held and not adding else self._card(name, self._spec.gear).id
        if adding:
            self._card(member.hero, ("hero",))
            carrying = carrying_of(cards.game)
            if why := carrying.why_not_held(cards, member, card):
                raise IllegalAction(why)
            return card, carrying.with_card(cards, member, card)
        if card not in held:
            hero, item = card_title(cards, member.hero), card_title(cards, card)
            raise IllegalAction(msg("{hero} does not hold {item}.", hero=hero, item=item))
        at = held.index(card)
        return card, replace(member, gear=(*member.gear[:at], *member.gear[at + 1 :]))

    def _ability(self, typed: str) -> str:
        holder = self._spec.hero_holder
        parsed = Abilities(holder, words=self._cards.lexicon.words(holder)).parse(typed)
        if len(parsed) != 1:
            raise IllegalAction(msg("Name one ability."))
        return str(parsed[0])

    def _stand(self, place: int, typed: str) -> None:
        standing = next((each for each in _STANDINGS if each == typed), None)
        if standing is None:
            raise IllegalAction(not_one_of(typed, _STANDINGS))
        self._entry.put(place, replace(self._entry.party.members[place], standing=standing))
        self._entry.note({"active": "joined", "left": "left", "dead": "gone"}[standing], place)

    def _join(self, typed: str, player: str) -> None:
        card, members = self._card(typed, ("hero",)), self._entry.party.members
        if sum(m.hero == card.id and m.standing != "left" for m in members) >= max(
            1, card.quantity
        ):
            raise IllegalAction(msg("{hero} is in the party already.", hero=card.title))
        self._entry.put(len(members), Member(card.id, player))
        self._entry.note("joined", len(members))

    def _flag(self, flag: str, setting: bool) -> None:
        """The last game's links go by it too."""
        entry = self._entry
        entry.flags = _with(entry.flags, flag, setting)
        others = tuple(each for each in entry.visit.flags if each != flag)
        entry.visit = replace(entry.visit, flags=(*others, flag) if setting else others)
        entry.note("flagged" if setting else "unflagged", subject=flag)

    def _open(self, typed: str, opening: bool) -> None:
        entry, visit = self._entry, self._entry.visit
        chapter = entry.story.chapter_called(typed)
        if chapter is None:
            raise IllegalAction(not_one_of(typed, (each.title for each in entry.story.chapters)))
        opened, closed = (
            [i for i in ids if i != chapter.id] for ids in (visit.opened, visit.closed)
        )
        (opened if opening else closed).append(chapter.id)
        entry.visit = replace(visit, opened=tuple(opened), closed=tuple(closed))
        entry.note("opened" if opening else "closed", subject=chapter.id)


def _with(held: tuple[str, ...], name: str, wanted: bool) -> tuple[str, ...]:
    if (name in held) == wanted:
        raise IllegalAction(msg("That is so already."))
    return (*held, name) if wanted else tuple(each for each in held if each != name)
