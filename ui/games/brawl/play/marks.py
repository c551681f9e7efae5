"""What abilities have put on a hero or the monster, as a row of chips and in words."""

from cards.layout import Box
from cards.messages import Listing, labelled, say, tr
from manager.abilities.events import Prevented
from manager.games.brawl import MONSTER, modifiers
from ui.games.brawl.play.describe import Line
from ui.games.brawl.play.pad import Pad, cut_left
from ui.games.brawl.play.scene import Scene
from ui.screens.powers import unchosen_uses
from ui.screens.statuses import CHIP, piles
from ui.shell import colours


def signed(n: int) -> str:
    return format(n, "+").replace("-", "−")


def changes(scene: Scene, piece: int) -> list[Line]:
    """Each has its figure as its name."""
    game, found = scene.game, []
    if (
        game.catalog.has_chains
        and game.state.fight
        and game.is_affected(piece)
        and piece != MONSTER
    ):
        mods, name = modifiers(game, piece - 1), game.book.lexicon.label
        for icon, parts, words in (
            ("broadsword", mods.bonus, tr("Damage")),
            ("checked-shield", mods.block, tr("Block")),
        ):
            if total := sum(n for _, n in parts):
                causes = Listing([f"{say(name(id))} {signed(n)}" for id, n in parts])
                found.append(Line("", icon, signed(total), labelled(words, causes).text()))
    if n := sum(e.hp for e in scene.news if isinstance(e, Prevented) and e.piece == piece):
        found.append(Line("", "shield", tr("{n} blocked", n=n), ""))
    return found


def in_words(scene: Scene, piece: int) -> list[str]:
    lexicon = scene.game.book.lexicon
    said = [labelled(p.name, p.sentence(lexicon)).text() for p in piles(scene.game, piece)]
    said += (labelled(d.label, left).text() for d, left in unchosen_uses(scene.game, piece))
    return said + [line.sentence for line in changes(scene, piece) if line.sentence]


def draw_marks(pad: Pad, box: Box, scene: Scene, piece: int) -> None:
    """They shrink to fit, and statuses have their names while there is room."""
    held, changed = piles(scene.game, piece), changes(scene, piece)
    widths = [CHIP] * len(held) + [1.1 + 0.42 * max(2, len(line.name)) for line in changed]
    height = min(box.height, box.width / (sum(widths) + 0.15 * len(widths) or 1))
    spare = (box.width - height * (sum(widths) + 0.15 * len(widths))) / max(1, len(held))
    rest = box.inset(0, (box.height - height) / 2)
    for pile in held:
        chip, rest = cut_left(rest, height * CHIP, height * 0.15)
        pile.draw(pad, chip)
        if spare >= 48:
            name, rest = cut_left(rest, min(spare, 90))
            pad.words(pile.status.label, name, 14, bold=True)
    for line, width in zip(changed, widths[len(held) :], strict=True):
        place, rest = cut_left(rest, height * width, height * 0.15)
        colour = colours().danger if line.name.startswith("−") else colours().good
        mark, words = cut_left(place, height, 1)
        pad.icon(line.icon, mark.inset(1), colour)
        pad.words(line.name, words, height * 0.7, colour, bold=True)
