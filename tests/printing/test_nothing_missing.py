"""Whatever a card does is on the paper."""

import re
from dataclasses import replace

import pytest

from cards.abilities import Definition
from cards.layout import POINT, GlyphRun, Layout, Typesetter, layouts
from cards.layout.library import with_kind_template, with_template
from cards.layout.templates.template import Element, Template
from cards.messages import LocalText
from cards.model import Abilities, Ability, MemoryAssets
from cards.model.names import explain
from cards.sets import with_definitions
from cards.sets.definitions import in_play
from cards.starter import starter_set
from manager.check import Checker, check_set
from printing.deck import Deck
from printing.job import prepare
from printing.options import PrintOptions, Sides
from tests.abilities import composed_set
from tests.printing.reading import pdf_text

VENOM = Definition("venom", LocalText("Venom"), rules=("when hits: give(other, poison, n)",))
POISON = Definition(
    "poison", LocalText("Poison"), rules=("when turn_end: hurt(self, 1)",), is_status=True
)
RAT = "monster-cellar-rat"


def bare(text):
    """A line may break anywhere in Chinese, and after a hyphen."""
    return re.sub(r"[\s\ufffe\x02-]", "", text)


def paper(card_set, path, language="en", layout=None):
    printout = prepare(Deck(card_set, None, language, layout), PrintOptions(sides=Sides.DUPLEX))
    printout.pdf.write(path / "deck.pdf")
    return bare(pdf_text(path / "deck.pdf")), printout.findings


def words_of(deck):
    return " ".join(side.text for card in deck for side in (card.front, card.back) if side)


def crawl():
    return with_definitions(starter_set("crawl"), [VENOM, POISON])


def small_set(game):
    """A few cards of every kind."""
    cards = starter_set(game)
    kept = [card for kind in cards.spec.kinds for card in cards.of_kind(kind.name)[:3]]
    cards = replace(cards, cards=tuple(kept))
    if game == "crawl":
        extras = {"boss": {}, "minion": {}, "terrain": {"symbol": "T"}}
        cards = cards.with_cards(
            cards.new_card(kind, {"name": kind, **fields}, kind) for kind, fields in extras.items()
        )
    return cards


def sentences(card_set, language):
    """For each own ability on a card: with its number, or with X as in a key. And each status."""
    for card in card_set.cards:
        for field in card_set.kind(card.kind).own_fields:
            for ability in card.abilities(field.name) if isinstance(field.type, Abilities) else ():
                if ability.word in card_set.lexicon.own:
                    word = field.type.word(ability.word)
                    ways = [ability] + [Ability(word.name, "X")] * (card.kind == "monster")
                    yield [explain(card_set, word, way).text(language) for way in ways]
    for status in in_play(card_set):
        if status.is_status:
            yield [card_set.lexicon.sentence(status).text(language)]


def is_on(text, sentence):
    """One that is longer than a face is cut in two by the next face's headings."""
    sentence = bare(sentence)
    if len(sentence) < 400:
        return sentence in text
    pieces = [sentence[start : start + 20] for start in range(0, len(sentence), 20)]
    return sum(piece not in text for piece in pieces) <= len(sentence) // 400


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("game", ["crawl", "brawl"])
def test_every_sentence_of_a_composed_set_is_in_the_pdf(game, language, seed, tmp_path):
    cards = composed_set(game, seed, base=small_set(game), share=0.8)
    wanted = [*sentences(cards, language)]
    assert len(wanted) > 10
    for layout in layouts(cards):
        text, findings = paper(cards, tmp_path, language, layout)
        assert [ways for ways in wanted if not any(is_on(text, way) for way in ways)] == []
        assert [finding.message.text() for finding in findings] == []


@pytest.mark.parametrize("layout", Layout)
def test_an_items_text_is_printed(layout, tmp_path):
    cards = starter_set("crawl")
    item = cards.of_kind("item")[0]
    text, _ = paper(cards.with_edit(item.id, {"text": "Reroll any die."}), tmp_path, layout=layout)
    assert "Rerollanydie." in text


def test_a_row_that_goes_on_says_so_and_takes_its_further_card_along():
    cards = crawl()
    item, other = cards.of_kind("item")[0], cards.of_kind("item")[-1]
    typesetter = Typesetter(cards.with_edit(item.id, {"abilities": "venom(2)", "Rarity": "Rare"}))
    shop, further = typesetter.deck(only=[item.id])
    assert "More rules" in shop.front.text
    assert "More rules" not in shop.back.text
    assert (
        f"{item.name} Venom 2 When the hero hits, the target gains 2 Poison." in further.front.text
    )
    assert "Rarity: Rare" in further.front.text
    assert "Poison At the end of their turn, the bearer loses 1 HP." in further.front.text
    assert [card.key for card in typesetter.deck(only=[other.id])] == ["crawl-shop/2"]


@pytest.mark.parametrize("layout", Layout)
def test_a_long_keyword_goes_on_whole_and_legible(layout):
    words = " ".join(f"word{n}" for n in range(400))
    keyword = Definition("windy", LocalText("Exceedingly long-winded"), sentence=LocalText(words))
    cards = with_definitions(starter_set("crawl"), [keyword]).with_edit(RAT, {"habits": "windy"})
    first, *further = deck = Typesetter(cards).deck(layout, only=[RAT])
    assert "Continued on “More rules”." in first.front.text
    assert re.findall(r"word\d+", words_of(further)) == words.split()
    assert "(continued)" in words_of(further)
    assert not any(card.findings for card in deck)
    runs = [(i, m) for c in further for i, m in c.front.leaves() if isinstance(i, GlyphRun)]
    assert min(run.size * matrix.scale for run, matrix in runs) / POINT > 7


def test_the_nine_come_first_and_other_kinds_follow_them():
    cards = starter_set("crawl")
    boss = cards.new_card("boss", {"name": "Lich", "floor": 1, "max_hp": 17}, "lich")
    deck = Typesetter(cards.with_cards([boss])).deck()
    assert [card.key for card in deck] == [*(c.key for c in Typesetter(cards).deck()), "lich"]
    assert next(c for c in deck if c.key == "crawl-monsters/1").front.text.endswith("15 16 17")


def test_the_sets_own_spells_are_printed():
    zap = Definition("zap", LocalText("Zap"), rules=("spell(2): give(other, poison, 1)",))
    cards = with_definitions(crawl(), [zap]).with_settings({"spells": "zap"})
    text = Typesetter(cards).deck()[-1].front.text
    assert "Spells Zap As a spell on a monster within 2 squares" in text
    assert "the bearer loses 1 HP" in text


@pytest.mark.parametrize(
    ("content", "codes"), [("[name]", ["not-shown"]), ("[name] [habits:names]", [])]
)
def test_a_template_without_the_sentences_leaves_them_to_a_further_card(content, codes):
    cards = crawl().with_edit(RAT, {"habits": "venom(3)"})
    cards = with_template(cards, "mine", Template((Element("text", 5, 5, 50, 30, content),)))
    cards = with_kind_template(cards, "monster", "mine")
    text = words_of(Typesetter(cards).deck(Layout.CARDS, only=[RAT]))
    assert "When it hits, the target gains 3 Poison." in text
    found = [f.code for f in check_set(cards, MemoryAssets()) if f.card_id == RAT]
    assert [code for code in found if code == "not-shown"] == codes


def test_a_shared_template_without_rows_drops_no_ability():
    cards = crawl().with_edit(RAT, {"habits": "venom(3)"})
    cards = with_template(cards, "crawl-monsters", Template((Element("text", 5, 5, 50, 9, "Hm"),)))
    assert "Cellar Rat Venom 3 When it hits" in words_of(Typesetter(cards).deck())


def test_a_check_follows_an_edit_to_what_a_further_card_says():
    cards, checker = starter_set("crawl"), Checker(MemoryAssets())
    item = cards.of_kind("item")[0].id
    for text, count in (("Fine.", 0), ("ก", 1), ("Fine.", 0)):
        problems = checker.problems(cards.with_edit(item, {"text": text}))
        assert sum("More rules" in p.finding.message.text() for p in problems) == count
