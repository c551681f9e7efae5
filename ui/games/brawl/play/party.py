"""The heroes. A click on one offers what that hero may do besides throwing."""

from PySide6.QtWidgets import QWidget

from cards.games.brawl import COLOURS, GEAR
from cards.layout import Box
from cards.layout.drawing.colours import mix
from cards.messages import Listing, labelled, say, tr
from manager.games.brawl import Hero, Topic, title
from ui.games.brawl.play.describe import (
    captioned,
    item_figure,
    item_text,
    seat_name,
    sentences,
    skill_name,
)
from ui.games.brawl.play.marks import draw_marks, in_words
from ui.games.brawl.play.pad import Pad, cut_left, cut_top, rows
from ui.games.brawl.play.plates import Tile
from ui.games.brawl.play.scene import Scene
from ui.shell import colours, plain_tip, row

_HERO_COLOUR = "#1d6e6b"
# From this width, gear stands beside the skills with its names.
_WIDE = 205
# The row for statuses and changed stats, in a set with rules of its own.
MARKS = 24


class HeroTile(Tile):
    def __init__(self, scene: Scene, seat: int) -> None:
        super().__init__(scene)
        self._seat = seat
        self.clicked.connect(self._offer)

    @property
    def _hero(self) -> Hero:
        return self.scene.game.state.heroes[self._seat]

    def refresh(self) -> None:
        cards, hero = self.scene.cards, self._hero
        self.setAccessibleName(seat_name(cards, hero, self._seat))
        skills = [
            (skill_name(cards, hero.card, c), sentences(cards, cards.by_id[hero.card], c))
            for c in hero.skills
        ]
        gear = [(say(title(cards, item.card)), item_text(cards, item)) for item in hero.gear]
        # The tile may have had to cut the names short.
        lines = [self.accessibleName(), *in_words(self.scene, self._seat + 1)]
        if free := [cards.kind(kind).label for kind in self._free_slots()]:
            lines.append(say(labelled(tr("Free slots"), Listing(free))))
        self.setToolTip(plain_tip("\n".join([*lines, captioned([*skills, *gear])]).strip()))
        super().refresh()

    def _offer(self) -> None:
        own = str(self._seat + 1)
        lines = self.scene.game.answers("drink", "give", "sell", "discard", "disturb", "elect")
        mine = [line for line in lines if line.split()[1] == own]
        self.scene.offer(self, self.menu_point(), mine, self._hero.card)

    def _is_asked(self) -> bool:
        state = self.scene.game.state
        if self.scene.asks(Topic.THROW, Topic.LANDING, Topic.MAGIC):
            return self.scene.game.fight.thrower == self._seat
        return self._seat == (state.seat if self.scene.asks(Topic.SCAR) else state.crowded)

    def compose(self, pad: Pad) -> None:
        hero, look = self._hero, colours()
        self.frame(pad, chosen=self._is_asked())
        if not hero.card:
            return
        card = self.scene.cards.by_id[hero.card]
        head, rest = cut_top(pad.box.inset(8, 7), 34, 4)
        picture, names = cut_left(head, 34, 6)
        pad.portrait(card, picture, _HERO_COLOUR if hero.hp else "#77737c", "visored-helm")
        if self.scene.game.state.captain == self._seat:
            side = 28 if pad.box.width >= _WIDE else 18
            pad.icon(
                "crown", Box(names.right - side, names.bottom - side, side, side), look.warning
            )
            names = names._replace(width=names.width - side * (side > 18))
        first, second = cut_top(names, 19)
        pad.words(hero.player or card.title, first, 16, bold=True)
        under = card.title if hero.player else tr("Player {n}", n=self._seat + 1)
        pad.words(under, second._replace(width=second.width - 17), 12, look.muted)
        bar, rest = cut_top(rest, 25, 4)
        if hero.hp:
            pad.health(bar, hero.hp, hero.max_hp, self.scene.hp_change(self._seat))
        else:
            pad.rect(bar, look.sunken, radius=8)
            fate = tr("Dead") if hero.dead else tr("Fainted")
            pad.words(fate, bar, 17, look.danger, bold=True, align="centre")
        if self.scene.game.catalog.has_chains:
            marks, rest = cut_top(rest, MARKS - 2, 2)
            draw_marks(pad, marks, self.scene, self._seat + 1)
        if hero.dead:
            pad.icon("tombstone", rest.inset(4).fitted(), look.muted)
        elif pad.box.width >= _WIDE:
            skills, gear = cut_left(
                rest, rest.width * (0.5 if hero.gear or self._free_slots() else 1), 4
            )
            self._skills(pad, skills)
            self._gear_by_name(pad, gear)
        else:
            skills, gear = cut_top(rest, rest.height - 19, 1)
            self._skills(pad, skills)
            self._gear_in_a_row(pad, gear)

    def _free_slots(self) -> list[str]:
        """The kind of each, while there is gear to be had."""
        game = self.scene.game
        if not game.state.shop or game.state.fight:
            return []
        return [kind for kind in GEAR for _ in range(game.free_slots(self._hero, kind))]

    def _slot(self, pad: Pad, kind: str, box: Box) -> None:
        look = colours()
        pad.rect(box, None, look.muted, 1, 3, (2.5, 2))
        pad.icon(self.scene.cards.kind(kind).icon, box.inset(box.width * 0.14), look.muted)

    def _skills(self, pad: Pad, box: Box) -> None:
        hero, look = self._hero, colours()
        for colour, place in zip(COLOURS, rows(box, len(COLOURS), 24), strict=True):
            mark, words = cut_left(place, min(16, place.height - 2), 5)
            name = skill_name(self.scene.cards, hero.card, colour)
            if colour in hero.skills:
                pad.die(colour, mark.fitted())
                pad.words(name, words, 13)
            else:
                faded = mix(look.muted, look.panel, 0.25)
                pad.rect(mark.fitted(), None, faded, 1, 3)
                width, y = pad.words(name, words, 13, faded).width, words.centre[1]
                pad.line([(words.x, y), (words.x + width, y)], faded, 1)

    def _gear_by_name(self, pad: Pad, box: Box) -> None:
        cards, gear = self.scene.cards, self._hero.gear
        free = self._free_slots()
        places = rows(box, max(3, len(gear) + bool(free)), 24)
        for index, kind in enumerate(free):
            line = places[len(gear)]
            side = min(line.height, line.width / len(free))
            self._slot(pad, kind, Box(line.x + index * side, line.y, side, side).inset(1))
        for item, place in zip(gear, places, strict=False):
            card = cards.by_id[item.card]
            mark, words = cut_left(place, min(17, place.height), 4)
            pad.emblem(card, mark.fitted(), colours().accent, cards.kind(card.kind).icon)
            pad.words(f"{say(card.title)} {item_figure(cards, item)}".strip(), words, 13)

    def _gear_in_a_row(self, pad: Pad, box: Box) -> None:
        cards, gear = self.scene.cards, self._hero.gear
        figures = [item_figure(cards, item) for item in gear]
        free = self._free_slots()
        needed = sum(20 + 8 * len(figure) for figure in figures) + 20 * len(free)
        squeeze = min(1, box.width / (needed or 1))
        for item, figure in zip(gear, figures, strict=True):
            card = cards.by_id[item.card]
            mark, box = cut_left(box, 18 * squeeze, 1)
            pad.emblem(card, mark.fitted(), colours().accent, cards.kind(card.kind).icon)
            words, box = cut_left(box, (1 + 8 * len(figure)) * squeeze)
            pad.words(figure, words, 12 * squeeze, bold=True)
        for kind in free:
            mark, box = cut_left(box, 18 * squeeze, 2 * squeeze)
            self._slot(pad, kind, mark.fitted())


class Party(QWidget):
    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self.tiles = [HeroTile(scene, seat) for seat in range(len(scene.game.state.heroes))]
        line = row(*((tile, 1) for tile in self.tiles), spacing=6)
        if len(self.tiles) == 1:
            line.addStretch(1)
        self.setLayout(line)

    def refresh(self) -> None:
        for tile in self.tiles:
            tile.refresh()
