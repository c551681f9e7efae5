import json
from collections import Counter
from dataclasses import replace

import pytest

from cards.card_set import CardSet
from cards.messages import InputError
from cards.starter import starter_set
from manager.campaign import Session, save_scenario
from manager.engine import Dice, settle
from manager.games.free import RULESET
from manager.games.free.game import Tabletop
from manager.games.free.setup import opening_of
from manager.games.free.views import uses
from tests.decks import deck_of, duel, kinds_set
from tests.manager.games.free.playing import ids, singles, table


def sizes(game):
    return [pile["count"] for pile in game.position()["piles"]]


def told(session):
    return [sentence.text() for entry in session.log() for sentence in entry.sentences()]


def run(*actions, rolls=(), **more):
    piles = [{"deck": "card", "cards": [*"ABCDE"]}, {"discards": "card", "up": True, "at": [90, 0]}]
    scenario = {"piles": piles, "seats": [{}, {}], "actions": [*actions], "rolls": [*rolls]}
    return RULESET.run_scenario(scenario | more)


@pytest.mark.parametrize(
    ("actions", "piles", "hands"),
    [
        ("draw p1 2", "CDE|", "AB|"),
        ("pass; deal p1 2", "E|", "BD|AC"),
        ("draw p1 3; shift h3 1; discard h2; give h1 s2", "DE|A", "B|C"),
        ("draw p1 2; stack h1 p1; stack h1 p1 under", "ACDEB|", "|"),
        ("cut p1; stack p1 p3", "||CDEAB", "|"),
        ("cut p1 3; flip p3; play p3.1", "DE||BA|C", "|"),
        ("search p1; give p1.4 s1; play p1.2; close", "ACE||B", "D|"),
        ("lay p1 2; stack p4 p3; discard p3", "CDE|BA", "|"),
        ("lay p1 2; play p1.1 down; each p3,p4,p5 stack", "DE||BAC", "|"),
        ("lay p1 3; each p3,p5 take; each p4 discard", "DE|B", "AC|"),
        ("draw p1 2; discard hand; draw p2", "CDE|A", "B|"),
    ],
)
def test_where_the_cards_go(actions, piles, hands):
    state = run(*actions.split("; "))
    assert state["refusal"] == ""
    assert "|".join("".join(pile.get("cards", "")) for pile in state["piles"]) == piles
    assert "|".join("".join(seat.get("hand", "")) for seat in state["seats"]) == hands


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        ("draw p2", "There are no cards in the discards."),
        ("reshuffle p1", "There are no cards in the discards."),
        ("deal p1 3", "That takes 6 cards, and the pile has only 5."),
        ("play h1", "Your hand is empty."),
        ("play p1.2", "Search the pile first"),
        ("flip p9", "There is no “p9” here."),
        ("each p1,p2 flip", "cannot be among them"),
        ("seats 7", "7 is not between 1 and 6."),
        ("move p1 9999 0", "9999 is not between"),
        ("roll", "There is no die on the table."),
        ("draw", "Write it like this: draw PILE [N]"),
        ("mix 1", "“mix” does not answer this"),
    ],
)
def test_a_refusal_is_plain(answer, said):
    assert said in run(answer)["refusal"]


def test_counters_dice_and_tokens():
    state = run(
        *("count seats 20 生命 值", "add s2 -3 生命 值", "seats 3", "add table 1 round"),
        *(
            "play p1.1",
            "count p3 2 wounds",
            "token red 5 6",
            "die 20",
            "die 6",
            "roll",
            "remove t1",
        ),
        rolls=[14, 2],
    )
    assert [seat["counters"] for seat in state["seats"]] == [{"生命 值": n} for n in (20, 17, 20)]
    assert (state["counters"], state["piles"][2]["counters"]) == ({"round": 1}, {"wounds": 2})
    assert [(piece["sides"], piece["face"]) for piece in state["pieces"]] == [(20, 14), (6, 2)]
    assert "counters" not in run("play p1.1", "count p3 2 wounds", "discard p3")["piles"][1]


def test_a_shuffle_gives_every_order_equally_often():
    cards, dice, orders = singles(3), Dice(5), Counter()
    for _ in range(600):
        game = Tabletop.start(cards, {})
        settle(game, dice)
        orders[tuple(ids(game.state.pile(1).cards))] += 1
    assert len(orders) == 6
    assert all(75 < count < 125 for count in orders.values())


def test_the_log_and_the_review():
    cards = deck_of([{"name": "Rat", "quantity": 6}])
    session = table(
        *("deal p1 2", "play h1 down", "flip p3", "draw p3", "pass", "discard h1", "reshuffle p2"),
        cards=cards,
        names=["Ann"],
    )
    assert told(session) == [
        "Ann deals 2 cards to each player.",
        "Ann plays a card face down.",
        "Ann turns Rat face up.",
        "Ann picks up Rat.",
        "The turn passes to Player 2.",
        "Player 2 discards Rat.",
        "Player 2 shuffles the discards back into the deck.",
    ]
    assert [use[1:] for use in uses(session.game)] == [(5, 1, 1, 2)]


def test_each_kind_has_a_deck_and_discards_of_its_own():
    cards = starter_set("brawl")
    game = Tabletop.start(cards, {})
    settle(game, Dice(1))
    decks = {p.kind: len(p.cards) for p in game.state.piles if p.role == "deck"}
    assert decks == Counter(card.kind for card in cards.cards for _ in range(card.quantity))
    assert len({(pile.x, pile.y) for pile in game.state.piles}) == 2 * len(decks) > 6
    for answer in ("draw p1", "draw p3 2"):
        game.apply(answer)
    game.apply("discard hand")
    assert sizes(game)[1:4:2] == [1, 2]


def test_the_latest_cards_join_the_deck_and_deleted_ones_stay_only_in_play():
    session = table("draw p1", "discard p1.1", cards=singles(8))
    deck, [held] = ids(session.game.state.pile(1).cards), ids(session.game.hand)
    edited = session.cards.without_cards([held, deck[0]])
    session.use_cards(edited.with_cards([edited.new_card("card", {"quantity": 3}, "new")]))
    now = ids(session.game.state.pile(1).cards)
    assert ([id for id in now if id != "new"], now.count("new")) == (deck[1:], 3)
    assert (ids(session.game.hand), deck[0] in session.cards.by_id) == ([held], False)


def test_an_opening_is_laid_again_with_fresh_hands_and_follows_the_set():
    laid = table(
        *("lay p1 2", "cut p1 4", "deal p1 2", "count seats 20 Life", "die 8", "pass"),
        cards=singles(20),
    ).game
    shown = ids(laid.state.pile(3).cards + laid.state.pile(4).cards)
    cards = laid.cards.with_settings({"opening": opening_of(laid)})
    game = table(cards=cards, seed=2, players=3).game
    assert sizes(game) == [8, 0, 1, 1, 4]
    assert ids(game.state.pile(3).cards + game.state.pile(4).cards) == shown
    assert {*ids(game.state.pile(5).cards)} == {*ids(laid.state.pile(5).cards)}
    assert [(len(s.hand), s.counters) for s in game.state.seats] == [(2, {"Life": 20})] * 3
    assert ids(game.hand) != ids(laid.state.seats[0].hand)
    assert (game.state.turn, game.state.pieces) == (0, laid.state.pieces)
    assert sizes(table(cards=cards.without_cards(shown[:1])).game) == [10, 0, 1, 4]


@pytest.mark.parametrize("opening", ["{", "[]", '{"piles": [{"deck": "card"}, {"deck": "card"}]}'])
def test_a_damaged_opening_is_named(opening):
    cards = duel().with_settings({"opening": opening})
    assert [finding.code for finding in RULESET.check(cards)] == ["bad-opening"]
    with pytest.raises(InputError, match="Opening position: "):
        table(cards=cards)


def test_sets_that_cannot_be_laid_out():
    with pytest.raises(InputError, match="“bare” has no cards to play with"):
        table(cards=CardSet("bare"))
    with pytest.raises(InputError, match="at most 10000 cards, and this set has 18000"):
        table(cards=deck_of([{"quantity": 9000}] * 2))


@pytest.mark.parametrize(
    "damage",
    [{"turn": 2}, {"seats": []}, {"agenda": [["roll", 1, None, "", 0, None]]}, {"piles": [{}]}],
)
def test_a_damaged_position_is_refused(damage):
    game = table().game
    with pytest.raises(InputError, match="damaged"):
        Tabletop.restore(game.cards, game.dump() | damage)
    with pytest.raises(InputError, match="in play, but not in the set"):
        Tabletop.restore(replace(game.cards, cards=game.cards.cards[1:]), game.dump())


@pytest.mark.parametrize("quantity", [0, 2])
def test_a_tried_card_is_in_the_hand(quantity):
    cards = duel().with_edit("id-005", {"quantity": quantity})
    assert ids(Session.try_card(cards, "id-005").game.hand) == ["id-005"]


def test_a_saved_scenario_runs(deckdelve, tmp_path):
    session = table("deal p1 2", "play h1", "turn p3", "count p3 1 mark", "die 6", "pass")
    save_scenario(session, path := tmp_path / "table.toml")
    [ran] = deckdelve("scenario", path, "--json").json
    assert (
        ran["state"].items()
        > {k: v for k, v in RULESET.to_scenario(session.game).items() if k != "game"}.items()
    )


def test_each_of_the_designers_kinds_has_a_deck_in_play_and_in_a_scenario(deckdelve, tmp_path):
    session = table("draw p3", cards=kinds_set())
    decks = [(pile.kind, len(pile.cards)) for pile in session.game.state.piles if pile.cards]
    assert decks == [("creature", 5), ("spell", 3), ("token", 6)]
    save_scenario(session, path := tmp_path / "table.toml")
    path.write_text(path.read_text().replace("game =", 'actions = ["discard h1"]\ngame ='))
    [ran] = deckdelve("scenario", path, "--json").json
    discards = [pile for pile in ran["state"]["piles"] if "discards" in pile]
    assert [pile["discards"] for pile in discards if pile.get("cards")] == ["spell"]


def test_the_terminal_shows_a_hand_only_on_request(deckdelve, project, project_file, monkeypatch):
    project.sets.save(singles())

    def play(lines, *options):
        monkeypatch.setattr("sys.stdin", lines.split(";"))
        return deckdelve("play", project_file, "--set", "deck", "--campaign", "Test", *options)

    ran = play("deal p1 2;look p1 3;draw p2;pass;undo;redo", "--json", "--players", 3)
    lines = [json.loads(line) for line in ran.out.splitlines()]
    assert "Zq" not in ran.out
    assert "id-0" not in ran.out
    assert [seat["hand"] for seat in lines[-1]["state"]["seats"]] == [2, 2, 2]
    assert lines[3]["error"] == "There are no cards in the discards."
    hand = json.loads(play("view", "--json").out.splitlines()[1])["view"]["hand"]
    assert "Zq" not in play("shuffle p1").out
    assert f"h2: {hand[1]['name']}" in play("view").out
    ended = play("play h1;end").out
    assert f"Played: {hand[0]['name']} ×1" in ended
    assert hand[1]["name"] in ended.partition("Never left a hand: ")[2]
