"""Whether `depths` is a livelier game than the nine-card crawl, which is its baseline.

    python -m tests.benchmarks.depths [GAMES [PART...]]

The parts are `crawl`, `depths`, `strong` and `stories`. GAMES is for each hero and each story; the
strong bot plays a hundredth as many.

An *empty step* is a move after which the whole round passes with nothing to tell: no monster
moves or strikes, nothing is rolled, no rule acts, and the hero has not come to the key, a chest,
the shop or the exit. The hero is *in a fight* while a monster that sees the hero is near enough
for either to attack the other.
"""

import sys
from collections import Counter
from dataclasses import dataclass, field

from cards.card_set import CardSet
from cards.starter import starter_set, starter_with_story
from manager.abilities.events import TokensChanged
from manager.balance import Experiment
from manager.balance.campaigns import play_campaigns
from manager.balance.workers import start_workers
from manager.engine import Event
from manager.games import ruleset
from manager.games.crawl.board.squares import CHEST, EXIT, KEY, SHOP
from manager.games.crawl.game import as_crawl
from manager.games.crawl.rules.combat import targets
from manager.games.crawl.rules.events import Acted, Bought, FloorEntered, Walked, Went
from manager.games.crawl.rules.monsters import attackers
from manager.games.crawl.rules.state import Reason
from manager.games.crawl.rules.stats import hero_stats

GAMES = 150
ERRANDS = (KEY, CHEST, SHOP, EXIT)


@dataclass
class Figures:
    games: int = 0
    unfinished: int = 0
    played: Counter = field(default_factory=Counter)
    won: Counter = field(default_factory=Counter)
    # The hero's actions by their first word: all of them, and those in a fight.
    actions: Counter = field(default_factory=Counter)
    fighting: Counter = field(default_factory=Counter)
    empty: int = 0
    acted: Counter = field(default_factory=Counter)
    # Games in which an item was bought or taken free, and games that reached its floor.
    bought: Counter = field(default_factory=Counter)
    offered: Counter = field(default_factory=Counter)

    @property
    def empty_share(self) -> float:
        return self.empty / self.actions.total()

    @property
    def other_than_attacks(self) -> float:
        return 1 - self.fighting["attack"] / self.fighting.total()

    @property
    def other_than_attacks_or_steps(self) -> float:
        steps = self.fighting["move"] + self.fighting["wait"]
        return self.other_than_attacks - steps / self.fighting.total()


def is_quiet(event: Event) -> bool:
    match event:
        case Went():
            return event.start == event.to and event.reason is not Reason.REGENERATES
        case TokensChanged():
            return event.change < 0
    return isinstance(event, Walked) or event == Acted("wait")


def measure(cards: CardSet, games: int, bot: str = "default", hero: str = "each") -> Figures:
    experiment, figures = Experiment(cards, {"hero": hero}, bot), Figures(games)
    heroes = [card.id for card in cards.of_kind("hero")] if hero == "each" else [hero]
    for number in range(1, games + 1):
        answers: list[str] = []
        played, chosen = experiment.play(number, answers), heroes[(number - 1) % len(heroes)]
        figures.played[chosen] += 1
        figures.won[chosen] += played.won
        figures.unfinished += played.summary.status.value == "playing"
        figures.acted.update(played.ledger.acted)
        _count_actions(cards, chosen, answers, figures)
    return figures


def _count_actions(cards: CardSet, hero: str, answers: list[str], figures: Figures) -> None:
    game = as_crawl(ruleset(cards.game).game.start(cards, {"hero": hero}))
    state, bought, quiet = game.state, set(), False
    for answer in answers:
        if game.question().topic == "action":
            verb = answer.split()[0]
            figures.empty += quiet
            figures.actions[verb] += 1
            if attackers(state) or targets(state, hero_stats(state).range):
                figures.fighting[verb] += 1
            quiet = verb in ("move", "wait")
        events = game.apply(answer)
        quiet = quiet and all(map(is_quiet, events)) and state.board[state.hero.at] not in ERRANDS
        bought |= {event.card for event in events if isinstance(event, Bought)}
        if any(isinstance(event, FloorEntered) for event in events):
            figures.offered.update(item.id for item in state.shop)
    figures.bought.update(bought)


def report(name: str, games: int) -> None:
    cards = starter_set(name)
    usual = measure(cards, games * len(cards.of_kind("hero")))
    print(f"{name}: {usual.games} games, {usual.unfinished} unfinished")
    print(f"  actions a game: {usual.actions.total() / usual.games:.0f}")
    print(f"  empty steps: {usual.empty_share:.1%} of actions")
    for hero, played in usual.played.items():
        print(f"  {cards.by_id[hero].name} wins {usual.won[hero] / played:.1%}")
    own = [each for each in cards.definitions if not each.is_status]
    print(
        f"  own abilities that act: {sum(usual.acted[each.id] > 0 for each in own)} of {len(own)}"
    )
    shares = {cards.by_id[id].name: usual.bought[id] / n for id, n in usual.offered.items()}
    print(f"  items for sale: {len(shares)} of {len(cards.of_kind('item'))}")
    for end, item in (
        ("least", min(shares, key=shares.get)),
        ("most", max(shares, key=shares.get)),
    ):
        print(f"  bought {end}: {item}, in {shares[item]:.1%} of the games that reach its floor")


def report_strong(games: int) -> None:
    cards = starter_set("depths")
    strong = measure(cards, max(1, games // 100) * len(cards.of_kind("hero")), "strong")
    print(f"depths, strong bot: {strong.won.total()} of {strong.games} games won")
    print(f"  actions in fights: {strong.fighting.total()}")
    print(f"  not a plain attack: {strong.other_than_attacks:.1%}")
    print(f"  nor a step or a wait: {strong.other_than_attacks_or_steps:.1%}")


def report_story(name: str, games: int) -> None:
    cards = starter_with_story(name)
    [story] = cards.stories
    experiment = Experiment(cards, {} if name == "brawl" else {"hero": "each"})
    with start_workers(1) as workers:
        *_, run = play_campaigns(experiment, cards, story, games, workers)
    tally = run.tally
    print(f"{name}'s story: {tally.wins} of {games} won, {tally.unfinished} unfinished")
    for chapter in story.chapters:
        won, reached = tally.won_at_once[chapter.id], tally.reached[chapter.id]
        print(f"  {chapter.id}: {won} of {reached} won at once")


def main(games: int, parts: list[str]) -> None:
    for part in parts or ("crawl", "depths", "strong", "stories"):
        if part == "strong":
            report_strong(games)
        elif part == "stories":
            for name in ("depths", "brawl", "crawl"):
                report_story(name, games)
        else:
            report(part, games)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else GAMES, sys.argv[2:])
