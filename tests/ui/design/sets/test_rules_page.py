from cards.starter import starter_set
from ui.design.sets.rules_page import RulesPage
from ui.shell import apply_theme, colours


def test_the_target_stands_on_the_themes_own_colour(qtbot, opened):
    apply_theme("dark")
    page = RulesPage(opened)
    qtbot.addWidget(page)
    page.show_set(starter_set("brawl"))
    page.resize(1200, 640)
    page.show()
    place = page.figure.card_rect().toRect().translated(page.figure.pos()).adjusted(9, 9, -9, -9)
    seen = page.grab().toImage()
    assert seen.pixelColor(place.topLeft()).name() == colours().window
    assert seen.pixelColor(place.center()).name() != colours().window
