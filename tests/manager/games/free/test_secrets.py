"""Whatever is played, nothing that everyone can read depends on a hidden card."""

import json
import re

from hypothesis import given, settings
from hypothesis import strategies as st

from cards.messages import LANGUAGES, say
from manager.campaign import session_report
from manager.engine import Dice
from tests.manager.games.free.playing import any_answer, ids, singles, table, with_secrets_swapped

CARDS = singles()
# Beside the legal answers: many are refused, and others are legal but never listed.
PROBES = [
    form.format(cards, pile)
    for form in ("stack {} {}", "give {} s2", "discard {}", "play {} 90 90 down")
    for cards in ("h1", "h9", "hand", "p1", "p1.2", "p3", "p3.1")
    for pile in ("p3",)
] + ["draw p1 99", "cut p3", "count p1 1 mark", "add p3 1 mark", "uncount p1 x", "reshuffle p3"]


def named(text):
    return {f"id-{n}" for n in re.findall(r"(?:Zq|id-)(\d{3})", text)}


def face_up(game):
    return {id for pile in game.state.piles if pile.up for id in ids(pile.cards)}


def spoken(words):
    return [say(each, language) for each in words if each for language in LANGUAGES]


def public(game):
    """All that the game says without being asked for a seat's view."""
    words = [game.prompt(), *game.sketch(), *(label for _, label in game.menu())]
    words += [*map(game.label, game.legal()[::5]), *map(game.refusal, PROBES)]
    return json.dumps([game.position(), game.legal(), repr(game.summary()), spoken(words)])


@settings(max_examples=15)
@given(st.integers(1, 6), st.integers(0, 10**6))
def test_no_secret_leaks_whatever_is_played(players, seed):
    session, dice = table("deal p1 2", cards=CARDS, seed=seed, players=players), Dice(seed)
    ever_seen = set()
    for _ in range(30):
        game, seen = session.game, face_up(session.game)
        session.act(any_answer(game, dice, PROBES))
        seen |= face_up(game)
        ever_seen |= seen
        [entry] = session.log(session.at)
        assert named(repr((entry.words, entry.events, spoken(entry.sentences())))) <= seen
        assert named(said := public(game)) <= face_up(game)
        assert public(with_secrets_swapped(game)) == said
        for number, seat in enumerate(game.state.seats):
            looked = [c for p in game.state.piles for c in p.cards[len(p.cards) - p.seen :]]
            own = set(ids(seat.hand + looked * (number == game.state.turn)))
            assert named(repr(spoken(game.secrets(number)))) == own
            assert own <= named(json.dumps(game.view(number))) <= own | face_up(game)
        held = sorted(id for stack in game.state.stacks() for id in ids(stack))
        assert held == list(CARDS.by_id)
    assert named(repr(session_report(session, None))) <= ever_seen


def test_a_look_ends_before_it_could_show_a_card_that_was_not_looked_at():
    for answer in ("shuffle p1", "pass", "stack h1 p1", "flip p1", "gather", "close"):
        game = table("draw p1", "look p1 3", answer, cards=CARDS).game
        assert [game.view(seat)["looking_at"] for seat in (0, 1)] == [[], []], answer
    session = table("look p1 3", cards=CARDS)
    first, second, third = (card["id"] for card in session.game.view(0)["looking_at"])
    for answer, left in (
        ("stack p1.3 p1", [third, first, second]),
        ("stack p1.2 p1 under", [third, second]),
        ("draw p1", [second]),
    ):
        session.act(answer)
        assert [card["id"] for card in session.game.view(0)["looking_at"]] == left
