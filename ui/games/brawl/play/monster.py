"""The monster as it stands in this fight."""

from PySide6.QtGui import QContextMenuEvent

from cards.games.brawl import LEVEL_COLOURS
from cards.layout import Box, escape
from cards.layout.drawing.colours import WHITE, darkened
from cards.messages import tr
from manager.games.brawl import MONSTER, Hit, MonsterChanged, miss_damage, relief
from ui.games.brawl.play.describe import Line, ability_lines, captioned
from ui.games.brawl.play.marks import changes, draw_marks, in_words
from ui.games.brawl.play.pad import GOLD, Pad, cut_left, cut_top, rows
from ui.games.brawl.play.plates import Plate
from ui.games.brawl.play.rooms import BOSS_COLOUR
from ui.screens.statuses import piles
from ui.shell import colours, plain_tip


class MonsterPlate(Plate):
    def refresh(self) -> None:
        """The plate may have to cut a set's own sentences short."""
        game = self.scene.game
        if game.state.fight and game.catalog.has_chains:
            lines = captioned((line.name, line.sentence) for line in self._lines())
            self.setToolTip(plain_tip("\n".join([*in_words(self.scene, MONSTER), lines]).strip()))
        super().refresh()

    def compose(self, pad: Pad) -> None:
        game, fight = self.scene.game, self.scene.game.state.fight
        if not fight:
            return
        card, lines = game.cards.by_id[fight.monster], self._lines()
        colour = BOSS_COLOUR if fight.boss else LEVEL_COLOURS.get(fight.level, BOSS_COLOUR)
        pad.panel(pad.box)
        name, rest = cut_top(pad.box.inset(9, 7), 34, 2)
        pad.words(card.title, name, 23, serif=True, align="centre")
        marked = bool(piles(game, MONSTER) or changes(self.scene, MONSTER))
        # A set's own sentences are longer than the built-in ones.
        tall = 72 if game.catalog.has_chains else 50
        needed = 84 + 30 * marked + (tall - 8) * max(1, len(lines))
        height = max(56, min(rest.width * 0.85, rest.height - needed))
        picture, rest = cut_top(rest, height, 7)
        pad.portrait(card, picture, colour, game.cards.kind(card.kind).icon)
        tag = Box(picture.x + 4, picture.y + 4, 56, 19)
        pad.rect(tag, darkened(colour), radius=6)
        rank = tr("Boss") if fight.boss else tr("Level {n}", n=fight.level)
        pad.words(rank, tag, 12, WHITE, bold=True, align="centre")
        bar, rest = cut_top(rest, 36, 7)
        pad.health(bar, fight.hp, fight.max_hp, self._change())
        if marked:
            marks, rest = cut_top(rest, 26, 4)
            draw_marks(pad, marks, self.scene, MONSTER)
        figures, rest = cut_top(rest, 27, 7)
        damage, gold = cut_left(figures, figures.width * 0.62)
        blow = miss_damage(game)
        pad.count("broadsword", str(blow), damage, colours().danger)
        caption = cut_left(damage, 62)[1]
        if blow != fight.damage:
            caption, under = cut_top(caption, caption.height / 2)
            tint = colours().danger if blow > fight.damage else colours().good
            pad.words(f"{fight.damage} → {blow}", under, 12, tint, bold=True)
        pad.words(tr("on a miss"), caption, 13, colours().muted)
        if fight.gold:
            pad.count("two-coins", str(fight.gold), gold, GOLD)
        for line, place in zip(lines, rows(rest, len(lines), tall), strict=True):
            mark, words = cut_left(place, 24, 7)
            pad.icon(line.icon, mark.fitted(), colours().accent)
            pad.words(f"**{escape(line.name)}** {escape(line.sentence)}", words, 15, markup=True)
        if not lines:
            pad.words(card.local("text"), rest, 15, colours().muted, align="centre")

    def _lines(self) -> list[Line]:
        """Its abilities, and what the party has done to it. Conditions are shown by the dice."""
        game = self.scene.game
        fight, card = game.fight, game.cards.by_id[game.fight.monster]
        lines = [
            line for line in ability_lines(game.cards, card, "abilities") if line.word != "throw"
        ]
        if n := fight.mark:
            lines.append(Line("", "crosshair", tr("Mark"), tr("This throw deals {n} more.", n=n)))
        if n := fight.poison:
            lines.append(
                Line("", "poison-bottle", tr("Poison"), tr("It loses {n} HP each round.", n=n))
            )
        if n := relief(game):
            lines.append(
                Line("", "rally-the-troops", tr("Rally"), tr("Its damage falls by {n}.", n=n))
            )
        return lines

    def _change(self) -> int:
        news = self.scene.news
        dealt = sum(term.n for event in news if isinstance(event, Hit) for term in event.terms)
        return sum(event.change for event in news if isinstance(event, MonsterChanged)) - dealt

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if self.scene.playing:
            self.scene.offer(self, event.globalPos(), (), self.scene.game.fight.monster)
