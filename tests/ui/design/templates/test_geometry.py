import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards.layout import Box
from cards.layout.templates.template import Element
from ui.design.templates import geometry
from ui.design.templates.geometry import HANDLES, Guides

NEAR = st.floats(-40, 40)
ELEMENTS = st.builds(
    Element,
    st.just("shape"),
    NEAR,
    NEAR,
    st.floats(1, 40),
    st.floats(1, 40),
    turn=st.floats(-180, 180),
)


@given(ELEMENTS, st.sampled_from(HANDLES), st.tuples(NEAR, NEAR), st.booleans())
def test_resizing_leaves_the_opposite_side_in_place(element, handle, drag, keep_shape):
    after, _ = geometry.resized(element, handle, drag, Guides(), 0, keep_shape)
    opposite = -handle[0], -handle[1]
    assert geometry.handle_point(after, opposite) == pytest.approx(
        geometry.handle_point(element, opposite), abs=0.01
    )
    assert min(after.width, after.height) >= geometry.SMALLEST


@given(st.lists(ELEMENTS, min_size=1, max_size=4), st.sampled_from([0, 1]))
def test_turned_elements_line_up_by_their_outlines(elements, axis):
    for element in geometry.aligned(elements, Box(5, 5, 50, 50), axis, 1):
        box = geometry.bounds([element])
        assert (box.right, box.bottom)[axis] == pytest.approx(55, abs=0.01)


def test_spreading_makes_the_gaps_equal():
    elements = [Element("shape", x, 0, width, 5) for x, width in ((40, 10), (0, 4), (5, 6))]
    assert [element.x for element in geometry.spread(elements, 0)] == [40, 0, 19]
