"""The chosen elements' properties, or the card's when none is chosen."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from cards.layout.fonts.faces import SANS, SERIF
from cards.layout.templates.properties import (
    BLEND,
    EFFECTS,
    FIELDS,
    PROPERTIES,
    TYPES,
    Paint,
    element_values,
    with_values,
)
from cards.layout.templates.sharing import STYLED, styled, with_style
from cards.layout.templates.template import LETTERED, Element, ElementType, Template
from cards.messages import msg, pmsg, say, tr
from cards.model import Field, Flag, Plain, Text
from ui.design.templates import editors
from ui.design.templates.card_panel import CardPanel
from ui.design.templates.computer_fonts import FontEditor
from ui.design.templates.draft import Draft
from ui.design.templates.field_names import binding_label, fields_of, plain_fields
from ui.design.templates.pictures_by_value import PictureEditor
from ui.forms import Editor, Form
from ui.shell import column, label

_PLACE, _CONDITION = msg("Place, in millimetres"), msg("Condition")
_EFFECTS = pmsg("text", "Effects")
_BLENDING = msg("Gradient and opacity")
_OWN_EDITORS = {
    "icon": editors.IconEditor,
    "mask": editors.MaskEditor,
    "repeat": editors.CountEditor,
    "style": editors.StyleEditor,
}
_SOURCES = {"picture": PictureEditor, "icon": editors.IconEditor, "map": editors.MapEditor}


class Inspector(QWidget):
    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft = draft
        self._title = label(role="heading")
        self.card = CardPanel(draft)
        # One for each type of element and list of languages, made when it is first needed.
        self._forms: dict[tuple[ElementType, tuple[str, ...]], Form] = {}
        self.form: Form | None = None
        self._showing: object = None
        self._body = column(self._title, self.card, None, margin=12)
        self.setLayout(self._body)
        draft.leaving.connect(self.commit)
        draft.changed.connect(self._refresh)
        self._refresh()

    def commit(self) -> None:
        self.card.commit()
        if self.form:
            self.form.flush()

    def _refresh(self) -> None:
        draft, chosen = self._draft, self._draft.chosen
        form = self._form(chosen[-1].type) if chosen else None
        if self.form and form is not self.form:
            self.form.set_values({}, fresh=True)
            self.form.hide()
        self.form = form
        self.card.setVisible(form is None)
        if form is None:
            self._title.setText(tr("Card"))
            self.card.refresh()
            return
        several = tr("{n} elements", n=len(chosen))
        self._title.setText(several if len(chosen) > 1 else say(TYPES[chosen[0].type]))
        showing = draft.card_set.id, draft.name, draft.side, draft.inside, draft.selected
        form.set_context(draft.card_set, draft.subject)
        form.set_values(
            element_values(chosen[-1], draft.card_set.language), fresh=showing != self._showing
        )
        self._showing = showing
        for name, matters in _conditional(chosen[-1]).items():
            form.editor(name).setEnabled(matters)
        form.show()

    def _form(self, kind: ElementType) -> Form:
        key = kind, self._draft.card_set.languages
        if key not in self._forms:
            form = Form(
                _fields(kind), key[1], explain=False, across=2, special=partial(self._editor, kind)
            )
            form.previewed.connect(self._preview)
            form.committed.connect(self._store)
            self._body.insertWidget(1, form)
            self._forms[key] = form
        return self._forms[key]

    def _editor(self, kind: ElementType, field: Field) -> Editor | None:
        draft = self._draft
        if isinstance(field.type, Paint):
            editor = editors.PaintEditor(draft)
            # So that its two distances stand side by side under it.
            editor.narrow = field.name != "shadow"
            return editor
        if field.name == "content":
            return _SOURCES.get(kind, editors.WordsEditor)(draft)
        if field.name in _OWN_EDITORS:
            return _OWN_EDITORS[field.name](draft)
        if field.name == "font":
            return FontEditor(draft, self._fonts)
        options = {
            "when": self._tested,
            "source": self._kinds,
            "match": self._listed,
            "order": self._listed,
        }
        return editors.OptionsEditor(options[field.name]) if field.name in options else None

    def _fonts(self) -> list[tuple[str, str]]:
        return [(SANS, "Lato"), (SERIF, "Vollkorn"), *((n, n) for n in self._draft.card_set.fonts)]

    def _tested(self) -> list[tuple[str, str]]:
        names = (*plain_fields(self._draft), "art", "icon", "#picture", "#stand-in", "#line-icon")
        return [("", tr("Always")), *((name, binding_label(self._draft, name)) for name in names)]

    def _kinds(self) -> list[tuple[str, str]]:
        kinds = self._draft.card_set.spec.kinds
        return [("", tr("This card's kind")), *((kind.name, say(kind.plural)) for kind in kinds)]

    def _listed(self) -> list[tuple[str, str]]:
        fields = fields_of(self._draft, self._draft.chosen[-1].source)
        return [("", tr("None")), *((field.name, say(field.label)) for field in fields)]

    def _edited(self, changes: Mapping[str, Plain]) -> Template:
        def edit(element: Element) -> Element:
            new = with_values(element, changes, self._draft.card_set.language)
            if not new.children:
                return new
            # Its parts keep their share of it.
            return replace(new, children=element.at(element.inner).scaled_to(new.inner).children)

        edited = [edit(element) for element in self._draft.chosen]
        template = self._draft.with_chosen(edited)
        if "style" in changes:
            return styled(template)
        for element in edited:
            if element.style and not changes.keys().isdisjoint(STYLED):
                template = with_style(template, element.style, element)
        return template

    def _preview(self, changes: Mapping[str, Plain]) -> None:
        self._draft.preview(self._edited(changes))

    def _store(self, changes: Mapping[str, Plain]) -> None:
        self._draft.commit(tr("Change an element"), self._edited(changes), merge=tuple(changes))


def _conditional(element: Element) -> dict[str, bool]:
    """Whether each of the properties that depend on another does anything."""
    found = {
        "test": bool(element.when),
        "value": bool(element.when) and element.test not in ("filled", "empty"),
    }
    if element.type in LETTERED:
        found |= dict.fromkeys(("shadow_x", "shadow_y"), bool(element.shadow))
        found["stroke_width"] = bool(element.stroke)
    if "blend" in PROPERTIES[element.type]:
        found["gradient"] = bool(element.blend)
        found["angle"] = bool(element.blend) and element.gradient == "linear"
    if element.type == "icon":
        found |= dict.fromkeys(("align", "gap"), bool(element.repeat))
    if element.type == "text":
        found["valign"] = not element.curve
    return found


def _fields(kind: ElementType) -> list[Field]:
    effects = [name for name in PROPERTIES[kind] if kind in LETTERED and name in EFFECTS]
    own = [FIELDS[name] for name in PROPERTIES[kind] if name not in (*effects, *BLEND)]
    blending = [*(name for name in BLEND if name in PROPERTIES[kind]), "opacity", "mask"]
    if kind not in ("text", "badge", "group") and own[0].name == "content":
        caption = msg("Last number") if kind == "track" else TYPES[kind]
        own[0] = replace(own[0], label=caption, type=Text(translatable=False))
    return [
        *sorted(own, key=lambda field: isinstance(field.type, Flag)),
        *(replace(FIELDS[name], group=_EFFECTS) for name in effects),
        *(replace(FIELDS[name], group=_BLENDING) for name in blending),
        *(replace(FIELDS[name], group=_PLACE) for name in ("x", "y", "width", "height", "turn")),
        *(replace(FIELDS[name], group=_CONDITION) for name in ("when", "test", "value")),
        replace(FIELDS["name"], group=pmsg("elements", "In the list")),
    ]
