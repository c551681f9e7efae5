"""The list of presets, with the ones that the project keeps."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from cards.messages import tr
from printing.options import PrintOptions
from printing.presets import (
    delete_preset,
    dump_options,
    load_options,
    save_preset,
    saved_presets,
    usual_presets,
)
from ui.print.inputs import Picker
from ui.shell import (
    OpenProject,
    action,
    ask_text,
    confirm,
    remember,
    remembered,
    reported,
    row,
    tool_button,
    usual_paper,
)

_LAST_USED = "print options"


def last_options() -> PrintOptions:
    return load_options(remembered(_LAST_USED, {}) or None) or PrintOptions(usual_paper())


def keep_options(options: PrintOptions) -> None:
    remember(_LAST_USED, dump_options(options))


class PresetBar(QWidget):
    chosen = Signal(PrintOptions)

    def __init__(self, opened: OpenProject) -> None:
        super().__init__()
        self._opened, self._options = opened, PrintOptions()
        self._name: str | None = None
        # Each entry is a saved preset's name, or None for a built-in one, and its options.
        self._list: Picker[tuple[str | None, PrintOptions]] = Picker()
        self._list.setAccessibleName(tr("Preset"))
        self._list.setPlaceholderText(tr("Your own choices"))
        self._list.setMinimumWidth(190)
        self._list.activated.connect(self._picked)
        save = action(self, tr("Save as a preset…"), self._save, icon_name="bookmark-plus")
        self._delete = action(self, tr("Delete this preset"), self._remove, icon_name="trash")
        buttons = (tool_button(each, with_text=False) for each in (save, self._delete))
        self.setLayout(row(self._list, *buttons, spacing=2))

    def show_options(self, options: PrintOptions) -> None:
        """Names the preset that these options are, if they are one."""
        self._options = options
        saved = saved_presets(self._opened.project)
        usual = [((None, preset), name.text()) for name, preset in usual_presets(options.paper)]
        self._list.offer([*usual, *(((name, preset), name) for name, preset in saved.items())])
        names = [name for name, preset in saved.items() if preset == options]
        self._name = self._name if self._name in names else next(iter(names), None)
        if not self._list.pick((self._name, options)):
            self._list.setCurrentIndex(-1)
        self._delete.setEnabled(self._name is not None)

    def _picked(self) -> None:
        self._name, options = self._list.value
        self.chosen.emit(options)

    def _save(self) -> None:
        name = ask_text(self, tr("Save as a preset"), tr("Name"), self._name or "")
        if not name:
            return
        taken = saved_presets(self._opened.project).get(name, self._options) != self._options
        if taken and not confirm(
            self, tr("Replace the preset “{name}”?", name=name), tr("Replace")
        ):
            return
        with reported(self):
            save_preset(self._opened.project, name, self._options)
            self._name = name
        self.show_options(self._options)

    def _remove(self) -> None:
        name = self._name or ""
        if confirm(self, tr("Delete the preset “{name}”?", name=name), tr("Delete"), danger=True):
            with reported(self):
                delete_preset(self._opened.project, name)
            self.show_options(self._options)
