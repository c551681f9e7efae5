"""What belongs to the whole template: its size and its colours, and the set's fonts and icons."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from cards.layout import CARD_SIZES
from cards.layout.filling import Paints
from cards.layout.library import is_shared, template_label
from cards.layout.templates.bindings import BINDING, Values
from cards.layout.templates.properties import CARD_FIELDS, Paint
from cards.layout.templates.resizing import resized, turned_sideways
from cards.layout.templates.sharing import with_shared_colours
from cards.layout.templates.source import Source
from cards.layout.templates.template import Template
from cards.messages import LocalText, msg, say, tr
from cards.model import Field, Plain, fold
from ui.design.templates.draft import Draft
from ui.design.templates.editors import PaintEditor, SharedColourEditor
from ui.design.templates.own_files import OwnFonts, OwnIcons
from ui.forms import Form, ListEditor
from ui.shell import button, column, label, row, spoken

MOST_COLOURS = 16


class CardPanel(QWidget):
    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft = draft
        sizes = (
            (s.name, f"{say(s.label)} · {s.width:g} × {s.height:g}") for s in CARD_SIZES.values()
        )
        self.sizes = ListEditor([*sizes, ("", tr("Custom"))])
        spoken(self.sizes.focusProxy() or self.sizes, tr("Card size"))
        turn = button(tr("Turn sideways"), partial(self._turn, True), icon_name="rotate-ccw")
        self._turn_front = button(tr("Turn only the front"), partial(self._turn, False))
        self._base = label(role="muted", wrap=True)
        self._leave = button(tr("Stop building on it"), self._leave_base)
        self._shared: list[str] = []
        self.shared, self._shared_title = Form(()), label(tr("Shared colours"), "heading")
        fields = [replace(f, label=msg("{name}, mm", name=f.label)) for f in CARD_FIELDS[:2]]
        self.form = Form(
            [*fields, *CARD_FIELDS[2:]],
            explain=False,
            across=2,
            special=lambda field: (
                PaintEditor(draft, shades=False) if field.name == "accent" else None
            ),
        )
        self._values: list[str] = []
        self.colours, self._colours_title = Form(()), label(tr("Colours by value"), "heading")
        self.fonts, self.icons = OwnFonts(draft), OwnIcons(draft)
        self._body = column(
            self._base,
            row(self._leave, None),
            self.sizes,
            row(turn, self._turn_front, None, spacing=4),
            self.form,
            self._shared_title,
            self.shared,
            self._colours_title,
            self.colours,
            self.fonts,
            self.icons,
        )
        self.setLayout(self._body)
        self.sizes.finished.connect(self._pick_size)
        self.form.previewed.connect(self._preview)
        self.form.committed.connect(self._store)

    def commit(self) -> None:
        self.form.flush()

    def refresh(self) -> None:
        draft, template = self._draft, self._draft.stored
        sides = sorted((template.width, template.height))
        self.sizes.set_value(
            next((s.name for s in CARD_SIZES.values() if [s.width, s.height] == sides), "")
        )
        self.form.set_values({field.name: getattr(template, field.name) for field in CARD_FIELDS})
        self.form.set_context(draft.card_set, draft.card)
        self._turn_front.setEnabled(
            bool(template.back) and not is_shared(draft.card_set, draft.name)
        )
        base = template_label(draft.card_set, template.base)
        self._base.setText(
            tr(
                "It builds on “{name}”, and follows it in all that you do not change here.",
                name=base,
            )
        )
        for each in (self._base, self._leave):
            each.setVisible(bool(template.base))
        self._show_shared()
        self._show_colours()
        self.fonts.refresh()
        self.icons.refresh()

    def _show_shared(self) -> None:
        draft, palette = self._draft, dict(self._draft.stored.palette)
        if list(palette) != self._shared:
            names = self._shared = list(palette)
            self.shared = self._swap(
                self.shared, names, lambda field: SharedColourEditor(draft, names[int(field.name)])
            )
            self.shared.committed.connect(self._store_shared)
        self.shared.set_values({str(n): colour for n, colour in enumerate(palette.values())})
        for each in (self._shared_title, self.shared):
            each.setVisible(bool(palette))

    def _store_shared(self, changes: Mapping[str, Plain]) -> None:
        new = {self._shared[int(key)]: str(colour) for key, colour in changes.items()}
        self._draft.commit(tr("Change a colour"), with_shared_colours(self._draft.stored, new))

    def _swap(self, old: Form, names: list[str], editor: Callable[[Field], PaintEditor]) -> Form:
        """A form of a colour for each name takes the old one's place."""
        fields = [Field(str(n), LocalText(name[:40]), Paint()) for n, name in enumerate(names)]
        new = Form(fields, explain=False, across=2, special=editor)
        self._body.replaceWidget(old, new)
        old.hide()
        old.deleteLater()
        return new

    def _leave_base(self) -> None:
        self._draft.commit(self._leave.text(), replace(self._draft.stored, base=""))

    def _show_colours(self) -> None:
        """Each value of the fields that a colour follows, with the colour that it gets."""
        draft, template = self._draft, self._draft.stored
        paints = (
            template.accent,
            *(p for e in template.elements for p in e.paints),
        )
        source, found = Source(draft.card_set, draft.language), dict[str, str]()
        for paint in dict.fromkeys(filter(BINDING.fullmatch, paints)):
            for card in draft.samples:
                if (
                    (value := card.text(paint[1:-1]))
                    and value not in found
                    and len(found) < MOST_COLOURS
                ):
                    found[value] = Paints(Values(source, card, template))[paint]
        if list(found) != self._values:
            self._values = list(found)
            self.colours = self._swap(
                self.colours, self._values, lambda _: PaintEditor(draft, shades=False, fields=False)
            )
            self.colours.committed.connect(self._store_colours)
        self.colours.set_values({str(n): colour for n, colour in enumerate(found.values())})
        for each in (self._colours_title, self.colours):
            each.setVisible(bool(found))

    def _store_colours(self, changes: Mapping[str, Plain]) -> None:
        template = self._draft.stored
        new = {self._values[int(key)]: str(colour) for key, colour in changes.items()}
        kept = (pair for pair in template.colours if fold(pair[0]) not in map(fold, new))
        self._draft.commit(tr("Change a colour"), replace(template, colours=(*kept, *new.items())))

    def _edited(self, changes: Mapping[str, Plain]) -> Template:
        template = self._draft.stored
        if "width" in changes or "height" in changes:
            width, height = (
                float(changes.get(side, getattr(template, side))) for side in ("width", "height")
            )
            template = resized(template, width, height)
        accent, cut = (str(changes.get(n, getattr(template, n))) for n in ("accent", "cut"))
        return replace(template, accent=accent, cut=cut)

    def _preview(self, changes: Mapping[str, Plain]) -> None:
        self._draft.preview(self._edited(changes))

    def _store(self, changes: Mapping[str, Plain]) -> None:
        name = tr("Change a colour") if "accent" in changes else tr("Change the card's size")
        self._draft.commit(name, self._edited(changes))

    def _pick_size(self) -> None:
        if size := CARD_SIZES.get(self.sizes.value()):
            lying = self._draft.stored.width > self._draft.stored.height
            width, height = (size.height, size.width) if lying else (size.width, size.height)
            self._store({"width": width, "height": height})
        else:
            self.form.focus_field("width")

    def _turn(self, back_too: bool) -> None:
        self.commit()
        self._draft.commit(tr("Turn sideways"), turned_sideways(self._draft.stored, back_too))
