"""A set as JSON, checked on the way in and out. Versions and sessions keep sets in this form."""

from pydantic import TypeAdapter, ValidationError

from cards.card_set import CardSet
from cards.messages import InputError, msg
from cards.model.limits import require_within_limits
from cards.model.values import Json

# What files call a set's abilities and statuses.
_DEFINITIONS = "keywords"
_LATER = (
    *("stories", "chapter_id", "column_types", "column_choices"),
    *("kind_icons", "kind_backs", "glossary", "pages"),
)
_SET = TypeAdapter(CardSet)


def dump_set(card_set: CardSet) -> Json:
    data: Json = _SET.dump_python(card_set, mode="json", warnings="error")
    data[_DEFINITIONS] = data.pop("definitions")
    # A set without them is spelled as it always was, and keeps its digest.
    for part in _LATER:
        if not data[part]:
            del data[part]
    require_within_limits(data)
    return data


def load_set(data: object) -> CardSet:
    """Checks the shape alone: a card that today's rules refuse still opens, and `check` says so."""
    if isinstance(data, dict):
        require_within_limits(data)
        data = {**data, "definitions": data.get(_DEFINITIONS, ())}
    try:
        card_set = _SET.validate_python(data)
    except ValidationError as error:
        place = ".".join(map(str, error.errors(include_url=False)[0]["loc"]))[:80]
        raise _damaged(place) from error
    if not card_set.languages:
        raise _damaged("languages")
    if len(card_set.by_id) < len(card_set.cards):
        raise _damaged("cards")
    for kind in {card.kind for card in card_set.cards} - {k.name for k in card_set.spec.kinds}:
        raise _damaged(f"kind {kind[:40]}")
    return card_set


def _damaged(place: str) -> InputError:
    return InputError(msg("A stored set is damaged at “{place}”.", place=place))
