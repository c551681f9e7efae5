"""A chapter's own rules, in the sentence builder that abilities have."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QPlainTextEdit

from cards.abilities import Definition, Rule, Takes
from cards.abilities.offers import Offers
from cards.abilities.parsing import parse_rule
from cards.abilities.wording import in_a_row
from cards.card_set import CardSet
from cards.chapters import story_spec
from cards.messages import InputError, LocalText, Wording, msg, say, tr, within
from cards.model import Text
from cards.sets.definitions import with_rules
from cards.story import MAX_SCRIPT, Chapter, Passage
from ui.design.abilities.as_text import TextDialog
from ui.design.abilities.picker import Deed
from ui.design.abilities.rules_view import RulesView
from ui.design.abilities.search_list import Row
from ui.design.abilities.sentence import Slot
from ui.design.story.fields import unused_key
from ui.design.story.sections import Section, Subject
from ui.shell import Dialog, button, clear_layout, column, icon, label, reported, row, spoken

# What a rule is called while it is being built.
_DRAFT = "rule_of_a_chapter_being_built"


def _parsed(card_set: CardSet, lines: Sequence[str]) -> tuple[Rule, ...]:
    if len(lines) > MAX_SCRIPT:
        raise InputError(msg("A chapter has at most {limit} rules.", limit=MAX_SCRIPT))
    rules = []
    for number, line in enumerate(lines, 1):
        with within(msg("Rule {n}", n=number)):
            rules.append(parse_rule(card_set.lexicon.vocabulary, line))
    return tuple(rules)


def _alone(card_set: CardSet, rules: Sequence[Rule | str]) -> Definition:
    holders = (story_spec(card_set).script_holder,)
    return Definition(_DRAFT, LocalText(""), rules=tuple(map(str, rules)), holders=holders)


class _ScriptText(TextDialog):
    def __init__(self, parent: RulesView, card_set: CardSet, definition: Definition) -> None:
        self._card_set = card_set
        super().__init__(parent, card_set, definition)

    def rules(self) -> tuple[str, ...]:
        lines = list(filter(str.strip, self.text.toPlainText().splitlines()))
        return tuple(map(str, _parsed(self._card_set, lines)))

    def worded(self) -> Wording:
        alone = (_alone(self._card_set, [rule]) for rule in self.rules())
        return in_a_row([self._lexicon.worded(each, each.holders[0]) for each in alone])


class ScriptView(RulesView):
    """Each rule is an ability of its own, so the limits on one ability do not bind a chapter."""

    most_rules = MAX_SCRIPT
    text_dialog: type[TextDialog] = _ScriptText

    def __init__(self, store: Callable[[CardSet, tuple[str, ...]], None]) -> None:
        super().__init__()
        self._store_script = store

    @property
    def _rules(self) -> tuple[Rule, ...]:
        return () if self._fault_found() else _parsed(self._card_set, self._definition.rules)

    def passages(self) -> list[str]:
        """The keys of those that its rules name."""
        named = (
            pair
            for rule in self._rules
            for pair in self._card_set.lexicon.vocabulary.arguments(rule)
        )
        return list(dict.fromkeys(str(key) for param, key in named if param.takes is Takes.PASSAGE))

    def _fault_found(self) -> InputError | None:
        try:
            _parsed(self._card_set, self._definition.rules)
        except InputError as error:
            return error
        return None

    def _without_rules(self) -> str:
        return tr("A rule can tell a passage, offer a choice, set a flag, or change the game.")

    def _offers(self, index: int) -> Offers:
        definition = _alone(self._card_set, self._rules[index : index + 1])
        offers = Offers(self._card_set.lexicon, definition, 0)
        offers.holders = list(definition.holders)
        return offers

    def _makers(self, slot: Slot, take: Callable[[Rule, CardSet], None]) -> Iterator[Row[Deed]]:
        yield from super()._makers(slot, take)
        if slot.naming and slot.naming[0].takes is Takes.PASSAGE:
            write = partial(self._write_passage, slot.naming[2], take)
            yield Row(write, msg("New passage…"), picture=icon("plus"))

    def _write_passage(
        self, put: Callable[[str], Rule], take: Callable[[Rule, CardSet], None]
    ) -> None:
        text = spoken(QPlainTextEdit(tabChangesFocus=True), tr("Text"))
        about = tr("It joins the story's passages, where you translate it or give it two answers.")
        body = column((text, 1), label(about, "muted", wrap=True))
        if Dialog(self, tr("New passage"), tr("Add"), body).run():
            [story] = self._card_set.stories
            key = unused_key("passage", [each.key for each in story.passages])
            with reported(self):
                passage = Passage(key, LocalText(Text().clean(text.toPlainText())))
                story = replace(story, passages=(*story.passages, passage))
                take(put(key), self._card_set.with_story(story))

    def _store(self, rules: Sequence[Rule | str], card_set: CardSet | None = None) -> None:
        cards = card_set or self._card_set
        script = tuple(map(str, rules))
        for rule in set(script).difference(self._definition.rules):
            # For what it names from the library.
            cards = with_rules(cards, _alone(cards, ()), [rule])
            cards = replace(
                cards, definitions=tuple(d for d in cards.definitions if d.id != _DRAFT)
            )
        self._store_script(cards, script)


class ScriptSection(Section):
    """Under the rules stand the passages that they name, which a rule shows only by number."""

    def __init__(
        self, store_set: Callable[[CardSet], None], open_passage: Callable[[str], None]
    ) -> None:
        super().__init__()
        self._store_set, self._open_passage = store_set, open_passage
        self._subject: Subject | None = None
        self.rules = ScriptView(self._store)
        self._passages = column()
        self.setLayout(column(self.rules, self._passages, spacing=12))

    def show_subject(self, subject: Subject) -> None:
        self._subject = subject
        # So that a rule is offered this story's passages, and no other's.
        cards = replace(subject.card_set, stories=(subject.story,))
        self.rules.show_definition(cards, _alone(cards, subject.record.script))
        clear_layout(self._passages)
        for key in self.rules.passages():
            if passage := subject.story.passage(key):
                title = tr("Passage {n}", n=cards.lexicon.passages[key])
                edit = button(
                    title, partial(self._open_passage, key), icon_name="pencil", role="flat"
                )
                text = label(say(passage.text), "muted", wrap=True)
                self._passages.addLayout(column(row(edit, None), text, spacing=0))

    def _store(self, cards: CardSet, script: tuple[str, ...]) -> None:
        assert self._subject
        chapter: Chapter = replace(self._subject.record, script=script)
        whole = replace(cards, stories=self._subject.card_set.stories)
        with reported(self):
            self._store_set(whole.with_story(cards.stories[0].with_chapter(chapter)))
