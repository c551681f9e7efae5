"""The error that users see."""

from collections.abc import Iterator
from contextlib import contextmanager

from cards.messages.phrases import labelled
from cards.messages.wording import Wording, msg


class InputError(Exception):
    """Something the user can mend, in one sentence or several. Never shown as a traceback."""

    def __init__(self, *sentences: Wording) -> None:
        super().__init__(*sentences)
        self.sentences = sentences

    def text(self, language: str | None = None) -> str:
        return "\n".join(sentence.text(language) for sentence in self.sentences)

    def __str__(self) -> str:
        return self.text()


def damaged_record() -> InputError:
    return InputError(msg("A record in the project is damaged."))


@contextmanager
def within(subject: Wording | str) -> Iterator[None]:
    """Puts `subject` before each sentence of an error, to say where the fault is."""
    try:
        yield
    except InputError as error:
        raise InputError(*(labelled(subject, each) for each in error.sentences)) from error
