"""A campaign's name, players and house rules."""

from collections.abc import Mapping
from dataclasses import replace

from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QTabWidget, QWidget

from cards.campaign import Campaign
from cards.games import game_spec
from cards.messages import InputError, LocalText, msg, say, tr
from cards.model import Field, Plain, Text, clean_fields
from ui.forms import Form
from ui.shell import Dialog, OpenProject, Pick, column, label, panel, scrolling, spoken

LONGEST_NAME = 80


def renamed(name: LocalText, typed: str) -> LocalText:
    """A new name drops the old one's translations."""
    text = Text().clean(typed)
    return name if text == say(name) else LocalText(text)


class RulesForm(Form):
    """House rules, of which only those that differ from the rules beneath them are kept."""

    def __init__(
        self, settings: tuple[Field, ...], beneath: Mapping[str, Plain], own: Mapping[str, Plain]
    ) -> None:
        super().__init__(settings)
        self._beneath = clean_fields(settings, beneath)
        self._own = dict(own)
        self.set_values({**self._beneath, **own})

    def own_rules(self) -> dict[str, Plain]:
        if not self.valid:
            raise InputError(msg("Mend the house rule that is marked in red."))
        return {
            name: value
            for name, value in self.values().items()
            if value != self._beneath[name] or self._own.get(name) == value
        }


class CampaignDialog(Dialog):
    def __init__(
        self, parent: QWidget, opened: OpenProject, campaign: Campaign, *, new: bool = False
    ) -> None:
        title = tr("New campaign") if new else tr("Players and rules")
        super().__init__(parent, title, tr("Create") if new else tr("OK"))
        self._opened, self._campaign, self._new = opened, campaign, new
        self.name = spoken(QLineEdit(say(campaign.name)), tr("Name"))
        self.name.setMaxLength(max(LONGEST_NAME, len(self.name.text())))
        self.players = spoken(QPlainTextEdit(tabChangesFocus=True), tr("Players"))
        self.players.setPlainText("\n".join(campaign.players))
        self.players.setPlaceholderText(tr("One name on each line"))
        card_set = opened.find(campaign.set_id)
        beneath = card_set.settings if card_set else {}
        house_rules = game_spec(campaign.game).house_rules
        self.rules = RulesForm(house_rules, beneath, campaign.rules)
        stories = card_set.stories if card_set and new else ()
        told = [*((each.id, say(each.name)) for each in stories), ("", tr("No story"))]
        self.story, about = Pick(tr("Story"), told), label(role="muted", wrap=True)
        choice = panel(column(4, label(tr("Story"), "section"), self.story, about, spacing=4), None)
        if not stories:
            choice.hide()
        abouts = [*(say(each.about) for each in stories), tr("Each game starts afresh.")]
        names = [*(say(each.name) for each in stories), ""]

        def show_story(place: int) -> None:
            about.setText(abouts[place])
            self.name.setPlaceholderText(names[place])

        self.story.currentIndexChanged.connect(show_story)
        show_story(0)
        general = column(
            *(8, label(tr("Name"), "section"), self.name),
            choice,
            *(4, label(tr("Players"), "section"), (self.players, 1)),
            spacing=4,
        )
        note = label(tr("These stand over the set's rules, from the next session on."), "muted")
        self.tabs = QTabWidget()
        self.tabs.addTab(panel(general, None), tr("Campaign"))
        self.tabs.addTab(scrolling(column(note, self.rules, margin=10)), tr("House rules"))
        self.tabs.setTabVisible(1, bool(house_rules))
        self.body.addWidget(self.tabs)
        self.resize(700, 500)
        self.name.setFocus()

    def apply(self) -> None:
        lines = Text().clean(self.players.toPlainText()).splitlines()
        edited = replace(
            self._campaign,
            name=renamed(self._campaign.name, self.name.text() or self.name.placeholderText()),
            players=tuple(dict.fromkeys(filter(None, map(str.strip, lines)))),
            rules=self.rules.own_rules(),
        )
        if self._new:
            self._opened.project.campaigns.add(replace(edited, story_id=self.story.currentData()))
        else:
            self._opened.project.campaigns.update(self._campaign, edited)
