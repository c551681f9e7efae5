"""A party as JSON for scripts, and as lines for a terminal."""

from collections.abc import Iterator

from cards.card_set import CardSet
from cards.chapters import card_title, story_spec
from cards.chronicle import ability_name, skill_name
from cards.messages import Listing, Wording, labelled, msg
from cards.model import Json
from cards.story import Member, Party
from manager.campaign.aftermath import carrying_of


def member_stats(cards: CardSet, member: Member) -> dict[str, int]:
    """As the hero will start the next game. Empty if the card has left the set."""
    card = cards.by_id.get(member.hero)
    return carrying_of(cards.game).stats(cards, member) if card and card.kind == "hero" else {}


def _name(cards: CardSet, id: str) -> str:
    return cards.by_id[id].name if id in cards.by_id else id


def party_json(cards: CardSet, party: Party) -> Json:
    """The gold is the whole party's."""
    heroes = [
        {
            "number": number,
            "card": member.hero,
            "name": _name(cards, member.hero),
            "player": member.player,
            "standing": member.standing,
            **member_stats(cards, member),
            "gold": party.gold,
            "gear": [_name(cards, each.card) for each in member.gear],
            "learned": list(member.learned),
            "scars": [*member.scars, *member.lost_skills],
            "games": member.games,
            "kills": member.kills,
        }
        for number, member in enumerate(party.members, 1)
    ]
    return {"party": heroes, "gold": party.gold, "supplies": dict(party.supplies)}


def party_lines(cards: CardSet, party: Party) -> Iterator[Wording]:
    shared = story_spec(cards).shared_supplies
    purse = [
        labelled(label, party.supplies[k]) for k, label in shared.items() if k in party.supplies
    ]
    if party.gold is not None:
        purse.insert(0, labelled(msg("Gold"), party.gold))
    if purse:
        yield Listing(purse)
    for place in party.active:
        member = party.members[place]
        parts: list[Wording] = []
        if stats := member_stats(cards, member):
            parts.append(msg("{n} HP", n=stats["max_hp"]))
        parts += (card_title(cards, each.card) for each in member.gear)
        parts += (ability_name(cards, each) for each in member.learned)
        scars = [ability_name(cards, each) for each in member.scars]
        scars += (skill_name(cards, member.hero, each) for each in member.lost_skills)
        parts += (msg("scar: {name}", name=name) for name in scars)
        hero = card_title(cards, member.hero)
        if member.player:
            hero = msg("{name} ({n})", name=hero, n=member.player)
        yield labelled(msg("{n}. {hero}", n=place + 1, hero=hero), Listing(parts))
