"""Forms that derive from fields' declarations."""

from ui.forms.editor import Editor
from ui.forms.editors import editor_for
from ui.forms.form import Form
from ui.forms.form_row import field_caption, language_name
from ui.forms.icon_picker import card_icon, icon_in_set, pick_icon
from ui.forms.simple import ListEditor
from ui.forms.texts import ParagraphEditor

__all__ = [
    "Editor",
    "Form",
    "ListEditor",
    "ParagraphEditor",
    "card_icon",
    "editor_for",
    "field_caption",
    "icon_in_set",
    "language_name",
    "pick_icon",
]
