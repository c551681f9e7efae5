"""What happens in a fight. `hero` is the card of the hero in `seat`."""

from dataclasses import dataclass

from cards.card_set import CardSet
from cards.games.brawl import zone_label
from cards.messages import Listing, LocalText, Wording, msg
from manager.abilities.events import by_ability
from manager.engine import Event
from manager.games.brawl.events.labels import (
    STAT_LABELS,
    Sum,
    Term,
    cause_label,
    chest_label,
    die_label,
    skill_title,
    title,
)


@dataclass(slots=True)
class HeroEvent(Event):
    seat: int
    hero: str


@dataclass(slots=True)
class Met(Event):
    tag = "brawl.met"
    monster: str
    hp: int
    rally: bool

    def sentence(self, cards: CardSet) -> Wording:
        if self.rally:
            line = msg("{monster} appears, with {hp} HP. The party rallies against it.")
        else:
            line = msg("{monster} appears, with {hp} HP.")
        return line.fill(monster=title(cards, self.monster), hp=self.hp)


@dataclass(slots=True)
class Thrown(HeroEvent):
    """All that fitting the thrower model needs. `entered` is true of a real throw."""

    tag = "brawl.thrown"
    die: str
    zone: str
    rune: bool
    bounced: bool
    met: bool
    conditions: tuple[str, ...]
    weapons: tuple[str, ...]
    entered: bool
    # Where the die is pictured, in millimetres from the centre.
    at: tuple[int, int] = (0, 0)

    def sentence(self, cards: CardSet) -> Wording:
        if self.rune:
            line = msg("{hero} throws the {die} die: {zone}, rune up.")
        else:
            line = msg("{hero} throws the {die} die: {zone}.")
        hero = title(cards, self.hero)
        return line.fill(hero=hero, die=die_label(self.die), zone=zone_label(self.zone))


@dataclass(slots=True)
class Hit(HeroEvent):
    tag = "brawl.hit"
    monster: str
    terms: tuple[Term, ...]
    hp: int

    def sentence(self, cards: CardSet) -> Wording:
        return msg(
            "A hit: {sum}. {monster} has {hp} HP left.",
            sum=Sum(cards, self.terms),
            monster=title(cards, self.monster),
            hp=self.hp,
        )


@dataclass(slots=True)
class Missed(HeroEvent):
    tag = "brawl.missed"
    # `nobounce`, `fumble`, `zone`, `void` or `feeble`.
    reason: str
    terms: tuple[Term, ...]
    guarded: bool

    def sentence(self, cards: CardSet) -> Wording:
        why = {
            "nobounce": msg("the die did not bounce"),
            "fumble": msg("a condition was not met"),
            "zone": msg("the die is on no ring"),
            "spoiled": msg("an ability spoils it"),
            "void": msg("that ring does not count against this monster"),
        }.get(self.reason) or Sum(cards, self.terms)
        line = msg("A miss, but guarded: {why}.") if self.guarded else msg("A miss: {why}.")
        return line.fill(why=why)


@dataclass(slots=True)
class Smitten(HeroEvent):
    tag = "brawl.smitten"
    monster: str

    def sentence(self, cards: CardSet) -> Wording:
        monster = title(cards, self.monster)
        return msg("Bullseye and rune! {monster} falls at once.", monster=monster)


@dataclass(slots=True)
class SkillUsed(HeroEvent):
    tag = "brawl.skill"
    colour: str

    def sentence(self, cards: CardSet) -> Wording:
        skill = skill_title(cards, self.hero, self.colour)
        return msg("{hero} uses {card}.", hero=title(cards, self.hero), card=skill)


@dataclass(slots=True)
class Declined(HeroEvent):
    tag = "brawl.declined"
    xp: int

    def sentence(self, cards: CardSet) -> Wording:
        if self.xp:
            line = msg("{hero} declines the skill, for {n} XP.", n=self.xp)
        else:
            line = msg("{hero} declines the skill.")
        return line.fill(hero=title(cards, self.hero))


@dataclass(slots=True)
class CardUsed(HeroEvent):
    """A potion, a spell, or a special die's rune."""

    tag = "brawl.used"
    card: str
    xp: int = 0

    def sentence(self, cards: CardSet) -> Wording:
        if self.xp:
            line = msg("{hero} casts {card}, for {n} XP.", n=self.xp)
        else:
            line = msg("{hero} uses {card}.")
        return line.fill(hero=title(cards, self.hero), card=title(cards, self.card))


@dataclass(slots=True)
class Affected(Event):
    """An effect that changes the throw or the monster, and is not seen at once in any HP."""

    tag = "brawl.affected"
    # The ability, and what it does if that is not its own name.
    word: str
    n: int
    what: str = ""

    def sentence(self, cards: CardSet) -> Wording:
        sentences = {
            "boost": msg("This throw deals {n} more."),
            "double": msg("This die is worth double."),
            "guard": msg("A miss hurts nobody this round."),
            "reroll": msg("The throw is taken back."),
            "recover": msg("This die is not used up."),
            "pierce": msg("This throw ignores Tough and Cap."),
            "lucky": msg("This die counts as at least {n}, even on a miss."),
            "mark": msg("Later throws at it deal {n} more."),
            "poison": msg("It loses {n} HP each round."),
            "weaken": msg("Its damage falls by {n}."),
            "enrage": msg("It is enraged: its damage rises by {n}."),
            "unbind": msg("The room's and the monster's throw conditions are lifted."),
            "repair": msg("The armor regains {n} durability."),
            "scout": msg("The party sees the ambush coming."),
            "dull": msg("This throw deals {n} less."),
            "multiply": msg("This throw deals {n} times as much."),
            "spoil": msg("This throw is a miss."),
            "wear": msg("The armor loses {n} durability."),
            "surrender": msg("The monster gives up."),
        }
        words = sentences.get(self.what or self.word, msg("Nothing happens.")).fill(n=self.n)
        return (
            by_ability(cards, self.word, words)
            if self.word in cards.lexicon.own or self.word not in sentences
            else words
        )


@dataclass(slots=True)
class Reminded(Event):
    """A designer's own keyword, which the table must play."""

    tag = "brawl.reminded"
    keyword: str

    def sentence(self, cards: CardSet) -> Wording:
        for keyword in cards.definitions:
            if keyword.name == self.keyword:
                return keyword.reminder
        return LocalText(self.keyword)


@dataclass(slots=True)
class MonsterChanged(Event):
    """HP lost or healed otherwise than by a throw."""

    tag = "brawl.monster_changed"
    monster: str
    cause: str
    change: int
    hp: int

    def sentence(self, cards: CardSet) -> Wording:
        if self.change < 0:
            line = msg("{cause}: {name} loses {n} HP, and has {hp}.")
        else:
            line = msg("{cause}: {name} heals {n} HP, and has {hp}.")
        name, cause = title(cards, self.monster), cause_label(cards, self.cause)
        return line.fill(cause=cause, name=name, n=abs(self.change), hp=self.hp)


@dataclass(slots=True)
class Hurt(HeroEvent):
    """`lost` is the HP really lost, in a fight against `monster`."""

    tag = "brawl.hurt"
    monster: str
    cause: str
    terms: tuple[Term, ...]
    lost: int
    hp: int

    def sentence(self, cards: CardSet) -> Wording:
        if len(self.terms) > 1:
            line = msg("{cause}: {name} loses {n} HP ({sum}), and has {hp}.")
            line = line.fill(sum=Sum(cards, self.terms))
        else:
            line = msg("{cause}: {name} loses {n} HP, and has {hp}.")
        name = title(cards, self.hero)
        return line.fill(cause=cause_label(cards, self.cause), name=name, n=self.lost, hp=self.hp)


@dataclass(slots=True)
class Healed(HeroEvent):
    tag = "brawl.healed"
    cause: str
    gained: int
    hp: int

    def sentence(self, cards: CardSet) -> Wording:
        return msg(
            "{cause}: {name} heals {n} HP, and has {hp}.",
            cause=cause_label(cards, self.cause),
            name=title(cards, self.hero),
            n=self.gained,
            hp=self.hp,
        )


@dataclass(slots=True)
class Fainted(HeroEvent):
    tag = "brawl.fainted"
    monster: str

    def sentence(self, cards: CardSet) -> Wording:
        return msg("{hero} faints.", hero=title(cards, self.hero))


@dataclass(slots=True)
class ArmorBroke(HeroEvent):
    tag = "brawl.armor_broke"
    item: str

    def sentence(self, cards: CardSet) -> Wording:
        hero, item = title(cards, self.hero), title(cards, self.item)
        return msg("{item} falls apart on {hero}.", hero=hero, item=item)


@dataclass(slots=True)
class ChestChanged(Event):
    tag = "brawl.chest"
    # `gold`, `souls` or `xp`.
    what: str
    cause: str
    change: int
    total: int

    def sentence(self, cards: CardSet) -> Wording:
        return msg(
            "{cause}: {what} {change}, now {total}.",
            cause=cause_label(cards, self.cause),
            what=chest_label(self.what),
            change=format(self.change, "+"),
            total=self.total,
        )


@dataclass(slots=True)
class DiceRegained(Event):
    tag = "brawl.dice"
    dice: tuple[str, ...]
    by_sacrifice: bool

    def sentence(self, cards: CardSet) -> Wording:
        if not self.by_sacrifice:
            return msg("The captain spends a soul on a white die.")
        dice = Listing([die_label(die) for die in self.dice])
        return msg("The sacrifice brings back the dice: {dice}.", dice=dice)


@dataclass(slots=True)
class Beaten(Event):
    tag = "brawl.beaten"
    monster: str
    rounds: int

    def sentence(self, cards: CardSet) -> Wording:
        return msg("{monster} is beaten.", monster=title(cards, self.monster))


@dataclass(slots=True)
class Scarred(HeroEvent):
    tag = "brawl.scarred"
    # None if no skill was left to lose.
    colour: str | None
    max_hp: int

    def sentence(self, cards: CardSet) -> Wording:
        if self.colour:
            line = msg("{hero} wakes without {skill}, and with {hp} max HP.")
            line = line.fill(skill=skill_title(cards, self.hero, self.colour))
        else:
            line = msg("{hero} wakes with {hp} max HP.")
        return line.fill(hero=title(cards, self.hero), hp=self.max_hp)


@dataclass(slots=True)
class Died(HeroEvent):
    tag = "brawl.died"
    monster: str

    def sentence(self, cards: CardSet) -> Wording:
        return msg("{hero} has no max HP left, and dies.", hero=title(cards, self.hero))


@dataclass(slots=True)
class StatChanged(Event):
    """Of a hero or the monster, for good."""

    tag = "brawl.stat"
    ability: str
    card: str
    stat: str
    value: int

    def sentence(self, cards: CardSet) -> Wording:
        words = msg("{stat} of {name} is now {n}.", name=title(cards, self.card), n=self.value)
        return by_ability(
            cards, self.ability, words.fill(stat=STAT_LABELS.get(self.stat, self.stat))
        )


@dataclass(slots=True)
class DieMoved(Event):
    tag = "brawl.die_moved"
    ability: str
    die: str
    back: bool

    def sentence(self, cards: CardSet) -> Wording:
        words = (
            msg("The {die} die may be thrown again.")
            if self.back
            else msg("The {die} die is taken away.")
        )
        return by_ability(cards, self.ability, words.fill(die=die_label(self.die)))


@dataclass(slots=True)
class UsedUp(HeroEvent):
    tag = "brawl.used_up"
    ability: str
    item: str

    def sentence(self, cards: CardSet) -> Wording:
        return by_ability(
            cards, self.ability, msg("{item} is used up.", item=title(cards, self.item))
        )
