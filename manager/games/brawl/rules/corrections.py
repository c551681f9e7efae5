"""The table overrules the position. The rules then carry on from it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from cards.card_set import CardSet
from cards.games.brawl import COLOURS, SKILL_LEVEL, SOUL, SPECIAL
from cards.messages import InputError, Wording, msg
from cards.model import FieldType, Flag, Whole
from manager.abilities.correcting import correct_tokens, correct_uses
from manager.engine import Event, IllegalAction
from manager.engine.verbs import (
    Complaints,
    Grammar,
    Verb,
    choice_slot,
    correction,
    not_on_offer,
    word_slot,
)
from manager.games.brawl.events.labels import (
    STAT_LABELS,
    chest_label,
    die_label,
    skill_title,
    title,
)
from manager.games.brawl.rules.fight import ask_magic, ask_next
from manager.games.brawl.rules.gear import HELD, note_crowding, take_from
from manager.games.brawl.rules.play import Play
from manager.games.brawl.rules.slots import SEAT, card_slot, unless_conscious, usage
from manager.games.brawl.rules.state import MONSTER, Topic
from manager.games.brawl.rules.victory import ask_scar

DICE = (*COLOURS, SOUL, SPECIAL)
MONSTER_STATS = ("hp", "max_hp", "damage", "level", "gold", "mark", "poison")
MAX_NUMBER = 999

_ANY_ITEM = card_slot("ITEM", lambda play: play.catalog.items)


@dataclass(slots=True)
class Corrected(Event):
    tag = "brawl.corrected"
    what: str
    # The hero or the monster, and the item, skill, stat or die.
    card: str = ""
    detail: str = ""
    value: float = 0

    def sentence(self, cards: CardSet) -> Wording:
        detail: Wording | str = title(cards, self.detail)
        if self.what == "stat":
            detail = STAT_LABELS[self.detail]
        elif self.what == "chest":
            detail = chest_label(self.detail)
        elif self.what in ("regain", "lose"):
            detail = skill_title(cards, self.card, self.detail)
        elif self.what in ("add", "remove"):
            detail = die_label(self.detail)
        elif self.what in ("tokens", "uses"):
            detail = cards.lexicon.label(self.detail)
        return {
            "stat": msg("The table sets {detail} of {name} to {n}."),
            "tokens": msg("The table sets {detail} of {name} to {n}."),
            "uses": msg("The table sets the uses left of {detail} to {n}."),
            "chest": msg("The table sets the chest's {detail} to {n}."),
            "durability": msg("The table sets the durability of {detail} to {n}."),
            "regain": msg("The table gives {detail} to {name}."),
            "give": msg("The table gives {detail} to {name}."),
            "lose": msg("The table takes {detail} from {name}."),
            "take": msg("The table takes {detail} from {name}."),
            "add": msg("The table adds a {detail} die."),
            "remove": msg("The table takes away a {detail} die."),
            "thrower": msg("The table hands the throw to {name}."),
            "captain": msg("The table makes {name} the captain."),
        }[self.what].fill(name=title(cards, self.card), detail=detail, n=f"{self.value:g}")


def carry_on(play: Play) -> None:
    state = play.state
    note_crowding(play)
    if not state.fight or len(state.agenda) > 1:  # work in hand will look at the fight again
        return
    if state.asked == Topic.SCAR:
        ask_scar(play)
    elif state.asked == Topic.MAGIC:
        left = play.thrower.skills if play.thrower.hp else ()
        play.throw.skills = tuple(colour for colour in play.throw.skills if colour in left)
        ask_magic(play)
    else:
        ask_next(play)


def _clean(kind: FieldType, word: str) -> float:
    try:
        return float(kind.clean(word))
    except InputError as error:
        raise IllegalAction(*error.sentences) from error


def _whole(word: str, low: int, high: int = MAX_NUMBER) -> int:
    return int(_clean(Whole(low, high), word))


def _need_fight(play: Play) -> None:
    if not play.state.fight or not play.fight.hp:
        raise IllegalAction(msg("No fight is under way."))


def _set_hero(play: Play, seat: int, stat: str, word: str) -> Corrected:
    hero = play.state.heroes[seat]
    if stat in COLOURS:
        kept = bool(_clean(Flag(), word))
        hero.skills = [c for c in COLOURS if (kept if c == stat else c in hero.skills)]
        return Corrected("regain" if kept else "lose", hero.card, stat)
    if stat == "aim":
        hero.aim = _clean(SKILL_LEVEL, word)
    elif stat == "max_hp":
        hero.max_hp = _whole(word, 1)
        hero.hp, hero.dead = hero.max_hp if hero.dead else min(hero.hp, hero.max_hp), False
    elif stat != "hp":
        raise not_on_offer(stat, ["hp", "max_hp", "aim", *COLOURS])
    elif hero.dead:
        raise IllegalAction(msg("To bring a dead hero back, set their max HP."))
    else:
        # Only a fight makes a hero faint.
        fight = play.state.fight
        hero.hp = _whole(word, 0 if fight and fight.hp else 1, hero.max_hp)
        if fight and not hero.hp:
            hero.felled_by = fight.monster
    return Corrected("stat", hero.card, stat, getattr(hero, stat))


def _set_durability(play: Play, seat: int, card: str, word: str) -> Corrected:
    hero = play.state.heroes[seat]
    worn = play.held(hero, "armor")
    armor = next((item for item in worn if item.card == card), None)
    if not armor:
        raise not_on_offer(card, (item.card for item in worn))
    armor.durability = _whole(word, 1)
    return Corrected("durability", hero.card, card, armor.durability)


def _set_monster(play: Play, stat: str, word: str) -> Corrected:
    _need_fight(play)
    if stat not in MONSTER_STATS:
        raise not_on_offer(stat, MONSTER_STATS)
    fight = play.fight
    low = 1 if stat in ("max_hp", "level") else 0
    number = _whole(word, low, fight.max_hp if stat == "hp" else MAX_NUMBER)
    setattr(fight, stat, number)
    fight.hp = min(fight.hp, fight.max_hp)
    return Corrected("stat", fight.monster, stat, number)


def _set_role(play: Play, role: str, seat: int) -> Corrected:
    state = play.state
    if why := unless_conscious(play, seat):
        raise IllegalAction(why)
    if role == "captain":
        state.captain = seat
    elif not state.fight:
        state.opener = seat
    elif state.fight.throw:
        raise IllegalAction(msg("Finish this throw first."))
    else:
        state.fight.thrower = seat
    return Corrected(role, state.heroes[seat].card)


def _move_item(play: Play, seat: int, card: str, verb: str) -> Corrected:
    hero = play.state.heroes[seat]
    if verb == "take":
        if all(item.card != card for item in hero.gear):
            raise not_on_offer(card, (item.card for item in hero.gear))
        take_from(hero, card)
    elif hero.dead:
        raise IllegalAction(msg("{hero} is dead.", hero=title(play.cards, hero.card)))
    else:
        hero.gear.append(play.new_item(card))
        play.state.dealt.append(card)
    return Corrected(verb, hero.card, card)


def _move_die(play: Play, die: str, verb: str) -> Corrected:
    _need_fight(play)
    fight = play.fight
    if fight.throw:
        raise IllegalAction(msg("Finish this throw first."))
    addable = [each for each in DICE if each == SOUL or each not in fight.dice]
    if die not in (offered := addable if verb == "add" else fight.dice):
        raise not_on_offer(die, offered)
    if verb == "add":
        fight.dice.append(die)
        fight.lying = [lying for lying in fight.lying if die == SOUL or lying.die != die]
    else:
        fight.dice.remove(die)
        fight.again = ""
    return Corrected(verb, "", die)


def _set_chest(play: Play, what: str, word: str) -> Corrected:
    setattr(play.state.chest, what, total := _whole(word, 0))
    return Corrected("chest", "", what, total)


def _set_tokens(play: Play, piece: int, status: str, typed: str) -> Corrected:
    if piece == MONSTER:
        _need_fight(play)
    return Corrected("tokens", play.card_of(piece), *correct_tokens(play, piece, status, typed))


def _set_uses(play: Play, seat: int, key: str, typed: str) -> Corrected:
    return Corrected("uses", play.card_of(seat + 1), key, correct_uses(play, seat + 1, key, typed))


def _forms(typed: object, verbs: Sequence[Verb[Play]]) -> Wording:
    return usage("; ".join(verb.form for verb in verbs))


_N, _STATUS = word_slot("N"), word_slot("STATUS")
CORRECTIONS = Grammar(
    (
        correction(
            "set",
            "hero",
            SEAT,
            word_slot("hp|max_hp|aim|red|green|blue"),
            word_slot("N|on|off"),
            do=_set_hero,
        ),
        correction("set", "hero", SEAT, "durability", HELD, _N, do=_set_durability),
        correction("set", "monster", word_slot("STAT"), _N, do=_set_monster),
        correction(
            "set",
            "hero",
            SEAT,
            "tokens",
            _STATUS,
            _N,
            do=lambda play, seat, *rest: _set_tokens(play, seat + 1, *rest),
        ),
        correction(
            "set",
            "monster",
            "tokens",
            _STATUS,
            _N,
            do=lambda play, *rest: _set_tokens(play, MONSTER, *rest),
        ),
        correction("set", "hero", SEAT, "uses", word_slot("ABILITY"), _N, do=_set_uses),
        correction("set", "chest", choice_slot("gold", "souls", "xp"), _N, do=_set_chest),
        correction("set", choice_slot("thrower", "captain"), SEAT, do=_set_role),
        *(correction(v, SEAT, _ANY_ITEM, do=partial(_move_item, verb=v)) for v in ("give", "take")),
        *(
            correction(v, "die", word_slot("DIE"), do=partial(_move_die, verb=v))
            for v in ("add", "remove")
        ),
    ),
    Complaints(_forms, _forms),
)
