"""The book's numbered passages, each with what the table must then do."""

from collections.abc import Iterable, Iterator, Sequence

from cards.abilities.wording import in_a_row
from cards.chapters import objective
from cards.messages import LocalText, Message, Wording, msg
from cards.story import Chapter, Ending, Link, Passage
from cards.story_words import (
    ability_sentence,
    gear_summary,
    house_rule_words,
    lesson_words,
    reward_words,
)
from printing.flow import Column
from printing.kit.glossary import term
from printing.story.telling import Telling


def write_passages(telling: Telling, column: Column) -> None:
    story, writer = telling.story, _Writer(telling, column)
    for (part, key), number in sorted(telling.numbers.items(), key=lambda each: each[1]):
        chapter, ending, passage = story.chapter(key), story.ending(key), story.passage(key)
        # So that nobody reads on into the next one, or misses the end of this.
        with column.together():
            column.heading(str(number))
            if part == "passage" and passage:
                writer.passage(passage)
            elif part == "end" and ending:
                writer.ending(ending)
            elif part == "story" and chapter:
                writer.before(chapter)
            elif chapter:
                writer.after(chapter, won=part == "ending")


def _term(name: Message | str, meaning: str) -> Message | str:
    return term(name, meaning) if meaning else Message("**{name}**", {"name": name})


class _Writer:
    def __init__(self, telling: Telling, column: Column) -> None:
        self._telling, self._column, self._cards = telling, column, telling.cards
        self._plain = telling.plain

    def _read_out(self, text: LocalText) -> None:
        if text.main:
            self._column.callout(self._plain(text))

    def _list(self, heading: Message, points: Iterable[Wording | str]) -> None:
        if listed := list(points):
            self._column.heading(heading, 2)
            for words in listed:
                self._column.point("", words)

    def _sentences(self, sentences: Sequence[Wording]) -> str:
        return in_a_row(sentences).text(self._column.language)

    def _gains(self, flags: Sequence[str], unlocks: Sequence[str] = ()) -> list[Wording]:
        telling, found = self._telling, list[Wording]()
        if flags:
            found.append(msg("Tick flag **{flags}**.", flags=telling.letters(flags)))
        found += self._achievements(flags)
        if unlocks:
            found.append(msg("You have unlocked {names}.", names=telling.names(unlocks)))
        return found

    def _achievements(self, flags: Iterable[str]) -> Iterator[Message]:
        for each in self._telling.story.achievements:
            if each.flag in flags:
                words = msg("Note the achievement “{title}”. {text}", title=self._plain(each.title))
                yield words.fill(text=self._plain(each.text))

    def passage(self, passage: Passage) -> None:
        self._read_out(passage.text)
        if passage.yes.main or passage.no.main or passage.yes_sets or passage.no_sets:
            for how, own, flags in (
                (msg("Agree"), passage.yes, passage.yes_sets),
                (msg("Decline"), passage.no, passage.no_sets),
            ):
                answer = self._plain(
                    msg("{answer} (“{words}”)", answer=how, words=own) if own.main else how
                )
                self._column.point("", _term(answer, self._sentences(self._gains(flags))))
        self._column.paragraph(msg("Go on with the game."))

    def ending(self, ending: Ending) -> None:
        """Its title comes last, where it does not catch the eye of one who is leafing past."""
        self._read_out(ending.text)
        won = msg("The end: {title}. You have won the campaign.")
        words = won if ending.won else msg("The end: {title}. You have lost the campaign.")
        self._column.paragraph(words.fill(title=self._plain(ending.title)))

    def before(self, chapter: Chapter) -> None:
        telling, column = self._telling, self._column
        column.heading(self._plain(chapter.title), 2)
        self._read_out(chapter.story)
        column.paragraph(_term(msg("Objective"), self._plain(objective(self._cards, chapter))))
        self._list(msg("Setting up"), self._set_up(chapter))
        telling.game.write_floors(telling.kit, column, chapter)
        self._list(msg("The chapter's rules"), telling.rules(chapter))
        won, lost = telling.numbers["ending", chapter.id], telling.numbers["defeat", chapter.id]
        column.paragraph(
            msg("If you win, read **{won}**. If you lose, read **{lost}**.", won=won, lost=lost)
        )

    def _set_up(self, chapter: Chapter) -> Iterator[Wording | str]:
        telling = self._telling
        yield from map(self._plain, telling.game.set_up(self._cards, chapter))
        if out := [id for id in chapter.left_out if id in self._cards.by_id]:
            yield msg("Leave in the box: {names}.", names=telling.names(out))
        cards = self._cards.with_settings(chapter.rules)
        yield from map(self._plain, house_rule_words(cards, set(chapter.rules) - {"floors"}))

    def after(self, chapter: Chapter, *, won: bool) -> None:
        story, column = self._telling.story, self._column
        self._read_out(chapter.ending if won else chapter.defeat)
        links = [
            k for k in chapter.links if k.on != ("defeat" if won else "win") and story.node(k.to)
        ]
        told = (
            self._gains(chapter.sets, chapter.unlocks)
            if won
            else [msg("Count the defeat, and pay for it and for any death, as page 1 says.")]
        )
        for flag in self._telling.earned_in(chapter):
            for words in self._achievements([flag]):
                told.append(
                    msg(
                        "If flag **{flags}** is ticked: {then}",
                        flags=self._telling.letters([flag]),
                        then=words,
                    )
                )
        if told:
            column.paragraph(self._sentences(told))
        # Nothing is worth buying for a story that is about to end.
        if not (links and all(story.ending(link.to) for link in links)):
            self._camp(chapter, won=won)
        self._ways(chapter, links, won=won)

    def _camp(self, chapter: Chapter, *, won: bool) -> None:
        cards = self._cards

        def does(card: str, ability: str = "") -> str:
            said = [gear_summary(cards, card)] * bool(card)
            return self._plain(in_a_row(said + [ability_sentence(cards, ability)] * bool(ability)))

        if won:
            rewards = (
                _term(self._plain(reward_words(cards, each)), does(each.card, each.ability))
                for each in chapter.rewards
            )
            self._list(msg("Choose one reward"), rewards)
            self._list(msg("Each hero may learn one"), self._lessons(chapter))
        priced = (
            msg(
                "{offer} ({n} gold)", offer=cards.by_id[id].title, n=cards.by_id[id].number("price")
            )
            for id in chapter.shop
            if id in cards.by_id
        )
        self._list(msg("For sale at the camp"), map(self._plain, priced))

    def _lessons(self, chapter: Chapter) -> Iterator[Message | str]:
        for lesson in chapter.lessons:
            yield _term(
                self._plain(lesson_words(self._cards, lesson)),
                self._plain(ability_sentence(self._cards, lesson.ability)),
            )

    def _ways(self, chapter: Chapter, links: Sequence[Link], *, won: bool) -> None:
        column = self._column
        for link in links:
            if not link.is_choice:
                column.paragraph(self._way(link))
        choices = (_term(self._plain(k.choice), self._way(k)) for k in links if k.is_choice)
        self._list(msg("Choose one way"), choices)
        again = self._telling.number_of(chapter.id)
        if not links:
            retry = msg("The chapter stays open: try **{n}** again.", n=again)
            column.paragraph(msg("Go on with any open chapter.") if won else retry)
        elif not won and all(link.needs or link.unless for link in links):
            column.paragraph(msg("If no way fits, try **{n}** again.", n=again))

    def _way(self, link: Link) -> str:
        telling = self._telling
        onward = (
            msg("Read **{n}**.") if telling.story.ending(link.to) else msg("Open chapter **{n}**.")
        )
        then = in_a_row(
            [*self._gains(link.sets, link.unlocks), onward.fill(n=telling.number_of(link.to))]
        )
        needs, unless = telling.letters(link.needs), telling.letters(link.unless)
        words: Wording = then
        if needs and unless:
            words = msg(
                "If flag **{flags}** is ticked and **{unless}** is not: {then}",
                flags=needs,
                unless=unless,
                then=then,
            )
        elif needs:
            words = msg("If flag **{flags}** is ticked: {then}", flags=needs, then=then)
        elif unless:
            words = msg("If flag **{flags}** is not ticked: {then}", flags=unless, then=then)
        return words.text(self._column.language)
