import os
import pickle
from collections import Counter
from dataclasses import replace

import pytest

from cards.messages import InputError
from cards.starter import starter_set
from manager.balance import NO_LIMIT, Experiment, compare, impact, json_of, simulate, start_workers
from manager.balance.tally import LISTED
from manager.engine import Status
from manager.games import ruleset
from tests.manager.balance.sets import small_crawl, with_tyrant

SMALL = Experiment(small_crawl())


def test_figures_depend_on_the_seed_and_not_on_the_workers(finish):
    trials = (SMALL, Experiment(starter_set("brawl")))
    alone = [json_of(finish(simulate, experiment, 25)) for experiment in trials]
    with start_workers(2) as workers:
        assert [json_of([*simulate(experiment, 25, workers)][-1]) for experiment in trials] == alone
    assert json_of(finish(simulate, replace(SMALL, seed=2), 25))["monsters"] != alone[0]["monsters"]


def test_a_dask_cluster_gives_the_same_figures(finish):
    distributed = pytest.importorskip("distributed")
    uneven = Experiment(with_tyrant(SMALL.cards))
    local = {"host": "127.0.0.1", "protocol": "tcp", "dashboard_address": "127.0.0.1:0"}
    with distributed.LocalCluster(n_workers=2, processes=False, **local) as cluster:
        with start_workers(scheduler=cluster.scheduler_address) as workers:
            found = [*simulate(SMALL, 50, workers)][-1]
            weighed = [*impact(uneven, NO_LIMIT, workers, ["monster", "item"], 0.2)][-1]
        cluster.scale(0)
        cluster.sync(cluster._correct_state)
        with (
            pytest.raises(InputError, match="has no workers"),
            start_workers(1, cluster.scheduler_address),
        ):
            pass
    assert json_of(found) == json_of(finish(simulate, SMALL, 50))
    alone = finish(impact, uneven, NO_LIMIT, kinds=["monster", "item"], precision=0.2)
    assert json_of(weighed) == json_of(alone)


@pytest.mark.parametrize("address", ["bogus://127.0.0.1:1", "127.0.0.1:port", "127.0.0.1"])
def test_a_malformed_scheduler_address_is_explained(address):
    pytest.importorskip("distributed")
    with pytest.raises(InputError, match="No Dask scheduler"), start_workers(scheduler=address):
        pass


def test_a_worker_that_dies_is_reported():
    with start_workers(2) as workers, pytest.raises(InputError, match="A worker stopped"):
        [*workers.map(os._exit, [3])]


def test_results_come_as_games_finish_and_stopping_ends_the_work():
    with start_workers(1) as workers:
        run = simulate(SMALL, 10**9, workers)
        first, second = next(run), next(run)
        run.close()
    assert (first.progress, second.progress) == ((20, 10**9), (40, 10**9))


def test_what_a_run_keeps_stops_growing(finish):
    tally = finish(simulate, SMALL, 20).tally
    for _ in range(8):
        tally = tally.plus(tally)
    doubled = tally.plus(tally)
    assert doubled.games == 20 * 2**9
    assert Counter(game.status for game in doubled.listed) == {"won": LISTED, "lost": LISTED}
    assert len(pickle.dumps(doubled)) < 1.05 * len(pickle.dumps(tally))


def test_a_game_past_the_limit_is_unfinished_and_not_won(finish):
    found = json_of(finish(simulate, replace(SMALL, limit=3), 10))
    assert (found["games"], found["unfinished"], found["wins"]) == (10, 10, 0)


@pytest.mark.parametrize("game", ["crawl", "brawl"])
def test_a_recording_replays_to_the_game_that_was_counted(game, finish):
    choices = {"difficulty": "insane"}
    experiment = Experiment(starter_set(game), choices)
    tally, damage, bought = finish(simulate, experiment, 6).tally, Counter(), Counter()
    for outcome in tally.listed:
        cards, options, answers = experiment.record(outcome.number)
        replayed = ruleset(game).game.start(cards, options)
        for event in (event for answer in answers for event in replayed.apply(answer)):
            match type(event).__name__:
                case "Struck":
                    damage[event.card] += event.lost
                case "Hurt":
                    damage[event.monster] += event.lost
                case "Bought":
                    bought[event.card if game == "crawl" else event.item] += 1
        summary = replayed.summary()
        assert (summary.status, summary.killed_by) == (outcome.status, outcome.killed_by)
    assert tally.bought == bought
    assert {id: tally.damage[id] for id in damage} == damage
    assert tally.kills.total() >= tally.endings[Status.LOST] > 0


def test_deaths_are_counted_on_their_squares_and_against_their_killer(finish):
    tally = finish(simulate, Experiment(with_tyrant(small_crawl())), 60).tally
    assert tally.deaths.total() == tally.kills.total() == tally.games - tally.wins
    assert tally.kills.most_common(1)[0][0] == "toad"
    assert [found.value for found in tally.survival()] == [tally.wins / 60]
    assert (tally.offered["relic"], tally.buyers["relic"], tally.buyers["tonic"]) == (60, 0, 60)
    assert tally.hp[0] == 5 * 60


def test_the_strong_bot_is_reported_beside_the_default_bot(finish):
    found = json_of(finish(simulate, replace(SMALL, bot="strong"), 3))
    usual = found["default_bot"]
    assert (found["bot"], found["games"], usual["games"]) == ("strong", 3, 15)
    low, high = found["skill_gap_interval"]
    assert low < found["skill_gap"] == found["win_rate"] - usual["win_rate"] < high
    assert found["findings"][0]["text"].startswith("These games do not show that skill matters.")
    assert replace(SMALL, bot="strong").bot_maker is ruleset("crawl").strong_bot


def test_a_set_compared_with_itself_differs_in_no_game(finish):
    assert finish(compare, SMALL, small_crawl("copy"), 40).pairs == (40, 0, 0)


def test_compare_finds_a_harder_version(finish):
    found = finish(compare, Experiment(with_tyrant(SMALL.cards)), SMALL.cards, 100)
    change = found.pairs.difference
    assert change.value == pytest.approx((found.after.tally.wins - found.before.tally.wins) / 100)
    assert change.high < -0.1


@pytest.mark.parametrize(
    ("experiment", "words"),
    [
        (Experiment(small_crawl().without_cards(["m0"])), "four map cards"),
        (Experiment(replace(small_crawl(), game="free")), "cannot be simulated"),
        (replace(SMALL, choices={"hero": "Bob"}), "“Bob” is not one of"),
        (replace(SMALL, bot="clever"), "default, strong, random"),
    ],
)
def test_what_cannot_be_played_is_explained(experiment, words, finish):
    with pytest.raises(InputError, match=words):
        finish(simulate, experiment, 5)


def test_sets_of_different_games_are_not_compared(finish):
    with pytest.raises(InputError, match="same game"):
        finish(compare, SMALL, starter_set("brawl"), 5)
