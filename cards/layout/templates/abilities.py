"""How an ability reads on a card."""

from collections.abc import Sequence

from cards.abilities import Definition, Takes
from cards.abilities.common import HARMFUL
from cards.abilities.declaring import TAG
from cards.card_set import CardSet
from cards.layout.text.markup import escape
from cards.messages import Listing, Wording, labelled, msg, pmsg
from cards.model import Abilities, Ability, Card, Whole, Word
from cards.model.names import explain

# The options that ask about a tag without naming it.
_ASKED_BY = {"resistance": HARMFUL}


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
        is_signed = word.signed and isinstance(ability.argument, int)
        number = f"{ability.n:+}".replace("-", "−") if is_signed else str(ability.argument)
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
    # "Heal 1" adds nothing to "Heal 1 HP." A made sentence may begin like its name by chance.
    is_written = isinstance(word.source, Definition) and bool(word.source.sentence.main)
    is_named = is_written and sentence.startswith(label)
    return (f"{icon} {sentence}" if is_named else f"{icon} **{name}**  {sentence}").strip()


def passive_mark(card_set: CardSet, card: Card, field: str) -> Wording | None:
    """For a list of abilities of which some do not wait for their card or skill to be used."""
    declared = card_set.kind(card.kind).by_name.get(field)
    if not (declared and isinstance(declared.type, Abilities)):
        return None
    lexicon = card_set.lexicon
    known = [lexicon.by_id.get(ability.word) for ability in card.abilities(field)]
    heads = [[rule.head.word for rule in lexicon.rules(each)] if each else [] for each in known]
    passive = [bool(own) and "used" not in own for own in heads]
    if not any(passive):
        return None
    return pmsg("ability", "passive") if all(passive) else pmsg("ability", "partly passive")


def describe_in_general(card_set: CardSet, language: str, word: Word) -> str:
    """With X for its argument."""
    return describe_ability(
        card_set, language, word, Ability(word.name, "X" if word.argument else None)
    )


def describe_status(card_set: CardSet, language: str, status: Definition) -> str:
    icon = f"{{{status.icon}}} " if status.icon else ""
    label = escape(status.label.text(language))
    return f"{icon}**{label}**  {status_sentence(card_set, language, status)}"


def status_sentence(card_set: CardSet, language: str, status: Definition) -> str:
    """As markup."""
    sentence = card_set.lexicon.sentence(status).text(language)
    if not sentence:
        return msg("These tokens do nothing by themselves.").text(language)
    return sentence if status.sentence.main else escape(sentence)


def describe_tags(card_set: CardSet, language: str, in_play: Sequence[Definition]) -> list[str]:
    """Which of these have each tag that their rules ask about, since no sentence says so."""
    lexicon, asked = card_set.lexicon, dict[str, Wording]()
    for rule in (rule for definition in in_play for rule in lexicon.rules(definition)):
        for param, argument in lexicon.vocabulary.arguments(rule):
            tag = str(argument) if param.takes is Takes.TAG else _ASKED_BY.get(str(argument))
            if tag:
                asked[tag] = lexicon.title(TAG, tag)
    found = []
    for tag, title in asked.items():
        if names := [escape(each.label.text(language)) for each in in_play if tag in each.tags]:
            heading = f"**{escape(title.text(language))}**"
            found.append(labelled(heading, Listing(names)).text(language))
    return found
