"""The panel in which the table overrules the position."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDoubleSpinBox,
    QFormLayout,
    QVBoxLayout,
    QWidget,
)

from cards.games.brawl import COLOURS
from cards.messages import Wording, say, tr
from manager.games.brawl import (
    DICE,
    MAX_NUMBER,
    MONSTER,
    MONSTER_STATS,
    STAT_LABELS,
    Hero,
    chest_label,
    die_label,
    handle,
    skill_title,
    title,
)
from ui.games.brawl.play.describe import seat_name
from ui.games.brawl.play.scene import Scene
from ui.games.brawl.play.setup import skill_box
from ui.screens.counters import Counter, token_counts, use_counts
from ui.shell import Pick, button, column, label, no_mnemonic, panel, row, spoken


class Corrections(QWidget):
    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self._scene = scene
        self.seats, self.held = Pick(tr("Hero"), letters=6), Pick(tr("Gear"), letters=6)
        self.items = Pick(tr("Item"), letters=6)
        self.seats.addItems([""] * len(scene.game.state.heroes))
        for name, card in sorted((say(title(scene.cards, c)), c) for c in scene.game.catalog.items):
            self.items.addItem(name, card)
        # By the words that follow `set`, with `hero` standing for the chosen one.
        self.numbers: dict[str, QDoubleSpinBox] = {}
        self.skills = {colour: QCheckBox() for colour in COLOURS}
        self.dice = {die: QCheckBox(say(die_label(die))) for die in DICE}
        self.hero_tokens, self.monster_tokens = Counter(tr("Tokens")), Counter(tr("Tokens"))
        self.uses = Counter(tr("Uses left"))
        self.hero_tokens.edited.connect(partial(self._set_count, "hero", "tokens"))
        self.monster_tokens.edited.connect(partial(self._set_count, "monster", "tokens"))
        self.uses.edited.connect(partial(self._set_count, "hero", "uses"))
        self._take = button(tr("Take"), partial(self._move_item, "take", self.held))
        self._heroes, self._fight = panel(self._hero_part(), None), panel(self._fight_part(), None)
        chest = self._form("chest", {what: chest_label(what) for what in ("gold", "souls", "xp")})
        self.setLayout(
            column(self._heroes, self._fight, label(tr("The chest"), "section"), chest, None)
        )
        self.seats.currentIndexChanged.connect(self._refresh)
        self.held.currentIndexChanged.connect(self._show_held)
        scene.table.changed.connect(self._refresh)
        self._refresh()

    def _hero_part(self) -> QVBoxLayout:
        for colour, box in self.skills.items():
            box.clicked.connect(partial(self._set_skill, colour))
        give = button(tr("Give"), partial(self._move_item, "give", self.items))
        give.setEnabled(self.items.count() > 0)
        return column(
            *(label(tr("Hero"), "section"), self.seats),
            self._form("hero", {stat: STAT_LABELS[stat] for stat in ("hp", "max_hp", "aim")}),
            *(self.hero_tokens, self.uses, *self.skills.values()),
            row((self.held, 1), self._take),
            self._form("hero", {"durability": tr("Durability")}),
            row((self.items, 1), give),
            row(
                button(tr("Thrower"), partial(self._set_role, "thrower")),
                button(tr("Captain"), partial(self._set_role, "captain")),
            ),
            spacing=5,
        )

    def _fight_part(self) -> QVBoxLayout:
        for die, box in self.dice.items():
            box.clicked.connect(partial(self._set_die, die))
        boxes = list(self.dice.values())
        return column(
            label(tr("Monster"), "section"),
            self._form("monster", {stat: STAT_LABELS[stat] for stat in MONSTER_STATS}),
            self.monster_tokens,
            *(label(tr("Dice left"), "section"), row(*boxes[:3], None), row(*boxes[3:], None)),
            spacing=5,
        )

    def _form(self, owner: str, stats: Mapping[str, Wording | str]) -> QFormLayout:
        form = QFormLayout()
        form.setVerticalSpacing(4)
        for stat, name in stats.items():
            box = skill_box() if stat == "aim" else QDoubleSpinBox(decimals=0, maximum=MAX_NUMBER)
            box.setKeyboardTracking(False)
            box.valueChanged.connect(partial(self._set_number, owner, stat))
            self.numbers[f"{owner} {stat}"] = spoken(box, say(name))
            caption = label(say(name))
            caption.setMinimumWidth(84)
            form.addRow(caption, box)
        return form

    @property
    def _hero(self) -> Hero:
        return self._scene.game.state.heroes[self.seats.currentIndex()]

    @property
    def _seat(self) -> int:
        return self.seats.currentIndex() + 1

    def _correct(self, words: str) -> None:
        if not self._scene.table.correct(words):
            self._refresh()

    def _set_number(self, owner: str, stat: str, value: float) -> None:
        whose = f"hero {self._seat}" if owner == "hero" else owner
        item = f" {handle(self.held.currentData())}" if stat == "durability" else ""
        self._correct(f"set {whose} {stat}{item} {value:g}")

    def _set_count(self, owner: str, what: str, key: str, value: int) -> None:
        self._set_number(owner, f"{what} {key}", value)

    def _set_skill(self, colour: str, _checked: bool = False) -> None:
        kept = "on" if self.skills[colour].isChecked() else "off"
        self._correct(f"set hero {self._seat} {colour} {kept}")

    def _set_die(self, die: str, _checked: bool = False) -> None:
        self._correct(f"{'add' if self.dice[die].isChecked() else 'remove'} die {die}")

    def _set_role(self, role: str) -> None:
        self._correct(f"set {role} {self._seat}")

    def _move_item(self, verb: str, source: QComboBox) -> None:
        self._correct(f"{verb} {self._seat} {handle(source.currentData())}")

    def _show(self, name: str, value: float) -> None:
        with QSignalBlocker(self.numbers[name]):
            self.numbers[name].setValue(value)

    def _refresh(self) -> None:
        game, hero = self._scene.game, self._hero
        state = game.state
        self.setEnabled(game.question() is not None and all(h.card for h in state.heroes))
        for seat, each in enumerate(state.heroes):
            self.seats.setItemText(seat, seat_name(game.cards, each, seat))
        for name in self.numbers.keys() - {"hero durability"}:
            owner, stat = name.split()
            source = {"hero": hero, "monster": state.fight, "chest": state.chest}[owner]
            self._show(name, getattr(source, stat) if source else 0)
        for colour, box in self.skills.items():
            box.setText(no_mnemonic(say(skill_title(game.cards, hero.card, colour))))
            box.setChecked(colour in hero.skills)
        self.hero_tokens.show_counts(token_counts(game, self._seat))
        self.uses.show_counts(use_counts(game, self._seat))
        self.monster_tokens.show_counts(token_counts(game, MONSTER))
        self._fight.setVisible(state.fight is not None)
        for die, box in self.dice.items():
            box.setChecked(state.fight is not None and die in state.fight.dice)
        with QSignalBlocker(self.held):
            self.held.offer((item.card, say(title(game.cards, item.card))) for item in hero.gear)
        self._show_held()

    def _show_held(self) -> None:
        chosen = self.held.currentData()
        left = next((item.durability for item in self._hero.gear if item.card == chosen), 0)
        self._show("hero durability", left)
        self.numbers["hero durability"].setEnabled(left > 0)
        self._take.setEnabled(chosen is not None)
