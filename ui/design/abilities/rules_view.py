"""A definition's rules. Every pick is stored at once, and gives a valid rule."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from cards.abilities import Definition, Rule, Takes
from cards.abilities.definition import MAX_RULES
from cards.abilities.offers import UNCHOSEN, Offers
from cards.card_set import CardSet
from cards.messages import InputError, msg, say, tr
from cards.sets.definitions import with_rules
from ui.design.abilities.as_text import TextDialog, readable
from ui.design.abilities.making import ask_card, ask_status
from ui.design.abilities.picker import Deed, Picker
from ui.design.abilities.rule_panel import RulePanel
from ui.design.abilities.search_list import Row
from ui.design.abilities.sentence import Entry, Sentence, Slot, head_entries, moved
from ui.forms import icon_in_set
from ui.shell import button, column, icon, label, row

Made = tuple[CardSet, str] | None


class RulesView(QWidget):
    # What is being typed elsewhere should be stored now.
    about_to_edit = Signal()
    # The set with the changed rules.
    edited = Signal(object)

    most_rules, text_dialog = MAX_RULES, TextDialog

    def __init__(self) -> None:
        super().__init__()
        self._shown: tuple[CardSet, Definition] | None = None
        self.panels: list[RulePanel] = []
        # What each panel shows, so that it is made anew only when that changes.
        self._looks: list[object] = []
        self._list = column(spacing=8)
        self._note = label(role="muted", wrap=True)
        self._fault = label(role="error", wrap=True)
        self.add = button(tr("Add a rule"), self._add_rule, icon_name="plus")
        as_text = button(tr("Rules as text…"), self._edit_text, role="quiet")
        self.setLayout(column(self._note, self._fault, self._list, row(self.add, None, as_text)))

    @property
    def _card_set(self) -> CardSet:
        assert self._shown
        return self._shown[0]

    @property
    def _definition(self) -> Definition:
        assert self._shown
        return self._shown[1]

    @property
    def _rules(self) -> tuple[Rule, ...]:
        return self._card_set.lexicon.rules(self._definition)

    def show_definition(self, card_set: CardSet, definition: Definition) -> None:
        self._shown, focus = (card_set, definition), self._focus()
        fault = self._fault_found()
        self._fault.setText(tr("{fault} Mend it under “Rules as text”.", fault=fault or ""))
        self._fault.setVisible(fault is not None)
        self._note.setText(self._without_rules())
        self._note.setVisible(not definition.rules)
        self.add.setEnabled(fault is None and len(definition.rules) < self.most_rules)
        old, count = dict(zip(self._looks, self.panels, strict=True)), len(self._rules)
        self.panels, self._looks = [], []
        for index, rule in enumerate(self._rules):
            sentence = self._sentence(index, rule)
            look = index, count, rule, *((slot.text, slot.lacking) for slot in sentence.slots())
            self.panels.append(
                old.pop(look) if look in old else self._panel(sentence, index, count)
            )
            self._looks.append(look)
        if focus and self.panels[focus[0] : focus[0] + 1] != [focus[2]]:
            self._focus_on(*focus[:2])
        for gone in old.values():
            self._list.removeWidget(gone)
            gone.hide()
            gone.deleteLater()

    def _fault_found(self) -> InputError | None:
        faults = self._card_set.lexicon.faults()
        return next((fault for each, fault in faults if each.id == self._definition.id), None)

    def _without_rules(self) -> str:
        if self._definition.is_status:
            return tr("With no rules, these are plain tokens, which other rules can count.")
        return tr("With no rules, it is a reminder: it prints, and the players carry it out.")

    def _panel(self, sentence: Sentence, index: int, count: int) -> RulePanel:
        made = RulePanel(sentence, index, count)
        made.slot_wanted.connect(partial(self._open, index))
        made.line_wanted.connect(partial(self._do, index))
        self._list.insertWidget(self._list.indexOf(self.panels[-1]) + 1 if index else 0, made)
        made.show()
        return made

    def _offers(self, index: int) -> Offers:
        return Offers(self._card_set.lexicon, self._definition, index)

    def _sentence(self, index: int, rule: Rule) -> Sentence:
        return Sentence(self._card_set, self._offers(index), rule)

    def _focus(self) -> tuple[int, str, RulePanel] | None:
        focused = self.window().focusWidget()
        for index, panel in enumerate(self.panels):
            if focused and panel.isAncestorOf(focused):
                return index, getattr(focused, "key", "head"), panel
        return None

    def _focus_on(self, index: int, key: str) -> None:
        """On that slot, or else the nearest one that is still there."""
        if not self.panels:
            self.add.setFocus()
            return
        chips = self.panels[min(index, len(self.panels) - 1)].chips
        steps = key.removeprefix("+").split(".")
        for length in range(len(steps), 0, -1):
            near = (c for k, c in chips.items() if k.split(".")[:length] == steps[:length])
            if chip := chips.get(".".join(steps[:length])) or next(near, None):
                chip.setFocus()
                return
        chips["head"].setFocus()

    def _add_rule(self) -> None:
        self.about_to_edit.emit()
        index = len(self._rules)
        heads = partial(head_entries, self._card_set, self._offers(index), None)
        self._drop(index, Slot("head", "", msg("When it acts"), heads), self.add, "head")

    def _open(self, index: int, key: str, typed: str) -> None:
        self.about_to_edit.emit()
        sentence = self._sentence(index, self._rules[index])
        [slot] = (each for each in (*sentence.slots(), *sentence.additions()) if each.key == key)
        picker = self._drop(index, slot, self.panels[index].chips[key], key)
        picker.entries.search.setText(typed)

    def _drop(self, index: int, slot: Slot, anchor: QWidget, key: str) -> Picker:
        offers = self._offers(index)

        def take(rule: Rule, card_set: CardSet) -> None:
            for each in self._sentence(index, rule).slots():
                if each.naming and each.naming[1] == UNCHOSEN:
                    self._drop(index, each, anchor, key)
                    return
            rules = self._rules
            self._store([*rules[:index], rule, *rules[index + 1 :]], card_set)
            self._focus_on(index, key)

        def as_row(entry: Entry) -> Row[Deed]:
            picture = icon_in_set(self, self._card_set, entry.icon) if entry.icon else None
            deed = deeds.setdefault(entry.rule, partial(take, entry.rule, self._card_set))
            return Row(deed, entry.text, entry.topic, entry.hint, picture)

        def typed(text: str) -> Row[Deed] | None:
            entry = slot.typed(text) if slot.typed else None
            return as_row(entry) if entry and offers.allows(entry.rule) else None

        deeds: dict[Rule, Deed] = {}
        entries = {entry.rule: entry for entry in slot.entries() if offers.allows(entry.rule)}
        rows = [*self._makers(slot, take), *map(as_row, entries.values())]
        picker = Picker(self, say(slot.name), rows, typed if slot.typed else None)
        present = (deeds[rule] for rule in self._rules[index : index + 1] if rule in deeds)
        picker.entries.choose(next(present, rows[0].value if rows else None))
        picker.drop_from(anchor)
        return picker

    def _makers(self, slot: Slot, take: Callable[[Rule, CardSet], None]) -> Iterator[Row[Deed]]:
        """The rows that make a status or a card on the spot."""
        if slot.naming is None:
            return
        param, _, put = slot.naming

        def make(ask: Callable[[], Made]) -> None:
            if made := ask():
                take(put(made[1]), made[0])

        if param.takes is Takes.STATUS:
            ask = partial(ask_status, self, self._card_set)
            yield Row(partial(make, ask), msg("New status…"), picture=icon("plus"))
        elif param.takes is Takes.CARD:
            ask = partial(ask_card, self, self._card_set, param)
            yield Row(partial(make, ask), msg("New card…"), picture=icon("plus"))

    def _do(self, index: int, key: str, deed: str) -> None:
        self.about_to_edit.emit()
        rules, way = list(self._rules), {"earlier": -1, "later": 1}.get(deed, 0)
        if deed == "copied":
            QGuiApplication.clipboard().setText(readable(self._card_set, self._definition)[index])
        elif key == "head":
            self._store(
                moved(rules, index, way) or () if way else rules[:index] + rules[index + 1 :]
            )
            self._focus_on(index + way, key)
        else:
            lines = self._sentence(index, rules[index]).lines()
            place = [line.key for line in lines].index(key)
            rules[index] = getattr(lines[place], deed)
            self._store(rules)
            self._focus_on(index, lines[place + (way or -1)].key)

    def _edit_text(self) -> None:
        self.about_to_edit.emit()
        dialog = self.text_dialog(self, self._card_set, self._definition)
        if dialog.run():
            self._store(dialog.rules())

    def _store(self, rules: Sequence[Rule | str], card_set: CardSet | None = None) -> None:
        self.edited.emit(with_rules(card_set or self._card_set, self._definition, map(str, rules)))
