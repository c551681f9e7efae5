"""The tabs of whichever box is chosen. Each is made when it is first shown."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QScrollArea, QTabWidget, QWidget

from cards.card_set import CardSet
from cards.messages import tr
from ui.design.story import fields
from ui.design.story.script import ScriptSection
from ui.design.story.sections import FormSection, ListSection, Section, Subject
from ui.shell import column, scrolling

Maker = Callable[[], Sequence[Section]]


class Inspector(QTabWidget):
    def __init__(self, tabs: dict[str, tuple[str, Maker]]) -> None:
        super().__init__()
        self._makers = tabs
        self._made: dict[str, Sequence[Section]] = {}
        self._subject: Subject | None = None
        self._bodies = {name: column(spacing=16) for name in tabs}
        for name, (title, _) in tabs.items():
            content = column(self._bodies[name], None)
            content.setContentsMargins(2, 12, 6, 8)
            area = scrolling(content)
            area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
            self.addTab(area, title)
        self.currentChanged.connect(self._turn)
        if isinstance(app := QApplication.instance(), QApplication):
            app.focusChanged.connect(self._keep_in_view)

    @property
    def sections(self) -> Sequence[Section]:
        """Those of the tab that is shown."""
        name = list(self._makers)[self.currentIndex()]
        if name not in self._made:
            self._made[name] = self._makers[name][1]()
            for section in self._made[name]:
                self._bodies[name].addWidget(section)
                section.show()
        return self._made[name]

    def show_subject(self, subject: Subject) -> None:
        self._subject = subject
        for section in self.sections:
            section.show_subject(subject)

    def open(self, name: str) -> Sequence[Section]:
        self.setCurrentIndex(list(self._makers).index(name))
        return self.sections

    def commit(self) -> None:
        for sections in list(self._made.values()):
            for section in sections:
                section.commit()

    def _turn(self) -> None:
        self.commit()
        if self._subject:
            self.show_subject(self._subject)

    def _keep_in_view(self, before: QWidget | None, now: QWidget | None) -> None:
        area = self.currentWidget()
        held = now is not None and area is not None and area.isAncestorOf(now)
        if now and held and isinstance(area, QScrollArea) and not QApplication.mouseButtons():
            area.ensureWidgetVisible(now, 0, 20)


def story_inspector() -> Inspector:
    return Inspector(
        {
            "text": (tr("Story"), lambda: [FormSection(fields.story_fields)]),
            "party": (tr("What carries"), lambda: [FormSection(fields.party_fields)]),
            "costs": (tr("Costs"), lambda: [FormSection(fields.cost_fields)]),
            "passages": (tr("Passages"), lambda: [ListSection(fields.PASSAGES)]),
            "achievements": (tr("Achievements"), lambda: [ListSection(fields.ACHIEVEMENTS)]),
        }
    )


def chapter_inspector(
    store_set: Callable[[CardSet], None], open_passage: Callable[[str], None]
) -> Inspector:
    def camp() -> list[Section]:
        lists = map(ListSection, (fields.REWARDS, fields.LESSONS))
        return [*lists, FormSection(fields.shop_fields)]

    return Inspector(
        {
            "text": (tr("Text"), lambda: [FormSection(fields.text_fields)]),
            "game": (
                tr("Objective"),
                lambda: [FormSection(fields.game_fields), ListSection(fields.MAPS)],
            ),
            "script": (tr("Rules"), lambda: [ScriptSection(store_set, open_passage)]),
            "house": (tr("House rules"), lambda: [FormSection(fields.house_rule_fields)]),
            "links": (
                tr("Leads to"),
                lambda: [ListSection(fields.LINKS), FormSection(fields.win_fields)],
            ),
            "camp": (tr("Camp"), camp),
        }
    )


def ending_inspector() -> Inspector:
    return Inspector({"text": (tr("Ending"), lambda: [FormSection(fields.ending_fields)])})
