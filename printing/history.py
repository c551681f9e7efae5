"""What was last printed of a set, so that the next print can be only what changed."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from printing.deck import Deck

if TYPE_CHECKING:
    from cards.store import Project

_TOPIC = "printed"


class Proof(NamedTuple):
    """How one card looked on paper, and how many were printed."""

    fingerprint: str
    copies: int


Proofs = Mapping[str, Proof]


def copies_due(now: Proof, before: Proof | None) -> int:
    """A card that looks the same needs only the copies that were added."""
    same = before is not None and before.fingerprint == now.fingerprint
    return max(0, now.copies - before.copies) if before and same else now.copies


def last_print(project: "Project", deck: Deck) -> Proofs:
    stored = project.memos.of(_TOPIC).get(_key(deck))
    proofs = {}
    for key, entry in stored.items() if isinstance(stored, dict) else ():
        match entry:
            case [str(fingerprint), int(copies)]:
                proofs[key] = Proof(fingerprint, copies)
    return proofs


def record_print(project: "Project", deck: Deck, proofs: Proofs) -> None:
    before = last_print(project, deck)
    if (after := {**before, **proofs}) != before:
        project.memos.put(_TOPIC, _key(deck), {k: [*p] for k, p in after.items()})


def _key(deck: Deck) -> str:
    return f"{deck.card_set.id} {deck.language} {deck.layout}"
