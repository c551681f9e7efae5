"""Which editor a field gets."""

from cards.card_set import CardSet
from cards.messages import say
from cards.model import Abilities, Choice, Decimal, Field, Flag, Icon, Text, Whole
from cards.model.names import CardName
from cards.model.own_fields import ANY_NUMBER, OwnChoice, OwnNumber, Switch
from ui.forms.abilities import AbilitiesEditor
from ui.forms.editor import Editor
from ui.forms.icon_picker import IconButton
from ui.forms.simple import CardNameEditor, FlagEditor, ListEditor, NumberEditor, OwnChoiceEditor
from ui.forms.texts import LineEditor, ParagraphEditor


def editor_for(field: Field, card_set: CardSet | None = None) -> Editor:
    """A type that has no editor of its own is typed as a spreadsheet spells it."""
    editor: Editor
    match field.type:
        case Whole() | Decimal() as kind:
            editor = NumberEditor(kind)
        case Flag():
            editor = FlagEditor(say(field.label))
        case Choice() as choice:
            editor = ListEditor.of(choice)
        case Abilities() as vocabulary:
            editor = AbilitiesEditor(vocabulary)
        case Icon():
            editor = IconButton()
        case CardName(kind=kind_name):
            editor = CardNameEditor(kind_name, optional=True)
        case OwnNumber():
            editor = NumberEditor(ANY_NUMBER)
        case OwnChoice() as own:
            editor = OwnChoiceEditor(own)
        case Switch():
            editor = FlagEditor("")
            editor.narrow = True
        case Text(multiline=True):
            editor = ParagraphEditor(markup=True)
        case other if "\n" in str(other.blank):
            editor = ParagraphEditor(markup=False)
        case _:
            editor = LineEditor()
    if card_set is not None:
        editor.set_context(card_set, None)
    return editor
