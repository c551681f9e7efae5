"""A plain way to answer a camp, which goes by prices and knows no names."""

from manager.campaign.camp import Camp
from manager.campaign.camp_offers import Offer
from manager.engine import Dice

# What is worth gold, the most pressing first.
_ORDER = ("mend", "learn", "buy")


def camp_answer(camp: Camp, dice: Dice) -> str:
    """Any reward and any path, so that many runs try them all. It spends on the dearest first."""
    offers = [offer for offer in camp.offers() if not offer.refusal]
    if picks := [offer for offer in offers if offer.kind in ("reward", "choose")]:
        return dice.choice(picks).answer
    for kind in _ORDER:
        if wanted := [offer for offer in offers if offer.kind == kind and _helps(camp, offer)]:
            dearest = max(offer.price for offer in wanted)
            return dice.choice([offer for offer in wanted if offer.price == dearest]).answer
    return "done"


def _helps(camp: Camp, offer: Offer) -> bool:
    """A hero buys each ware once at a camp."""
    changes = camp.progress.visits[-1].changes
    bought = {(change.member, change.subject) for change in changes if change.kind == "bought"}
    return (offer.member, offer.card) not in bought
