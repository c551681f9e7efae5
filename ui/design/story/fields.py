"""What is said of a story, a chapter and an ending, and of the items of their lists."""

from dataclasses import replace
from itertools import count

from cards.card_set import CardSet
from cards.chapters import story_spec
from cards.messages import InputError, Message, labelled, msg, say
from cards.model import Abilities, Choice, Field, Flag, Option, Text, Whole
from cards.story import (
    GEAR_LOSSES,
    GOALS,
    RESULTS,
    Achievement,
    Lesson,
    Link,
    Passage,
    Placed,
    Reward,
    Story,
    passage_numbers,
)
from cards.story_words import laid_words, lesson_words, reward_words
from ui.design.story.graph import link_words, worded
from ui.design.story.sections import Listed, Subject
from ui.design.story.values import Cards, Flags, Key, OneAbility, OneOf, Price, one_card
from ui.games import game_ui

_PROSE = Text(multiline=True)
_TITLE = Field("title", msg("Title"), Text(), required=True)
_SIDES = Choice((Option("front", msg("Front")), Option("back", msg("Back"))))


def _abilities(card_set: CardSet, type: type[Abilities]) -> Abilities:
    holder = story_spec(card_set).hero_holder
    return type(holder, card_set.lexicon.words(holder))


def _any_cards(card_set: CardSet) -> Cards:
    return Cards(kinds=tuple(kind.name for kind in card_set.spec.kinds))


def story_fields(card_set: CardSet, story: Story) -> list[Field]:
    return [
        Field("name", msg("Name"), Text(), required=True),
        Field("about", msg("What it is about, without spoilers"), _PROSE),
        Field(
            "defeats",
            msg("Defeats that lose the campaign"),
            Whole(),
            help=msg("With 0, the party may always try again."),
        ),
    ]


def party_fields(card_set: CardSet, story: Story) -> list[Field]:
    carried = {
        "heroes": msg("The heroes"),
        "gear": msg("Their gear"),
        "gold": msg("Gold"),
        "supplies": msg("Supplies, such as potions or souls"),
        "growth": msg("Lasting changes to their stats"),
        "scars": msg("Scars"),
        "learned": msg("Learned abilities"),
    }
    group = msg("What carries to the next chapter")
    return [Field(f"carry.{name}", words, Flag(), group=group) for name, words in carried.items()]


def cost_fields(card_set: CardSet, story: Story) -> list[Field]:
    def cost(name: str, group: Message) -> list[Field]:
        return [
            Field(f"{name}.gold", msg("Gold lost, in %"), Whole(0, 100), group=group),
            Field(f"{name}.gear", msg("Gear lost"), GEAR_LOSSES, group=group),
            Field(f"{name}.scar", msg("A scar"), Flag(), group=group),
        ]

    death, scars = msg("A death costs the hero"), msg("Scars")
    return [
        *cost("death", death),
        Field("final_death", msg("A hero who dies is gone for good"), Flag(), group=death),
        *cost("defeat", msg("A defeat costs everyone who played")),
        Field(
            "scars",
            msg("A scarred hero gets the first of these that they lack"),
            _abilities(card_set, Abilities),
            group=scars,
        ),
        Field(
            "mend_price",
            msg("Gold to mend a scar at a camp"),
            Price(),
            help=msg("Left empty, scars stay."),
            group=scars,
        ),
    ]


def ending_fields(card_set: CardSet, story: Story) -> list[Field]:
    won = Field("won", msg("The campaign counts as won"), Flag())
    return [_TITLE, Field("text", msg("Text"), _PROSE), won]


def text_fields(card_set: CardSet, story: Story) -> list[Field]:
    return [
        _TITLE,
        Field("story", msg("Story, read before the game"), _PROSE),
        Field("ending", msg("Ending, read after a win"), _PROSE),
        Field("defeat", msg("Read after a defeat"), _PROSE),
    ]


def game_fields(card_set: CardSet, story: Story) -> list[Field]:
    bosses = one_card(card_set, story_spec(card_set).bosses, msg("The usual"))
    prize = one_card(card_set, story_spec(card_set).gear, msg("None"))
    return [
        Field("goal", msg("Objective"), GOALS),
        Field("rounds", msg("Rounds (0: no limit)"), Whole(0, 999)),
        Field("target", msg("Item to fetch"), prize),
        Field("first_floor", msg("First floor"), Whole(1, 99)),
        Field("last_floor", msg("Last floor (0: the usual)"), Whole(0, 99)),
        Field("boss", msg("Boss"), bosses),
        *map(_open_to_players, game_ui(card_set.game).screen.setup.scripted),
        Field("left_out", msg("Cards that stay in the box"), _any_cards(card_set)),
    ]


def _open_to_players(option: Field) -> Field:
    if isinstance(option.type, Choice):
        choice = Choice((Option("", msg("The players choose")), *option.type.options))
        option = replace(option, type=choice, default="")
    return replace(option, name=f"options.{option.name}")


def house_rule_fields(card_set: CardSet, story: Story) -> list[Field]:
    return [
        replace(rule, name=f"rules.{rule.name}", default=card_set.rules[rule.name])
        for rule in card_set.spec.house_rules
    ]


def win_fields(card_set: CardSet, story: Story) -> list[Field]:
    group = msg("A win")
    return [
        Field("sets", msg("Sets these flags"), Flags(), group=group),
        Field(
            "unlocks",
            msg("Unlocks these cards, which are out of play until then"),
            _any_cards(card_set),
            group=group,
        ),
    ]


def shop_fields(card_set: CardSet, story: Story) -> list[Field]:
    wares = Cards(kinds=story_spec(card_set).gear)
    about = msg("Sold at their printed prices, win or lose")
    return [Field("shop", about, wares, group=msg("Shop"))]


def _link_fields(card_set: CardSet, story: Story) -> list[Field]:
    targets = [(c.id, say(c.title)) for c in story.chapters]
    targets += ((e.id, say(labelled(msg("Ending"), e.title))) for e in story.endings)
    choice = msg("With these words, the party picks one such way at the camp.")
    return [
        Field("to", msg("Leads to"), OneOf(options=tuple(targets))),
        Field("on", msg("When"), RESULTS),
        Field("choice", msg("As a choice"), Text(), help=choice),
        Field("needs", msg("Only if these flags are set"), Flags()),
        Field("unless", msg("And these are not"), Flags()),
        Field("sets", msg("Sets these flags"), Flags()),
        Field("unlocks", msg("Unlocks these cards"), _any_cards(card_set)),
    ]


def _new_link(subject: Subject) -> Link:
    story, chapter = subject.story, subject.record
    later = story.chapters[story.chapters.index(chapter) + 1 :]
    ids = [*(each.id for each in later), *(each.id for each in story.endings), chapter.id]
    return Link(min(ids, key=lambda id: any(link.to == id for link in chapter.links)))


def _map_fields(card_set: CardSet, story: Story) -> list[Field]:
    turned = [Field("turned", msg("Turned round"), Flag())] * story_spec(card_set).turns_maps
    return [
        Field("card", msg("Map"), one_card(card_set, ["map"], None)),
        Field("side", msg("Side"), _SIDES),
        Field("floor", msg("Floor"), Whole(1, 99)),
        *turned,
    ]


def _map_line(card_set: CardSet, story: Story, laid: Placed) -> str:
    return say(labelled(msg("Floor {floor}", floor=laid.floor), laid_words(card_set, [laid])))


def _new_map(subject: Subject) -> Placed:
    chapter, maps = subject.record, subject.card_set.of_kind("map")
    if not maps:
        raise InputError(msg("The set has no maps yet. Add some under Cards."))
    floor = chapter.first_floor + len(chapter.maps) // story_spec(subject.card_set).cards_a_floor
    used = {laid.card for laid in chapter.maps if laid.floor == floor}
    return Placed(floor, min(maps, key=lambda card: card.id in used).id)


def _reward_fields(card_set: CardSet, story: Story) -> list[Field]:
    return [
        Field("gold", msg("Gold"), Whole()),
        Field("card", msg("Card"), one_card(card_set, story_spec(card_set).gear, msg("None"))),
        Field("ability", msg("Ability"), _abilities(card_set, OneAbility)),
    ]


def _lesson_fields(card_set: CardSet, story: Story) -> list[Field]:
    return [
        Field("ability", msg("Ability"), _abilities(card_set, OneAbility)),
        Field("price", msg("Price"), Whole()),
        Field("hero", msg("Who can learn it"), one_card(card_set, ["hero"], msg("Any hero"))),
    ]


def _passage_fields(card_set: CardSet, story: Story) -> list[Field]:
    group = msg("If a rule offers it as a choice")
    return [
        Field("key", msg("Name, for rules"), Key(), required=True),
        Field("text", msg("Text"), _PROSE),
        Field("yes", msg("To agree"), Text(), group=group),
        Field("yes_sets", msg("Agreeing sets these flags"), Flags(), group=group),
        Field("no", msg("To decline"), Text(), group=group),
        Field("no_sets", msg("Declining sets these flags"), Flags(), group=group),
    ]


def _passage_line(card_set: CardSet, story: Story, passage: Passage) -> str:
    number = passage_numbers(story)["passage", passage.key]
    return f"{number} · {passage.key} · {say(passage.text)[:120]}"


def unused_key(stem: str, taken: list[str]) -> str:
    return next(key for n in count(1) if (key := f"{stem}_{n}") not in taken)


def _new_achievement(subject: Subject) -> Achievement:
    flag = unused_key("achievement", [each.flag for each in subject.story.achievements])
    return Achievement(flag, worded(msg("New achievement"), subject.card_set.languages))


LINKS = Listed(
    "links",
    msg("Leads to"),
    msg("Every way that fits opens. With none after a defeat, the chapter is played again."),
    msg("Add a way"),
    _link_fields,
    lambda card_set, story, link: link_words(story, link),
    _new_link,
)
MAPS = Listed(
    "maps",
    msg("Fixed maps"),
    msg("A floor's cards lie in reading order. A floor with none is dealt."),
    msg("Add a map"),
    _map_fields,
    _map_line,
    _new_map,
)
REWARDS = Listed(
    "rewards",
    msg("Rewards"),
    msg("After a win, the party picks one."),
    msg("Add a reward"),
    _reward_fields,
    lambda card_set, story, reward: say(reward_words(card_set, reward)),
    lambda subject: Reward(gold=5),
)
LESSONS = Listed(
    "lessons",
    msg("Abilities to learn"),
    msg("After a win, each hero may learn one."),
    msg("Add an ability"),
    _lesson_fields,
    lambda card_set, story, lesson: say(lesson_words(card_set, lesson)),
    lambda subject: Lesson(""),
)
PASSAGES = Listed(
    "passages",
    msg("Passages"),
    msg("A rule shows a passage in mid-game, or offers it as a choice."),
    msg("Add a passage"),
    _passage_fields,
    _passage_line,
    lambda subject: Passage(unused_key("passage", [each.key for each in subject.story.passages])),
)
ACHIEVEMENTS = Listed(
    "achievements",
    msg("Achievements"),
    msg("An achievement is a flag with a name. The party earns it when the flag is set."),
    msg("Add an achievement"),
    lambda card_set, story: [
        _TITLE,
        Field("flag", msg("Flag"), Key(), required=True),
        Field("text", msg("Text"), _PROSE),
    ],
    lambda card_set, story, each: f"{say(each.title)} · {each.flag}",
    _new_achievement,
)
