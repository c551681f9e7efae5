"""What `[field]` stands for in a template, on one card and in one language."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from cards.abilities.wording import in_a_row
from cards.layout.templates.abilities import describe_ability, passive_mark
from cards.layout.templates.keywords import keywords_of
from cards.layout.templates.source import Source
from cards.layout.templates.sums import MAX_REPEATS, SUM, NoAnswer, Slip, read_sum
from cards.layout.templates.template import Element, Template
from cards.layout.text.markup import Span, escape, merged, parse_markup, plain_text
from cards.messages import Listing, LocalText, Wording, labelled, msg, say
from cards.model import Abilities, Ability, Art, Card, Choice, Field, Text, Whole
from cards.model.names import CardName, find_named
from cards.model.own_fields import OwnChoice, Switch
from cards.model.own_kinds import kind_name
from cards.model.parts import NOTHING, Part, yes_or_no
from cards.model.values import MAX_TEXT, as_text

_MOST_IN_A_NAME = 8
# A type or a badge has no room for a reminder.
_LISTING = (None, Part.RULES, Part.DETAIL, Part.KEYWORD)
BINDING = re.compile(r"\[((?:[^\[\]\n]|\[[^\[\]\n]*\])+)\]")

SPECIAL = {
    "#number": msg("Card number"),
    "#count": msg("Number of cards"),
    "#set": msg("Set's name"),
    "#version": msg("Set's version"),
    "#kind": msg("Kind"),
    "#icon": msg("Icon, or else the kind's"),
    "#stand-in": msg("Icon, where there is no art"),
    "#line-icon": msg("Built-in icon, where there is no art"),
    "#picture": msg("Art or icon"),
    "#stats": msg("Stats not shown elsewhere"),
    "#abilities": msg("Abilities"),
    "#others": msg("Columns not shown elsewhere"),
}
# These change when other cards do, which is no reason to print a card again.
VOLATILE = ("#number", "#count", "#version")
# A file's name is for another program, not for the players.
_PICTURE_FILES = (".png", ".jpg", ".jpeg", ".webp", ".svg", ".avif", ".heic")
_FORMS = ("label", "icon", "short", "names", "sentences", "text", "passive")
# What an import calls a column that had no heading.
_UNHEADED = re.compile(r"(column|col|列|第)?\s*(\d+|[A-Z])\s*列?", re.I)


def _has_markup(field: Field) -> bool:
    type = field.type
    return isinstance(type, OwnChoice | Switch) or (isinstance(type, Text) and type.multiline)


def is_unheaded(column: str) -> bool:
    return bool(_UNHEADED.fullmatch(column))


def split_binding(binding: str) -> tuple[str, str]:
    """`habits:short` as the field and its form."""
    name, _, form = binding.rpartition(":")
    return (name, form) if name and form in _FORMS else (binding, "")


@lru_cache(maxsize=2048)
def bound_fields(element: Element) -> frozenset[str]:
    """The fields whose values it prints."""
    parts = element.content, element.caption, element.icon, element.mask, element.repeat
    names = (split_binding(b)[0] for part in parts for b in BINDING.findall(say(part, "en")))
    own = (read_sum(name).fields if name.startswith(SUM) else [name] for name in names)
    return frozenset[str]().union(*own, *map(bound_fields, element.children))


@lru_cache(maxsize=64)
def _used_fields(template: Template) -> frozenset[str]:
    elements = [*template.front, *template.back]
    elements += [part for e in elements if e.type == "group" for part in e.children]
    paints = (
        template.accent,
        *(p for e in elements for p in (e.colour, e.fill, e.stroke, e.shadow, e.blend)),
    )
    steering = (*(paint[1:-1] for paint in paints), *(element.when for element in elements))
    return frozenset(steering).union(*map(bound_fields, elements))


class Values:
    def __init__(self, source: Source, card: Card, template: Template) -> None:
        self.source = source
        self.card = card
        self.template = template
        self._fields = source.fields(card.kind)
        # Many elements may test the same one.
        self._specials: dict[str, str] = {}
        # The sums that have had no answer, for the caller to take.
        self.slips: list[Slip] = []

    def knows(self, name: str) -> bool:
        return name in SPECIAL or name in self.card.fields or name in self.source.names

    def raw(self, name: str) -> str:
        """The value as it is stored, in the main language: what tests and colours go by."""
        if name in SPECIAL:
            if name not in self._specials:
                self._specials[name] = self._special(name, "")
            return self._specials[name]
        value = self.card.fields.get(name, "")
        if value and name == self.source.card_set.kind_column:
            # However its cell is spelled, a card has the colour and the back of its kind.
            label = self.source.card_set.kind(self.card.kind).label
            if isinstance(label, LocalText) and kind_name(str(value)) == self.card.kind:
                return label.main
        return value if isinstance(value, str) else "" if value is False else as_text(value)

    def plain(self, words: Wording | str) -> str:
        """For an icon's name, a picture or a map, in which nothing is markup."""
        return BINDING.sub(self._plain, say(words, self.source.language), _MOST_IN_A_NAME).strip()

    def spans(self, words: Wording | str) -> tuple[Span, ...]:
        """A line whose fields are all empty is left out."""
        spans: list[Span] = []
        # A long field, bound many times, would otherwise grow without limit. It overflows anyway.
        room = MAX_TEXT
        for parts in _lines(say(words, self.source.language)):
            line: list[Span] = []
            bound = filled = False
            for span, is_binding in parts:
                if not is_binding:
                    line.append(span)
                    continue
                value = self._value(span.text) if room > 0 else ()
                room -= sum(len(each.text) for each in value)
                bound, filled = True, filled or (bool(value) and not span.text.endswith(":label"))
                if span.icon and value and not value[0].icon:
                    value = (Span(plain_text(value), icon=True),)
                line += _styled(value, span) if span.bold or span.italic else value
            if filled or not bound or (len(parts) == 1 and line):
                spans += [Span("\n"), *line] if spans else line
        return merged(spans)

    def _plain(self, match: re.Match[str]) -> str:
        name, form = split_binding(match[1])
        if name.startswith(SUM) and not self.knows(name):
            return self._answer(match[1])
        if form == "icon":
            return self._icon(name)
        return self.raw(name) if self.knows(name) else match[0]

    def _answer(self, binding: str) -> str:
        found = read_sum(binding)
        if not all(map(self.knows, found.fields)):
            return f"[{binding}]"
        try:
            return found.answer(self.raw)
        except NoAnswer as error:
            self.slips.append(error.slip)
            return "?"

    def _sum(self, binding: str) -> tuple[Span, ...]:
        """A count that cannot be drawn as icons, such as X or 90, stands before one."""
        answer, icon = self._answer(binding), Span(read_sum(binding).icon, icon=True)
        if not answer:
            return ()
        if icon.text and answer.isdecimal() and int(answer) <= MAX_REPEATS:
            return (icon,) * int(answer)
        return (Span(answer), icon) if icon.text else (Span(answer),)

    def _icon(self, name: str) -> str:
        if name == "#kind":
            return self.source.card_set.kind(self.card.kind).icon
        if named := self._named(name):
            return named.text("icon")
        return self._fields[name].icon if name in self._fields else ""

    def _named(self, name: str) -> Card | None:
        """The card that the field names, if it is of that sort."""
        field = self._fields.get(name)
        if field and isinstance(field.type, CardName):
            return find_named(self.source.card_set, field.type.kind, self.raw(name))
        return None

    def _value(self, binding: str) -> tuple[Span, ...]:
        name, form = split_binding(binding)
        language, field = self.source.language, self._fields.get(name)
        if not self.knows(name):
            return self._sum(binding) if name.startswith(SUM) else (Span(f"[{binding}]"),)
        if name in ("#stats", "#abilities", "#others"):
            return parse_markup(self._special(name, form))
        if form == "icon":
            return (Span(icon, icon=True),) if (icon := self._icon(name)) else ()
        if name in SPECIAL:
            text = self._special(name, form)
        elif form == "label":
            text = say(field.label, language) if field else name
        elif form == "passive":
            words = passive_mark(self.source.card_set, self.card, name) if field else None
            text = say(words or "", language)
        elif named := self._named(name):
            if form == "text":
                return parse_markup(named.text("text", language))
            text = named.title.text(language)
        elif field is None or _has_markup(field):
            return parse_markup(self._list(name) or self._worded(name))
        elif isinstance(field.type, Abilities):
            return parse_markup(self._abilities(field.type, self.card.abilities(name), form))
        elif isinstance(field.type, Choice):
            text = say(field.type.label(self.raw(name)), language)
        elif field.translatable:
            text = self.card.text(name, language)
        else:
            text = "" if form == "text" else self.raw(name)
        return (Span(text),) if text else ()

    def _worded(self, name: str) -> str:
        """The field's text, with the set's keywords spelled out."""
        text, glossary = self.card.text(name, self.source.language), self.source.card_set.glossary
        return keywords_of(glossary).within(text, self.source.language) if glossary else text

    def _list(self, name: str) -> str | None:
        """The keywords that a field of the designer's own holds, or that it is a switch for."""
        card_set, language = self.source.card_set, self.source.language
        part = card_set.column_parts.get(name)
        if not card_set.glossary or name not in card_set.own_fields or part not in _LISTING:
            return None
        text = self.card.text(name, language)
        if part == Part.KEYWORD and text not in NOTHING and yes_or_no(text) is not False:
            own = keywords_of(card_set.glossary).spelled(
                name if yes_or_no(text) else f"{name} {text}", language
            )
            if own:
                return own
        return keywords_of(card_set.glossary).listed(text, language)

    def _special(self, name: str, form: str) -> str:
        card, card_set = self.card, self.source.card_set
        match name:
            case "#number":
                return str(self.source.numbers.get(card.id, len(self.source.printed.cards) + 1))
            case "#count":
                return str(len(self.source.printed.cards))
            case "#set":
                return card_set.name
            case "#version":
                return card_set.version
            case "#kind":
                return card_set.kind(card.kind).label.text(self.source.language)
            case "#icon":
                return card.text("icon") or card_set.kind(card.kind).icon
            case "#stand-in":
                art = card.picture("art")
                wanted = self._special("#picture", "") or not card_set.spec.free_form
                return self._special("#icon", "") if wanted and not (art and art.digest) else ""
            case "#line-icon":
                icon = self._special("#stand-in", "")
                return "" if icon in card_set.icons or icon.startswith("(") else icon
            case "#picture":
                return (
                    card.text("art") or card.text("icon") or card_set.kind_icons.get(card.kind, "")
                )
            case "#abilities":
                lists = (
                    self._abilities(field.type, card.abilities(field.name), form)
                    for field in self._fields.values()
                    if isinstance(field.type, Abilities)
                )
                return "\n".join(filter(None, lists))
            case "#stats":
                return ("  " if form == "short" else "\n").join(self._stats(form))
        return "\n".join(self._others())

    def _stats(self, form: str) -> Iterator[str]:
        used = _used_fields(self.template)
        for name, field in self._fields.items():
            value = self.card.fields.get(name)
            if value and isinstance(field.type, Whole) and field.icon and name not in used:
                label = "" if form == "short" else f" {field.label.text(self.source.language)} "
                yield f"{{{field.icon}}}{label}**{value}**"

    def _others(self) -> Iterator[str]:
        language = self.source.language
        used = _used_fields(self.template)
        for name in self.source.card_set.columns:
            part = self.source.card_set.column_parts.get(name)
            text = "" if name in used or part == Part.HIDDEN else self.card.text(name, language)
            is_picture = isinstance(self.source.card_set.own_fields[name].type, Art)
            if not text or is_picture or text.lower().endswith(_PICTURE_FILES):
                continue
            heading, text = f"**{escape(name)}**", self._worded(name)
            if keywords := self._list(name):
                yield keywords
            elif part == Part.KEYWORD and (text in NOTHING or yes_or_no(text) is not None):
                yield from [heading] if yes_or_no(text) else []
            else:
                yield text if is_unheaded(name) else labelled(heading, text).text(language)

    def _abilities(self, vocabulary: Abilities, abilities: Iterable[Ability], form: str) -> str:
        parts = [
            describe_ability(
                self.source.card_set,
                self.source.language,
                vocabulary.word(ability.word),
                ability,
                form,
            )
            for ability in abilities
        ]
        if form == "names":
            return Listing(parts).text(self.source.language)
        if form == "sentences" and parts:
            return in_a_row([LocalText(part) for part in parts]).text(self.source.language)
        return ("\n" if form == "" else " ").join(parts)


@lru_cache(maxsize=1024)
def _lines(words: str) -> tuple[tuple[tuple[Span, bool], ...], ...]:
    """Each line's spans, and whether each is a binding. Markup is read before values come in."""
    lines = []
    for line in words.split("\n"):
        # A field's name may have stars or braces in it, so it is hidden from the markup.
        bindings = iter(BINDING.findall(line))
        parts: list[tuple[Span, bool]] = []
        for span in parse_markup(BINDING.sub("\0", line.replace("\0", ""))):
            for piece in filter(None, re.split("(\0)", span.text)):
                bound = piece == "\0"
                parts.append((span._replace(text=next(bindings, "") if bound else piece), bound))
        lines.append(tuple(parts))
    return tuple(lines)


def _styled(value: tuple[Span, ...], like: Span) -> list[Span]:
    return [Span(v.text, v.bold or like.bold, v.italic ^ like.italic, v.icon) for v in value]
