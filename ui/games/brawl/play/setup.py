"""The choices before a brawl: its difficulty, and how well each player throws on screen."""

from collections.abc import Collection, Sequence

from PySide6.QtWidgets import QComboBox, QDoubleSpinBox, QGridLayout

from cards.card_set import CardSet
from cards.games.brawl import DIFFICULTIES, SKILL_LEVEL, difficulty
from cards.messages import labelled, msg, tr
from cards.model import Field, Json
from manager.games.brawl import MAX_PLAYERS, USUAL_DIFFICULTY, USUAL_PLAYERS, Catalog
from manager.games.brawl.rules.setup import party_lacks
from ui.screens.screen import Setup
from ui.shell import column, label, panel, spoken


def skill_box() -> QDoubleSpinBox:
    box = QDoubleSpinBox(decimals=1, minimum=SKILL_LEVEL.low, maximum=SKILL_LEVEL.high)
    box.setSingleStep(SKILL_LEVEL.step)
    return box


class BrawlSetup(Setup):
    scripted = (Field("difficulty", msg("Difficulty"), DIFFICULTIES, USUAL_DIFFICULTY),)
    at_a_table = msg("You throw real dice, and the game master enters where each one lands.")
    on_screen = msg("You aim at a picture of the target. No dice are needed.")

    def __init__(self, cards: CardSet, options: Json) -> None:
        super().__init__(cards, options)
        self._cards = cards
        self.difficulty = spoken(QComboBox(), tr("Difficulty"))
        for option in DIFFICULTIES.options:
            score = difficulty(cards.rules, option.name).score
            self.difficulty.addItem(
                tr("{name}: a win scores {n}", name=option.label, n=score), option.name
            )
        chosen = self.difficulty.findData(options.get("difficulty", USUAL_DIFFICULTY))
        self.difficulty.setCurrentIndex(max(0, chosen))
        self._usual = float(cards.rules["thrower_skill"])
        self.skills = [skill_box() for _ in range(MAX_PLAYERS)]
        self._names = [label(role="muted") for _ in self.skills]
        kept = options.get("skills")
        grid = QGridLayout()
        for seat, (name, box) in enumerate(zip(self._names, self.skills, strict=True)):
            level = kept[seat] if isinstance(kept, list) and seat < len(kept) else None
            box.setValue(level if isinstance(level, int | float) else self._usual)
            name.setMaximumWidth(76)
            grid.addWidget(name, 0, seat)
            grid.addWidget(box, 1, seat)
        grid.setColumnStretch(MAX_PLAYERS, 1)
        grid.setSpacing(4)
        about = label(
            tr("The die scatters by each player's level: 5 is average."), "muted", wrap=True
        )
        heading = label(tr("Throwing on screen"), "section")
        self._levels = panel(column(4, heading, about, grid, spacing=6), None)
        self.setLayout(
            column(label(tr("Difficulty"), "section"), self.difficulty, self._levels, spacing=6)
        )
        self.seat([""] * USUAL_PLAYERS)

    def options(self) -> Json:
        """A level that is the set's own is left open, so that it follows the set."""
        levels = [box.value() for box in self.skills]
        own = [None if level == round(self._usual, 1) else level for level in levels]
        return {"difficulty": self.difficulty.currentData(), "skills": own}

    def largest_party(self, seats: int) -> int:
        catalog = Catalog.of(self._cards)
        return next((n for n in range(seats, 1, -1) if not list(party_lacks(catalog, n))), 1)

    def fix(self, names: Collection[str]) -> None:
        self.difficulty.setEnabled("difficulty" not in names)

    def use_real_dice(self, real: bool) -> None:
        self._levels.setVisible(not real)
        self.updateGeometry()

    def seat(self, names: Sequence[str]) -> None:
        for seat, (caption, box) in enumerate(zip(self._names, self.skills, strict=True)):
            name = "".join(names[seat : seat + 1]) or tr("Player {n}", n=seat + 1)
            caption.setText(name)
            box.setAccessibleName(labelled(tr("Skill level"), name).text())
            caption.setVisible(seat < len(names))
            box.setVisible(seat < len(names))
