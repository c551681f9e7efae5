"""A free-form set's keywords, and a designer's pages in any rulebook."""

from dataclasses import replace

import pytest

from cards.layout import Typesetter
from cards.messages import InputError, LocalText
from cards.model.entry import Entry
from cards.sets import with_column_part, without_language
from cards.sets.entries import with_glossary, with_pages
from cards.starter import starter_set
from cards.store.codec import dump_set, load_set
from tests.decks import kinds_set

FLYING = Entry(
    "f", LocalText("Flying", {"zh": "飞行"}), LocalText("Hard to block.", {"zh": "难以阻挡。"})
)
ARMOR = Entry("a", LocalText("Armor"), LocalText("Stops {n} damage."), "shield")


def wolf(language=None, parts=(), **fields):
    card_set = with_glossary(kinds_set(), [FLYING, ARMOR]).with_edit("Wolf", fields)
    for column, part in parts:
        card_set = with_column_part(card_set, column, part)
    printed = Typesetter(card_set, language=language).card(card_set.by_id["Wolf"])
    assert not printed.findings
    return printed.front.text


def test_a_keyword_in_a_text_prints_its_reminder():
    text = wolf(text="[flying] [Armor 2] Gives [Armor 1:short]. [Other]")
    assert "Flying (Hard to block.) Armor 2 (Stops 2 damage.) Gives Armor 1. [Other]" in text
    assert "飞行（难以阻挡。）" in wolf("zh", text="[Flying]").replace(" ", "")


def test_a_column_may_list_keywords_or_switch_one_on():
    assert "Flying (Hard to block.) Armor 3 (Stops 3 damage.)" in wolf(Traits="Flying, Armor 3")
    assert "Flying, Tall" in wolf(Traits="Flying, Tall")
    parts = (("Flying", "keyword"), ("Armor", "keyword"))
    text = wolf(parts=parts, Flying="x", Armor="2")
    assert "Flying (Hard to block.) Armor 2 (Stops 2 damage.)" in text
    assert "Flying" not in wolf(parts=parts, Flying="no", Armor="0")


def test_cards_follow_a_keywords_new_name():
    card_set = with_glossary(kinds_set(), [FLYING, ARMOR])
    card_set = card_set.with_edit("Wolf", {"text": "[Armor 2:short] Armor", "T": "Flying, armor 1"})
    renamed = with_glossary(card_set, [FLYING, replace(ARMOR, name=LocalText("Guard"))])
    fields = renamed.by_id["Wolf"].fields
    assert (fields["text"], fields["T"]) == ("[Guard 2:short] Armor", "Flying, Guard 1")
    assert load_set(dump_set(renamed)) == renamed
    assert not without_language(renamed, "zh").glossary[0].name.translations
    with pytest.raises(InputError, match="Two keywords are named “flying”"):
        with_glossary(card_set, [FLYING, replace(ARMOR, name=LocalText("flying"))])


def test_a_free_form_kit_gets_a_rulebook_of_its_pages_and_keywords(printed):
    words = (
        "# First\n1. Shuffle <b>.\n2. Deal.\n- Mind [Flying:short].\n[Wolf]\n"
        + "On it goes. " * 900
    )
    page = Entry("p", LocalText("Set-up *"), LocalText(words + "The end."))
    card_set = with_pages(with_glossary(kinds_set(), [ARMOR, FLYING]), [page])
    text = " ".join(each.text for each in printed(card_set, kit=True))
    assert "Set-up * First 1 Shuffle <b>. 2 Deal. Mind Flying." in text
    assert text.index("Bites twice.", text.index("Mind Flying")) < text.index("The end.")
    assert text.count("goes.") == 900
    assert "Armor X. Stops X damage." in text


def test_a_games_rulebook_ends_with_the_designers_pages(printed):
    page = Entry(
        "p", LocalText("Variant", {"zh": "变体规则"}), LocalText("Go.", {"zh": "多抽一张牌。"})
    )
    pages = printed(with_pages(starter_set("crawl"), [page]), language="zh", kit=True)
    assert any("变体规则 多抽一张牌。" in each.text for each in pages)
