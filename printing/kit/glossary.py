"""The parts of a rulebook that are read straight from the set."""

from collections.abc import Mapping, Sequence

from cards.layout import Sketch, escape
from cards.layout.drawing.outlines import rectangle
from cards.layout.further_cards import FURTHER_KEY
from cards.layout.templates.abilities import describe_tags, status_sentence
from cards.layout.templates.parts import MORE_ICON, MORE_RULES
from cards.messages import Message, Wording, msg
from cards.model import Abilities, Ability, Card, Field, Flag, Whole, Word
from cards.model.names import explain
from printing.flow import Column
from printing.kit.parts import Kit
from printing.kit.status_tokens import status_face
from printing.look import ACCENT, ASIDE, QUIET

_TALLEST_CARD = 90


def words_in_use(kit: Kit, *kinds: str) -> list[Word]:
    """The abilities that cards of these kinds have, the designer's keywords included."""
    known: dict[str, Word] = {}
    used = set[str]()
    for kind in kinds:
        for field in kit.card_set.kind(kind).fields:
            if isinstance(field.type, Abilities):
                known |= {word.name: word for word in field.type.words}
                used |= {a.word for card in kit.in_play(kind) for a in card.abilities(field.name)}
    return [word for name, word in known.items() if name in used]


def open_glossary(column: Column) -> None:
    column.heading(msg("Glossary"))
    column.paragraph(msg("X stands for the number on the card."), ASIDE, leads=True)


def explain_words(
    kit: Kit, column: Column, words: Sequence[Word], meanings: Mapping[str, Message] | None = None
) -> None:
    """`meanings` are the rulebook's own words for the built-in abilities that are unchanged."""
    for word in words:
        counted = isinstance(word.argument, Whole)
        label = word.label.text(kit.language) + " X" * counted
        if meanings and word.name in meanings and word.name not in kit.card_set.lexicon.own:
            meaning: Message | str = meanings[word.name]
        elif word.argument and not counted and (used := _first_use(kit, word)):
            example = _marked(kit, word, explain(kit.card_set, word, used))
            meaning = msg("The card says which. For example: {rule}", rule=example)
        else:
            meaning = _marked(kit, word, word.explain(Ability(word.name), "X"))
        column.point(word.icon, term(escape(label), meaning), ACCENT)


def _marked(kit: Kit, word: Word, sentence: Wording) -> str:
    return sentence.text(kit.language) if word.markup else kit.literal(sentence)


def _first_use(kit: Kit, word: Word) -> Ability | None:
    uses = (
        ability
        for card in kit.card_set.cards
        for field in kit.card_set.kind(card.kind).fields
        if card.quantity and isinstance(field.type, Abilities)
        for ability in card.abilities(field.name)
    )
    return next((ability for ability in uses if ability.word == word.name), None)


def explain_statuses(kit: Kit, column: Column) -> None:
    if kit.usage.statuses:
        column.heading(msg("Statuses"), 2)
    for status in kit.usage.statuses:
        meaning = status_sentence(kit.card_set, kit.language, status)
        column.beside(status_face(kit, status, 7), term(kit.literal(status.label), meaning))


def explain_tags(kit: Kit, column: Column) -> None:
    if tags := describe_tags(kit.card_set, kit.language, kit.usage.definitions):
        column.heading(msg("What counts as what"), 2)
        column.paragraph("\n".join(tags))


def fine_print(kit: Kit, column: Column) -> None:
    """The points about abilities that hold in every game."""
    loops = msg("An ability is never set off again by something that it caused itself.")
    column.point("cycle", term(msg("No loops"), loops), ACCENT)
    if kit.usage.has("change", "max_hp"):
        rise = msg("When an ability raises max HP, HP rises by as much.")
        column.point("hearts", term(msg("Max HP"), rise), ACCENT)
    if kit.usage.has_limits:
        counting = msg(
            "Each card or piece counts its own uses: mark each with a token, and take the tokens "
            "back when the limit's time is over. A use counts only if its conditions were met."
        )
        column.point("check-mark", term(msg("Limits"), counting), ACCENT)
    if any(card.key.startswith(FURTHER_KEY) for card in kit.cards):
        meaning = msg(
            "This mark on a card means that its rules go on, under its name, on the cards with "
            "this title. Keep them beside the board."
        )
        column.point(MORE_ICON, term(MORE_RULES, meaning), ACCENT)


def term(name: Message | str, meaning: Message | str) -> Message:
    return msg("**{name}.** {meaning}", name=name, meaning=meaning)


def icon_of(field: Field) -> str:
    """The field's icon, in markup."""
    return f"{{{field.icon}}}"


def house_rules(kit: Kit, column: Column) -> None:
    with column.together():
        column.heading(msg("House rules"))
        column.paragraph(msg("This book already follows the choices below."), leads=True)
        switches = [field for field in kit.card_set.spec.settings if isinstance(field.type, Flag)]
        column.table(
            (msg("Rule"), msg("Meaning"), msg("In use")),
            (
                (field.label, field.help or "", msg("**Yes**") if kit.on(field.name) else msg("No"))
                for field in switches
            ),
        )


def show_card(kit: Kit, column: Column, kind: str, caption: Message) -> None:
    """The set's first card of this kind, as an illustration."""
    for card in kit.in_play(kind)[:1]:
        write_card(kit, column, card, caption)


def write_card(kit: Kit, column: Column, card: Card, caption: Message | str = "") -> None:
    front = kit.typesetter.card(card).front
    scale = min(1, column.width / front.width, _TALLEST_CARD / front.height)
    sketch = Sketch(front.width * scale, front.height * scale)
    with sketch.group(clip=rectangle(sketch.box, 2.5)):
        sketch.place(front, 0, 0, scale)
    if not front.is_piece:
        sketch.rect(sketch.box.inset(0.1), stroke=QUIET, width=0.2, radius=2.5)
    column.figure(sketch.drawing(), caption)
