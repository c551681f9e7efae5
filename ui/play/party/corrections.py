"""The menus by which the table corrects its party. Each entry is one correction."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QLineEdit, QMenu, QSpinBox, QWidget

from cards.card_set import CardSet
from cards.chapters import card_title, story_spec
from cards.chronicle import ability_name, skill_name
from cards.messages import Wording, labelled, msg, say, tr
from cards.sets.definitions import first_ability
from cards.story import Progress, Story, course
from cards.story_check import known_flags
from manager.campaign import member_stats
from ui.shell import Dialog, action, clear_menu, column, label, no_mnemonic, spoken, tool_button

STANDINGS = {
    "active": msg("With the party"),
    "left": msg("Has left the party"),
    "dead": msg("Gone for good"),
}
Entries = Iterable[tuple[Wording | str, str]]


@dataclass(frozen=True)
class Sheet:
    """What the party's widgets show."""

    cards: CardSet
    story: Story
    progress: Progress
    # Takes a correction's words, and reports a refusal itself.
    correct: Callable[[str], object]


def correct_button(parent: QWidget, name: str, fill: Callable[[QMenu], None]) -> QWidget:
    """Its menu is filled when it opens."""
    does, menu = action(parent, name, icon_name="pencil"), QMenu(parent)
    menu.aboutToShow.connect(partial(clear_menu, menu))
    menu.aboutToShow.connect(partial(fill, menu))
    does.setMenu(menu)
    return tool_button(does, with_text=False)


def _offer(menu: QMenu, sheet: Sheet, title: str, entries: Entries) -> None:
    if listed := list(entries):
        inner = menu.addMenu(title)
        inner.setStyleSheet("QMenu { menu-scrollable: 1 }")
        for words, correction in listed:
            inner.addAction(no_mnemonic(say(words)), partial(sheet.correct, correction))


def _offer_number(menu: QMenu, name: Wording, now: int, settle: Callable[[int], object]) -> None:
    def ask() -> None:
        box = spoken(QSpinBox(maximum=99_999, value=now), say(name))
        box.selectAll()
        dialog = Dialog(
            menu.parentWidget(), tr("Correction"), tr("OK"), column(label(say(name)), box)
        )
        if dialog.run() and box.value() != now:
            settle(box.value())

    menu.addAction(f"{say(labelled(name, now))}…", ask)


def fill_party_menu(sheet: Sheet, menu: QMenu) -> None:
    cards, story, party = sheet.cards, sheet.story, sheet.progress.party
    purse = {"gold": party.gold or 0, **party.supplies}

    def put(key: str, n: int) -> None:
        sheet.correct(f"set {key} {n}")

    for key, name in {"gold": msg("Gold"), **story_spec(cards).shared_supplies}.items():
        _offer_number(menu, name, purse.get(key, 0), partial(put, key))
    menu.addSeparator()
    found, flags = course(story, sheet.progress), sheet.progress.flags
    taken = {each.hero for each in party.members} | (story.lockable - found.unlocked)
    heroes = ((c.title, f"join {c.id}") for c in cards.of_kind("hero") if c.id not in taken)
    _offer(menu, sheet, tr("A hero joins"), heroes)
    unset = (flag for flag in known_flags(cards) if flag not in flags)
    _offer(menu, sheet, tr("Set a flag (spoilers)"), ((flag, f"flag {flag}") for flag in unset))
    _offer(menu, sheet, tr("Clear a flag"), ((flag, f"unflag {flag}") for flag in flags))
    shut = ((c.title, f"open {c.id}") for c in story.chapters if c not in found.open)
    _offer(menu, sheet, tr("Open a chapter (spoilers)"), shut)
    _offer(menu, sheet, tr("Close a chapter"), ((c.title, f"close {c.id}") for c in found.open))


def fill_hero_menu(sheet: Sheet, place: int, menu: QMenu) -> None:
    cards, member, n = sheet.cards, sheet.progress.party.members[place], place + 1
    spec, stats = story_spec(cards), member_stats(cards, member)

    def rename() -> None:
        line = spoken(QLineEdit(member.player, maxLength=40), tr("Player"))
        line.selectAll()
        dialog = Dialog(
            menu.parentWidget(), tr("Correction"), tr("OK"), column(label(tr("Player")), line)
        )
        if dialog.run() and line.text() != member.player:
            sheet.correct(f"player {n} {line.text()}")

    def put(key: str, value: int) -> None:
        # What is stored of a stat is how much it has grown.
        grown = member.growth.get(key, 0) + value - stats[key]
        sheet.correct(f"set {n} {key} {grown if key in spec.growth else value}")

    menu.addAction(tr("Player…"), rename)
    others = ((w, f"standing {n} {key}") for key, w in STANDINGS.items() if key != member.standing)
    _offer(menu, sheet, tr("Joins or leaves"), others)
    menu.addSeparator()
    for key, name in {**spec.growth, **spec.own_supplies}.items():
        if key in stats:
            _offer_number(menu, name, stats[key], partial(put, key))
    menu.addSeparator()

    def abilities(verb: str, what: str, spellings: Iterable[str]) -> Entries:
        return [
            (ability_name(cards, s), f"{verb} {n} {what} {s}") for s in dict.fromkeys(spellings)
        ]

    def skills(verb: str, colours: Iterable[str]) -> Entries:
        return [(skill_name(cards, member.hero, c), f"{verb} {n} skill {c}") for c in colours]

    wares = (card for kind in spec.gear for card in cards.of_kind(kind))
    _offer(menu, sheet, tr("Give an item"), ((c.title, f"add {n} gear {c.id}") for c in wares))
    held = ((card_title(cards, g.card), f"remove {n} gear {g.card}") for g in member.gear)
    _offer(menu, sheet, tr("Take an item away"), held)
    new = (each for each in _teachable(sheet) if each not in member.learned)
    _offer(menu, sheet, tr("Teach an ability"), abilities("add", "ability", new))
    _offer(menu, sheet, tr("Take an ability away"), abilities("remove", "ability", member.learned))
    scars = abilities("add", "scar", (s for s in sheet.story.scars if s not in member.scars))
    kept = (colour for colour in spec.skills if colour not in member.lost_skills)
    _offer(menu, sheet, tr("Give a scar"), (*scars, *skills("remove", kept)))
    cures = (*abilities("remove", "scar", member.scars), *skills("add", member.lost_skills))
    _offer(menu, sheet, tr("Mend a scar"), cures)


def _teachable(sheet: Sheet) -> list[str]:
    """What the story teaches, or in a story that teaches nothing whatever suits a hero."""
    chapters = sheet.story.chapters
    taught = [lesson.ability for chapter in chapters for lesson in chapter.lessons]
    taught += (reward.ability for chapter in chapters for reward in chapter.rewards)
    words = sheet.cards.lexicon.words(story_spec(sheet.cards).hero_holder)
    return [*filter(None, taught)] or [
        str(first_ability(sheet.cards, word)) for word in words if word.suits
    ]
