"""A chapter's story, rules and choice of cards."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTabWidget, QTreeWidget, QTreeWidgetItem, QWidget

from cards.campaign import Campaign, Chapter
from cards.card_set import CardSet
from cards.messages import InputError, LocalText, msg, say, tr
from cards.model import Field, Plain, Text, local_text, local_values
from manager.campaign import latest_cards, require_playable
from ui.forms import Editor, Form, ParagraphEditor
from ui.games import game_ui
from ui.play.campaigns.campaign_dialog import RulesForm
from ui.shell import Dialog, OpenProject, column, label, panel, scrolling, spoken

STORY = (
    Field("title", msg("Title"), Text()),
    Field("story", msg("Story, read before the game"), Text(multiline=True)),
    Field("ending", msg("Ending, read after a win"), Text(multiline=True)),
)
ID = Qt.ItemDataRole.UserRole


class ChapterDialog(Dialog):
    """Raises `InputError` if the campaign's set is gone."""

    def __init__(
        self, parent: QWidget, opened: OpenProject, campaign: Campaign, chapter: Chapter | None
    ) -> None:
        cards = self._cards = latest_cards(opened.project, campaign, None)
        super().__init__(parent, tr("Edit the chapter") if chapter else tr("New chapter"), tr("OK"))
        self._opened, self._campaign = opened, campaign
        self._chapter = chapter = chapter or Chapter(LocalText(""))
        self.story = Form(STORY, cards.languages, special=_plain_paragraph)
        self.story.set_values(_spelled_out(chapter))
        self.options = Form(game_ui(campaign.game).screen.setup.scripted)
        self.options.set_values(chapter.options)
        self.rules = RulesForm(cards.spec.settings, cards.rules, chapter.rules)
        self.cards = _card_tree(cards, set(chapter.left_out))
        about = label(tr("Only the ticked cards are played in this chapter."), "muted")
        self.tabs = QTabWidget()
        self.tabs.addTab(scrolling(column(self.story, margin=10)), tr("Story"))
        rules = column(self.options, self.rules, None, margin=10)
        self.tabs.addTab(scrolling(rules), tr("Difficulty and rules"))
        self.tabs.addTab(panel(column(4, about, (self.cards, 1)), None), tr("Cards"))
        self.body.addWidget(self.tabs)
        self.resize(760, 600)
        self.story.focus_field("title")

    def apply(self) -> None:
        told = self.story.values()
        if not (told["title"] and self.story.valid):
            self.tabs.setCurrentIndex(0)
            raise InputError(msg("A chapter needs a title, and no text that is marked in red."))
        before = self._chapter
        chapter = replace(
            before,
            title=_with_translations(before.title, local_text(told, "title")),
            story=_with_translations(before.story, local_text(told, "story")),
            ending=_with_translations(before.ending, local_text(told, "ending")),
            rules=self.rules.own_rules(),
            options=before.options | self.options.values(),
            left_out=self._left_out(),
        )
        require_playable(self._opened.project, self._campaign, chapter)
        chapters = {each.id: each for each in (*self._campaign.chapters, chapter)}
        edited = replace(self._campaign, chapters=tuple(chapters.values()))
        self._opened.project.campaigns.update(self._campaign, edited)

    def _left_out(self) -> tuple[str, ...]:
        root = self.cards.invisibleRootItem()
        kinds = (root.child(index) for index in range(root.childCount()))
        items = (kind.child(index) for kind in kinds for index in range(kind.childCount()))
        return tuple(i.data(0, ID) for i in items if i.checkState(0) is Qt.CheckState.Unchecked)


def _plain_paragraph(field: Field) -> Editor | None:
    """A story is shown as it is typed, so it is offered no card markup."""
    return None if field.name == "title" else ParagraphEditor(markup=False)


def _spelled_out(chapter: Chapter) -> dict[str, Plain]:
    values: dict[str, Plain] = {}
    for field in STORY:
        values |= local_values(field.name, getattr(chapter, field.name))
    return values


def _with_translations(before: LocalText, typed: LocalText) -> LocalText:
    """Those in a language that the set no longer has are kept."""
    merged = {**before.translations, **typed.translations}
    return LocalText(typed.main, {code: text for code, text in merged.items() if text})


def _card_tree(cards: CardSet, left_out: set[str]) -> QTreeWidget:
    tree = spoken(QTreeWidget(), tr("Cards"))
    tree.setHeaderHidden(True)
    for kind in cards.spec.kinds:
        if not (members := cards.of_kind(kind.name)):
            continue
        group = QTreeWidgetItem(tree, [say(kind.plural)])
        group.setFlags(group.flags() | Qt.ItemFlag.ItemIsAutoTristate)
        rank = next((f for f in kind.fields if f.name in ("floor", "level")), None)
        for card in members:
            place = f" · {say(rank.label)} {card.text(rank.name)}" if rank else ""
            item = QTreeWidgetItem(group, [say(card.title) + place])
            item.setData(0, ID, card.id)
            out = card.id in left_out
            item.setCheckState(0, Qt.CheckState.Unchecked if out else Qt.CheckState.Checked)
        group.setExpanded(any(card.id in left_out for card in members))
    return tree
