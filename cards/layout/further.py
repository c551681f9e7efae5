"""What a card has to say and has no room or no place for. It goes on to the further cards."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import takewhile
from typing import NamedTuple

from cards.abilities.lexicon import needed_by
from cards.layout.filling import Filled, Row
from cards.layout.problems import Problem
from cards.layout.templates.abilities import (
    describe_ability,
    describe_in_general,
    describe_status,
    describe_tags,
)
from cards.layout.templates.bindings import Values, bound_fields
from cards.layout.templates.parts import MORE_ICON, MORE_RULES
from cards.layout.templates.source import Source
from cards.layout.templates.template import Element, Template
from cards.layout.text.markup import Span, merged, paragraphs, parse_markup, plain_text
from cards.layout.text.paragraphs import fits
from cards.layout.text.resources import Resources
from cards.messages import Listing, msg
from cards.model import Abilities, Ability, Card, Whole, Word, plain_abilities
from cards.starter import starter_set, starters_of

# What stays on a card that goes on is set no smaller than this, in points.
_EASY = 7.0
_MARK = Span(MORE_ICON, icon=True)

Spans = tuple[Span, ...]


class Note(NamedTuple):
    """One entry of the further cards."""

    title: str
    paragraphs: Sequence[Spans]
    # The cards that need it.
    card_ids: tuple[str, ...]


class Further:
    """Finds the notes of one set in one language."""

    def __init__(self, source: Source, resources: Resources, prose: Iterable[str]) -> None:
        """`prose` names the stand-ins' fields that hold rules."""
        self._source, self._resources = source, resources
        self._card_set, self._language = source.card_set, source.language
        lists = (
            field.name
            for kind in source.card_set.spec.kinds
            for field in kind.own_fields
            if isinstance(field.type, Abilities)
        )
        self._prose = frozenset({"text", "#abilities", "#others", *lists, *prose})

    def has_rules(self, element: Element) -> bool:
        return not self._prose.isdisjoint(bound_fields(element))

    def shortened(self, filled: Iterable[Filled]) -> tuple[tuple[Filled, ...], list[Spans]]:
        """Rules that do not fit end with a pointer. Also gives the paragraphs that were taken."""
        kept, taken = [], list[Spans]()
        for each in filled:
            if self._overflows(each):
                spans, rest = self._split(each)
                each = each._replace(spans=spans)
                taken += rest
            kept.append(each)
        return tuple(kept), taken

    def _overflows(self, filled: Filled, squeeze: float = 1) -> bool:
        element = filled.element
        is_rules = element.type == "text" and not element.curve and self.has_rules(element)
        return is_rules and not self._fits(filled.spans, element, squeeze)

    def _fits(self, spans: Spans, element: Element, squeeze: float = 1, least: float = 0) -> bool:
        size = min(element.size, max(element.min_size, least))
        style = replace(element.lettering, size=size)
        box = element.box._replace(height=element.height * squeeze)
        return fits(spans, box, style, self._resources)

    def _split(self, filled: Filled) -> tuple[Spans, list[Spans]]:
        whole = paragraphs(filled.spans)
        words = msg("Continued on “{title}”.", title=MORE_RULES).text(self._language)
        pointer: Spans = (_MARK, Span(f" {words}", bold=True))
        if not self._fits(pointer, filled.element):
            return (_MARK,), whole
        count = 0
        while count < len(whole) and self._fits(
            joined([*whole[: count + 1], pointer]), filled.element, least=_EASY
        ):
            count += 1
        # A line in bold names what follows it, and so is said again.
        again = count > 0 and all(span.bold for span in whole[count - 1])
        kept, taken = whole[:count], whole[count - again :]
        listed = joined(filter(None, [*kept, self._names(whole[count:]), pointer]))
        has_room = self._fits(listed, filled.element, least=_EASY)
        return listed if has_room else joined([*kept, pointer]), taken

    def _names(self, taken: Iterable[Spans]) -> Spans:
        """The icon and the bold name that each paragraph opens with, in one line."""
        comma = Span(Listing(["", ""]).text(self._language))
        leads = (
            tuple(takewhile(lambda span: span.icon or span.bold or span.text == " ", paragraph))
            for paragraph in taken
        )
        named = (lead for lead in leads if any(span.bold for span in lead))
        return tuple(span for lead in named for span in (comma, *lead))[1:]

    def with_marked_rows(
        self, filled: Sequence[Filled], template: Template, is_alone: Callable[[Card], bool]
    ) -> tuple[tuple[Filled, ...], list[Note]]:
        """For a shared card. A row that `is_alone` has a card of its own, which says it all."""
        key = self._said(filled)
        notes: list[Note] = []

        def marked(row: Row, squeeze: float) -> Row:
            if is_alone(row.card):
                return row
            cells = [
                cell._replace(spans=(_MARK,)) if self._overflows(cell, squeeze) else cell
                for cell in row.cells
            ]
            shown = [cell for cell in cells if cell.spans != (_MARK,)]
            unsaid = self.unsaid(row.card, shown, key)
            if not any("#others" in bound_fields(cell.element) for cell in shown):
                unsaid += paragraphs(Values(self._source, row.card, template).spans("[#others]"))
            if not unsaid:
                return row._replace(cells=tuple(cells))
            notes.append(self.note(row.card, unsaid))
            if len(shown) == len(cells):
                cells = self._with_mark(cells, squeeze)
            return row._replace(cells=tuple(cells))

        def rows(each: Filled) -> Filled:
            squeeze = each.element.rows / max(each.element.rows, len(each.rows))
            return each._replace(rows=tuple(marked(row, squeeze) for row in each.rows))

        return tuple(rows(each) if each.rows else each for each in filled), notes

    def _with_mark(self, cells: list[Filled], squeeze: float) -> list[Filled]:
        """After the name, or after the rules where the name leaves no room."""
        texts = [cell for cell in cells if cell.element.type == "text"]
        names = (cell for cell in texts if "name" in bound_fields(cell.element))
        for cell in (*names, *(cell for cell in texts if self.has_rules(cell.element))):
            spans = (*cell.spans, Span(" "), _MARK)
            if self._fits(spans, cell.element, squeeze):
                return [cell._replace(spans=spans) if each is cell else each for each in cells]
        return cells

    def note(self, card: Card, unsaid: Sequence[Spans]) -> Note:
        return Note(card.title.text(self._language), unsaid, (card.id,))

    def unsaid(self, card: Card, shown: Sequence[Filled], key: str = "") -> list[Spans]:
        """Its abilities and text that `shown` leaves out. `key` is the rest of a shared card."""
        said, found = self._said(shown), list[Spans]()
        for word, ability in self._abilities(card):
            if self._plain(word, ability, "sentences") in said and self._has_words(word, ability):
                continue
            general = describe_in_general(self._card_set, self._language, word)
            in_key = isinstance(word.argument, Whole | None) and _unmarked(general) in key
            if not self._is_named(word, ability, said):
                found += paragraphs(self._spans(word, ability, "names" if in_key else ""))
            # The rulebook explains the game's own words.
            elif not in_key and word.name in self._card_set.lexicon.own:
                found += paragraphs(self._spans(word, ability, "")) * self._has_words(word, ability)
        text = card.text("text", self._language)
        is_shown = any("text" in bound_fields(each.element) for each in shown)
        if text and not is_shown and text not in self._flavour():
            found += paragraphs(parse_markup(text))
        return found

    def hidden(self, card: Card, shown: Sequence[Filled]) -> list[Problem]:
        """A template that gives no sign of an ability cannot point to the further cards."""
        said = self._said(shown)
        names = [
            word.label
            for word, ability in self._abilities(card)
            if not self._is_named(word, ability, said)
            and self._plain(word, ability, "sentences") not in said
        ]
        cause = msg(
            "Its template does not show {names}, which only “{title}” explains. Put "
            "[#abilities] into one of its texts.",
            names=Listing(names),
            title=MORE_RULES,
        )
        return [Problem("not-shown", cause, "template")] if names else []

    def of_the_set(self) -> Iterator[Note]:
        """What belongs to no one card: the house rules' abilities, the statuses and the tags."""
        card_set, lexicon = self._card_set, self._card_set.lexicon
        # The cards that need each ability and status.
        needs: dict[str, dict[str, None]] = {}
        for card in card_set.cards:
            for word, _ in self._abilities(card) if card.quantity else ():
                needs.setdefault(word.name, {})[card.id] = None
        for field in card_set.spec.settings:
            if isinstance(field.type, Abilities):
                spelled = str(card_set.settings.get(field.name, field.initial))
                given = [(field.type.word(a.word), a) for a in plain_abilities(spelled)]
                needs = {ability.word: {} for _, ability in given} | needs
                if spelled != field.initial or any(a.word in lexicon.own for _, a in given):
                    said = [p for w, a in given if w for p in paragraphs(self._spans(w, a, ""))]
                    yield Note(field.label.text(self._language), said, ())
        statuses: dict[str, dict[str, None]] = {}
        for key, ids in needs.items():
            for id in self._statuses_of(key):
                statuses.setdefault(id, {}).update(ids)
        for id, ids in statuses.items():
            markup = describe_status(card_set, self._language, lexicon.by_id[id])
            title = msg("Statuses").text(self._language)
            yield Note(title, paragraphs(parse_markup(markup)), tuple(ids))
        used = [lexicon.by_id[id] for id in (*needs, *statuses) if id in lexicon.by_id]
        tags = [parse_markup(each) for each in describe_tags(card_set, self._language, used)]
        yield Note(msg("What counts as what").text(self._language), tags, ())

    def _statuses_of(self, key: str) -> list[str]:
        """The ids of those that the ability's rules name, and that theirs do."""
        lexicon = self._card_set.lexicon
        needed = needed_by(lexicon, [key])[1:]
        return [id for id in needed if id in lexicon.by_id and lexicon.by_id[id].is_status]

    def _said(self, filled: Iterable[Filled]) -> str:
        rules = (each for each in filled if self.has_rules(each.element))
        return "\n".join(plain_text((*each.spans, *each.caption)) for each in rules)

    def _abilities(self, card: Card) -> Iterator[tuple[Word, Ability]]:
        for field in self._source.fields(card.kind).values():
            if isinstance(field.type, Abilities):
                for ability in card.abilities(field.name):
                    if word := field.type.word(ability.word):
                        yield word, ability

    def _is_named(self, word: Word, ability: Ability, said: str) -> bool:
        """The short forms leave out any argument but a number."""
        return isinstance(word.argument, Whole | None) and any(
            self._plain(word, ability, form) in said for form in ("short", "names")
        )

    def _has_words(self, word: Word, ability: Ability) -> bool:
        return bool(self._plain(word, ability, "sentences"))

    def _spans(self, word: Word, ability: Ability, form: str) -> Spans:
        return parse_markup(describe_ability(self._card_set, self._language, word, ability, form))

    def _plain(self, word: Word, ability: Ability, form: str) -> str:
        return plain_text(self._spans(word, ability, form))

    def _flavour(self) -> frozenset[str]:
        return _starter_texts(self._card_set.game)


@cache
def _starter_texts(game: str) -> frozenset[str]:
    """Only these are known to be no rule. A card that others name by its key is its text."""
    return frozenset(
        card.text("text", language)
        for starter in (starter_set(each.name) for each in starters_of(game))
        for card in starter.cards
        if not card.text("key")
        for language in starter.languages
    )


def _unmarked(markup: str) -> str:
    return plain_text(parse_markup(markup))


def joined(parts: Iterable[Spans]) -> Spans:
    """Paragraphs as one text."""
    return merged([span for part in parts for span in (Span("\n"), *part)][1:])
