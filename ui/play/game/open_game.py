"""The game that is open in Play: its campaign, its title, its report and its scenario."""

from dataclasses import dataclass, replace

from PySide6.QtWidgets import QWidget

from cards.campaign import Campaign, Chapter
from cards.card_set import CardSet
from cards.files import safe_name
from cards.messages import InputError, LocalText, Wording, local_time, msg, say, tr
from cards.progress import Progress
from manager.campaign import Session, latest_cards, save_scenario, session_report
from manager.campaign.report import chapter_of
from ui.shell import OpenProject, Task, TryCard, ask_save, file_types, reported, usual_paper


@dataclass(frozen=True)
class OpenGame:
    session: Session
    campaign: Campaign | None = None
    # For a throw-away game: what it is, and the card that it tries.
    purpose: Wording | None = None
    tried: TryCard | None = None
    # The game that a timeline was opened from.
    behind: "OpenGame | None" = None
    # A game from Balance, or a branch of one, leads back there.
    simulated: bool = False

    @property
    def chapter(self) -> Chapter | None:
        return chapter_of(self.session, self.campaign)

    @property
    def next_chapter(self) -> Chapter | None:
        """Of a campaign's own chapters, the one that this game's win has unlocked."""
        chapters = self.campaign.chapters if self.campaign else ()
        if self.chapter not in chapters or self.session.outcome.status != "won":
            return None
        return next(iter(chapters[chapters.index(self.chapter) + 1 :]), None)

    @property
    def title(self) -> str:
        if self.campaign and self.chapter:
            return f"{say(self.campaign.name)} · {say(self.chapter.title)}"
        untold = self.purpose or LocalText(self.session.cards.name)
        return say(self.campaign.name if self.campaign else untold)

    def latest_cards(self, opened: OpenProject) -> CardSet:
        if self.campaign:
            return latest_cards(opened.project, self.campaign, self.chapter)
        if found := opened.find(self.session.cards.id):
            return found
        raise InputError(msg("The set of “{name}” is no longer in the project.", name=self.title))

    def is_stale(self, opened: OpenProject) -> bool:
        """Whether there are edits that this game could bring in."""
        if not self.campaign or self.session.watching or not self.session.record.under_way:
            return False
        try:
            latest = self.session.with_latest(self.latest_cards(opened))
            return _as_played(latest) != _as_played(self.session.cards)
        except InputError:
            return False

    def save_report(self, parent: QWidget, opened: OpenProject) -> None:
        date = local_time(self.session.record.started_at).split()[0]
        name = f"{safe_name(self.title)} {date}.pdf"
        path = ask_save(parent, tr("Save the report"), file_types.pdfs(), name)
        if path is None:
            return
        from printing.report import write_document  # reportlab takes a while to import

        def write(_: Progress) -> None:
            notes = opened.project.notes.of(self.session.cards.id)
            write_document(session_report(self.session, self.campaign, notes), path, paper)

        paper = usual_paper()
        Task(
            parent,
            write,
            lambda _: opened.notify(tr("Saved {file}.", file=path.name)),
        )

    def save_scenario(self, parent: QWidget, opened: OpenProject) -> None:
        name = f"{safe_name(self.title)} {self.session.at}.toml"
        if path := ask_save(parent, tr("Save as a scenario"), tr("Scenarios (*.toml)"), name):
            with reported(parent):
                save_scenario(self.session, path)
                opened.notify(tr("Saved {file}.", file=path.name))


def _as_played(cards: CardSet) -> CardSet:
    """Without the settings that a game keeps for its next start."""
    hidden = {setting.name for setting in cards.spec.settings if setting.hidden}
    kept = {name: value for name, value in cards.settings.items() if name not in hidden}
    return replace(cards, settings=kept)
