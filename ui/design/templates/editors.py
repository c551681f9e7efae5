"""Editors for an element's properties that may be fixed, or may follow a field."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QColorDialog, QMenu, QPlainTextEdit, QPushButton, QSizePolicy, QWidget

from cards.card_set import CardSet
from cards.exchange import picture_from_file
from cards.layout.drawing.colours import INK, PALETTE, PAPER, WHITE, channels, from_channels
from cards.layout.filling import Paints
from cards.layout.templates import sharing
from cards.layout.templates.bindings import BINDING, Values
from cards.layout.templates.properties import SHADES
from cards.layout.templates.source import Source
from cards.layout.templates.template import SHARED
from cards.messages import InputError, Wording, msg, pmsg, say, tr
from cards.model import Art, Card, Picture, Plain, Shown, Text
from ui.design.templates.draft import Draft
from ui.design.templates.field_names import (
    binding_label,
    fields_of,
    offer_bindings,
    offer_words,
    plain_fields,
)
from ui.design.templates.sum_dialog import ask_sum
from ui.forms import Editor, ListEditor, icon_in_set, pick_icon
from ui.forms.texts import ParagraphEditor
from ui.shell import (
    action,
    ask_open,
    ask_text,
    clear_menu,
    colours,
    file_types,
    icon,
    no_mnemonic,
    plain_tip,
    reported,
    tool_button,
)


class MenuEditor(Editor):
    """A button that shows the value, and whose menu is filled as it opens."""

    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self.draft, self._value = draft, ""
        self.button, self.menu = QPushButton(), QMenu(self)
        self.button.setMenu(self.menu)
        self.button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.button.setStyleSheet("text-align: left; padding-left: 8px")
        self.menu.aboutToShow.connect(self._refill)
        self.hold(self.button)

    def value(self) -> str:
        return self._value

    def set_value(self, value: Plain) -> None:
        self._value = str(value)
        bound = BINDING.fullmatch(self._value)
        words = binding_label(self.draft, bound[1]) if bound else self.words() or tr("None")
        self.button.setText(no_mnemonic(words))
        self.button.setToolTip(plain_tip(words))
        self.button.setIcon(self.picture() or (icon("brackets") if bound else QIcon()))

    def set_context(self, card_set: CardSet, card: Card | None) -> None:
        self.set_value(self._value)

    def choose(self, value: str) -> None:
        self.set_value(value)
        self.settle()

    def offer(self, text: str, does: Callable[[], None], picture: QIcon | None = None) -> None:
        entry = action(self.menu, text, does)
        entry.setIcon(picture or QIcon())
        self.menu.addAction(entry)

    def words(self) -> str:
        return self._value

    def picture(self) -> QIcon | None:
        return None

    def fill_menu(self) -> None:
        raise NotImplementedError

    def _refill(self) -> None:
        clear_menu(self.menu)
        self.fill_menu()


class PaintEditor(MenuEditor):
    narrow = True

    def __init__(self, draft: Draft, *, shades: bool = True, fields: bool = True) -> None:
        super().__init__(draft)
        self._shades, self._fields = shades, fields

    def words(self) -> str:
        return say(SHADES.get(self.value(), self.value().removeprefix(SHARED)))

    def picture(self) -> QIcon | None:
        return self._swatch(self.value()) if self.value() else None

    def fill_menu(self) -> None:
        self.offer(tr("Choose a colour…"), self._pick, icon("palette"))
        if self._fields:
            offer_bindings(
                self.menu.addMenu(icon("brackets"), tr("By a field")),
                self.draft,
                plain_fields(self.draft),
                self.choose,
            )
            if self.value().startswith("#"):
                self.offer(tr("Share this colour…"), self._share, icon("plus"))
            for shared, _ in self.draft.stored.palette:
                paint = SHARED + shared
                self.offer(no_mnemonic(shared), partial(self.choose, paint), self._swatch(paint))
        self.menu.addSeparator()
        paints: dict[str, Wording | str] = {
            **SHADES,
            INK: pmsg("colour", "Ink"),
            PAPER: tr("Parchment"),
            WHITE: tr("White"),
            "": tr("None"),
        }
        for paint, name in paints.items() if self._shades else zip(PALETTE, PALETTE, strict=True):
            self.offer(
                say(name), partial(self.choose, paint), self._swatch(paint) if paint else None
            )

    def _share(self) -> None:
        draft, title = self.draft, tr("Share a colour")
        draft.leaving.emit()
        with reported(self):
            if name := _ask_name(self, title, list(dict(draft.stored.palette))):
                draft.commit(title, sharing.with_colour_shared(draft.stored, name, self.value()))

    def _colour(self, paint: str) -> QColor:
        draft = self.draft
        values = Values(Source(draft.card_set, draft.language), draft.subject, draft.template)
        return QColor(*channels(Paints(values)[paint] or WHITE))

    def _swatch(self, paint: str) -> QIcon:
        pixmap = QPixmap(32, 32)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(colours().muted))
            painter.setBrush(self._colour(paint))
            painter.drawRoundedRect(2, 2, 28, 28, 6, 6)
        return QIcon(pixmap)

    def _pick(self) -> None:
        alpha = QColorDialog.ColorDialogOption.ShowAlphaChannel
        picked = QColorDialog.getColor(self._colour(self.value()), self, tr("Colour"), alpha)
        if picked.isValid():
            self.choose(from_channels(picked.red(), picked.green(), picked.blue(), picked.alpha()))


class SharedColourEditor(PaintEditor):
    def __init__(self, draft: Draft, name: str) -> None:
        super().__init__(draft, shades=False, fields=False)
        self._name = name

    def fill_menu(self) -> None:
        super().fill_menu()
        self.menu.addSeparator()
        self.offer(tr("Stop sharing it"), self._remove, icon("trash"))

    def _remove(self) -> None:
        template = sharing.without_shared_colour(self.draft.stored, self._name)
        self.draft.commit(tr("Stop sharing it"), template)


class IconEditor(MenuEditor):
    def picture(self) -> QIcon | None:
        name = self.value()
        return icon_in_set(self, self.draft.card_set, name) if name[:1] not in "[" else None

    def fill_menu(self) -> None:
        self.offer(tr("Choose an icon…"), self._pick, icon("sword"))
        self.offer(tr("None"), partial(self.choose, ""))
        self.menu.addSeparator()
        own = [f"{field.name}:icon" for field in fields_of(self.draft) if field.icon]
        offer_bindings(
            self.menu,
            self.draft,
            ["icon", "#icon", "#stand-in", *self.draft.card_set.columns, *own],
            self.choose,
        )

    def _pick(self) -> None:
        if name := pick_icon(self, self.draft.card_set, self.value()):
            self.choose(name)


def fixed_picture(path: Path, draft: Draft) -> str:
    """Stores it, and gives its spelling in a template. Raises `InputError`."""
    picture = picture_from_file(path, draft.opened)
    if picture.shown is Shown.WHOLE:
        # A frame or an ornament, which a white ground would spoil.
        picture = replace(picture, shown=Shown.CROPPED)
    # Square brackets would name a field.
    return str(picture).replace("[", "(").replace("]", ")")


class FileEditor(MenuEditor):
    def words(self) -> str:
        return Picture.parse(self.value()).name

    def offer_art_fields(self) -> None:
        names = [f.name for f in fields_of(self.draft) if isinstance(f.type, Art)]
        offer_bindings(self.menu, self.draft, names, self.choose)

    def pick_file(self) -> None:
        if path := ask_open(self, tr("Choose a picture"), file_types.pictures()):
            with reported(self):
                self.choose(fixed_picture(path, self.draft))


class MaskEditor(FileEditor):
    def fill_menu(self) -> None:
        self.offer(tr("The shape of a picture…"), self.pick_file, icon("image"))
        self.offer(tr("The shape of an icon…"), self._pick_icon, icon("sword"))
        self.offer(tr("None"), partial(self.choose, ""))
        self.menu.addSeparator()
        offer_bindings(self.menu, self.draft, ["icon"], self.choose)
        self.offer_art_fields()

    def _pick_icon(self) -> None:
        if name := pick_icon(self, self.draft.card_set, self.value()):
            self.choose(name)


class CountEditor(MenuEditor):
    narrow = True

    def words(self) -> str:
        return self.value() or tr("Once")

    def fill_menu(self) -> None:
        self.offer(tr("Once"), partial(self.choose, ""))
        self.offer(tr("A number or a sum…"), self._ask)
        self.menu.addSeparator()
        offer_bindings(self.menu, self.draft, plain_fields(self.draft), self.choose)

    def _ask(self) -> None:
        if binding := ask_sum(self, self.draft, self.value(), formats=False):
            self.choose(binding)


class StyleEditor(MenuEditor):
    def fill_menu(self) -> None:
        self.offer(tr("New style from this text…"), self._new, icon("plus"))
        if self.value():
            self.offer(tr("Delete the style"), self._delete, icon("trash"))
        self.menu.addSeparator()
        for name in ("", *(style.name for style in self.draft.stored.styles)):
            self.offer(no_mnemonic(name) or tr("None"), partial(self.choose, name))

    def _new(self) -> None:
        draft, title = self.draft, tr("New text style")
        draft.leaving.emit()
        with reported(self):
            if name := _ask_name(self, title, [style.name for style in draft.stored.styles]):
                texts = (replace(e, style=name) if e.type == "text" else e for e in draft.chosen)
                template = draft.with_chosen(texts)
                draft.commit(title, sharing.with_style(template, name, draft.chosen[-1]))

    def _delete(self) -> None:
        self.draft.leaving.emit()
        template = sharing.without_style(self.draft.stored, self.value())
        self.draft.commit(tr("Delete the style"), template)


def _ask_name(parent: QWidget, title: str, taken: list[str]) -> str:
    """Empty if the user cancels. Raises `InputError`."""
    name = " ".join(Text().clean(ask_text(parent, title, tr("Name")) or "").split())[:40]
    if name in taken:
        raise InputError(msg("The template already has one called “{name}”.", name=name))
    return name


class MapEditor(MenuEditor):
    def fill_menu(self) -> None:
        offer_bindings(self.menu, self.draft, plain_fields(self.draft), self.choose)


class WordsEditor(ParagraphEditor):
    """Text into which fields are put from a menu."""

    def __init__(self, draft: Draft) -> None:
        super().__init__(markup=True)
        self._draft = draft
        self.menu = QMenu(self)
        self.menu.aboutToShow.connect(self._refill)

    def set_hint(self, text: str) -> None:
        # Fields are translated on the cards, so most elements need no translation.
        super().set_hint(text and tr("The same as above"))

    def tools(self) -> list[QWidget]:
        insert = action(self, tr("Insert a field"), icon_name="brackets")
        insert.setMenu(self.menu)
        insert.setIconText(tr("Field"))
        made = tool_button(insert)
        made.setIconSize(QSize(13, 13))
        made.setFixedHeight(20)
        made.setAccessibleName(insert.text())
        made.setStyleSheet("padding: 0 2px; font-size: 12px")
        return [made, *super().tools()]

    def _refill(self) -> None:
        clear_menu(self.menu)
        offer_words(self.menu, self._draft, self._insert)
        self.menu.addAction(action(self.menu, tr("A sum or a format…"), self._ask_sum))

    def _ask_sum(self) -> None:
        if binding := ask_sum(self, self._draft):
            self._insert(binding)

    def _insert(self, binding: str) -> None:
        box = self.focusProxy()
        assert isinstance(box, QPlainTextEdit)
        box.insertPlainText(binding)
        box.setFocus()
        self.finished.emit()


class OptionsEditor(ListEditor):
    """A list whose entries depend on the set and on what is chosen."""

    def __init__(self, options: Callable[[], list[tuple[str, str]]]) -> None:
        super().__init__()
        self._source = options

    def set_context(self, card_set: CardSet, card: Card | None) -> None:
        self.offer(self._source())
