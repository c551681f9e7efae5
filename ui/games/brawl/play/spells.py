"""The spells and their prices, so that the party knows what its XP is for."""

from cards.layout import escape
from cards.messages import labelled, say, tr
from cards.model import Card
from ui.games.brawl.play.describe import sentences
from ui.games.brawl.play.pad import XP_VIOLET, Pad, cut_left, cut_top, rows
from ui.games.brawl.play.plates import Plate
from ui.games.brawl.play.scene import Scene
from ui.shell import colours, plain_tip

_HEADING, _LINE = 24, 26


def spell_cards(scene: Scene) -> list[Card]:
    """The cheapest first."""
    spells = scene.game.catalog.spells
    return [scene.cards.by_id[id] for id in sorted(spells, key=lambda id: spells[id].cost)]


def spell_list(scene: Scene) -> str:
    lines = []
    for card in spell_cards(scene):
        name = tr("{card} ({n} XP)", card=card.title, n=card.number("cost"))
        lines.append(say(labelled(name, sentences(scene.cards, card, "effects"))))
    return "\n".join(lines)


class SpellBook(Plate):
    def fit(self) -> None:
        height = _HEADING + _LINE * len(self.scene.game.catalog.spells) + 6
        self.setFixedHeight(round(height * self.scene.zoom))

    def refresh(self) -> None:
        self.setToolTip(plain_tip(spell_list(self.scene)))
        self.fit()
        super().refresh()

    def compose(self, pad: Pad) -> None:
        look, cards, xp = colours(), spell_cards(self.scene), self.scene.game.state.chest.xp
        pad.rect(pad.box, look.sunken, radius=9)
        heading, rest = cut_top(pad.box.inset(8, 3), _HEADING)
        pad.words(tr("Spells, and their price in XP"), heading, 13, look.muted, bold=True)
        for card, place in zip(cards, rows(rest, len(cards), _LINE), strict=True):
            cost, words = cut_left(place, 38, 2)
            pad.count("round-star", str(card.number("cost")), cost.inset(0, 5), XP_VIOLET)
            rules = sentences(self.scene.cards, card, "effects")
            ink = look.text if card.number("cost") <= xp else look.muted
            pad.words(f"**{escape(say(card.title))}** {escape(rules)}", words, 13, ink, markup=True)
