"""The crawl's shared cards: the hero tracker, and the tables of each floor."""

from collections.abc import Sequence

from cards.layout.drawing.colours import INK, WHITE
from cards.layout.drawing.display import Box
from cards.layout.fonts.faces import SERIF
from cards.layout.games.crawl import shared_cards
from cards.layout.games.crawl.frame import back, ground, paper, title
from cards.layout.templates.parts import (
    BLOOD,
    CONTINUED,
    LEFT,
    MORE_ICON,
    MORE_RULES,
    QUIET,
    WIDTH,
    Elements,
    badge,
    finished_with,
    fixed,
    icon,
    line,
    shape,
    text,
    when,
)
from cards.layout.templates.template import Element, Template
from cards.messages import Wording, msg, pmsg

HERO_COLOUR = "#1d6e6b"
_FLOOR = msg("Floor {n}", n="[floor]")
_BOTTOM = 85.9
_INNER = Box(LEFT + 0.6, 0, WIDTH - 1.2, 0)


def die_face(box: Box) -> Element:
    return badge(box, "[face]", shape="die", fill=WHITE, colour=INK)


def by_floor(front: Elements, emblem: str) -> Template:
    return Template(front, back(emblem, _FLOOR), accent="[floor]")


def _heading(y: float, words: Wording, emblem: str, height: float = 3.5) -> Elements:
    bar = _INNER._replace(y=y, height=height)
    return (
        shape(bar, "accent", radius=0.8, blend="accent-dark", angle=-90),
        icon(Box(bar.x + 0.6, y + 0.35, height - 0.7, height - 0.7), emblem, "on-accent"),
        line(
            Box(bar.x + height + 0.8, y, 40, height), words, bold=True, size=7.5, colour="on-accent"
        ),
    )


def _legend(y: float, height: float, right: float = 0.8, colour: str = "on-accent") -> Element:
    """What the mark beside a row's name means."""
    box = Box(_INNER.right - right - 15, y, 15, height)
    words = msg("{icon} {title}", icon=f"{{{MORE_ICON}}}", title=MORE_RULES)
    return line(box, words, when=CONTINUED, size=6.5, bold=True, align="right", colour=colour)


def _rows(y: float, pitch: float, count: int, source: str, order: str, *cells: Element) -> Element:
    match = "" if source == "hero" else "floor"
    rows = Element(
        "rows",
        source=source,
        match=match,
        order=order,
        rows=count,
        fill="accent-pale",
        children=cells,
    )
    return rows.at(_INNER._replace(y=y, height=pitch * count))


def _numbers(
    fields: Sequence[str], x: float, width: float, y: float, height: float, size: float
) -> Elements:
    return tuple(
        line(
            Box(x + n * width, y, width, height), f"[{name}]", size=size, bold=True, align="centre"
        )
        for n, name in enumerate(fields)
    )


def _track(box: Box, last: str, first: int, colour: str, fill: str) -> Element:
    track = Element(
        "track",
        content=last,
        first=first,
        colour=colour,
        fill=fill,
        stroke=colour,
        stroke_width=0.15,
        radius=0.9,
        bold=True,
        size=10,
    )
    return track.at(box)


def _table(*parts: Element) -> Template:
    return by_floor(
        (*ground(), *paper(10.4, _BOTTOM, "bevel"), *title(height=6.6), *parts), "dungeon-gate"
    )


def _monster_table() -> Template:
    fields, x, width, pitch = ("max_hp", "skill", "damage", "range", "gold"), 25.4, 4.1, 5.1
    heads = (
        icon(Box(_INNER.x + x + n * width, 11.5, width, 3.4), f"[{name}:icon]", "on-accent")
        for n, name in enumerate(fields)
    )
    habits = Box(x + 5 * width, 0, _INNER.width - x - 5 * width, pitch)
    return _table(
        shape(
            _INNER._replace(y=11, height=4.4), "accent", radius=0.8, blend="accent-dark", angle=-90
        ),
        icon(Box(_INNER.x + 0.5, 11.5, 3.4, 3.4), "[face:icon]", "on-accent"),
        line(
            Box(_INNER.x + 4.6, 11, 20, 4.4), msg("Monster"), bold=True, size=7, colour="on-accent"
        ),
        *heads,
        line(
            Box(_INNER.x + habits.x, 11, habits.width, 4.4),
            "[habits:label]",
            bold=True,
            size=7,
            align="centre",
            colour="on-accent",
        ),
        _rows(
            15.6,
            pitch,
            6,
            "monster",
            "face",
            die_face(Box(0.4, 0.75, 3.6, 3.6)),
            line(Box(4.6, 0.5, x - 4.6, pitch - 1), "[name]", size=7.5, bold=True),
            *_numbers(fields, x, width, 0, pitch, 8.5),
            line(habits, "[habits:short]", size=7.5, align="centre", icon_colour="accent-dark"),
        ),
        shape(_INNER._replace(y=46.2, height=0.6), shape="line", stroke="accent", stroke_width=0.2),
        text(
            Box(_INNER.x + 0.6, 47, _INNER.width - 1.2, 18.4),
            "[habit_key]",
            size=7,
            leading=1.08,
            valign="middle",
            icon_colour="accent-dark",
        ),
        *_heading(65.8, msg("Wounded monster's HP"), "broken-heart"),
        _legend(65.8, 3.5),
        _track(_INNER._replace(y=69.6, height=15.7), "[most_hp]", 1, "#8a1f18", "#f9e4da"),
    )


def _die_table(y: float, pitch: float, source: str, words: Wording, emblem: str) -> Elements:
    size, one_line = min(round(pitch * 4) / 2, 8), min(pitch, 4.1)
    top, pips = (pitch - one_line) / 2, min(pitch - 0.5, 4)
    return (
        *when(finished_with(source), "empty", *_heading(y, words, emblem, 3.3)),
        _rows(
            y + 3.4,
            pitch,
            6,
            source,
            "face",
            die_face(Box(0.5, (pitch - pips) / 2, pips, pips)),
            line(Box(pips + 1.2, top, 22.4 - pips, one_line), "[name]", size=size, bold=True),
            line(
                Box(23.8, top, 32.3, one_line),
                "[effects:names]",
                size=size,
                align="right",
                icon_colour="accent-dark",
            ),
        ),
    )


_EVENTS = msg("Events: on entering a map card")
_TREASURE = msg("Treasure: on opening a chest")


def _shop_table() -> Template:
    pitch = 3.9
    return _table(
        *when(
            finished_with("item"),
            "empty",
            *_heading(11, msg("Shop"), "shop", 3.3),
            icon(Box(_INNER.right - 4.6, 11.3, 4, 2.7), "two-coins", "on-accent"),
        ),
        _legend(11, 3.3, right=6.4),
        _rows(
            14.4,
            pitch,
            6,
            "item",
            "",
            icon(Box(0.4, 0.4, 3.1, 3.1), "[#icon]", "accent-dark"),
            line(Box(4.2, 0, 26, pitch), "[name]", size=7, bold=True),
            line(
                Box(30.4, 0, 20, pitch),
                "[#stats:short]",
                size=7,
                align="right",
                icon_colour="accent-dark",
            ),
            line(
                Box(51, 0, 5.3, pitch),
                "[price]",
                size=7.5,
                bold=True,
                align="centre",
                colour="#7a4f06",
            ),
        ),
        *_die_table(38.1, 3.35, "event", _EVENTS, "uncertainty"),
        *_die_table(61.9, 3.35, "treasure", _TREASURE, "open-treasure-chest"),
    )


def _tracker() -> Template:
    places: list[Element] = []
    stats = ("skill", "damage", "armor", "range", "magic", "max_magic", "red", "blue")
    pitch = _INNER.width / 4
    for n, name in enumerate(stats):
        x, y = _INNER.x + n % 4 * pitch, 11.1 + n // 4 * 13.3
        die = Box(x + (pitch - 10.4) / 2, y, 10.4, 10.4)
        words = msg("Magic") if name == "magic" else f"[{name}:label]"
        emblem = "sparkles" if name == "magic" else f"[{name}:icon]"
        places += (
            shape(die, WHITE, stroke="accent", stroke_width=0.25, radius=1.6),
            icon(die.inset(2), emblem, {"red": BLOOD, "blue": "#1f5f8b"}.get(name, "accent")),
            line(
                Box(x + 0.3, y + 10.4, pitch - 0.6, 2.7), words, size=7, bold=True, align="centre"
            ),
        )
    front = (
        *ground(),
        *paper(10.4, _BOTTOM, "bevel"),
        *title(height=6.6),
        *places,
        *_heading(37.8, pmsg("track", "HP"), "hearts", 3.2),
        _track(_INNER._replace(y=41.1, height=12.2), "[most_hp]", 1, "#8a1f18", "#f9e4da"),
        line(Box(_INNER.x, 53.5, 11, 5.8), "[max_hp:label]", size=7, bold=True, colour="#8a1f18"),
        _track(
            Box(_INNER.x + 11.2, 53.5, _INNER.width - 11.2, 5.8),
            "[least_hp]-[most_hp]",
            1,
            "#8a1f18",
            WHITE,
        ),
        *_heading(59.6, msg("Gold"), "two-coins", 3.2),
        _track(_INNER._replace(y=62.9, height=22.5), "[most_gold]", 0, "#6b4606", "#fbeec0"),
    )
    fields = (
        "max_hp",
        "skill",
        "damage",
        "armor",
        "range",
        "max_magic",
        "red",
        "blue",
        "gold",
        "hp_rise",
    )
    width = _INNER.width / len(fields)
    key = (
        line(
            Box(_INNER.x + 2 + n // 5 * 27, 66.6 + n % 5 * 3.6, 27, 3.6),
            f"[{name}:icon] [{name}:label]",
            size=7,
            colour=QUIET,
            icon_colour="accent",
        )
        for n, name in enumerate(fields)
    )
    heroes = (
        *ground(),
        *paper(10.4, _BOTTOM, "bevel"),
        *title(msg("Choose a hero"), height=6.6),
        _rows(
            11.2,
            18,
            3,
            "hero",
            "",
            icon(Box(0.8, 0.9, 6.6, 6.6), "[#icon]", "accent"),
            line(Box(8.4, 1.2, 47, 6), "[name]", font=SERIF, size=11, colour="accent-dark"),
            *(
                icon(Box(n * width, 8.6, width, 3.7), f"[{name}:icon]", "accent")
                for n, name in enumerate(fields)
            ),
            *_numbers(fields, 0, width, 12.5, 4.6, 10),
        ),
        shape(_INNER._replace(y=65.3, height=0.6), shape="line", stroke="accent", stroke_width=0.2),
        *key,
        _legend(81, 3.6, 0.4, "accent-dark"),
    )
    return Template(front, heroes, accent=HERO_COLOUR)


SHARED_TEMPLATES = {
    shared_cards.TRACKER: fixed(msg("Hero tracker"), _tracker()),
    shared_cards.MONSTER_TABLE: fixed(msg("Monster table"), _monster_table()),
    shared_cards.SHOP_TABLE: fixed(msg("Shop and event table"), _shop_table()),
    shared_cards.EVENT_TABLE: fixed(
        msg("Event table"),
        _table(
            *_die_table(11, 5.6, "event", _EVENTS, "uncertainty"),
            *_die_table(48.3, 5.6, "treasure", _TREASURE, "open-treasure-chest"),
            _legend(48.3, 3.3),
        ),
    ),
}
