import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QListView

from cards.card_set import CardSet
from cards.games import GAMES
from cards.messages import LocalText
from cards.sets import next_card
from cards.starter import starter_set
from tests.ui.design.using import pick, retype
from tests.ui.driving import click, words
from ui.forms import Form, language_name
from ui.forms.icon_picker import IconList
from ui.shell import timing


@pytest.fixture
def make(qtbot):
    def make(card_set, kind=None, values=None):
        fields = card_set.fields(kind) if kind else card_set.spec.settings
        form = Form(fields, card_set.languages, card_set)
        form.set_values(values or {})
        form.seen, form.kept = [], []
        form.previewed.connect(form.seen.append)
        form.committed.connect(form.kept.append)
        qtbot.addWidget(form)
        form.resize(400, 600)
        form.show()
        form.activateWindow()
        qtbot.waitUntil(form.isActiveWindow)
        return form

    return make


@pytest.fixture
def monster(make):
    return make(starter_set("crawl"), "monster", {"name": "Rat", "skill": 2})


def test_typing_previews_at_once_and_commits_on_leaving(qtbot, monster):
    control = retype(monster, "name", "Ox")
    assert (monster.seen[-2:], monster.kept) == ([{"name": "O"}, {"name": "Ox"}], [])
    qtbot.keyClick(control, Qt.Key.Key_Tab)
    assert monster.kept == [{"name": "Ox"}]


def test_a_pause_commits_and_leaves_the_typing_alone(qtbot, make, monkeypatch):
    monkeypatch.setattr(timing, "PAUSE_MS", 10)
    form = make(starter_set("crawl"), "monster")
    with qtbot.waitSignal(form.committed):
        control = retype(form, "text", "Big ")
    form.set_values({"text": "Big"})
    qtbot.keyClicks(control, "teeth")
    assert form.values()["text"] == "Big teeth"


def test_typing_that_never_pauses_is_committed_as_it_goes(qtbot, make, monkeypatch):
    monkeypatch.setattr(timing, "PAUSE_MS", 3_600_000)
    monkeypatch.setattr(timing, "LONGEST_MS", 30)
    form, kept = make(starter_set("crawl"), "monster"), []
    form.committed.connect(lambda values: kept.append(values["text"]))
    control = retype(form, "text", "G")

    def growl():
        qtbot.keyClicks(control, "r")
        return len(kept) >= 2

    qtbot.waitUntil(growl)
    assert kept[1].startswith(kept[0] + "r")


def test_a_bad_number_is_refused_beside_its_field(qtbot, monster):
    control = retype(monster, "skill", "39")
    qtbot.keyClick(control, Qt.Key.Key_Tab)
    assert "Skill: 39 is not between 0 and 6." in words(monster)
    assert (monster.kept, monster.valid, monster.values()["skill"]) == ([], False, 2)
    qtbot.keyClick(retype(monster, "skill", "6"), Qt.Key.Key_Up)
    monster.flush()
    assert (monster.kept, monster.valid) == ([{"skill": 6}], True)


def test_a_value_that_could_not_be_stored_can_be_tried_again(qtbot, monster):
    control = retype(monster, "name", "Ox")
    monster.flush()
    monster.refuse(["name"], LocalText("The disk is full."))
    assert (control.text(), "The disk is full." in words(monster)) == ("Ox", True)
    monster.flush()
    assert (monster.kept, monster.valid) == ([{"name": "Ox"}] * 2, True)


def test_abilities_are_picked_given_arguments_and_removed(qtbot, monster):
    pick(monster, "habits", "Swift")
    pick(monster, "habits", "Flee")
    qtbot.keyClick(monster.focusWidget(), Qt.Key.Key_Up)
    assert "Backs away at 2 HP or less." in words(monster)
    assert not pick(monster, "habits", "Swift").isEnabled()
    click(monster, "Remove Swift")
    assert [each["habits"] for each in monster.kept][:: len(monster.kept) - 1] == [
        "swift",
        "flee(2)",
    ]


def test_a_throw_names_one_of_the_sets_conditions(qtbot, make):
    brawl = CardSet("b", "brawl")
    names = ({"name": "Eyes shut", "key": "blind"}, {"name": "On one leg"})
    form = make(brawl.with_cards(brawl.new_card("condition", n) for n in names), "monster")
    pick(form, "abilities", "Throw")
    assert "Every throw: Eyes shut." in words(form)
    qtbot.keyClick(form.focusWidget(), Qt.Key.Key_Down)
    assert form.kept[-1] == {"abilities": "throw(On one leg)"}


def test_a_missing_translation_is_marked(monster):
    assert monster.editor("name@zh").findChild(QLineEdit).placeholderText() == "Not translated"
    assert monster.editor("text@zh").focusProxy().placeholderText() == ""


def test_bold_wraps_the_selected_words(qtbot, monster):
    control = retype(monster, "text", "Bites ")
    control.selectAll()
    click(monster, "Bold")
    assert monster.values()["text"] == "**Bites**"


def test_an_icon_is_found_by_typing(qtbot, monster, dialogs):
    def answer(picker):
        qtbot.keyClicks(picker.findChild(QLineEdit), "rat")
        assert 1 < picker.findChild(QListView).model().rowCount() < 100
        click(picker, "Choose")

    dialogs.then(answer)
    click(monster, "Choose an icon…")
    assert monster.kept == [{"icon": "rat"}]


def test_icons_are_found_in_chinese_and_by_topic(qtmodeltester):
    icons = IconList({"mine": b""})
    assert icons.names[0] == "mine"
    icons.search("蝙蝠")
    assert icons.names[0] == "bat"
    icons.search("fire", topic="axe")
    assert icons.names == ["fire-axe"]
    qtmodeltester.check(icons)


@pytest.mark.parametrize("game", GAMES)
def test_every_kind_and_setting_reads_back_from_its_editors(game, make):
    card_set = CardSet("a", game)
    for kind in (*card_set.spec.kinds, None):
        values = next_card(card_set, kind.name).fields if kind else card_set.rules
        form = make(card_set, kind and kind.name, values)
        fields = kind.fields if kind else card_set.spec.settings
        assert {f.name: f.clean(form.editor(f.name).value()) for f in fields} == values


def test_languages_go_by_their_own_names():
    assert [language_name(code) for code in ("zh", "fr", "qqq")] == ["简体中文", "Français", "qqq"]
