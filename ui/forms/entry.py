"""One line of a form: a field or one of its translations, its editor and its error."""

from dataclasses import dataclass

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QLabel

from cards.messages import LANGUAGES, say
from cards.model import Field, Plain
from ui.forms.editor import Editor


def language_name(code: str) -> str:
    """A language under its own name, as its speakers would look for it."""
    locale = QLocale(code)
    native = locale.nativeLanguageName() if locale.language() != QLocale.Language.C else ""
    known = LANGUAGES.get(code) or native[:1].upper() + native[1:]
    return f"{known} ({code})" if known and "-" in code else known or code


@dataclass
class Entry:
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
        return f"{self.field.name}@{self.language}" if self.language else self.field.name

    @property
    def caption(self) -> str:
        name = say(self.field.label)
        return f"{name} · {language_name(self.language)}" if self.language else name

    def cleaned(self) -> Plain:
        raw = self.editor.value()
        # A translation has no default, and is never required.
        return self.field.type.clean(raw) if self.language else self.field.clean(raw)
