from manager.campaign import Session
from tests.decks import deck_of, duel


def table(*answers, cards=None, seed=1, **options):
    session = Session.try_game(cards or duel(), options, seed)
    for answer in answers:
        session.act(answer)
    return session


def singles(count=14):
    """Each card has one copy and a name that no sentence holds, so that a leak is plain."""
    return deck_of({"name": f"Zq{n:03}x", "text": f"Words {n}"} for n in range(count))


def ids(copies):
    return [copy.card for copy in copies]


def hidden_stacks(state):
    return [p.cards for p in state.piles if not p.up] + [seat.hand for seat in state.seats]


def with_secrets_swapped(game, but=None):
    """The same table to the eye, with every hidden card in the place of another."""
    twin = game.clone()
    spared = None if but is None else twin.state.seats[but].hand
    places = [(s, n) for s in hidden_stacks(twin.state) if s is not spared for n in range(len(s))]
    cards = [stack[n].card for stack, n in places]
    for (stack, n), card in zip(places, cards[1:] + cards[:1], strict=True):
        stack[n] = stack[n]._replace(card=card)
    return twin


def any_answer(game, dice, others=()):
    """Each verb is as likely as another, however many ways it can be used. It never ends."""
    allowed = [*game.legal(), *(answer for answer in others if not game.refusal(answer))]
    verb = dice.choice(sorted({answer.split()[0] for answer in allowed} - {"end"}))
    return dice.choice([answer for answer in allowed if answer.split()[0] == verb])
