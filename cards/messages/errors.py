"""The error that users see."""

from cards.messages.wording import Wording


class InputError(Exception):
    """Something the user can mend, in one sentence or several. Never shown as a traceback."""

    def __init__(self, *sentences: Wording) -> None:
        super().__init__(*sentences)
        self.sentences = sentences

    def text(self, language: str | None = None) -> str:
        return "\n".join(sentence.text(language) for sentence in self.sentences)

    def __str__(self) -> str:
        return self.text()
