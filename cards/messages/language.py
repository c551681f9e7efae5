"""Which language the app speaks."""

import locale
import os
import re

# Each under its own name, so that a lost reader can find theirs.
LANGUAGES = {"en": "English", "zh": "简体中文"}

_current = "en"


def base_language(code: str) -> str:
    """`zh` for `zh_CN.UTF-8`, `zh-Hans` and the like."""
    return re.split(r"[-_.@:]", code, maxsplit=1)[0].lower()


def current_language() -> str:
    return _current


def set_language(code: str) -> None:
    """Speak `code` from now on, or English if there is no catalogue for it."""
    global _current
    base = base_language(code)
    _current = base if base in LANGUAGES else "en"


def system_language() -> str:
    names = ("DECKDELVE_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    code = next(filter(None, map(os.environ.get, names)), None) or locale.getlocale()[0] or "en"
    # Windows spells it out: "Chinese (Simplified)_China".
    return "zh" if code.lower().startswith(("zh", "chinese")) else "en"
