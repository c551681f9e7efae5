"""What this computer remembers, apart from any project."""

import json
from typing import TypeVar

from PySide6.QtCore import QSettings

from cards.files import app_folder

T = TypeVar("T")


def _settings() -> QSettings:
    return QSettings(str(app_folder() / "settings.ini"), QSettings.Format.IniFormat)


def remember(key: str, value: object) -> None:
    """Keeps any JSON value. As JSON, since an INI file forgets types."""
    _settings().setValue(key, json.dumps(value))


def remembered(key: str, default: T) -> T:
    """The value kept under `key`, if it is of the same type as `default`."""
    try:
        value = json.loads(str(_settings().value(key)))
    except ValueError:
        return default
    return value if isinstance(value, type(default)) else default
