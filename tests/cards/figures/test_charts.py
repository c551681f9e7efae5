import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards.document import Chart, HeatMap, Series
from cards.figures import draw_figure, figure_height
from cards.figures.scale import Scale, spelled
from cards.figures.sheet import DARK, LIGHT
from cards.layout import Shape

NUMBERS = st.lists(st.floats(-1e6, 1e6), max_size=12)


def bars(figure, colour):
    """The width and height of each shape of this colour."""
    sizes = []
    for shape, _ in figure.drawing.leaves():
        if isinstance(shape, Shape) and shape.fill == colour:
            ends = [step[-2:] for steps, _ in shape.outline.contours for step in steps]
            sizes.append(tuple(max(axis) - min(axis) for axis in zip(*ends, strict=True)))
    return sizes


@given(NUMBERS, st.integers(2, 6))
def test_a_scale_holds_zero_and_every_value(values, marks):
    scale = Scale.covering(values, marks)
    assert all(-1e-6 <= scale.share(value) <= 1 + 1e-6 for value in (0, *values))
    assert 2 <= len(scale.marks) <= marks + 2


def test_counts_get_whole_marks():
    assert Scale.covering([0, 1, 2], 6, whole=True).marks == [0, 1, 2]
    assert Scale.covering([0.45, 0.9], 4).marks == [0, 0.25, 0.5, 0.75, 1]


def test_numbers_are_spelled_without_noise():
    found = [spelled(0.1 + 0.2, True), spelled(-1200, False), spelled(-1e-9, False)]
    assert found == ["30%", "−1,200", "0"]


@pytest.mark.parametrize(("style", "side"), [("bars", 1), ("rows", 0)])
@pytest.mark.parametrize(("dark", "palette"), [(False, LIGHT), (True, DARK)])
def test_a_bar_is_as_long_as_its_value(style, side, dark, palette):
    chart = Chart("Kills", style, ("a", "b"), (Series("n", (30, 90)),))
    short, long = bars(draw_figure(chart, 120, 60, dark), palette.series[0])
    assert long[side] == pytest.approx(3 * short[side])


@given(NUMBERS, st.sampled_from(["bars", "rows", "lines"]), st.floats(20, 300))
def test_any_values_give_a_tip_for_each_label(values, style, width):
    labels = tuple(f"label {n}" for n in range(len(values)))
    chart = Chart("Title", style, labels, (Series("a", tuple(values)), Series("b", tuple(values))))
    figure = draw_figure(chart, width, figure_height(chart, width))
    assert tuple(words.split("\n")[0] for _, words in figure.tips) == labels


def test_labels_are_text_and_tips_give_intervals():
    series = Series("Rate", (0.456,), ((0.4, 0.5),))
    figure = draw_figure(Chart("**T**", "rows", ("{skull}",), (series,), percent=True), 120, 30)
    assert "{skull}" in figure.drawing.text
    assert "**T**" in figure.drawing.text
    assert figure.tips[0][1] == "{skull}\n45.6% (40% to 50%)"


def test_a_heat_map_writes_each_count_on_its_square():
    figure = draw_figure(HeatMap("Vault", ("#K", ". "), ((0, 17), (3, 0))), 40, 48)
    assert {words: box.centre for box, words in figure.tips} == {
        "Wall: 0": (10, 18),
        "Key: 17": (30, 18),
        "Floor: 3": (10, 38),
    }
    assert figure.drawing.text.split() == ["17", "3", "Vault"]
