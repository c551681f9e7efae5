"""The Abilities page, used through its controls."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QPushButton

from cards.abilities import Definition
from cards.messages import LocalText
from cards.model import Card
from cards.sets import alike_but_for_cards, compare, new_set, with_definitions, with_label
from cards.sets.definitions import with_library_entry
from cards.starter import starter_set
from tests.ui.design.abilities.building import (
    add_rule,
    change,
    from_library,
    from_menu,
    new,
    offered,
    open_part,
    picker,
    rules,
    take,
)
from tests.ui.design.using import click_cell, open_kind, pick, retype, type_on
from tests.ui.driving import choose, click, find_button, focused, press, words
from ui.shell import TryCard

RAT = "monster-cellar-rat"
Key, ALT = Qt.Key, Qt.KeyboardModifier.AltModifier
CTRL = Qt.KeyboardModifier.ControlModifier


@pytest.fixture
def page(design):
    return design.show_page("abilities")


def given(page, *texts, **more):
    made = Definition("knack", LocalText("Knack"), rules=texts, **more)
    page._opened.edit("Add", with_definitions(page._opened.current, [made]))
    page.open(made.id)
    QApplication.processEvents()


def undo():
    press(Key.Key_Z, CTRL)


def test_a_reminder_of_ones_own_is_picked_and_printed(design, dialogs, stored):
    page = design.show_page("abilities")
    click(design, "New ability")
    type_on("Swift")
    press(Qt.Key.Key_Tab)
    assert "“swift” is already an ability's name." in words(design)
    retype(page.naming.form, "label", "Sticky")
    retype(page.wording.form, "sentence", "You cannot step away.")
    assert "You cannot step away." in page.beside.view.drawing.text
    design.show_page("cards")
    open_kind(design, "Monsters")
    click_cell(design.cards.browser.gallery, 0)
    pick(design.cards.inspector.form, "habits", "Sticky")
    assert stored().by_id[RAT].text("habits") == "swift, sticky"
    assert "Sticky" in design.cards.inspector.preview.view.drawing.text
    design.show_page("abilities")
    assert "On these cards: Cellar Rat" in words(design)
    dialogs.press("Delete")
    click(page, "Delete")
    assert stored() == starter_set("crawl")


def test_a_reminder_shows_the_sets_own_icon_in_every_list(design):
    def green(pixmap):
        image = pixmap.toImage()
        return not image.isNull() and image.pixelColor(image.rect().center()).name() == "#00aa00"

    opened = design.opened
    digest = opened.add_asset(
        b'<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4">'
        b'<circle cx="2" cy="2" r="2" fill="#00aa00"/></svg>'
    )
    with_icon = replace(opened.current, icons={"slime": digest})
    opened.edit("Add", with_label(with_icon, None, Definition("", LocalText("Sticky"), "slime")))
    assert green(design.show_page("abilities").shelf.list.item(1).icon().pixmap(24))
    design.show_page("cards")
    open_kind(design, "Monsters")
    click_cell(design.cards.browser.gallery, 0)
    form = design.cards.inspector.form
    assert green(pick(form, "habits", "Sticky").icon().pixmap(24))
    assert any(green(each.pixmap()) for each in form.editor("habits").findChildren(QLabel))


def test_a_refused_name_goes_with_its_ability(design, stored):
    page = design.show_page("abilities")
    click(design, "New ability")
    type_on("99")
    click(page, "Delete")
    click(design, "New ability")
    assert [each.name for each in stored().definitions] == ["new_ability"]
    assert page.naming.form.valid


def test_undo_after_a_refused_name_leaves_the_page_empty(page, stored):
    click(page, "New ability")
    type_on("1.5")
    press(Key.Key_Tab)
    assert "A name must begin with a letter." in words(page)
    undo()
    page.commit()
    assert stored().definitions == ()
    assert "Invent an ability" in words(page)


def test_a_rule_is_built_from_lists_and_each_pick_is_an_undo_step(page, stored):
    new(page, "Venom")
    add_rule(page, "when it hits")
    change(page, "hurt", "give tokens", "Poison")
    change(page, "1", "X")
    change(page, "X", "plus another amount")
    change(page, "plus", "minus")
    change(page, "Test", "it sees the target")
    change(page, "Limit", "Once a floor.")
    change(page, "Once a floor", "12")
    whole = "when hits if sees(other) limit 12 a floor: give(other, poison, n - 1)"
    venom, poison = stored().definitions
    assert (venom.rules, poison.id) == ((whole,), "status.poison")
    assert page.beside.sentence.text() == stored().lexicon.sentence(venom).text()
    assert "Venom" in page.beside.view.drawing.text
    for _ in range(7):
        undo()
    assert [each.rules for each in stored().definitions] == [("when hits: hurt(other, 1)",)]


def test_a_name_is_asked_for_and_never_guessed(page, dialogs, stored):
    given(page, "when hits: hurt(other, 2)")
    change(page, "hurt", "give tokens")
    QTest.keyClick(picker().entries.search, Key.Key_Escape)
    assert QApplication.activePopupWidget() is None
    assert rules(page) == ["when hits: hurt(other, 2)"]
    dialogs.type("Soaked through")
    change(page, "hurt", "give tokens", "New status…")
    dialogs.type("Slimelet")
    change(page, "Effect", "summon", "New card…")
    [minion] = (card for card in stored().of_kind("minion") if card.name == "Slimelet")
    assert rules(page) == [f"when hits: give(other, soaked_through, 2), summon({minion.id}, self)"]
    assert stored().lexicon.status("soaked_through").fades
    before = page._opened.current
    page._opened.edit("Rename", before.with_edit(minion.id, {"name": "Blob"}))
    assert not alike_but_for_cards(before, page._opened.current)
    assert "Blob" in page.beside.sentence.text()


def test_only_what_fits_is_offered(page):
    given(page, "when turn_end: heal(self, 1)", "action: heal(self, 1)")
    open_part(page, "the hero", rule=0)
    assert "nobody" not in offered()
    picker().close()
    open_part(page, "1", rule=0)
    assert "a die roll" in offered()
    assert "the HP lost" not in offered()
    picker().close()
    open_part(page, "Test", rule=1)
    assert not {"a die roll", "the player so chooses"} & set(offered())
    picker().close()
    click(page, "Add a rule")
    assert not [text for text in offered() if "action" in text or "as a spell" in text]
    take("at all times")
    assert "Limit" not in [chip.text() for chip in page.rules.panels[2].chips.values()]


def test_a_new_head_keeps_what_still_fits(page):
    given(page, "when hits if lost > 1 and hp(self) < 3 limit 1 a round: heal(other, lost + 2)")
    change(page, "When it hits", "at the end of its turn")
    assert rules(page) == ["when turn_end if hp(self) < 3 limit 1 a round: heal(self, 2)"]
    change(page, "At the end of its turn", "at all times")
    assert rules(page) == ["always if hp(self) < 3: add(self, skill, 1)"]


def test_it_all_works_by_keyboard(page):
    def type_and_enter(text):
        QTest.keyClicks(picker().entries.search, text)
        QTest.keyClick(picker().entries.search, Key.Key_Return)

    def tab_to(text):
        for _ in range(40):
            if isinstance(focused(), QPushButton) and focused().text() == text:
                return
            press(Key.Key_Tab)
        pytest.fail(f"Tab never reaches {text}")

    page.setFocus()
    press(Key.Key_N, CTRL)
    type_on("Shove")
    tab_to("Add a rule")
    press(Key.Key_Return)
    QTest.keyClick(picker().entries.search, Key.Key_Down)
    type_and_enter("")
    assert focused().text() == "When it misses"
    tab_to("1")
    type_on("2")
    type_and_enter("5")
    tab_to("Effect")
    type_on("p")
    type_and_enter("ush")
    assert rules(page) == ["when misses: hurt(other, 25), push(other, 1)"]
    press(Key.Key_Up, ALT)
    assert rules(page) == ["when misses: push(other, 1), hurt(other, 25)"]
    assert focused().text() == "push"
    press(Key.Key_Delete)
    assert (page.definition.name, rules(page)) == ("shove", ["when misses: hurt(other, 25)"])
    press(Key.Key_C, CTRL)
    assert QGuiApplication.clipboard().text() == "when misses: hurt(other, 25)"
    press(Key.Key_Delete)
    assert (rules(page), focused().text()) == ([], "Add a rule")


def test_rules_change_places(page):
    given(page, first := "when hits: push(other, 1)", second := "when hurt: heal(self, 1)")
    page.rules.panels[0].chips["head"].setFocus()
    press(Key.Key_Down, ALT)
    assert rules(page) == [second, first]
    assert focused().text() == "When it hits"
    assert page.rules.panels[0].y() < page.rules.panels[1].y()


def test_pasted_text_is_judged_beside_its_field(page, dialogs, stored):
    given(page)

    def paste(dialog):
        dialog.text.setPlainText("when hits: giv(other, poison, 2)")
        assert "Did you mean “give”?" in dialog.verdict.text()
        assert not dialog.accept_button.isEnabled()
        dialog.text.setPlainText("WHEN hits:give(other,poison,2)\n\n")
        click(dialog, "Apply")

    dialogs.then(paste)
    click(page, "Rules as text…")
    assert rules(page) == ["when hits: give(other, poison, 2)"]
    assert "status.poison" in stored().lexicon.own


def test_a_wrong_rule_from_a_file_is_shown_and_can_be_mended(page, dialogs):
    wrong = Definition(
        "odd", LocalText("Odd"), rules=("when hits: fly", "always: add(self, skill, 1)")
    )
    page._opened.edit("Load", replace(page._opened.current, definitions=(wrong,)))
    assert "Rule 1" in words(page)
    assert not page.rules.add.isEnabled()

    def mend(dialog):
        dialog.text.setPlainText(dialog.text.toPlainText().replace("fly", "nothing"))
        click(dialog, "Apply")

    dialogs.then(mend)
    click(page, "Rules as text…")
    assert len(page.rules.panels) == 2


def test_own_wording_is_flagged_when_the_rules_change(page):
    given(page, "when hits: hurt(other, n)")
    click(page, "Write your own wording")
    assert "{n}" in page.definition.sentence.translations["zh"]
    retype(page.wording.form, "sentence", "Bites for {n}.")
    assert page.beside.sentence.text() == "Bites for X."
    change(page, "hurt", "push")
    assert "The rules have changed" in words(page)
    click(page, "It is still true")
    assert "The rules have changed" not in words(page)
    change(page, "push", "pull")
    assert page.beside.sentence.text() == "Bites for X."
    click(page, "Use the made wording")
    assert "pulled X squares" in page.beside.sentence.text()


def test_a_built_in_word_is_changed_restored_and_copied(page, stored):
    page.open("swift")
    assert stored().definitions == ()
    change(page, "1", "2")
    assert stored().lexicon.own["swift"].rules == ("always: add(self, steps, 2)",)
    assert "two steps" not in page.beside.view.drawing.text
    click(page, "Restore")
    assert stored() == starter_set("crawl")
    click(page, "Duplicate")
    type_on("Darting\r")
    assert [(d.name, d.rules) for d in stored().definitions] == [
        ("darting", ("always: add(self, steps, 1)",))
    ]


def test_a_changed_spell_takes_its_number_in_the_house_rules(page, stored):
    page.open("healing")
    change(page, "the spell's power", "X")
    assert stored().rules["spells"] == "fireball, healing(1)"


def test_a_renamed_status_is_followed_by_every_rule(page, stored):
    page._opened.edit("Add", with_library_entry(page._opened.current, "venom"))
    page.open("status.poison")
    change(page, "Effect", "take tokens", "Poison")
    retype(page.naming.form, "label", "Rot")
    page.naming.form.focus_field("tags")
    retype(page.naming.form, "tags", "Harmful, slimy ").insert("火焰")
    retype(page.naming.form, "most", "4")
    page.commit()
    venom, rot = stored().definitions
    assert (page.definition, rot.most, rot.tags) == (rot, 4, ("harmful", "slimy", "fire"))
    assert "rot" in venom.rules[0]
    assert "take(self, rot, 1)" in rot.rules[0]


def test_the_library_finds_an_entry_by_another_word_for_it(page, dialogs, stored):
    from_library(dialogs, "portcullis")
    click(page, "Library…")
    assert "iron_gate" in stored().lexicon.own


def test_a_chinese_set_edits_the_chinese_name_of_a_library_entry(design, dialogs):
    design.opened.edit("New", new_set("地牢", "crawl", "zh"))
    page = design.show_page("abilities")
    from_library(dialogs, "毒牙")
    click(page, "Library…")
    editor = page.naming.form.editor("label")
    assert editor.value() == "毒牙"
    editor.focusProxy().insert("王")
    page.commit()
    assert page.definition.label.text("zh") in ("毒牙王", "王毒牙")


def test_a_card_that_a_rule_lacks_is_made_with_one_click(page, stored):
    given(page, "when dies: summon(Gloop, self)")
    assert page.rules.panels[0].chips["effect0.0"].property("role") == "lacking"
    click(page, "Make that card")
    [card] = (card for card in stored().of_kind("minion") if card.name == "Gloop")
    assert rules(page) == [f"when dies: summon({card.id}, self)"]
    assert "no such card" not in words(page)


@pytest.mark.parametrize("name", ["crawl", "brawl"])
def test_a_status_that_nothing_gives_is_tried_in_a_copy(window, page, stored, name):
    window.opened.select(f"starter-{name}")
    new(page, "Chill", "New status")
    before, asked = stored(name), []
    window.opened.requested.connect(asked.append)
    click(page, "Try it")
    [request] = asked
    assert "give(self, chill, 3)" in request.cards.definitions[-1].rules[0]
    assert window.studio.workspace.page.open_game.session.cards.definitions[-1].name == "give_chill"
    assert stored(name) == before


def test_a_card_that_has_it_is_the_one_that_is_tried(window, page, stored):
    given(page, "when hits: hurt(other, n)")
    click(page, "Give it to a card…")
    take("Keg Bandit")
    assert stored().by_id["monster-keg-bandit"].text("habits") == "knack(1)"
    asked = []
    window.opened.requested.connect(asked.append)
    press(Key.Key_F5)
    assert asked == [TryCard(stored().id, "monster-keg-bandit")]


def test_a_form_takes_from_the_library_and_makes_an_ability(design, dialogs, stored):
    open_kind(design, "Monsters")
    click_cell(design.cards.browser.gallery, 0)
    from_library(dialogs, "venom")
    from_menu(find_button(design.cards.inspector, "Add…"), "From the library…")
    assert stored().by_id[RAT].text("habits") == "swift, venom(1)"
    undo()
    assert stored() == starter_set("crawl")
    from_menu(find_button(design.cards.inspector, "Add…"), "New ability…")
    type_on("Bite")
    page = design.page("abilities")
    add_rule(page, "when it hits")
    change(page, "1", "X")
    assert stored().by_id[RAT].text("habits") == "swift, bite(1)"
    design.show_page("cards")
    click(design, "Open the rules of Swift")
    assert page.isVisible()
    assert page.definition.name == "swift"


def test_a_form_lists_first_what_suits_its_card(page, design):
    given(page, "when entered: hurt(other, 1)")
    design.opened.edit("Add", with_library_entry(design.opened.current, "venom"))
    design.show_page("cards")
    open_kind(design, "Monsters")
    click_cell(design.cards.browser.gallery, 0)
    menu = find_button(design.cards.inspector, "Add…").menu()
    menu.aboutToShow.emit()
    names = [each.text().partition("\t")[0] for each in menu.actions() if each.text()]
    assert (names[2], names[-1]) == ("Venom", "Made for other cards")
    assert "Knack" not in names


def test_the_house_rule_lists_the_sets_own_spells(page, design, stored):
    form = design.show_page("rules").form
    assert form.editor("spells").value() == "fireball, healing"
    design.show_page("abilities")
    given(page, "spell(3): push(other, n)")
    house = design.show_page("rules")
    pick(house.form, "spells", "Knack")
    click(house, "Remove Fireball")
    assert stored().rules["spells"] == "healing, knack(1)"
    click(house, "Remove Healing")
    click(house, "Remove Knack")
    assert stored().rules["spells"] == ""


def test_each_new_terrain_has_a_symbol_of_its_own(window, design, stored):
    before = len(stored().of_kind("terrain"))
    open_kind(design, "Terrain")
    for _ in range(2):
        choose(window, "Cards", "Add a card")
    choose(window, "Cards", "Duplicate")
    assert len({card.text("symbol") for card in stored().of_kind("terrain")}) == before + 3


def test_a_released_card_lacks_the_new_fields_and_that_is_no_change(design):
    whole = design.opened.current
    hero = next(card for card in whole.of_kind("hero") if not card.text("abilities"))
    old = Card(hero.id, "hero", {k: v for k, v in hero.fields.items() if k != "abilities"})
    design.opened.edit("Load", released := whole.with_cards([old]))
    design.cards.browser.reveal([hero.id])
    design.commit()
    assert design.cards.inspector.form.valid
    assert design.opened.current is released
    assert not compare(released, whole)


def test_a_problem_opens_its_definition_and_stands_beside_it(window, design, page, qtbot):
    given(page, "when hits if 1 > 2: hurt(other, 1)")
    page.open("swift")
    design.show_page("cards")
    choose(window, "Cards", "Problems")
    qtbot.waitUntil(lambda: design.watcher.finished, timeout=30_000)
    problems = design.cards.problems.list
    [item] = problems.findItems("Knack", Qt.MatchFlag.MatchContains)
    click_cell(problems, problems.row(item))
    assert (page.isVisible(), page.definition.name) == (True, "knack")
    qtbot.waitUntil(lambda: "its tests cannot pass" in words(page.beside))


def test_a_number_that_is_too_large_says_so(page):
    given(page, "when hits: hurt(other, 1)")
    open_part(page, "1")
    QTest.keyClicks(picker().entries.search, "1000\r")
    assert picker().entries.list.item(0).text() == "A number is at most 999."
    picker().close()
    assert rules(page) == ["when hits: hurt(other, 1)"]


def test_maps_follow_a_terrain_to_its_new_symbol_and_a_taken_one_is_refused(design, stored):
    cards = design.opened.current
    pit, door = (cards.new_card("terrain", {"name": s, "symbol": s}) for s in "PQ")
    cards, floor = cards.with_cards([pit, door]), cards.of_kind("map")[0]
    painted = cards.with_edit(floor.id, {"front": floor.text("front").replace(".", "P", 1)})
    design.opened.edit("Paint", painted)
    design.cards.browser.reveal([pit.id])
    retype(design.cards.inspector.form, "symbol", "Q")
    design.commit()
    assert "already stands for Q" in design.cards.inspector.form.error("symbol")
    retype(design.cards.inspector.form, "symbol", "Z")
    type_on("\r")
    assert stored().by_id[floor.id].text("front") == floor.text("front").replace(".", "Z", 1)
    assert focused().text() == "Z"


def test_the_library_is_narrowed_by_holder_and_a_portal_gets_its_square(page, dialogs, stored):
    def squares_only(dialog):
        everything = len(dialog.entries.rows)
        dialog.holder.choose("square")
        ids = [row.value for row in dialog.entries.rows]
        assert (ids[0], "dodge" in ids, len(ids) < everything) == ("spike_trap", False, True)
        QTest.keyClicks(dialog.entries.search, "portal\r")

    dialogs.then(squares_only)
    click(page, "Library…")
    QApplication.processEvents()
    click(page, "Make that card")
    [portal] = (card for card in stored().of_kind("terrain") if card.name == "Portal")
    assert (portal.text("abilities"), portal.id in rules(page)[0]) == ("portal", True)


def test_a_die_roll_decides_as_the_guide_says(page):
    given(page, "when dies: hurt(other, 2)")
    change(page, "Test", "a die roll")
    change(page, "1", "4")
    assert rules(page) == ["when dies if roll >= 4: hurt(other, 2)"]
    assert "4 or more" in page.beside.sentence.text()


def test_rules_as_text_and_copied_rules_call_cards_by_name(page, dialogs):
    cards = page._opened.current
    twin = cards.new_card("minion", {"name": "Cellar Rat"})
    page._opened.edit("Add", cards.with_cards([twin]))
    stored = ["when dies: summon(monster-soot-bat, self)", f"when hits: summon({twin.id}, self)"]
    given(page, *stored)
    page.rules.panels[0].chips["head"].setFocus()
    press(Key.Key_C, CTRL)
    assert QGuiApplication.clipboard().text() == "when dies: summon(Soot Bat, self)"

    def edit(dialog):
        text = dialog.text.toPlainText()
        assert text.endswith(f"summon(Cellar Rat #{len(cards.cards) + 1}, self)")
        dialog.text.setPlainText(text.replace("when hits", "when hurt"))
        click(dialog, "Apply")

    dialogs.then(edit)
    click(page, "Rules as text…")
    assert rules(page) == [stored[0], stored[1].replace("hits", "hurt")]


def test_a_gate_from_the_library_brings_a_way_to_get_its_key(page, dialogs, stored):
    from_library(dialogs, "iron gate")
    click(page, "Library…")
    assert list(stored().lexicon.own) == ["iron_gate", "status.iron_key", "spare_key"]


@pytest.mark.parametrize("name", ["1.5", "", "Swift"])
def test_undo_takes_back_a_new_ability_whose_name_was_refused(page, window, stored, name):
    press(Key.Key_N, CTRL)
    focused().selectAll()
    press(Key.Key_Backspace)
    type_on(name)
    press(Key.Key_Tab)
    assert [each.label.main for each in stored().definitions] == ["New ability"]
    window.opened.undo_stack.undo()
    assert stored().definitions == ()
    window.opened.undo_stack.redo()
    assert [each.label.main for each in stored().definitions] == ["New ability"]
