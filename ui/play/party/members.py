"""The party's purse, and a panel for each hero."""

from functools import partial

from PySide6.QtWidgets import QFrame, QLabel, QLayout, QWidget

from cards.card_set import CardSet
from cards.chapters import card_title, story_spec
from cards.chronicle import ability_name, deed_words, skill_name
from cards.messages import Wording, msg, nmsg, say, tr
from cards.story import Member
from cards.story_words import ability_icon, ability_sentence, card_icon_name, gear_summary
from manager.campaign import member_stats
from ui.drawing import game_icon_pixmap
from ui.play.party.corrections import (
    STANDINGS,
    Sheet,
    correct_button,
    fill_hero_menu,
    fill_party_menu,
)
from ui.shell import colours, column, label, plain_tip, row

SCAR_ICON, GOLD_ICON = "bleeding-wound", "two-coins"


def picture(name: str, size: int, colour: str) -> QLabel:
    made = QLabel()
    made.setFixedSize(size, size)
    made.setPixmap(game_icon_pixmap(name, size, colour, made.devicePixelRatioF()))
    return made


def wrapped(words: Wording | str, role: str | None = None) -> QLabel:
    made = label(say(words), role, wrap=True)
    made.setMinimumWidth(60)
    return made


class Purse(QWidget):
    def __init__(self, sheet: Sheet) -> None:
        super().__init__()
        party, shared = sheet.progress.party, story_spec(sheet.cards).shared_supplies
        line = row(picture(GOLD_ICON, 24, colours().warning), spacing=6)
        line.addWidget(label(tr("{n} gold", n=party.gold or 0), "heading"))
        for key, name in shared.items():
            words = tr("{stat} {n}", stat=name, n=party.supplies.get(key, 0))
            line.addWidget(label(words, "badge"))
        line.addStretch(1)
        line.addWidget(
            correct_button(self, tr("Correct the party"), partial(fill_party_menu, sheet))
        )
        self.setLayout(line)


class MemberPanel(QFrame):
    """A `brief` one keeps what things do in tooltips, and leaves out the deeds."""

    def __init__(self, sheet: Sheet, place: int, *, brief: bool = False) -> None:
        super().__init__()
        self._brief = brief
        cards, member, look = sheet.cards, sheet.progress.party.members[place], colours()
        active, name = member.standing == "active", card_title(cards, member.hero)
        self.setProperty("role", "panel" if active else "sunken")
        facts: list[Wording | str] = [member.player, "" if active else STANDINGS[member.standing]]
        if not brief:
            facts += [nmsg("{n} game", "{n} games", member.games), msg("{n} slain", n=member.kills)]
        names = column(wrapped(name, "heading"), spacing=0)
        if said := " · ".join(filter(None, map(say, facts))):
            names.addWidget(wrapped(said, "muted"))
        mark = card_icon_name(cards, member.hero), 32 if brief else 44
        correct = correct_button(
            self, tr("Correct {hero}", hero=name), partial(fill_hero_menu, sheet, place)
        )
        top = row(picture(*mark, look.accent if active else look.muted), (names, 1), correct)
        self.body = column(top, wrapped(_stats(cards, member)), spacing=5, margin=10)
        self._add_holdings(cards, member)
        if member.deeds and not brief:
            self.body.addWidget(label(tr("Deeds"), "section"))
            deeds = (say(deed_words(cards, sheet.story, deed)) for deed in member.deeds)
            self.body.addWidget(wrapped("\n".join(deeds), "muted"))
        self.setLayout(column(self.body, None, spacing=0))

    def _add_holdings(self, cards: CardSet, member: Member) -> None:
        def ability(spelling: str) -> tuple[str, Wording, Wording]:
            name, does = ability_name(cards, spelling), ability_sentence(cards, spelling)
            return ability_icon(cards, spelling), name, does

        look, lost = colours(), msg("This skill is lost.")
        ids = [each.card for each in member.gear]
        gear = [
            (card_icon_name(cards, i), card_title(cards, i), gear_summary(cards, i)) for i in ids
        ]
        skills = [(SCAR_ICON, skill_name(cards, member.hero, s), lost) for s in member.lost_skills]
        for heading, colour, things in (
            (tr("Gear"), look.text, gear),
            (tr("Learned abilities"), look.good, [*map(ability, member.learned)]),
            (tr("Scars"), look.danger, [*map(ability, member.scars), *skills]),
        ):
            if things and not self._brief:
                self.body.addWidget(label(heading, "section"))
            for icon, name, does in things:
                self.body.addLayout(self._thing(picture(icon, 20, colour), name, does))

    def _thing(self, mark: QLabel, name: Wording, does: Wording) -> QLayout:
        title = wrapped(name)
        words = column(title, spacing=0)
        if self._brief:
            title.setToolTip(plain_tip(say(does)))
        elif say(does):
            words.addWidget(wrapped(does, "muted"))
        return row(column(mark, None), (words, 1))


def _stats(cards: CardSet, member: Member) -> str:
    spec, stats = story_spec(cards), member_stats(cards, member)
    names = {**spec.growth, **spec.own_supplies}
    said = (
        tr("{stat} {n}", stat=name, n=stats[key]) for key, name in names.items() if key in stats
    )
    return " · ".join(each.replace(" ", "\N{NO-BREAK SPACE}") for each in said)
