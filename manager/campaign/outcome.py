"""How a game stands, as a campaign records it."""

from cards.card_set import CardSet
from cards.messages import LANGUAGES, LocalText, Wording
from cards.store import Fall, Named, Outcome
from manager.engine import Game


def outcome_of(game: Game, before: Outcome, *, corrected: bool = False) -> Outcome:
    summary, cards = game.summary(), game.cards
    # A summary says who fell, and not on which floor: that is known only at the time.
    earlier = {fall.seat: fall for fall in before.fallen}
    return Outcome(
        status=summary.status.value,
        floor=summary.floor,
        score=summary.score,
        heroes=tuple(_named(cards, hero) for hero in summary.heroes),
        fallen=tuple(
            earlier.get(seat) or Fall(seat, summary.floor, _named(cards, by) if by else None)
            for seat, by in summary.fallen
        ),
        killed_by=_named(cards, summary.killed_by) if summary.killed_by else None,
        corrections=before.corrections + corrected,
    )


def _named(cards: CardSet, id: str) -> Named:
    card = cards.by_id.get(id)
    if card is None:
        return Named(id, LocalText("?"))
    return Named(id, in_each_language(card.title), card.text("icon") or cards.kind(card.kind).icon)


def in_each_language(words: Wording) -> LocalText:
    """Words in a form that can be stored."""
    return LocalText(words.text("en"), {code: words.text(code) for code in LANGUAGES})
