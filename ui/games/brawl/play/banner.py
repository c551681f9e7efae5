"""The top of the screen: the question, the floor's map in small, and the chest."""

from cards.games.brawl import DIFFICULTIES
from cards.layout import Box
from cards.messages import Wording, say, tr
from manager.games.brawl import Brawl, Topic, chest_label
from manager.games.brawl.forecast import magic_could_save
from ui.games.brawl.play.pad import GOLD, SOUL_BLUE, XP_VIOLET, Pad, cut_left, cut_top
from ui.games.brawl.play.plates import Plate
from ui.games.brawl.play.rooms import draw_map, floor_title
from ui.games.brawl.play.spells import spell_list
from ui.screens.powers import rule_of, short_question
from ui.shell import colours, plain_tip

_CHEST = (
    ("gold", "two-coins", GOLD),
    ("souls", "spark-spirit", SOUL_BLUE),
    ("xp", "round-star", XP_VIOLET),
)
_CHEST_WIDTH = 228
_MAP_WIDTH = 210


def counted_draw(game: Brawl) -> str:
    """The question for one of several cards, so that the table can count them off."""
    if game.topic == Topic.MAP:
        done, total = len(game.state.maps), game.rules["floors"]
    else:
        total = max(game.shop.owed, game.rules["stock_per_hero"] * len(game.living()))
        done = total - game.shop.owed
    return tr("Card {n} of {total}: {question}", n=done + 1, total=total, question=game.prompt())


class Banner(Plate):
    def refresh(self) -> None:
        self.setToolTip(plain_tip(spell_list(self.scene)))
        super().refresh()

    def compose(self, pad: Pad) -> None:
        game, state = self.scene.game, self.scene.game.state
        words, chest = cut_left(pad.box, pad.box.width - _CHEST_WIDTH)
        if game.rooms and (state.fight or state.shop):
            words, plan = cut_left(words, words.width - _MAP_WIDTH - 8)
            plan = plan._replace(width=_MAP_WIDTH)
            pad.panel(plan)
            draw_map(pad, plan.inset(4), game.cards, game.rooms, state.path, captions=False)
        question, place = cut_top(words.inset(4, 0), words.height - 20)
        if self.scene.asks(Topic.ROLL, Topic.CHOICE) and game.step.frame:
            question, rule = cut_top(words.inset(4, 0), 30)
            pad.words(short_question(game, game.step), question, 25, bold=True)
            pad.words(rule_of(game, game.step.frame), rule, 14)
            self._chest(pad, chest)
            return
        pad.words(self._question(), question, 29, bold=True)
        facts = [say(DIFFICULTIES.label(state.difficulty))]
        if state.path or state.exits:
            facts.insert(0, floor_title(self.scene))
        if state.fight:
            facts.append(tr("Round {n}", n=state.fight.round))
        pad.words(" · ".join(facts), place, 14, colours().muted)
        self._chest(pad, chest)

    def _question(self) -> Wording | str:
        game = self.scene.game
        if (
            self.scene.asks(Topic.MAGIC)
            and not game.throw.skills
            and self.scene.has_power_for_the_throw()
        ):
            return tr("Any ability on this throw?")
        if self.scene.asks(Topic.MAGIC) and game.answers("pass") and magic_could_save(game):
            return tr("Wait! A potion or a spell could still save you.")
        if self.scene.asks(Topic.DOOR) and len(game.state.exits) == 1:
            return tr("One way leads on. Ready?")
        if self.scene.asks(Topic.ITEM, Topic.MAP):
            return counted_draw(game)
        return self.scene.for_table(game.prompt(), game.state.crowded)

    def _chest(self, pad: Pad, box: Box) -> None:
        pad.panel(box)
        rest = box.inset(8, 6)
        for what, icon, colour in _CHEST:
            cell, rest = cut_left(rest, (box.width - 16) / len(_CHEST))
            figure, name = cut_top(cell, cell.height - 16)
            number = str(getattr(self.scene.game.state.chest, what))
            pad.count(icon, number, figure.inset(0, (figure.height - 28) / 2), colour)
            pad.words(chest_label(what), name, 13, colours().muted)
