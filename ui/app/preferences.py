"""The language and the theme, which follow the system until the user picks one."""

import os
from functools import cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from cards.messages import current_language, set_language, system_language
from ui.shell import apply_theme, remembered

SYSTEM = "system"


def chosen(preference: str) -> str:
    return remembered(preference, SYSTEM)


def apply_preferences() -> None:
    language = chosen("language")
    set_language(_desktop_language() if language == SYSTEM else language)
    # Qt's own words: context menus, and its file, colour and print dialogs.
    QCoreApplication.removeTranslator(_qt_chinese())
    if current_language() == "zh":
        QCoreApplication.installTranslator(_qt_chinese())
    apply_theme(chosen("theme"))


def _desktop_language() -> str:
    # Windows and macOS name the display language in no environment variable.
    if any(map(os.environ.get, ("DECKDELVE_LANG", "LANGUAGE", "LC_ALL", "LANG"))):
        return system_language()
    return next(iter(QLocale.system().uiLanguages()), "en")


@cache
def _qt_chinese() -> QTranslator:
    translator = QTranslator()
    translator.load("qtbase_zh_CN", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    return translator
