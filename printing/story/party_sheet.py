"""A page for a pencil, on which a group keeps its party."""

from collections.abc import Sequence
from dataclasses import replace

from cards.chapters import story_spec
from cards.layout import Box, Drawing, Sketch, TextStyle
from cards.messages import Wording, msg
from printing.flow import masthead
from printing.look import ACCENT, QUIET, RULE
from printing.story.telling import Telling

_MARGIN, _GAP, _LINE, _TICK = 12, 3.0, 6.5, 4.5
_CAPTION = TextStyle(size=7, bold=True, colour=QUIET, min_size=4.5)
# Shares of the room under the title.
_TOP, _HEROES = 0.1, 0.58
_MOST_DEFEATS = 10


def party_sheet(telling: Telling) -> Drawing:
    kit, story = telling.kit, telling.story
    page = _Page(Sketch(*kit.paper), kit.language)
    area = page.sketch.box.inset(_MARGIN)
    title = masthead(
        story.name.text(kit.language), msg("Party sheet").text(kit.language), area.width
    )
    page.sketch.place(title, area.x, area.y)
    below = area._replace(y=area.y + title.height + _GAP, height=area.height - title.height - _GAP)
    top, heroes, bottom = _down(below, _TOP, _HEROES, 1 - _TOP - _HEROES)
    shared = [msg("Gold"), *story_spec(telling.cards).shared_supplies.values()]
    *purse, defeats, chapters = _across(top, *[1] * len(shared), 1.5, 3)
    for box, name in zip(purse, shared, strict=True):
        page.frame(box, name)
    page.ticks(page.frame(defeats, msg("Defeats")), [""] * min(story.defeats, _MOST_DEFEATS))
    page.frame(chapters, msg("Open chapters"))
    lines = _down(heroes, *[1] * telling.game.sheet_rows)
    for box in (box for line in lines for box in _across(line, 1, 1)):
        _hero(page, telling, box)
    log, side = _across(bottom, 1, 1)
    page.table(page.frame(log, msg("History")), [msg("Date"), msg("Chapter"), msg("Result")])
    flags, deeds = _down(side, 1, 2)
    if telling.flags:
        page.ticks(page.frame(flags, msg("Flags")), list(telling.flags.values()))
    page.lines(page.frame(deeds if telling.flags else side, msg("Achievements and unlocked cards")))
    return page.sketch.drawing()


def _hero(page: "_Page", telling: Telling, box: Box) -> None:
    spec = story_spec(telling.cards)
    page.sketch.rect(box, stroke=ACCENT, width=0.35, radius=1.5)
    inner = box.inset(2)
    names, stats, rest = _down(inner, 8, 10, max(12, inner.height - 18), gap=1)
    for place, caption in zip(_across(names, 3, 2), (msg("Hero"), msg("Player")), strict=True):
        page.caption(place, caption)
        page.rule(place, place.bottom)
    numbers = [*spec.growth.values(), *spec.own_supplies.values()]
    shares = [1.0] * len(numbers) + [3.0] * bool(spec.skills)
    for place, name in zip(
        _across(stats, *shares, gap=0.8), [*numbers, msg("Skills lost")], strict=False
    ):
        page.sketch.rect(place, stroke=RULE, width=0.25, radius=1)
        page.caption(place.inset(0.6), name, size=6)
    captions = (msg("Gear"), msg("Learned abilities"), msg("Scars and deeds"))
    for place, caption in zip(_across(rest, 1, 1, 1, gap=2), captions, strict=True):
        page.lines(page.caption(place, caption))


def _across(box: Box, *shares: float, gap: float = _GAP) -> list[Box]:
    unit, x, parts = (box.width - gap * (len(shares) - 1)) / sum(shares), box.x, []
    for share in shares:
        parts.append(Box(x, box.y, unit * share, box.height))
        x += unit * share + gap
    return parts


def _down(box: Box, *shares: float, gap: float = _GAP) -> list[Box]:
    turned = _across(Box(box.y, box.x, box.height, box.width), *shares, gap=gap)
    return [Box(part.y, part.x, part.height, part.width) for part in turned]


class _Page:
    def __init__(self, sketch: Sketch, language: str) -> None:
        self.sketch, self._language = sketch, language

    def caption(self, box: Box, words: Wording, size: float = 7) -> Box:
        """Gives the room under it."""
        line = box._replace(height=3.4)
        self.sketch.text(words.text(self._language), line, replace(_CAPTION, size=size))
        return box._replace(y=line.bottom, height=box.height - line.height)

    def frame(self, box: Box, words: Wording) -> Box:
        self.sketch.rect(box, stroke=QUIET, width=0.25, radius=1.5)
        return self.caption(box.inset(1.8), words)

    def rule(self, box: Box, y: float) -> None:
        self.sketch.line([(box.x, y), (box.right, y)], RULE, 0.25)

    def lines(self, box: Box) -> None:
        count = max(1, round(box.height / _LINE))
        for line in range(1, count + 1):
            self.rule(box, box.y + box.height * line / count)

    def table(self, box: Box, headings: Sequence[Wording]) -> None:
        for place, heading in zip(_across(box, *[1] * len(headings)), headings, strict=True):
            self.lines(self.caption(place.moved(0, 0.8), heading, size=6))

    def ticks(self, box: Box, names: Sequence[str]) -> None:
        """A box for each name. They shrink until they all fit."""
        width = _TICK + 4 + min(26, 2.2 * max(map(len, names), default=0))
        scale = 1.0
        while int(box.width / width / scale) * int(box.height / _LINE / scale) < len(names):
            scale *= 0.9
        across = max(1, int(box.width / width / scale))
        for index, name in enumerate(names):
            down, right = divmod(index, across)
            x, y = box.x + right * width * scale, box.y + (down * _LINE + 1) * scale
            tick = Box(x, y, _TICK * scale, _TICK * scale)
            style = replace(_CAPTION, size=8 * scale, valign="middle")
            label = tick._replace(x=tick.right + 0.5, width=(width - _TICK) * scale)
            self.sketch.rect(tick, stroke=QUIET, width=0.25, radius=0.6)
            self.sketch.text(name, label, style)
