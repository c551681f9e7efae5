"""What stands out in a run, in plain words. Nothing is said that a few lucky games could cause."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TypeVar

from cards.abilities.wording import in_a_row
from cards.messages import Wording, msg, nmsg
from cards.sets.holdings import holdings
from manager.balance.effort import Effort
from manager.balance.estimates import gap, rate
from manager.balance.experiment import Experiment
from manager.balance.report import Finding, grouped, points, whole_percent
from manager.balance.runs import Simulation
from manager.balance.tally import Tally

Key = TypeVar("Key", int, str)

# Of games, or of defeats, before "always", "never" or a share of them means anything.
ENOUGH = 30
_A_TOPIC = 2
_MOST = 6
# The share of unfinished games that is worth a finding.
_SOME_UNFINISHED = 0.02


def opening(runs: Iterable[Simulation], own: Iterable[Finding] = ()) -> tuple[Finding, ...]:
    """Unfinished games in any run lead, then the study's own findings, then the first run's."""
    first, *others = runs
    stalled = max((first, *others), key=lambda run: run.tally.unfinished)
    found = [*unfinished(stalled.experiment, stalled.tally), *own]
    if not first.tally.is_in_doubt:
        usual = (_deaths(first), _heroes(first), _abilities(first), *_items(first))
        # One of each sort comes before a second of any.
        topics = [_few(list(topic)) for topic in usual]
        ranked = (topic[rank] for rank in range(_A_TOPIC) for topic in topics if topic[rank:])
        chosen = list(islice(ranked, max(0, _MOST - len(found))))
        found += (finding for topic in topics for finding in topic if finding in chosen)
    return tuple(found)


def _few(found: list[Finding]) -> list[Finding]:
    if len(found) <= _A_TOPIC:
        return found
    more = nmsg("There is {n} more like it.", "There are {n} more like it.", len(found) - 1)
    return [found[0]._replace(words=in_a_row([found[0].words, more]))]


def imprecise(effort: Effort, reach: float) -> Iterator[Finding]:
    if effort.precision is not None and not effort.is_met(reach):
        words = msg(
            "The precision of ±{asked} points was not reached: the games ran out at ±{reached}."
            " Allow more games.",
            asked=format(100 * effort.precision, "g"),
            reached=points(max(reach, effort.precision + 0.001)),
        )
        yield Finding("precision", words, warns=True)


def unfinished(experiment: Experiment, tally: Tally) -> Iterator[Finding]:
    if tally.unfinished < max(1, _SOME_UNFINISHED * tally.games):
        return
    count = msg(
        "{n} of {games} games did not finish.",
        n=grouped(tally.unfinished),
        games=grouped(tally.games),
    )
    stuck = Counter({stall: n for stall, n in tally.stalls.items() if stall.stuck})
    cause: Wording
    card = None
    if 2 * stuck.total() < tally.unfinished:
        cause = msg(
            "They were still getting on after {n} decisions. Raise the decision limit.",
            n=grouped(experiment.limit),
        )
    elif experiment.bot == "random":
        cause = msg("The random bot wanders without aim. Try the default bot.")
    else:
        foes: Counter[str] = Counter()
        for stall, n in stuck.items():
            foes[stall.card] += n
        card = commonest(foes) or None
        floors = Counter({s.floor: n for s, n in stuck.items() if s.card == (card or "")})
        cause = msg(
            "They stalled most often on floor {floor}, with no monster near. The way to the key or"
            " the exit may be shut. Replay one to see.",
            floor=commonest(floors),
        )
        if card:
            cause = msg(
                "They stalled most often at {name}. Probably neither side can finish the other"
                " off. Replay one to see.",
                name=experiment.cards.by_id[card].title,
            )
    yield Finding("unfinished", in_a_row([count, cause]), card, warns=True)


def commonest(counts: Counter[Key]) -> Key:
    return max(sorted(counts), key=counts.__getitem__)


def _deaths(run: Simulation) -> Iterator[Finding]:
    tally, cards = run.tally, run.experiment.cards
    defeats = tally.defeats.total()
    if defeats < ENOUGH:
        return
    floors: Counter[int] = Counter()
    for (floor, _), n in tally.defeats.items():
        floors[floor] += n
    floor, named = commonest(floors), ""
    share, reached = rate(floors[floor], defeats), len(tally.survival())
    # With one floor, or an even spread over two, half is no news.
    if share.value >= 0.5 and share.low > 1 / max(reached, int(cards.rules["floors"])):
        named = commonest(Counter({c: n for (f, c), n in tally.defeats.items() if f == floor}))
        words: Wording = msg(
            "{share} of all defeats fall in one place: {floor}.",
            share=whole_percent(share.value),
            floor=_floor(run.experiment, floor),
        )
        if named:
            worst = msg("The deadliest card there is {name}.", name=cards.by_id[named].title)
            words = in_a_row([words, worst])
        yield Finding("deadly-floor", words, named or None)
    card = commonest(tally.killers)
    share = rate(tally.killers[card], defeats)
    if card not in ("", named) and share.low > max(0.2, 1.5 / max(len(tally.met), 1)):
        words = msg(
            "{name} alone causes {share} of all defeats.",
            name=cards.by_id[card].title,
            share=whole_percent(share.value),
        )
        yield Finding("deadly-card", words, card)


def _floor(experiment: Experiment, floor: int) -> Wording:
    if floor > int(experiment.cards.rules["floors"]):
        return msg("the last fight")
    return msg("floor {n}", n=floor)


def _heroes(run: Simulation) -> Iterator[Finding]:
    tally = run.tally
    heroes = [id for id, games in tally.hero_games.items() if games >= ENOUGH]
    gaps = []
    for id in sorted(heroes):
        games, wins = tally.hero_games[id], tally.hero_wins[id]
        own, others = rate(wins, games), rate(tally.wins - wins, tally.games - games)
        if tally.games - games >= ENOUGH and gap(own, others).is_clear(len(heroes)):
            gaps.append((abs(own.value - others.value), id, own, others))
    if gaps:
        _, id, own, others = max(gaps)
        words = msg(
            "Games with {name} are won {own} of the time, and the others {others}.",
            name=run.experiment.cards.by_id[id].title,
            own=whole_percent(own.value),
            others=whole_percent(others.value),
        )
        yield Finding("uneven-hero", words, id)


def _abilities(run: Simulation) -> Iterator[Finding]:
    tally = run.tally
    idle = [each for each, times in run.abilities() if not times and not each.is_status]
    held = holdings(run.experiment.cards) if idle and tally.games >= ENOUGH else []
    for definition in idle:
        holders = [each.card for each in held if each.ability.word == definition.name]
        # That an item is never bought is a finding of its own.
        holders = [c for c in holders if not c or tally.buyers[c.id] or not tally.offered[c.id]]
        if not holders:
            continue
        words = msg("{ability} never acted in these games.", ability=definition.label)
        if card := holders[0]:
            words = msg(
                "{ability}, on {name}, never acted in these games.",
                ability=definition.label,
                name=card.title,
            )
        yield Finding("never-acts", words, card.id if card else None)


def _items(run: Simulation) -> tuple[list[Finding], list[Finding]]:
    tally = run.tally
    always: list[Finding] = []
    never: list[Finding] = []
    for card in sorted(run.experiment.cards.cards, key=lambda card: -tally.offered[card.id]):
        offered, buyers = tally.offered[card.id], tally.buyers[card.id]
        if offered >= ENOUGH and buyers in (0, offered):
            words = (
                msg("{name} was bought or taken in every one of the {n} games that offered it.")
                if buyers
                else msg("{name} was never bought, though {n} games offered it.")
            ).fill(name=card.title, n=grouped(offered))
            topic = "always-bought" if buyers else "never-bought"
            (always if buyers else never).append(Finding(topic, words, card.id))
    return always, never
