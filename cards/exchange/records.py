"""Lists of cards in JSON and YAML. Every value stays the text that was typed."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from cards.exchange.sheet import MAX_CELLS, require_size, too_many_cells
from cards.exchange.tabs import Tab
from cards.messages import InputError, Message, msg

_MAX_DEPTH = 30
# The usual key of the list, beside the details of a deck.
_DECK = "cards"
_SPACES = re.compile(r"\s*")
_NOTHING = ("", "~", "null", "Null", "NULL")


class _Mapping(NamedTuple):
    """Unlike a `dict`, it loses no card whose key is typed twice."""

    pairs: list[tuple[str, "Value"]]


Value = str | bool | None | list["Value"] | _Mapping


class Records:
    """Each list of cards in the file is a tab."""

    def __init__(self, text: str, *, is_yaml: bool) -> None:
        self._visited = self._characters = 0
        try:
            documents = _read_yaml(text) if is_yaml else _read_json(text)
        except RecursionError as error:
            raise _too_deep() from error
        self._lists = self._lists_in(documents)
        self.tabs, self.hidden = tuple(self._lists), set[str]()

    def read(self, name: str) -> Tab:
        cards, tab, places = self._lists[name], Tab(), dict[str, int]()
        require_size(len(cards), 0)
        is_table = all(isinstance(card, list) for card in cards)
        for y, card in enumerate(cards):
            if is_table and isinstance(card, list):
                cells = {str(x): self._text(cell, 0) for x, cell in enumerate(card)}
            else:
                cells = self._cells(card)
            for key, cell in cells.items():
                x = places.setdefault(key, len(places))
                require_size(0, len(places))
                tab.put(y, x, cell)
        tab.keys = None if is_table else _short(list(places))
        return tab

    def _lists_in(self, documents: list[Value]) -> dict[str, list[Value]]:
        if len(documents) == 1 and isinstance(whole := documents[0], _Mapping):
            return dict(self._find(whole, 3)) or {"": self._flat(whole)}
        if all(map(_is_word, documents)):
            raise InputError(msg("It holds no list of cards."))
        lists = (each if isinstance(each, list) else [each] for each in documents)
        return {"": [card for cards in lists for card in cards]}

    def _find(self, mapping: _Mapping, depth: int) -> Iterator[tuple[str, list[Value]]]:
        """The lists in a mapping, or the mapping itself if it has a card under each name."""
        self._count(len(mapping.pairs))
        # A name with nothing after it is a card yet to be written. Plain values are the deck's.
        inner = [
            (key, _Mapping([]) if each is None else each)
            for key, each in mapping.pairs
            if each is None or not _is_word(each)
        ]
        cards = [(key, each) for key, each in inner if isinstance(each, _Mapping)]
        written = [each for _, each in cards if each.pairs]
        is_most = len(cards) == len(inner) and 2 * len(cards) > len(mapping.pairs)
        if (
            is_most
            and written
            and all(map(_is_card, written))
            and not _is_named(_Mapping([*cards]))
        ):
            yield "", [_keyed(key, each) for key, each in cards]
            return
        names = set[str]()
        for key, value in mapping.pairs:
            found: Iterable[tuple[str, list[Value]]] = ()
            if isinstance(value, _Mapping) and value.pairs and depth:
                found = self._find(value, depth - 1)
            elif isinstance(value, list) and value:
                listed = not _has_words(mapping) or key.lower() == _DECK
                found = [("", value)] if listed or not _is_word(value[0]) else ()
            for name, listed_cards in found:
                name = f"{key} {name}".strip()
                name += f" {len(names) + 1}" if name in names else ""
                names.add(name)
                yield name, listed_cards

    def _flat(self, mapping: _Mapping) -> list[Value]:
        """One card, or else a text under each name."""
        if _is_named(mapping):
            return [mapping]
        return [_Mapping([("name", key), ("text", value)]) for key, value in mapping.pairs]

    def _cells(self, card: Value, above: str = "", depth: int = 0) -> dict[str, str]:
        """A mapping within a card gives a column for each of its values."""
        if not isinstance(card, _Mapping):
            return {above: self._text(card, depth)}
        self._count(len(card.pairs), depth)
        if not depth and len(card.pairs) == 1 and not _is_named(card):
            name, inner = card.pairs[0]
            card = _keyed(name, inner) if isinstance(inner, _Mapping) else card
        cells: dict[str, str] = {}
        for key, value in card.pairs:
            cells |= self._cells(value, f"{above}\0{key[:200]}" if above else key[:200], depth + 1)
        return cells

    def _text(self, value: Value, depth: int) -> str:
        self._count(1, depth)
        if isinstance(value, _Mapping):
            text = ", ".join(f"{key}: {self._text(each, depth + 1)}" for key, each in value.pairs)
        elif isinstance(value, list):
            items = [self._text(each, depth + 1) for each in value]
            text = ("\n" if any(len(item) > 24 for item in items) else ", ").join(items)
        else:
            text = str(value).upper() if isinstance(value, bool) else value or ""
        self._characters += len(text)
        require_size(0, 0, self._characters)
        return text

    def _count(self, values: int, depth: int = 0) -> None:
        """YAML's aliases can make a small file stand for any number of values."""
        self._visited += values
        if self._visited > 2 * MAX_CELLS:
            raise too_many_cells()
        if depth > _MAX_DEPTH:
            raise _too_deep()


def _is_word(value: Value) -> bool:
    return not isinstance(value, list | _Mapping)


def _has_words(mapping: _Mapping) -> bool:
    return any(_is_word(value) for _, value in mapping.pairs[:100])


def _is_named(mapping: _Mapping) -> bool:
    return any(key.lower() in ("name", "title", "text") for key, _ in mapping.pairs[:100])


def _is_card(mapping: _Mapping) -> bool:
    return _has_words(mapping) and not any(key.lower() == _DECK for key, _ in mapping.pairs[:100])


def _keyed(key: str, card: _Mapping) -> _Mapping:
    named = any(each.lower() in ("name", "title") for each, _ in card.pairs)
    return _Mapping([("key" if named else "name", key), *card.pairs])


def _short(paths: list[str]) -> tuple[str, ...]:
    """`stats.hp` is headed `hp`, unless another column would be too. `name.zh` keeps its start."""
    ends = [path.rpartition("\0")[2] for path in paths]
    return tuple(
        end if ends.count(end) == 1 and end not in ("en", "zh") else path.replace("\0", " ")
        for path, end in zip(paths, ends, strict=True)
    )


def _too_deep() -> InputError:
    return InputError(msg("It has too many parts to read."))


def _invalid(form: str, line: int, column: int) -> Message:
    return msg(
        "It is not valid {form}, at line {line}, column {column}.",
        form=form,
        line=line,
        column=column,
    )


def _invalid_yaml(mark: Any) -> InputError:
    return InputError(_invalid("YAML", *((mark.line + 1, mark.column + 1) if mark else (1, 1))))


def _read_json(text: str) -> list[Value]:
    """There may be one value on each line."""
    if sum(map(text.count, ",[{")) > 2 * MAX_CELLS:
        raise too_many_cells()
    decoder = json.JSONDecoder(
        parse_int=str, parse_float=str, parse_constant=str, object_pairs_hook=_Mapping, strict=False
    )
    documents, end = list[Value](), 0
    try:
        while (spaces := _SPACES.match(text, end)) and spaces.end() < len(text):
            document, end = decoder.raw_decode(text, spaces.end())
            documents.append(document)
            require_size(len(documents), 0)
    except json.JSONDecodeError as error:
        raise InputError(_invalid("JSON", error.lineno, error.colno)) from error
    return documents


def _read_yaml(text: str) -> list[Value]:
    """Only the parser is used, so no tag can make an object, and `007` and `no` stay as typed."""
    import yaml  # only a YAML file needs it

    anchors: dict[str | None, Value] = {}
    # The lists and mappings that are open: the event that began each, and its items so far.
    opened: list[tuple[Any, list[Value]]] = [(None, [])]
    try:
        loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
        for count, event in enumerate(yaml.parse(text, loader)):
            value: Value
            if count > 2 * MAX_CELLS or len(opened) > _MAX_DEPTH:
                raise _too_deep()
            if isinstance(event, yaml.CollectionStartEvent):
                opened.append((event, []))
                continue
            if isinstance(event, yaml.CollectionEndEvent):
                event, items = opened.pop()
                value = _paired(items) if isinstance(event, yaml.MappingStartEvent) else items
            elif isinstance(event, yaml.ScalarEvent):
                value = None if not event.style and event.value in _NOTHING else event.value
            elif isinstance(event, yaml.AliasEvent):
                if event.anchor not in anchors:
                    raise _invalid_yaml(event.start_mark)
                value = anchors[event.anchor]
            else:
                continue
            anchors[event.anchor] = value
            opened[-1][1].append(value)
    except yaml.YAMLError as error:
        raise _invalid_yaml(getattr(error, "problem_mark", None)) from error
    return [document for document in opened[0][1] if document is not None]


def _paired(items: list[Value]) -> _Mapping:
    """`<<` brings in the values of other mappings, where this one has none of its own."""
    pairs: list[tuple[str, Value]] = []
    shared: dict[str, Value] = {}
    for key, value in zip(items[::2], items[1::2], strict=True):
        if key != "<<":
            pairs.append((key if isinstance(key, str) else "", value))
            continue
        for each in value[:_MAX_DEPTH] if isinstance(value, list) else [value]:
            require_size(0, len(each.pairs) if isinstance(each, _Mapping) else 0)
            shared = dict(each.pairs if isinstance(each, _Mapping) else ()) | shared
    own = {key for key, _ in pairs}
    return _Mapping([*pairs, *((key, value) for key, value in shared.items() if key not in own)])
