"""What is wrong with a story: its graph, its flags, and the cards and abilities that it names."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from cards.abilities import Call, Definition, Fact, Rule, Takes
from cards.abilities.checks import rule_faults
from cards.card_set import CardSet
from cards.chapters import last_floor, script_definitions, story_spec
from cards.messages import InputError, Wording, labelled, msg
from cards.model import Abilities, Finding, Severity
from cards.story import MAX_SCRIPT, Chapter, Ending, Link, Story, reachable

ERROR, WARNING = Severity.ERROR, Severity.WARNING


def finding_in(
    story: Story,
    node: Chapter | Ending | None,
    code: str,
    cause: Wording,
    severity: Severity = WARNING,
) -> Finding:
    words = labelled(story.name, labelled(node.title, cause) if node else cause)
    return Finding(severity, code, words, field=f"story:{story.id}:{node.id if node else ''}")


def _rules(card_set: CardSet, definitions: Iterable[Definition]) -> list[Rule]:
    return [rule for each in definitions for rule in card_set.lexicon.rules(each)]


def _all_rules(card_set: CardSet, chapters: Iterable[Chapter]) -> list[Rule]:
    scripts = (each for chapter in chapters for each in script_definitions(chapter))
    return _rules(card_set, (*card_set.definitions, *scripts))


def _named_by(rules: Iterable[Rule], *words: str) -> list[str]:
    """The flags or the passages that these words name."""
    calls: list[Call] = []
    for rule in rules:
        calls += (*(test.call for test in rule.tests if isinstance(test, Fact)), *rule.effects)
    return [str(call.args[0]) for call in calls if call.word in words]


def _set_flags(card_set: CardSet, story: Story, chapters: Iterable[Chapter]) -> list[str]:
    """All that playing these chapters could set."""
    chapters = list(chapters)
    rules = _all_rules(card_set, chapters)
    found = _named_by(rules, "set_flag")
    for passage in filter(None, map(story.passage, _named_by(rules, "offer"))):
        found += (*passage.yes_sets, *passage.no_sets)
    for chapter in chapters:
        found += (*chapter.sets, *(flag for link in chapter.links for flag in link.sets))
    return found


def known_flags(card_set: CardSet) -> list[str]:
    """Every flag that the set's rules and stories set, ask for or give a name."""
    chapters = [chapter for story in card_set.stories for chapter in story.chapters]
    rules, vocabulary = _all_rules(card_set, chapters), card_set.lexicon.vocabulary
    found = [str(a) for r in rules for p, a in vocabulary.arguments(r) if p.takes is Takes.FLAG]
    for story in card_set.stories:
        found += _set_flags(card_set, story, story.chapters)
        found += (each.flag for each in story.achievements)
    found += (f for chapter in chapters for k in chapter.links for f in (*k.needs, *k.unless))
    return sorted({*found})


def check_story(card_set: CardSet, story: Story) -> list[Finding]:
    """`manager.check` adds whether each chapter can be played."""
    if not story.chapters:
        return [finding_in(story, None, "empty-story", msg("The story has no chapters yet."))]
    found = [*_unreachable(card_set, story), *_dead_ends(story), *_flags(card_set, story)]
    found += _passages(card_set, story)
    for cause in _wrong_abilities(card_set, story.scars):
        found.append(finding_in(story, None, "missing-ability", cause, ERROR))
    if (story.death.scar or story.defeat.scar) and not story.scars:
        cause = msg("A scar is part of a cost, but the story lists no scars.")
        found.append(finding_in(story, None, "no-scars", cause))
    for chapter in story.chapters:
        faults = (*_parts(card_set, story, chapter), *_script(card_set, story, chapter))
        found += (finding_in(story, chapter, *fault) for fault in faults)
    return found


def _unreachable(card_set: CardSet, story: Story) -> Iterator[Finding]:
    """A link is no way in unless a chapter that can be reached sets what it needs."""
    reached = {story.chapters[0].id}
    while True:
        chapters = [chapter for chapter in story.chapters if chapter.id in reached]
        flags = {*_set_flags(card_set, story, chapters)}
        links = (link for chapter in chapters for link in chapter.links)
        more = {k.to for k in links if flags >= {*k.needs} and {*k.needs}.isdisjoint(k.unless)}
        if more <= reached:
            break
        reached |= more
    for chapter in story.chapters:
        if chapter.id not in reached:
            cause = msg("No party can reach this chapter. Link it from one that can be reached.")
            yield finding_in(story, chapter, "unreachable-chapter", cause)
    for ending in story.endings:
        if ending.id not in reached:
            cause = msg("No party can reach this ending. Link it from a chapter.")
            yield finding_in(story, ending, "unreachable-ending", cause)


def _after_a_win(chapter: Chapter) -> list[Link]:
    return [link for link in chapter.links if link.on != "defeat"]


def _dead_ends(story: Story) -> Iterator[Finding]:
    endings = {ending.id for ending in story.endings}
    onward = {c.id for c in story.chapters if reachable(story, [c.id]) & endings} | endings

    def is_side_quest(chapter: Chapter) -> bool:
        """Whenever it opens, so does a way on."""
        ways = [(c, link) for c in story.chapters for link in c.links if link.to == chapter.id]
        return chapter is not story.chapters[0] and all(
            any(
                other.to in onward - {chapter.id}
                and other.on in (link.on, "any")
                and not (other.is_choice and link.is_choice)
                and {*other.needs} <= {*link.needs}
                and {*other.unless} <= {*link.unless}
                for other in source.links
            )
            for source, link in ways
        )

    for chapter in story.chapters:
        links = [link for link in _after_a_win(chapter) if link.to in onward]
        if _always_fits(links, {*chapter.sets}) or is_side_quest(chapter):
            continue
        cause = msg("This is a dead end: a party that wins it has no way to an ending.")
        if links:
            cause = msg("This can be a dead end: with some flags, a win opens no way on.")
        yield finding_in(story, chapter, "dead-end", cause)


def _always_fits(links: list[Link], on: set[str], off: frozenset[str] = frozenset()) -> bool:
    """Whether one of them fits, however the other flags stand."""
    links = [link for link in links if off.isdisjoint(link.needs) and on.isdisjoint(link.unless)]
    open_flags = [[f for f in (*k.needs, *k.unless) if f not in on | off] for k in links]
    if not links or not all(open_flags):
        return bool(links)
    # The search doubles with each flag, so a story with very many gets the benefit of the doubt.
    if len(on) + len(off) > 14:
        return True
    flag = open_flags[0][0]
    return _always_fits(links, on | {flag}, off) and _always_fits(links, on, off | {flag})


def _flags(card_set: CardSet, story: Story) -> Iterator[Finding]:
    known = {*_set_flags(card_set, story, story.chapters)}
    asked: list[tuple[Chapter | None, str]] = [(None, each.flag) for each in story.achievements]
    # The set's own abilities may serve another of its stories.
    others = {f for other in card_set.stories for f in _set_flags(card_set, other, other.chapters)}
    tested = _named_by(_all_rules(card_set, ()), "flag")
    asked += ((None, flag) for flag in tested if flag not in others)
    for chapter in story.chapters:
        flags = _named_by(_rules(card_set, script_definitions(chapter)), "flag")
        flags += (flag for link in chapter.links for flag in (*link.needs, *link.unless))
        asked += ((chapter, flag) for flag in dict.fromkeys(flags))
    for node, flag in asked:
        if flag not in known:
            cause = msg("Nothing sets the flag “{flag}”.", flag=flag)
            yield finding_in(story, node, "flag-never-set", cause)


def _passages(card_set: CardSet, story: Story) -> Iterator[Finding]:
    read = _named_by(_all_rules(card_set, story.chapters), "tell", "offer")
    for passage in story.passages:
        if passage.key not in read:
            cause = msg("No rule shows the passage “{name}”.", name=passage.key)
            yield finding_in(story, None, "unread-passage", cause)


def _wrong_abilities(card_set: CardSet, spellings: Iterable[str]) -> Iterator[Wording]:
    lexicon, holder = card_set.lexicon, story_spec(card_set).hero_holder
    words = Abilities(holder, words=lexicon.words(holder))
    for spelling in spellings:
        try:
            parsed = words.parse(spelling)
        except InputError as error:
            yield error
            continue
        if len(parsed) != 1 or str(parsed[0]) != spelling:
            example = ", ".join(map(str, parsed[:1]))
            yield msg("Write “{value}” as one ability: {example}", value=spelling, example=example)
            continue
        # Only a rune uses a skill, and what a hero learns has none.
        rules = lexicon.rules(lexicon.by_id[parsed[0].word])
        if rules and not any(lexicon.suits(r, holder) and r.head.word != "used" for r in rules):
            name = lexicon.label(parsed[0].word)
            yield msg("“{ability}” can never act as a hero's own ability.", ability=name)


Fault = tuple[str, Wording, Severity]


def _cards_named(card_set: CardSet, chapter: Chapter) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each with the kinds that it may be, or with none if it may be any."""
    spec = story_spec(card_set)
    gear = (chapter.target, *chapter.shop, *(reward.card for reward in chapter.rewards))
    yield from ((card, spec.gear) for card in gear if card)
    yield from ((each.card, ("map",)) for each in chapter.maps)
    yield from ((each.hero, ("hero",)) for each in chapter.lessons if each.hero)
    yield from ((card, spec.bosses) for card in [chapter.boss] if card)
    unlocks = (card for link in chapter.links for card in link.unlocks)
    yield from ((card, ()) for card in (*chapter.unlocks, *unlocks))


def _parts(card_set: CardSet, story: Story, chapter: Chapter) -> Iterator[Fault]:
    for id, kinds in dict.fromkeys(_cards_named(card_set, chapter)):
        card = card_set.by_id.get(id)
        if card is None or (kinds and card.kind not in kinds):
            cause = msg("The set has no card called “{name}” of a kind that fits here.")
            yield "missing-card", cause.fill(name=card.title if card else id), ERROR
    abilities = [each.ability for each in chapter.lessons]
    abilities += (each.ability for each in chapter.rewards if each.ability)
    yield from (("missing-ability", why, ERROR) for why in _wrong_abilities(card_set, abilities))
    for link in chapter.links:
        if story.node(link.to) is None:
            cause = msg("A link leads to “{name}”, which is no chapter or ending.", name=link.to)
            yield "missing-chapter", cause, ERROR
    if chapter.goal in ("survive", "escape") and not chapter.rounds:
        yield "no-rounds", msg("Its objective needs a number of rounds."), ERROR
    if chapter.goal == "fetch" and not chapter.target:
        yield "no-prize", msg("Its objective needs an item to fetch."), WARNING
    if 0 < chapter.last_floor < chapter.first_floor:
        yield "floor-order", msg("Its last floor comes before its first."), ERROR
    try:
        last = last_floor(card_set.with_settings(chapter.rules), replace(chapter, rules={}))
    except InputError as error:
        yield "bad-house-rule", error, ERROR
        return
    for floor, count in Counter(each.floor for each in chapter.maps).items():
        if not chapter.first_floor <= floor <= last:
            cause = msg("It lays out floor {floor}, which it does not play.", floor=floor)
            yield "idle-map", cause, WARNING
        elif count != (needed := story_spec(card_set).cards_a_floor):
            cause = msg("Floor {floor} has {count} map cards, and needs {n}.", floor=floor)
            yield "no-layout", cause.fill(count=count, n=needed), ERROR


def _script(card_set: CardSet, story: Story, chapter: Chapter) -> Iterator[Fault]:
    if len(chapter.script) > MAX_SCRIPT:
        yield "wrong-rule", msg("A chapter has at most {limit} rules.", limit=MAX_SCRIPT), ERROR
    lexicon = replace(card_set, stories=(story,)).lexicon if chapter.script else card_set.lexicon
    for number, rule in enumerate(chapter.script, 1):
        for code, cause, severity in rule_faults(lexicon, rule, story_spec(card_set).script_holder):
            yield code, labelled(msg("Rule {n}", n=number), cause), severity
