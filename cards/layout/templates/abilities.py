"""How an ability reads on a card."""

from cards.card_set import CardSet
from cards.layout.text.markup import escape
from cards.model import Ability, Whole, Word
from cards.model.names import explain


def describe_ability(
    card_set: CardSet, language: str, word: Word | None, ability: Ability, form: str = ""
) -> str:
    """As markup: its icon and number, its name as well, its sentence alone, or all of them."""
    if word is None:
        return escape(str(ability))
    icon = f"{{{word.icon}}}" if word.icon else ""
    label = escape(word.label.text(language))
    number = ""
    if isinstance(word.argument, Whole):
        number = f"{ability.n:+}".replace("-", "−") if word.signed else str(ability.argument)
    if form == "short":
        return (icon or label) + number
    name = f"{label} {number}".strip()
    if form == "names":
        return f"{icon} {name}".strip()
    wording = explain(card_set, word, ability)
    sentence = wording.text(language)
    # A designer's own sentence may have markup in it.
    sentence = sentence if word.markup else escape(sentence)
    if form == "sentences":
        return sentence
    # "Heal 1" adds nothing to "Heal 1 HP."
    return (
        f"{icon} {sentence}" if sentence.startswith(label) else f"{icon} **{name}**  {sentence}"
    ).strip()
