"""Writing a sum, with its answer for the card shown."""

from functools import partial

from PySide6.QtWidgets import QLineEdit, QMenu, QWidget

from cards.layout.templates.bindings import BINDING
from cards.layout.templates.sums import SUM, NoAnswer, Slip, read_sum, spelled_name
from cards.messages import InputError, msg, say, tr
from ui.design.templates.draft import Draft
from ui.design.templates.field_names import binding_label, plain_fields
from ui.forms import ListEditor, pick_icon
from ui.shell import Dialog, action, button, column, label, no_mnemonic, row, set_role, spoken

_ICON = "icon"
_EXAMPLES = {"00": "07", "000": "007", "+0": "+7", "0.0": "7.0", "0.00": "7.00", "#,##0": "7,000"}
_EXAMPLES |= {"0%": "70%", "roman": "VII"}


def ask_sum(parent: QWidget, draft: Draft, binding: str = "", formats: bool = True) -> str | None:
    """Gives it in its square brackets."""
    dialog = SumDialog(parent, draft, binding, formats)
    return dialog.binding if dialog.run() else None


class SumDialog(Dialog):
    def __init__(self, parent: QWidget, draft: Draft, binding: str, formats: bool) -> None:
        bare = binding.removeprefix("[").removesuffix("]").removeprefix(SUM)
        line = spoken(QLineEdit(bare), tr("Sum"))
        fields, answer = button(tr("Field"), icon_name="brackets"), label(wrap=True)
        options = [("", tr("As it comes")), *_EXAMPLES.items(), (_ICON, tr("That many icons…"))]
        shown_as, caption = ListEditor(options), label(tr("Shown as"), "section")
        hint = tr("Use fields, numbers, + − * / and brackets, and min, max, round, up and down.")
        body = column(
            row((line, 1), fields), label(hint, "muted", wrap=True), caption, shown_as, answer
        )
        super().__init__(parent, tr("Sum"), tr("OK"), body)
        self._draft, self._format = draft, ""
        self.line, self.shown_as, self.answer = line, shown_as, answer
        spoken(shown_as.focusProxy() or shown_as, caption.text())
        for each in (caption, shown_as):
            each.setVisible(formats)
        menu = QMenu(self)
        for name in (*plain_fields(draft), "#number", "#count"):
            insert = partial(line.insert, spelled_name(name))
            menu.addAction(action(menu, no_mnemonic(binding_label(draft, name)), insert))
        fields.setMenu(menu)
        line.textChanged.connect(self._try)
        shown_as.finished.connect(self._choose_format)
        line.setFocus()
        self._try()

    @property
    def binding(self) -> str:
        typed = self.line.text().strip().removeprefix(SUM)
        return f"[{SUM}{typed}{self._format and ':'}{self._format}]"

    def _choose_format(self) -> None:
        self._format = self.shown_as.value()
        if self._format == _ICON:
            name = pick_icon(self, self._draft.card_set, "")
            self._format = f"{{{name}}}" if name else ""
            self.shown_as.set_value(_ICON if name else "")
        self._try()

    def _try(self) -> None:
        """One that fails on this card alone may still be what is wanted."""
        draft, found = self._draft, read_sum(self.binding[1:-1])
        values = draft.values(draft.subject)
        unknown = [name for name in found.fields if not values.knows(name)]
        is_read = found.term is not None and bool(BINDING.fullmatch(self.binding))
        self.accept_button.setEnabled(is_read and not unknown)
        try:
            if unknown:
                raise InputError(msg("There is no field called “{name}”.", name=min(unknown)))
            if not is_read:
                raise NoAnswer(Slip(found.text))
            answer = found.answer(values.raw) or "–"
            said, role = tr("On “{card}”: {answer}", card=draft.subject.title, answer=answer), ""
        except NoAnswer as error:
            said, role = say(error.slip.cause), "warning"
        except InputError as error:
            said, role = error.text(), "warning"
        self.answer.setText(said if self.line.text().strip() else "")
        set_role(self.answer, role or None)
