"""Adding, changing and removing a set's own abilities and statuses. Cards and rules follow."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial

from cards.abilities import Definition, Lexicon, Takes, shipped, status_id
from cards.abilities.card_names import by_ids, by_names, respelled_as
from cards.abilities.checks import given_statuses
from cards.abilities.files import checked, require_key
from cards.abilities.lexicon import needed_by
from cards.abilities.renaming import renamed
from cards.card_set import CardSet
from cards.chapters import story_spec
from cards.messages import InputError, LocalText, msg
from cards.model import (
    Abilities,
    Ability,
    Card,
    Choice,
    Field,
    Plain,
    Whole,
    Word,
    plain_abilities,
    spell,
)
from cards.model.names import CardName, reference_to
from cards.model.values import fold, spellings
from cards.story.rewriting import noting_rename, with_abilities, with_scripts


def key_for(label: str) -> str:
    """What cards spell: letters and digits alone, since other marks part one word from the next."""
    key = "_".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", label).casefold()))
    require_key(key)
    return key


def with_definitions(card_set: CardSet, definitions: Iterable[Definition]) -> CardSet:
    """Adds or replaces by key, all or none. One with a built-in key takes that word's place."""
    lexicon = card_set.lexicon
    own = dict(lexicon.own)
    for definition in definitions:
        before = lexicon.by_id.get(definition.id)
        if before and by_names(lexicon, before).rules == definition.rules:
            # They have come back from a file as they left.
            definition = respelled_as(definition, before.rules)
        definition = by_ids(lexicon, definition, before)
        if before and before.sentence == definition.sentence and before.rules != definition.rules:
            # The wording has stayed as it was, so it may no longer be true.
            definition = replace(definition, worded_for=before.worded_for)
        own[definition.id] = checked(lexicon.vocabulary, definition)
    return _refitted(replace(card_set, definitions=tuple(own.values())), lexicon)


def over_built_in(card_set: CardSet, definition: Definition) -> Definition:
    """One from a file keeps the names and the icon of the built-in word, where it gives none."""
    word, label = card_set.lexicon.built_in.get(definition.id), definition.label
    if word is None:
        return definition
    # A word with another name is no longer what the translations say.
    if fold(label.main) in (fold(word.name), fold(word.label.main)):
        main = word.label.main if fold(label.main) != fold(word.label.main) else label.main
        label = LocalText(main, {**word.label.translations, **label.translations})
    return replace(
        definition,
        label=label,
        icon=definition.icon or word.icon,
        aliases=definition.aliases or word.aliases,
    )


def with_label(card_set: CardSet, id: str | None, definition: Definition) -> CardSet:
    """Adds a definition, or replaces `id`, under the key that its label gives."""
    lexicon = card_set.lexicon
    old = lexicon.by_id.get(id or "")
    same = old is not None and (old.label.main == definition.label.main or id in lexicon.built_in)
    definition = replace(
        definition, name=old.name if old and same else key_for(definition.label.main)
    )
    typed = spellings(definition.name, definition.label, ())
    typed -= spellings(old.name, old.label, ()) if old else set()
    for other in lexicon.by_id.values():
        rival = other.id != id and other.is_status == definition.is_status
        if rival and typed & spellings(other.name, other.label, other.aliases):
            taken = (
                msg("“{word}” is already a status's name.")
                if other.is_status
                else msg("“{word}” is already an ability's name.")
            )
            word = definition.name if definition.name == other.name else definition.label
            raise InputError(taken.fill(word=word))
    if old is None or old.name == definition.name:
        return with_definitions(card_set, [definition])
    # Stored first, so that rules which name their own status follow too.
    card_set = with_definitions(card_set, [replace(definition, name=old.name)])
    return _renamed(card_set, card_set.lexicon.own[old.id], definition.name)


def with_rules(card_set: CardSet, definition: Definition, rules: Iterable[str]) -> CardSet:
    """What they newly name comes along from the library, if the set lacks it."""
    lexicon, library = card_set.lexicon, library_of(card_set)
    changed = replace(definition, rules=tuple(rules))
    if changed.rules == definition.rules:
        return card_set
    ours = (*lexicon.built_in.values(), *library.own.values())
    if any(each.sentence == definition.sentence for each in ours if each.sentence.main):
        # The designer never wrote it, even on a copy, and should not have to keep it true.
        changed = without_wording(changed)
    card_set, known = with_definitions(card_set, [changed]), needed_by(lexicon, [definition.id])
    for id in needed_by(card_set.lexicon, [definition.id]):
        if id not in known and id not in card_set.lexicon.by_id and id in library.own:
            card_set = with_library_entry(card_set, id)
    return card_set


def without_wording(definition: Definition) -> Definition:
    return replace(definition, sentence=LocalText(""), below_zero=LocalText(""), worded_for=())


def unused_label(card_set: CardSet, wanted: LocalText) -> LocalText:
    """`wanted`, or else with 2, 3 and so on after it in each language."""
    definitions = card_set.lexicon.by_id.values()
    taken = {way for each in definitions for way in spellings(each.name, each.label, each.aliases)}
    label, number = wanted, 1
    while taken & {fold(text) for text in (label.main, *label.translations.values())}:
        number += 1
        translations = {code: f"{text} {number}" for code, text in wanted.translations.items()}
        label = LocalText(f"{wanted.main} {number}", translations)
    return label


def without_definition(card_set: CardSet, id: str) -> CardSet:
    """An ability is taken off every card too, unless a built-in word then takes its place."""
    kept = tuple(each for each in card_set.definitions if each.id != id)
    return _refitted(replace(card_set, definitions=kept), card_set.lexicon)


def library_of(card_set: CardSet) -> Lexicon:
    """The game's ready abilities and statuses, as if they were all the set's own."""
    vocabulary = card_set.lexicon.vocabulary
    return Lexicon(vocabulary, shipped(vocabulary, "library"), card_set.cards)


def with_library_entry(card_set: CardSet, id: str) -> CardSet:
    """Copies it into the set, with whatever its rules name that the set lacks."""
    library, own = library_of(card_set), card_set.lexicon.own
    wanted = (i for i in brought_with(library, id) if i in library.own and i not in own)
    return with_definitions(card_set, (library.own[i] for i in wanted))


def brought_with(library: Lexicon, id: str) -> list[str]:
    """`id`, what its rules name, and a way to get any tokens that they only ask for."""

    def gives(each: Definition) -> set[str]:
        given = (given_statuses(library, rule) for rule in library.rules(each))
        return {status_id(key) for pairs in given for _, key in pairs}

    needed = needed_by(library, [id])
    given = {status for i in needed if i in library.own for status in gives(library.own[i])}
    for asked in [i for i in needed[1:] if i not in given]:
        needed += [each.id for each in library.own.values() if asked in gives(each)][:1]
    return needed_by(library, needed)


def with_name_changed(card_set: CardSet, takes: Takes, old: str, new: str) -> CardSet:
    """Every rule calls the same thing by another name, so no wording goes stale."""
    lexicon = card_set.lexicon

    def changed(each: Definition) -> Definition:
        rules = tuple(
            str(renamed(lexicon.vocabulary, rule, takes, old, new)) for rule in lexicon.rules(each)
        )
        return respelled_as(each, rules) if rules else each

    stories = tuple(with_scripts(story, changed) for story in card_set.stories)
    return replace(card_set, definitions=tuple(map(changed, card_set.definitions)), stories=stories)


def first_ability(card_set: CardSet | None, word: Word) -> Ability:
    """The word with the plainest argument that it can take."""
    if isinstance(word.argument, CardName):
        cards = card_set.of_kind(word.argument.kind) if card_set else []
        return Ability(word.name, reference_to(cards[0]) if cards else "?")
    return Ability(word.name, _fitting(word, None))


def listing(card_set: CardSet, holder: str, spelled: str, key: str) -> str:
    """A list of abilities that has `key` in it."""
    listed = [each for each in plain_abilities(spelled) if each.word != "nothing"]
    if any(each.word == key for each in listed):
        return spelled
    word = next(word for word in card_set.lexicon.words(holder) if word.name == key)
    return spell([*listed, first_ability(card_set, word)])


def ability_fields(card_set: CardSet, kind: str) -> list[Field]:
    return [field for field in card_set.kind(kind).own_fields if isinstance(field.type, Abilities)]


def abilities_on(card_set: CardSet, card: Card) -> Iterator[Ability]:
    for field in ability_fields(card_set, card.kind):
        yield from card.abilities(field.name)


def cards_using(card_set: CardSet, key: str) -> list[Card]:
    return [
        c for c in card_set.cards if any(each.word == key for each in abilities_on(card_set, c))
    ]


def in_play(card_set: CardSet) -> list[Definition]:
    """Those on the printed cards and in the house rules, and all that their rules lead to."""
    lexicon = card_set.lexicon
    used = [
        a.word for card in card_set.cards if card.quantity for a in abilities_on(card_set, card)
    ]
    used += (ability.word for _, ability in in_house_rules(card_set))
    return [lexicon.by_id[id] for id in needed_by(lexicon, used) if id in lexicon.by_id]


def in_house_rules(card_set: CardSet) -> Iterator[tuple[Field, Ability]]:
    for field in card_set.spec.settings:
        if isinstance(field.type, Abilities):
            spelled = card_set.settings.get(field.name, field.initial)
            yield from ((field, ability) for ability in plain_abilities(str(spelled)))


def _renamed(card_set: CardSet, old: Definition, key: str) -> CardSet:
    takes = Takes.STATUS if old.is_status else Takes.ABILITY
    rekeyed = (replace(each, name=key) if each is old else each for each in card_set.definitions)
    card_set = with_name_changed(
        replace(card_set, definitions=tuple(rekeyed)), takes, old.name, key
    )
    if old.is_status:
        return card_set
    stories = tuple(noting_rename(story, old.name, key) for story in card_set.stories)
    card_set = replace(card_set, stories=stories)
    return _respelled(card_set, lambda words, a: a._replace(word=key) if a.word == old.name else a)


def _refitted(card_set: CardSet, before: Lexicon) -> CardSet:
    """Cards follow an ability that has gone, or has gained or lost its argument."""
    now = card_set.lexicon
    changed = {
        id
        for id, old in before.by_id.items()
        if old is not now.by_id.get(id)
        and (id not in now.own or before.argument(old) != now.argument(now.own[id]))
    }

    def refit(words: Abilities, ability: Ability) -> Ability | None:
        if ability.word not in changed:
            return ability
        word = next((word for word in words.words if word.name == ability.word), None)
        return Ability(word.name, _fitting(word, ability.argument)) if word else None

    return _respelled(card_set, refit) if changed else card_set


def _fitting(word: Word, argument: int | str | None) -> int | str | None:
    match word.argument:
        case None:
            return None
        case Whole(low=low, high=high):
            return max(low, min(argument if isinstance(argument, int) else 1, high))
        case Choice() as choice:
            return argument if any(o.name == argument for o in choice.options) else choice.blank
    return argument if isinstance(argument, str) else "?"


def _respelled(
    card_set: CardSet, change: Callable[[Abilities, Ability], Ability | None]
) -> CardSet:
    def changes(fields: Iterable[Field], values: Mapping[str, Plain]) -> dict[str, Plain]:
        found: dict[str, Plain] = {}
        for field in fields:
            spelled = values.get(field.name, field.initial)
            if isinstance(field.type, Abilities) and spelled:
                changed = (change(field.type, each) for each in plain_abilities(str(spelled)))
                if (new := spell(filter(None, changed))) != spelled:
                    found[field.name] = new
        return {**values, **found}

    cards = (
        Card(card.id, card.kind, fields)
        for card in card_set.cards
        if (fields := changes(card_set.kind(card.kind).own_fields, card.fields)) != card.fields
    )
    settings = changes(card_set.spec.settings, card_set.settings)
    stories = card_set.stories
    if stories:
        holder = story_spec(card_set).hero_holder
        words = Abilities(holder, words=card_set.lexicon.words(holder))
        stories = tuple(with_abilities(story, partial(change, words)) for story in stories)
    return replace(card_set.with_cards(cards), settings=settings, stories=stories)
