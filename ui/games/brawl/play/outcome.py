"""How the last fight ended, and the score."""

from cards.abilities.wording import in_a_row
from cards.layout import escape
from cards.messages import say, tr
from manager.games.brawl import Beaten, Lying, Thrown, title
from ui.games.brawl.play.pad import GOLD, Pad, cut_left, cut_top
from ui.games.brawl.play.plates import Plate
from ui.games.brawl.play.target import draw_target, last_result
from ui.shell import colours


class RecapPlate(Plate):
    """The winning throw stays in sight while the captain picks the way."""

    def compose(self, pad: Pad) -> None:
        scene, game = self.scene, self.scene.game
        pad.rect(pad.box, colours().sunken, radius=9)
        picture, words = cut_left(pad.box.inset(6, 3), pad.box.height - 6, 10)
        thrown = [Lying(e.die, *e.at, e.rune) for e in scene.news if isinstance(e, Thrown)]
        draw_target(pad, picture, game.catalog.target, thrown)
        heading, rest = cut_top(words, 36)
        beaten = tr("{monster} is beaten.", monster=title(game.cards, game.state.beaten))
        pad.words(beaten, heading, 24, serif=True)
        lines = []
        if (result := last_result(scene)) and result[1]:
            lines.append(f"**{escape(say(result[0]))}**")
        after = next(
            (i + 1 for i, e in enumerate(scene.news) if isinstance(e, Beaten)), len(scene.news)
        )
        told = (scene.narrate(event, game.cards) for event in scene.news[after:])
        lines.append(escape(say(in_a_row([line for line in told if line]))))
        pad.words("\n".join(lines), rest, 16, valign="top", markup=True)


class ScorePlate(Plate):
    def compose(self, pad: Pad) -> None:
        game = self.scene.game
        pad.panel(pad.box)
        picture, rest = cut_top(pad.box.inset(16), pad.box.height * 0.42)
        pad.icon("laurels-trophy", picture.fitted(), GOLD)
        score, rest = cut_top(rest, rest.height * 0.55)
        pad.words(tr("Score: {n}", n=game.state.score), score, 58, bold=True, align="centre")
        words = [tr("{monster} is beaten.", monster=title(game.cards, game.state.beaten))]
        words += [say(result[0]) for result in [last_result(self.scene)] if result and result[1]]
        pad.words("\n".join(words), rest, 21, colours().muted, align="centre", valign="top")
