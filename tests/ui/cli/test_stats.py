import pytest

from cards.card_set import CardSet
from tests.decks import duel


@pytest.fixture
def stats(deckdelve, project, project_file):
    project.sets.save(duel())
    project.sets.save(CardSet("bare"))
    return lambda *options, of="Duel": deckdelve("stats", project_file, "--set", of, *options)


def test_json_gives_counts_and_odds(stats):
    found = stats("--by", "type", "--odds", "Type=Land", "--draw", 2, "--json").json
    assert found == {
        "cards": 13,
        "copies": 40,
        "by": {"Creature": 18, "Spell": 10, "Land": 8, "Relic": 4},
        "odds": pytest.approx(1 - 32 / 40 * 31 / 39),
    }
    both = ("--odds", "Type=Spell", "--odds", "Cost<=2", "--draw", 2, "--at-least", 2)
    assert stats(*both, "--json").json["odds"] == pytest.approx(5 / 40 * 4 / 39)


def test_a_crossing_and_seeded_hands(stats):
    options = ("--by", "Type", "--against", "Cost", "--hands", 2, "--draw", 7, "--seed", 1)
    found = stats(*options, "--json").json
    assert found["against"]["Relic"] == {"3": 2, "4": 2}
    assert [len(hand) for hand in found["hands"]] == [7, 7]
    assert f"Sample hand: {', '.join(found['hands'][1])}" in stats(*options).out


def test_a_person_gets_bars_and_averages(stats):
    ran = stats("--by", "Cost", "--odds", "Type=Dragon", "--draw", 5)
    assert "Average 2.69, median 2.5" in ran.out
    assert f"2        9       {'█' * 30}" in ran.out
    assert "No card has Type=Dragon" in ran.err


@pytest.mark.parametrize("game", ["crawl", "brawl"])
def test_a_games_set_is_counted_by_kind(stats, game):
    found = stats("--json", of=game).json
    assert sum(found["by"].values()) == found["copies"]
    assert stats("--kind", "monster", "--json", of=game).json["copies"] == found["by"]["monster"]


@pytest.mark.parametrize(
    ("options", "of", "status", "said"),
    [
        ((), "bare", 1, "There are no cards to count in “bare”."),
        (("--by", "mana"), "Duel", 1, "no field “mana”. They have: Type, Cost, Power"),
        (("--odds", "Land", "--draw", 1), "Duel", 1, "needs a field and a value"),
        (("--odds", "Cost<=low", "--draw", 1), "Duel", 1, "“low” is not a number"),
        (("--odds", "Cost=1", "--draw", 41), "Duel", 1, "only 40 cards"),
        (("--odds", "Cost=1"), "Duel", 2, "--draw"),
    ],
)
def test_plain_messages(stats, options, of, status, said):
    ran = stats(*options, "--json", of=of)
    assert (ran.status, ran.out) == (status, "")
    assert said in ran.err
