"""Which field a heading stands for. The words themselves are in `headings.toml`."""

import re
import tomllib
from collections.abc import Iterable
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from cards.card_set import CardSet
from cards.messages import LANGUAGES
from cards.model import Abilities, Field, Kind, fold, split_language

# Two targets that are not fields. `export` writes them first.
ID = "id"
KIND = "kind"

_LANGUAGES = {
    "en": "en, eng, english, 英文, 英语, anglais, englisch, inglés",
    "zh": "zh, chi, chn, chs, cn, zho, zhcn, chinese, 中文, 汉语, chinois, chinesisch, chino",
    "fr": "fr, fra, fre, french, français, 法文",
    "de": "de, deu, ger, german, deutsch, 德文",
    "es": "es, spa, esp, spanish, español",
    "ja": "ja, jp, jpn, japanese, 日文",
}


@lru_cache(maxsize=4096)
def key(heading: str) -> str:
    start = heading[:80]
    return "".join(filter(str.isalnum, start.lower() if start.isascii() else fold(start)))


@lru_cache(maxsize=1024)
def _keys(listed: str) -> tuple[str, ...]:
    return tuple(filter(None, map(key, listed.split(", "))))


@cache
def _listed() -> dict[str, dict[str, int]]:
    """For each topic its headings, each with its place in its own language's list."""
    topics: dict[str, dict[str, int]] = {}
    text = Path(__file__).with_suffix(".toml").read_text(encoding="utf-8")
    for language in tomllib.loads(text).values():
        parts = {f"part.{name}": words for name, words in language.pop("part").items()}
        for topic, words in (language | parts).items():
            places = topics.setdefault(topic, {})
            for place, way in enumerate(_keys(words)):
                places.setdefault(way, place)
    return topics


@cache
def _telling() -> frozenset[str]:
    """The words that make a row a header. A part's rarer ones are as likely names of cards."""
    return frozenset(
        way
        for topic, places in _listed().items()
        if topic
        not in ("filler", "counting", "switch", "style", "tool", "part.rules", "part.detail")
        for way, place in places.items()
        if place < 2 or not topic.startswith("part.")
    )


def is_headed(heading: str, topic: str) -> bool:
    """Whether it is one of a topic's headings, with or without a note in brackets."""
    return bool({key(heading), _unbracketed(heading)} & _listed()[topic].keys())


def mentions(heading: str, topic: str) -> bool:
    """Whether one of its words is."""
    listed, whole = _listed()[topic], key(heading)
    if any(word in listed for word in words_of(heading)):
        return True
    return any(way in whole for way in listed if way >= "\u2e80" and len(way) > 1)


def is_language(word: str) -> bool:
    return any(word in _keys(listed) for listed in _LANGUAGES.values())


@lru_cache(maxsize=1024)
def words_of(heading: str) -> tuple[str, ...]:
    spaced = re.sub("(?<=[a-z])(?=[A-Z])", " ", heading[:80])
    return tuple(filter(None, map(key, re.split(r"[\s_.,:;/#()'’-]+", spaced))))


def _unbracketed(heading: str) -> str:
    return key(re.split(r"[(（\[]", heading, maxsplit=1)[0])


def names_a_kind_column(heading: str) -> bool:
    return key(heading) in _listed()["kind"]


class Claim(NamedTuple):
    """A heading's claim to a field. Of several, the lowest rank wins: 0 is the field's name."""

    rank: int
    field: str
    language: str | None = None


def is_usual(kind: Kind) -> bool:
    """The others have much the same columns as a usual kind, and must not be guessed for it."""
    return kind.name not in ("minion", "terrain") and "guards" not in kind.by_name


def is_optional(kind: Kind, field: Field) -> bool:
    """Whether a column with its heading is as likely to hold the designer's prose."""
    listed = isinstance(field.type, Abilities) and field.type.holder != "monster"
    return listed and field.name == "abilities" and is_usual(kind)


class Vocabulary:
    """The headings that some of a set's kinds answer to: all of them, unless they are named.

    A `cautious` one knows no optional field, and only the usual kinds unless others are named.
    """

    def __init__(
        self, card_set: CardSet, kinds: Iterable[str] = (), *, cautious: bool = False
    ) -> None:
        self._all = [kind for kind in card_set.spec.kinds if is_usual(kind) or not cautious]
        self.kinds = [card_set.kind(name) for name in kinds] or self._all
        if cautious:
            self.kinds = [
                replace(k, own_fields=tuple(f for f in k.own_fields if not is_optional(k, f)))
                for k in self.kinds
            ]
        self.fields = {field.name: field for kind in self.kinds for field in kind.fields}
        self._tables: dict[tuple[str, ...], dict[str, list[Claim]]] = {}
        self._known = _telling() | (set(map(key, card_set.columns)) - {""})

    def claims(self, heading: str) -> list[Claim]:
        base, language = split_language(heading)
        if language:
            return [c._replace(language=language) for c in self.claims(base) if not c.language]
        if heading in self.fields:
            return [Claim(0, heading)]
        found = self._plain(key(heading)) or self._translated(heading) or self._bare(heading)
        return found or _counting(heading)

    def count(self, row: list[str]) -> int:
        """How many different cells of a row are usual headings."""
        cells = {cell.strip() for cell in row[:60] if 0 < len(cell) < 60}
        return sum(key(cell) in self._known or bool(self.claims(cell)) for cell in cells)

    def kind(self, typed: str) -> str | None:
        """The kind that a cell, a tab or a file is named after."""
        wanted = key(typed)
        for kind in self._all:
            labels = (
                w.text(code) for w in (kind.label, kind.plural) for code in _languages(wanted)
            )
            if wanted in _keys(", ".join((kind.name, *labels))):
                return kind.name
        return None

    def _plain(self, way: str) -> list[Claim]:
        languages = _languages(way)
        if languages not in self._tables:
            table = self._tables[languages] = {}
            for kind in self.kinds:
                for field in kind.fields:
                    for each, rank in _ways(field, kind, languages).items():
                        table.setdefault(each, []).append(Claim(rank, field.name))
        return self._tables[languages].get(way, [])

    def _translated(self, heading: str) -> list[Claim]:
        """`Name_Chi`, `Text (French)`, `英文名`."""
        whole = key(heading)
        for language, listed in _LANGUAGES.items():
            for mark in _keys(listed):
                for rest in {whole.removesuffix(mark), whole.removeprefix(mark)} - {whole}:
                    apart = not mark.isascii() or len(mark) > 2 or re.search(r"[\W_]", heading)
                    claims = self._plain("名称" if rest == "名" else rest) if apart else []
                    if found := [c for c in claims if self.fields[c.field].translatable]:
                        return [Claim(c.rank + 100, c.field, language) for c in found]
        return []

    def _bare(self, heading: str) -> list[Claim]:
        """`Damage (per hit)`."""
        return [c._replace(rank=c.rank + 200) for c in self._plain(_unbracketed(heading))]


def _counting(heading: str) -> list[Claim]:
    """`Copies in the deck`."""
    rest = [word for word in words_of(heading) if word not in _listed()["filler"]]
    counts = len(rest) == 1 and (rest[0] == "quantity" or rest[0] in _listed()["quantity"])
    return [Claim(300, "quantity")] if counts else []


def _languages(way: str) -> tuple[str, ...]:
    """Loading the Chinese catalogue takes longer than reading most sheets."""
    return ("en",) if way.isascii() else tuple(LANGUAGES)


def _ways(field: Field, kind: Kind, languages: tuple[str, ...]) -> dict[str, int]:
    """Each heading of a field, with its rank."""
    declared = _keys(", ".join((field.name, *field.aliases, *map(field.label.text, languages))))
    usual = _listed().get(field.name, {})
    ways = {way: len(declared) + 1 + place for way, place in usual.items()}
    if field.name == "name":
        # A list of monsters may head its names `Monster` or `Monster name`.
        singular = _keys(", ".join((kind.name, *map(kind.label.text, languages))))
        ends = enumerate(("name", "名称", "名", ""), 50)
        ways = {name + end: rank for rank, end in ends for name in singular} | ways
    return ways | {way: declared.index(way) + 1 for way in declared}


def field_for_heading(heading: str, card_set: CardSet, kind: str) -> str | None:
    """The field or the designer's own column that a heading stands for."""
    heading = heading.strip()
    if split_language(heading)[0] in card_set.columns:
        return heading
    claims = Vocabulary(card_set, [kind]).claims(heading)
    if not claims:
        return next((own for own in card_set.columns if fold(own) == fold(heading)), None)
    _, field, language = min(claims, key=lambda claim: claim.rank)
    return field if language in (None, card_set.language) else f"{field}@{language}"
