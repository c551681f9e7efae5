"""A starter's story from TOML. Its keys are the fields of `model`, and its cards go by id."""

import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import fields
from typing import Any, TypeVar

from cards.abilities.files import require_key
from cards.messages import InputError, LocalText, msg, within
from cards.model import Choice, Flag, Json, Option, Text, local_text, split_language
from cards.story.model import (
    Achievement,
    Carry,
    Chapter,
    Cost,
    Ending,
    Lesson,
    Link,
    Passage,
    Placed,
    Reward,
    Story,
    in_a_line,
)
from cards.story.spec import GEAR_LOSSES, GOALS, RESULTS
from cards.toml_table import TomlTable

T = TypeVar("T")
_SIDES = Choice((Option("front", msg("Front")), Option("back", msg("Back"))))


def clean_key(typed: str) -> str:
    """A flag or a passage's key as rules spell it. Raises `InputError` if none could."""
    key = "_".join(unicodedata.normalize("NFKC", typed).casefold().split())
    require_key(key)
    return key


class _Table(TomlTable):
    """Its keys are a dataclass's fields. A text may also have translations, such as `title@zh`.

    A field that no file spells is renamed to another that one does.
    """

    def __init__(self, data: object, shape: Any, **renamed: str) -> None:
        known = [renamed.get(each.name, each.name) for each in fields(shape)]
        texts = [each.name for each in fields(shape) if each.type is LocalText]
        given = TomlTable(data).data
        super().__init__(data, [*known, *(k for k in given if split_language(k)[0] in texts)])

    def text(self, key: str, needed: bool = False) -> LocalText:
        keys = [key] * needed + [each for each in self.data if split_language(each)[0] == key]
        return local_text({each: self.value(each, Text(multiline=True)) for each in keys}, key)

    def word(self, key: str, default: str | None = "") -> str:
        return str(self.value(key, Text(), default))

    def words(self, key: str) -> tuple[str, ...]:
        return tuple(self.values(key, Text()))

    def flags(self, key: str) -> tuple[str, ...]:
        typed = self.words(key)
        with within(key):
            return tuple(map(clean_key, typed))

    def plain_table(self, key: str) -> Json:
        with within(key):
            return TomlTable(self.data.get(key, {})).plain()

    def each(self, key: str, read: Callable[[object], T]) -> tuple[T, ...]:
        found = []
        for number, item in enumerate(self.items(key), 1):
            with within(f"{key} {number}"):
                found.append(read(item))
        return tuple(found)

    def keyed(self, key: str, read: Callable[[str, object], T]) -> tuple[T, ...]:
        found = []
        for name, item in TomlTable(self.data.get(key, {})).data.items():
            with within(f"{key}.{name[:40]}"):
                found.append(read(clean_key(name), item))
        return tuple(found)


def read_story(document: Json, id: str) -> Story:
    """Chapters with no links at all lie in a line. `id` is for a story that names none."""
    table = _Table(
        document,
        Story,
        chapters="chapter",
        endings="ending",
        passages="passage",
        achievements="achievement",
        renamed="id",
    )
    with within("carry"):
        carried = _Table(table.data.get("carry", {}), Carry)
        carry = Carry(**{key: carried.value(key, Flag()) for key in carried.data})
    numbers = iter(range(1, len(table.items("chapter")) + 1))
    story = Story(
        table.text("name", needed=True),
        table.each("chapter", lambda data: _chapter(data, next(numbers))),
        table.each("ending", _ending),
        table.keyed("passage", _passage),
        table.keyed("achievement", _achievement),
        table.text("about"),
        carry,
        _cost(table, "death"),
        _cost(table, "defeat"),
        table.value("final_death", Flag(), False),
        table.whole("defeats", 0),
        table.words("scars"),
        table.whole("mend_price") if "mend_price" in table else None,
        table.word("id", id),
    )
    _require_once([*(c.id for c in story.chapters), *(e.id for e in story.endings)])
    return story if any(chapter.links for chapter in story.chapters) else in_a_line(story)


def _require_once(ids: Iterable[str]) -> None:
    seen = set()
    for id in ids:
        if id in seen:
            raise InputError(msg("“{word}” is given twice.", word=id))
        seen.add(id)


def _cost(story: _Table, key: str) -> Cost:
    with within(key):
        table = _Table(story.data.get(key, {}), Cost)
        gear, scar = table.value("gear", GEAR_LOSSES, "none"), table.value("scar", Flag(), False)
        return Cost(table.whole("gold", 0, high=100), gear, scar)


def _chapter(data: object, number: int) -> Chapter:
    table = _Table(data, Chapter, links="link", at="id")
    return Chapter(
        table.text("title", needed=True),
        table.text("story"),
        table.text("ending"),
        table.plain_table("rules"),
        table.plain_table("options"),
        table.words("left_out"),
        table.word("id", f"chapter-{number}"),
        table.text("defeat"),
        table.whole("first_floor", 1, 1, 99),
        table.whole("last_floor", 0, 1, 99),
        table.each("maps", _placed),
        table.word("boss"),
        table.value("goal", GOALS, "finish"),
        table.whole("rounds", 0),
        table.word("target"),
        table.words("script"),
        table.flags("sets"),
        table.words("unlocks"),
        table.each("link", _link),
        table.each("rewards", _reward),
        table.each("lessons", _lesson),
        table.words("shop"),
    )


def _placed(data: object) -> Placed:
    table = _Table(data, Placed)
    side, turned = table.value("side", _SIDES, "front"), table.value("turned", Flag(), False)
    return Placed(table.whole("floor", None, 1, 99), table.word("card", None), side, turned)


def _link(data: object) -> Link:
    table = _Table(data, Link)
    return Link(
        table.word("to", None),
        table.value("on", RESULTS, "win"),
        table.flags("needs"),
        table.flags("unless"),
        table.text("choice"),
        table.flags("sets"),
        table.words("unlocks"),
    )


def _reward(data: object) -> Reward:
    table = _Table(data, Reward)
    return Reward(table.whole("gold", 0), table.word("card"), table.word("ability"))


def _lesson(data: object) -> Lesson:
    table = _Table(data, Lesson)
    return Lesson(table.word("ability", None), table.whole("price", 0), table.word("hero"))


def _ending(data: object) -> Ending:
    table = _Table(data, Ending, at="id")
    title, won = table.text("title", needed=True), table.value("won", Flag(), True)
    return Ending(title, table.text("text"), won, table.word("id", None))


def _passage(key: str, data: object) -> Passage:
    table = _Table(data, Passage, key="text")
    texts = table.text("text", needed=True), table.text("yes"), table.text("no")
    return Passage(key, *texts, table.flags("yes_sets"), table.flags("no_sets"))


def _achievement(flag: str, data: object) -> Achievement:
    table = _Table(data, Achievement, flag="title")
    return Achievement(flag, table.text("title", needed=True), table.text("text"))
