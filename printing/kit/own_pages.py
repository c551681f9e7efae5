"""What the designer wrote for the rulebook: their pages, and a free-form set's keywords."""

import re
from itertools import groupby

from cards.layout import escape
from cards.layout.templates.keywords import MENTION, NUMBER, keywords_of
from cards.messages import msg
from cards.model import Card, fold
from printing.flow import Column
from printing.kit.glossary import open_glossary, term, write_card
from printing.kit.parts import Kit
from printing.look import ACCENT

_STEP = re.compile(r"\d{1,3}(?:[.)]\s+|[、．）]\s*)")
_BULLET = re.compile(r"[-*•]\s+")
_HEADING = re.compile(r"#+\s+")


def has_own_pages(kit: Kit) -> bool:
    return bool(kit.card_set.pages or kit.card_set.glossary)


def write_own_pages(kit: Kit, column: Column) -> None:
    for page in kit.card_set.pages:
        column.heading(kit.literal(page.name))
        lines = map(str.strip, page.text.text(kit.language).split("\n"))
        for is_step, run in groupby(filter(None, lines), lambda line: bool(_STEP.match(line))):
            if is_step:
                column.steps(_words(kit, _STEP.sub("", line, count=1)) for line in run)
            else:
                for line in run:
                    _write_line(kit, column, line)
    _write_keywords(kit, column)


def _write_line(kit: Kit, column: Column, line: str) -> None:
    if mark := _HEADING.match(line):
        column.heading(line[mark.end() :], 2)
    elif mark := _BULLET.match(line):
        column.point("", _words(kit, line[mark.end() :]), ACCENT)
    elif (mark := MENTION.fullmatch(line)) and (card := _card_named(kit, mark[1])):
        write_card(kit, column, card)
    else:
        column.paragraph(_words(kit, line))


def _words(kit: Kit, text: str) -> str:
    return keywords_of(kit.card_set.glossary).within(text, kit.language)


def _card_named(kit: Kit, typed: str) -> Card | None:
    def names(card: Card) -> set[str]:
        return {fold(name) for name in (card.name, card.text("name", kit.language))}

    return next((card for card in kit.card_set.cards if fold(typed) in names(card) - {""}), None)


def _write_keywords(kit: Kit, column: Column) -> None:
    reminders = [(entry, entry.text.text(kit.language)) for entry in kit.card_set.glossary]
    if any(NUMBER in reminder for _, reminder in reminders):
        open_glossary(column)
    elif reminders:
        column.heading(msg("Glossary"))
    for entry, reminder in reminders:
        name = escape(entry.name.text(kit.language)) + " X" * (NUMBER in reminder)
        column.point(entry.icon, term(name, reminder.replace(NUMBER, "X")), ACCENT)
