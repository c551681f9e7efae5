"""A set: cards with their settings, abilities and templates. Every change gives a new value."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, partial

from cards.abilities import Definition, Lexicon
from cards.abilities.card_names import by_names, following
from cards.games import FREE_FORM, game_spec
from cards.games.spec import GameSpec, Offer
from cards.messages import InputError, LocalText, msg, not_one_of
from cards.model.card import Card, local_values, new_id, split_language
from cards.model.entry import Entry
from cards.model.fields import Field, clean_fields
from cards.model.kinds import Kind
from cards.model.own_fields import OwnChoice, own_type
from cards.model.own_kinds import PLAIN, in_kinds, own_kinds
from cards.model.parts import Part
from cards.model.values import Json, Plain
from cards.story import Story, passage_numbers
from cards.story.rewriting import with_scripts


@dataclass(frozen=True)
class CardSet:
    name: str
    game: str = FREE_FORM
    id: str = field(default_factory=new_id)
    # The main language comes first.
    languages: tuple[str, ...] = ("en",)
    # The designer's own label, which templates and sheets may print.
    version: str = "1"
    cards: tuple[Card, ...] = ()
    # Only what the designer set: `rules` fills in the defaults.
    settings: Mapping[str, Plain] = field(default_factory=dict)
    # The designer's own fields, in order.
    columns: tuple[str, ...] = ()
    # The `Part` of each that has one. The others are placed by what they seem to hold.
    column_parts: Mapping[str, str] = field(default_factory=dict)
    # Its own abilities and statuses.
    definitions: tuple[Definition, ...] = ()
    # The designer's templates by name, as `cards.layout` reads them, and the one each kind uses.
    templates: Mapping[str, Json] = field(default_factory=dict)
    kind_templates: Mapping[str, str] = field(default_factory=dict)
    # The designer's fonts and inline icons: a name, and the digest of its asset.
    fonts: Mapping[str, str] = field(default_factory=dict)
    icons: Mapping[str, str] = field(default_factory=dict)
    stories: tuple[Story, ...] = ()
    # Only in the copy that a chapter is played with, which holds that story alone.
    chapter_id: str = ""
    # The `ColumnType` of each own field that is not text, and what each choice offers.
    column_types: Mapping[str, str] = field(default_factory=dict)
    column_choices: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    # The icon and the back's picture of the designer's own kinds.
    kind_icons: Mapping[str, str] = field(default_factory=dict)
    kind_backs: Mapping[str, str] = field(default_factory=dict)
    # A free-form set's keywords, and the designer's pages of the rulebook.
    glossary: tuple[Entry, ...] = ()
    pages: tuple[Entry, ...] = ()

    def __post_init__(self) -> None:
        # However the set came about, a free-form card is of the kind that its cell names.
        if self.game == FREE_FORM:
            object.__setattr__(self, "cards", in_kinds(self.cards, self.kind_column))

    @cached_property
    def kind_column(self) -> str:
        """The own field whose values are the kinds of a free-form set, if it has one."""
        named = (name for name, part in self.column_parts.items() if part == Part.KIND)
        return next(named, "") if self.game == FREE_FORM else ""

    @cached_property
    def without_kinds(self) -> "CardSet":
        """With the column of the designer's kinds as a mere type."""
        if not self.kind_column:
            return self
        parts = {n: Part.TYPE.value if p == Part.KIND else p for n, p in self.column_parts.items()}
        return replace(self, column_parts=parts)

    @property
    def language(self) -> str:
        return self.languages[0]

    @cached_property
    def spec(self) -> GameSpec:
        """The game's declarations, fitted to this set."""
        spec = game_spec(self.game)
        if self.kind_column:
            return replace(spec, kinds=own_kinds(self.cards, self.kind_column, self.kind_icons))
        return spec.for_set(self.lexicon, self.cards) if spec.vocabulary else spec

    @cached_property
    def lexicon(self) -> Lexicon:
        vocabulary = game_spec(self.game).vocabulary
        if vocabulary is None:
            raise InputError(msg("A free-form set has no abilities."))
        numbers = (each for story in self.stories[::-1] for each in passage_numbers(story).items())
        passages = {key: number for (part, key), number in numbers if part == "passage"}
        return Lexicon(vocabulary, self.definitions, self.cards, passages)

    @cached_property
    def by_id(self) -> Mapping[str, Card]:
        return {card.id: card for card in self.cards}

    def offers(self, offer: Offer) -> bool:
        return offer in self.spec.offers

    def kind(self, name: str) -> Kind:
        """The designer's own come and go with their cards: one that has none is plain.

        `spec.kind` is for a name that a user typed, and refuses it.
        """
        if self.kind_column:
            return next((kind for kind in self.spec.kinds if kind.name == name), PLAIN)
        return self.spec.kind(name)

    def of_kind(self, kind: str) -> list[Card]:
        return [card for card in self.cards if card.kind == kind]

    def fields(self, kind: str) -> tuple[Field, ...]:
        """The kind's fields, then the designer's own columns."""
        declared = self.kind(kind)
        own = (each for name, each in self.own_fields.items() if name not in declared.by_name)
        return (*declared.fields, *own)

    @cached_property
    def own_fields(self) -> Mapping[str, Field]:
        choices = self.column_choices
        types = {n: own_type(self.column_types.get(n), choices.get(n, ())) for n in self.columns}
        if self.kind_column in types:
            labels = (kind.label for kind in self.spec.kinds)
            spelled = tuple(label.main for label in labels if isinstance(label, LocalText))
            types[self.kind_column] = OwnChoice(options=spelled, is_open=True)
        return {name: Field(name, LocalText(name), type) for name, type in types.items()}

    def field_of(self, kind: str, name: str) -> Field | None:
        return self.kind(kind).by_name.get(name) or self.own_fields.get(name)

    @cached_property
    def rules(self) -> Mapping[str, Plain]:
        """Every setting of the game, defaults included."""
        return clean_fields(self.spec.settings, self.settings)

    def new_card(self, kind: str, values: Mapping[str, object], id: str | None = None) -> Card:
        """A valid card, not yet in the set. Raises `CardError`."""
        declared = self.kind(kind)
        if self.kind_column not in values and isinstance(declared.label, LocalText):
            values = {**local_values(self.kind_column, declared.label), **values}
        return Card(id or new_id(), declared.name, declared.clean(values, self.own_fields))

    def edited(self, card: Card, changes: Mapping[str, object]) -> Card:
        """`card` with `changes`, not yet in the set. Raises `CardError`."""
        values = {**card.fields, **self._translations(card, changes), **changes}
        return self.new_card(card.kind, values, card.id)

    def _translations(self, card: Card, changes: Mapping[str, object]) -> dict[str, str]:
        """Another choice is translated as it is on the cards that have it already."""
        found: dict[str, str] = {}
        for name, value in changes.items():
            own = self.own_fields.get(name)
            if own and isinstance(own.type, OwnChoice) and value != card.fields.get(name, ""):
                other = next((c for c in self.cards if c.fields.get(name) == value), None)
                found |= dict.fromkeys(local_values(name, card.local(name)), "")
                found |= local_values(name, other.local(name)) if other else {}
        return found

    def with_cards(self, cards: Iterable[Card], after: str | None = None) -> "CardSet":
        """Replaces cards by id, and adds the others after the card `after`, or at the end.

        Columns and languages that the cards bring join the set's. Rules follow a new name.
        """
        given = {card.id: card for card in cards}
        added = [card for card in given.values() if card.id not in self.by_id]
        kept = [given.get(card.id, card) for card in self.cards]
        at = next((i + 1 for i, card in enumerate(kept) if card.id == after), len(kept))
        columns, languages = dict.fromkeys(self.columns), dict.fromkeys(self.languages)
        for card in given.values():
            declared = self.kind(card.kind).by_name
            for name, language in (split_language(n) for n in card.fields if n not in declared):
                if language:
                    languages[language] = None
                if name not in declared:
                    columns[name] = None
        definitions, stories = self.definitions, self.stories
        if (definitions or stories) and any(
            _names(c) != _names(self.by_id.get(c.id, c)) for c in given.values()
        ):
            definitions = tuple(following(self.lexicon, each, given) for each in definitions)
            follow = partial(following, self.lexicon, edited=given)
            stories = tuple(with_scripts(story, follow) for story in stories)
        return replace(
            self,
            stories=stories,
            definitions=definitions,
            cards=(*kept[:at], *added, *kept[at:]),
            columns=tuple(columns),
            languages=tuple(languages),
        )

    def with_edit(self, card_id: str, changes: Mapping[str, object]) -> "CardSet":
        """The set with one card changed. Raises `CardError`."""
        return self.with_cards([self.edited(self.by_id[card_id], changes)])

    def without_cards(self, ids: Iterable[str]) -> "CardSet":
        """Rules go on naming these cards, in words that a sentence can print."""
        gone = set(ids)
        return replace(
            self,
            cards=tuple(card for card in self.cards if card.id not in gone),
            definitions=tuple(by_names(self.lexicon, each, gone) for each in self.definitions),
            stories=tuple(
                with_scripts(story, lambda each: by_names(self.lexicon, each, gone))
                for story in self.stories
            ),
        )

    def story(self, id: str) -> Story | None:
        return next((story for story in self.stories if story.id == id), None)

    def with_story(self, story: Story) -> "CardSet":
        """Replaces the story of this id, or adds it at the end."""
        stories = {each.id: each for each in (*self.stories, story)}
        return replace(self, stories=tuple(stories.values()))

    def without_story(self, id: str) -> "CardSet":
        return replace(self, stories=tuple(story for story in self.stories if story.id != id))

    def with_settings(self, changes: Mapping[str, object]) -> "CardSet":
        """Raises `CardError` for a bad value, and `InputError` for an unknown name."""
        known = {setting.name: setting for setting in self.spec.settings}
        for name in changes.keys() - known.keys():
            raise InputError(not_one_of(name, known))
        cleaned = clean_fields((known[name] for name in changes), changes)
        return replace(self, settings={**self.settings, **cleaned})


def _names(card: Card) -> object:
    return card.local("name"), card.text("key")
