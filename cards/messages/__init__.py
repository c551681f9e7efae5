"""The message catalogue. Sentences travel as a key with arguments, and are worded last."""

from cards.messages.errors import InputError, damaged_record, within
from cards.messages.language import LANGUAGES, current_language, set_language, system_language
from cards.messages.phrases import labelled, local_time, not_one_of, too_long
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
    "damaged_record",
    "labelled",
    "local_time",
    "msg",
    "nmsg",
    "not_one_of",
    "pmsg",
    "say",
    "set_language",
    "system_language",
    "too_long",
    "tr",
    "within",
]
