from dataclasses import replace

from tests.manager.campaign.stories import story_set
from tests.printing.reading import close_pdfs, pdf_text
from tests.ui.driving import click
from tests.ui.print.test_workspace import Shop


def test_the_book_is_saved_alone_and_a_set_without_a_story_prints_its_cards(
    qtbot, opened, dialogs, tmp_path
):
    opened.edit("Story", replace(story_set("crawl"), id=opened.current.id))
    shop = Shop(qtbot, opened, dialogs, tmp_path)
    click(shop.page, "Only the campaign book and party sheet")
    shop.settle()
    text = pdf_text(shop.save())
    close_pdfs()
    assert ("A gate." in text, "Cellar Rat" in text) == (True, False)
    assert "cards on" in shop.edit(replace(opened.current, stories=()))
