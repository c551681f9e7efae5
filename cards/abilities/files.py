"""Definitions to and from TOML: the tables `ability` and `status`."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from cards.abilities.definition import MAX_NAME, MAX_RULES, MAX_TOKENS, Definition
from cards.abilities.parsing import parse_rule
from cards.abilities.syntax import N, Rule
from cards.abilities.vocabulary import Param, Shape, Vocabulary
from cards.files import replacing
from cards.messages import InputError, LocalText, labelled, msg, not_one_of, too_long, within
from cards.model import (
    Abilities,
    Flag,
    Icon,
    Json,
    Text,
    Word,
    local_text,
    local_values,
    split_language,
)
from cards.model.limits import MAX_OF_EACH
from cards.toml_table import TomlTable, read_toml

TABLES = ("ability", "status")
_TEXTS = {"name": "label", "sentence": "sentence", "below_zero": "below_zero"}
_SHARED = ("name", "icon", "rules", "sentence", "worded_for", "tags")
_KEYS = {
    "ability": (*_SHARED, "least", "below_zero", "repeats", "aliases", "holders"),
    "status": (*_SHARED, "fades", "lasts", "most"),
}
_KEY = re.compile(r"[^\W\d_]\w*")


def read_definition_file(vocabulary: Vocabulary, path: Path) -> tuple[Definition, ...]:
    document = read_toml(path)
    with within(str(path)):
        return read_definitions(vocabulary, TomlTable(document, TABLES).data)


def write_definition_file(path: Path, definitions: Iterable[Definition]) -> None:
    import tomli_w

    with replacing(path) as draft:
        draft.write_bytes(tomli_w.dumps(dump_definitions(definitions)).encode())


def read_definitions(vocabulary: Vocabulary, document: Json) -> tuple[Definition, ...]:
    """All or none: a fault is raised with the definition and the rule that it is in."""
    found: dict[str, Definition] = {}
    for kind in TABLES:
        with within(kind):
            tables = TomlTable(document.get(kind, {})).data
        if len(found) + len(tables) > MAX_OF_EACH:
            raise InputError(
                msg("A set has at most {limit} abilities and statuses.", limit=MAX_OF_EACH)
            )
        for key, data in tables.items():
            with within(f"{kind}.{key[:MAX_NAME]}"):
                definition = checked(vocabulary, _read(kind, key, data))
                if found.setdefault(definition.id, definition) is not definition:
                    raise InputError(msg("“{word}” is given twice.", word=definition.name))
    return tuple(found.values())


def _read(kind: str, key: str, data: object) -> Definition:
    table, known = TomlTable(data), _KEYS[kind]
    texts = {}
    for typed in table.data:
        name, language = split_language(typed)
        if name not in known or (language and name not in _TEXTS):
            raise InputError(not_one_of(typed, known))
        if name in _TEXTS and (text := table.value(typed, Text(multiline=True))):
            texts[typed] = text
    # As rules spell a status. An ability's key stays as released cards spell it, such as `x²`.
    plain_key = (unicodedata.normalize("NFKC", key) if kind == "status" else key).casefold()
    label = local_text({"name": key.replace("_", " ").capitalize(), **texts}, "name")
    rules = tuple(table.values("rules", Text()))
    return Definition(
        plain_key,
        label,
        table.value("icon", Icon(), ""),
        local_text(texts, "sentence"),
        rules,
        tuple(table.values("worded_for", Text())) if "worded_for" in table else rules,
        tuple(tag.casefold() for tag in table.values("tags", Text())),
        kind == "status",
        table.value("fades", Flag(), False),
        table.value("lasts", Flag(), False),
        table.whole("most", MAX_TOKENS, 1, MAX_TOKENS),
        table.whole("least", None, -99, 99) if "least" in table else None,
        local_text(texts, "below_zero"),
        table.value("repeats", Flag(), False),
        tuple(table.values("aliases", Text())),
        tuple(table.values("holders", Text())),
    )


def checked(vocabulary: Vocabulary, definition: Definition) -> Definition:
    """With its rules in their canonical spelling. Raises `InputError` for a wrong one."""
    require_key(definition.name)
    if len(definition.label.main) > MAX_NAME:
        raise InputError(too_long(MAX_NAME))
    for tag in definition.tags:
        if not _KEY.fullmatch(tag):
            raise InputError(msg("A tag is one word, such as “fire”."))
    for holder in definition.holders:
        if holder not in vocabulary.holders:
            raise InputError(labelled("holders", not_one_of(holder, vocabulary.holders)))
    rules = tuple(map(str, rules_of(vocabulary, definition)))
    worded_for = rules if definition.worded_for == definition.rules else definition.worded_for
    return replace(
        definition, rules=rules, worded_for=worded_for if definition.sentence.main else ()
    )


def require_key(key: str) -> None:
    if len(key) > MAX_NAME:
        raise InputError(too_long(MAX_NAME))
    if not re.match(r"[^\W\d_]", key):
        raise InputError(msg("A name must begin with a letter."))
    # Such as "none", which stands for no ability.
    if not _KEY.fullmatch(key) or not Abilities(words=(Word(key, LocalText(key)),)).parse(key):
        raise InputError(msg("“{word}” cannot be the name of an ability or a status.", word=key))


@lru_cache(maxsize=4096)
def rules_of(vocabulary: Vocabulary, definition: Definition) -> tuple[Rule, ...]:
    if len(definition.rules) > MAX_RULES:
        raise InputError(msg("An ability or a status has at most {limit} rules.", limit=MAX_RULES))
    rules = []
    for number, text in enumerate(definition.rules, 1):
        with within(msg("Rule {n}", n=number)):
            rules.append(parse_rule(vocabulary, text))
            if sum(vocabulary.head(rule).shapes is Shape.CHOSEN for rule in rules) > 1:
                raise InputError(msg("An ability has one action at most."))
            uses = {param and (param.takes, param.kinds) for param in uses_of_n(vocabulary, rules)}
            if len(uses) > 1 or (definition.is_status and uses - {None}):
                raise InputError(msg("“n” cannot stand for two different things."))
    return tuple(rules)


def uses_of_n(vocabulary: Vocabulary, rules: Iterable[Rule]) -> list[Param | None]:
    """Each choice or card that is left to `n`, and None for each use as a number."""
    found: list[Param | None] = []
    for rule in rules:
        found += (None for _, call in vocabulary.used(rule) if call == N)
        found += (param for param, argument in vocabulary.arguments(rule) if argument == N)
    return found


def dump_definitions(definitions: Iterable[Definition]) -> Json:
    document: Json = {}
    for definition in definitions:
        # Only a stale sentence says which rules it was written for.
        usual = definition.rules if definition.wording_is_stale else definition.worded_for
        blank = Definition("", LocalText(""), worded_for=usual)
        table: Json = {}
        for key in _KEYS[definition.kind]:
            value = getattr(definition, _TEXTS.get(key, key))
            if isinstance(value, LocalText):
                table |= {name: text for name, text in local_values(key, value).items() if text}
            elif value != getattr(blank, key):
                table[key] = list(value) if isinstance(value, tuple) else value
        document.setdefault(definition.kind, {})[definition.name] = table
    return document
