"""One line of a form: a field or one of its translations, its editor and its error."""

from dataclasses import dataclass

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QLabel

from cards.messages import LANGUAGES, say
from cards.model import Field, Plain, Text, in_language
from ui.forms.editor import Editor


def language_name(code: str) -> str:
    """A language under its own name, as its speakers would look for it."""
    locale = QLocale(code)
    native = locale.nativeLanguageName() if locale.language() != QLocale.Language.C else ""
    known = LANGUAGES.get(code) or native[:1].upper() + native[1:]
    return f"{known} ({code})" if known and "-" in code else known or code


def field_caption(field: Field, language: str | None) -> str:
    name = say(field.label)
    return f"{name} · {language_name(language)}" if language else name


@dataclass
class FormRow:
    field: Field
    # Of a translation.
    language: str | None
    editor: Editor
    error: QLabel
    # The last value that the form was given, and the last that it was given or committed.
    given: Plain = ""
    stored: Plain = ""

    @property
    def key(self) -> str:
        return in_language(self.field.name, self.language)

    @property
    def caption(self) -> str:
        return field_caption(self.field, self.language)

    def cleaned(self) -> Plain:
        raw = self.editor.value()
        # A translation has no default, and is never required.
        return Text().clean(raw) if self.language else self.field.clean(raw)
