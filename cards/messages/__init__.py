"""The message catalogue. Sentences travel as a key with arguments, and are worded last."""

from cards.messages.errors import InputError
from cards.messages.language import LANGUAGES, current_language, set_language, system_language
from cards.messages.wording import (
    Listing,
    LocalText,
    Message,
    Wording,
    msg,
    nmsg,
    pmsg,
    say,
    tr,
)

__all__ = [
    "LANGUAGES",
    "InputError",
    "Listing",
    "LocalText",
    "Message",
    "Wording",
    "current_language",
    "msg",
    "nmsg",
    "pmsg",
    "say",
    "set_language",
    "system_language",
    "tr",
]
