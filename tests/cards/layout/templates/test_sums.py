from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards.layout import Shape
from cards.layout.templates.sums import NoAnswer, read_sum
from cards.layout.templates.template import Element, Template
from cards.sets import with_column_renamed
from tests.cards.layout.test_typesetter import deck, first, of_type, words

ROW = {
    "A": "7",
    "Max HP": "2",
    "a-b": "1,200",
    "Cost": "X",
    "攻击": "0,5",
    "Blank": "",
    "=B": "own",
}


def printed(content, row=ROW):
    return first(deck({"name": "N", **row}, {"Blank": "1"}, template=Template((words(content),))))


@pytest.mark.parametrize(
    ("content", "text"),
    [
        ("[=A + Max HP * 3]", "13"),
        ("[=(A - 9) / 3]", "−0.67"),
        ("[=[a-b] * 10:#,##0]", "12,000"),
        ("[=A:000] [=A:+0] [=-A:+0] [=A:roman] [=A * 100]", "007 +7 −7 VII 700"),
        ("[=攻击×（A−2）:0.00] [=攻击:0%]", "2.50 50%"),
        ("[=round(2.5)] [=up(A / 2)] [=down(A / 2)] [=max(1, A, 3)] [=MIN(A, 1)]", "3 4 3 7 1"),
        ("[=#number:00]/[=#count + 1]", "01/3"),
        ("[=Cost:00] [=A + Blank]\nGone [=Blank * 2]", "X 7"),
        ("[=B]", "own"),
    ],
)
def test_answers(content, text):
    card = printed(content)
    assert (card.front.text, card.findings) == (text, ())


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("[=Cost + 1]", "“X” is none"),
        ("[=A / Blank]", "divides by 0"),
        ("[=999999999999 * 999999999999]", "too much"),
        ("[=A +]", "cannot be read"),
        ("[=__import__('os')]", "cannot be read"),
        ("[=" + "(" * 500 + "1]", "cannot be read"),
        ("[=Atack + 1]", "“Atack”, which this set lacks"),
    ],
)
def test_a_sum_without_an_answer_is_reported(content, cause):
    (finding,) = printed(content).findings
    assert cause in finding.message.text()


@given(st.lists(st.integers(1, 99), min_size=4, max_size=4))
def test_the_usual_order_of_steps(numbers):
    a, b, c, d = numbers
    answer = read_sum(f"=({a} - {b} - {c} / {d} * 2) * {d}").answer(str)
    assert int(answer.replace("−", "-")) == (a - b - Fraction(c, d) * 2) * d


@given(st.text("12.a[]()+-*/,: {}min", max_size=14))
def test_any_text_has_an_answer_or_a_reason(text):
    try:
        said = read_sum("=" + text).answer(lambda name: "3")
    except NoAnswer as error:
        said = error.slip.cause.text()
    assert said


def test_a_number_as_icons_in_a_text():
    assert len(of_type(printed("[=Max HP + 1:{gold}]").front, Shape)) == 3
    unknown = printed("[=Cost:{gold}]").front
    assert (unknown.text, len(of_type(unknown, Shape))) == ("X", 1)


def test_sums_and_counts_follow_a_renamed_column():
    front = words("[=A*2 + AA:00]"), Element("icon", content="hp", repeat="[=A]")
    cards = deck({"name": "N", "A": "2", "AA": "1"}, template=Template(front))
    card = first(with_column_renamed(cards, "A", "Hit (ish)"))
    assert (card.front.text, len(of_type(card.front, Shape)), card.findings) == ("05", 2, ())
