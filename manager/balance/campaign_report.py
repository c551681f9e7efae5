"""The report of whole campaigns."""

from collections import Counter
from collections.abc import Iterator

from cards.abilities.wording import in_a_row
from cards.document import Chart
from cards.messages import Listing, LocalText, Wording, msg, say, tr
from cards.story import Chapter
from manager.balance.campaign_runs import TRIES
from manager.balance.campaigns import Campaigns
from manager.balance.estimates import rate
from manager.balance.findings import ENOUGH, commonest, imprecise
from manager.balance.report import (
    Finding,
    Headline,
    Report,
    TitledTable,
    basis,
    card_name,
    caveat,
    games_headline,
    grouped,
    in_percent,
    series,
    set_name,
    whole_percent,
    win_headline,
)

# The share of first tries won, under which a chapter is a wall.
_WALL = 0.25


def campaign_report(run: Campaigns) -> Report:
    tally, chapters = run.tally, run.story.chapters
    played = games_headline(*run.progress, tr("{n} won", n=grouped(tally.wins)))
    unfinished = Headline(tr("Unfinished"), grouped(tally.unfinished), tr("counted as not won"))
    headlines = (
        win_headline(tr("Campaigns won"), tally),
        played._replace(label=tr("Campaigns")),
        Headline(
            tr("Games a campaign"),
            f"{tally.played.total() / (tally.games or 1):.1f}",
            tr("on average, with every try"),
        ),
    )
    titles = tuple(say(chapter.title) for chapter in chapters)
    shares = {
        tr("Parties that reach each chapter"): [tally.reached[each.id] for each in chapters],
        tr("Where parties fall"): [tally.ended["lost", each.id] for each in chapters],
    }
    charts = (
        Chart(name, "rows", titles, (series("", [rate(n, tally.games) for n in counts]),), True)
        for name, counts in shares.items()
    )
    rules = [
        msg("The bot takes paths, rewards and offers by chance, and spends its gold at each camp.")
    ]
    if not run.story.defeats:
        rules.append(msg("A party gives up after {n} defeats in one chapter.", n=TRIES))
    experiment = run.experiment.with_cards(run.cards)
    return Report(
        tr("Whole campaigns"),
        tr("{story}, with {set}", story=run.story.name, set=set_name(run.cards)),
        (*_unfinished(run), *imprecise(run.effort, run.reach), *_findings(run)),
        (unfinished, *headlines) if tally.is_in_doubt else (*headlines, unfinished),
        (*charts, _chapters(run), _strength(run), *_endings(run)),
        say(in_a_row([*rules, LocalText(basis(experiment))])),
        caveat(experiment),
    )


def _killer(run: Campaigns, chapter: Chapter) -> str | None:
    there = Counter({card: n for (at, card), n in run.tally.killers.items() if at == chapter.id})
    return commonest(there) if there else None


def _reached(run: Campaigns) -> list[Chapter]:
    return [chapter for chapter in run.story.chapters if run.tally.reached[chapter.id]]


def _chapters(run: Campaigns) -> TitledTable:
    tally, chapters = run.tally, _reached(run)
    killers = tuple(_killer(run, chapter) for chapter in chapters)
    headings = (
        tr("Chapter"),
        tr("Reached (%)"),
        tr("Won at once (%)"),
        tr("Won at last (%)"),
        tr("Parties lost"),
        tr("Deadliest card"),
    )
    rows = tuple(
        (
            say(chapter.title),
            in_percent(tally.reached[chapter.id] / tally.games),
            in_percent(tally.won_at_once[chapter.id] / tally.reached[chapter.id]),
            in_percent(tally.chapter_rate(chapter.id).value),
            tally.ended["lost", chapter.id],
            card_name(run.cards, killer) if killer else "",
        )
        for chapter, killer in zip(chapters, killers, strict=True)
    )
    return TitledTable(headings, rows, tr("Chapters"), killers)


def _strength(run: Campaigns) -> TitledTable:
    columns = {
        "heroes": tr("Heroes"),
        "max_hp": tr("Max HP"),
        "gold": tr("Gold"),
        "gear": tr("Gear"),
        "gear_price": tr("Price of the gear"),
        "learned": tr("Abilities learned"),
        "scars": tr("Scars"),
    }
    rows: tuple[tuple[str | float, ...], ...] = tuple(
        (say(each.title), *(round(run.tally.on_arrival(each.id)[name], 1) for name in columns))
        for each in _reached(run)
    )
    title = tr("The average party on reaching each chapter")
    return TitledTable((tr("Chapter"), *columns.values()), rows, title, (None,) * len(rows))


def _endings(run: Campaigns) -> Iterator[TitledTable]:
    rows = tuple(
        (say(ending.title), in_percent(run.tally.endings[ending.id] / (run.tally.games or 1)))
        for ending in run.story.endings
    )
    if rows:
        headings = tr("Ending"), tr("Reached (%)")
        yield TitledTable(headings, rows, tr("Endings"), (None,) * len(rows))


def _worst(run: Campaigns, status: str) -> Chapter:
    return max(run.story.chapters, key=lambda chapter: run.tally.ended[status, chapter.id])


def _unfinished(run: Campaigns) -> Iterator[Finding]:
    causes = {
        "stuck": msg(
            "{n} of {games} campaigns came to a dead end, most often after “{title}”. Give that"
            " chapter a link for every way that it can end."
        ),
        "unfinished": msg(
            "{n} of {games} campaigns did not finish, most often in “{title}”. Raise the decision"
            " limit, or look there for a stalemate or for links that go round for ever."
        ),
    }
    for status, words in causes.items():
        if n := run.tally.statuses[status]:
            title, games = _worst(run, status).title, grouped(run.tally.games)
            yield Finding(status, words.fill(n=grouped(n), games=games, title=title), warns=True)


def _findings(run: Campaigns) -> Iterator[Finding]:
    tally, worst = run.tally, None
    if tally.statuses["lost"] >= ENOUGH and len(_reached(run)) > 1:
        worst = _worst(run, "lost")
        words = msg(
            "More parties fall in “{title}” than anywhere else: {share} of those that are lost.",
            title=worst.title,
            share=whole_percent(tally.ended["lost", worst.id] / tally.statuses["lost"]),
        )
        yield _leading_to_killer(run, "deadly-chapter", words, worst)
    tried = [each for each in _reached(run) if tally.reached[each.id] >= ENOUGH]
    at_once = {each.id: rate(tally.won_at_once[each.id], tally.reached[each.id]) for each in tried}
    hardest = min(tried, key=lambda each: at_once[each.id].value, default=None)
    if hardest and hardest != worst and at_once[hardest.id].high < _WALL:
        words = msg(
            "Only {share} of the parties win “{title}” at their first try.",
            title=hardest.title,
            share=whole_percent(at_once[hardest.id].value),
        )
        yield _leading_to_killer(run, "hard-chapter", words, hardest)
    if safe := [each.title for each in tried if at_once[each.id].value == 1]:
        yield Finding("safe-chapter", msg("No party ever lost: {titles}.", titles=Listing(safe)))
    unseen = [each.title for each in run.story.chapters if not tally.reached[each.id]]
    unseen += (each.title for each in run.story.endings if not tally.endings[each.id])
    if unseen and tally.games >= ENOUGH:
        words = msg("No party ever reached: {titles}.", titles=Listing(unseen))
        yield Finding("never-reached", words)


def _leading_to_killer(run: Campaigns, topic: str, words: Wording, chapter: Chapter) -> Finding:
    if card := _killer(run, chapter):
        worst = msg("The deadliest card there is {name}.", name=run.cards.by_id[card].title)
        words = in_a_row([words, worst])
    return Finding(topic, words, card)
