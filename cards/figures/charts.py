"""A document's charts and heat maps as drawings. Sizes are in millimetres."""

from cards.document import Chart, HeatMap
from cards.figures.heat import aspect, heat_figure
from cards.figures.plot import AXIS_HEIGHT, Plot
from cards.figures.sheet import TITLE_HEIGHT, Figure
from cards.layout import Drawing

_TALLEST = 220.0


def draw_figure(block: Chart | HeatMap, width: float, height: float, dark: bool = False) -> Figure:
    if isinstance(block, HeatMap):
        return heat_figure(block, width, height, dark)
    return Plot(block, width, height, dark).figure()


def chart_drawing(chart: Chart, width: float, height: float, dark: bool = False) -> Drawing:
    return draw_figure(chart, width, height, dark).drawing


def heat_map_drawing(heat_map: HeatMap, width: float, height: float, dark: bool = False) -> Drawing:
    return draw_figure(heat_map, width, height, dark).drawing


def figure_height(block: Chart | HeatMap, width: float) -> float:
    """The height at which it reads well."""
    if isinstance(block, HeatMap):
        return TITLE_HEIGHT + min(width / aspect(block), 9.0 * len(block.squares), 120)
    if block.style == "rows":
        rows = max(len(block.labels), 2) * (2 + 3.6 * len(block.series))
        return min(TITLE_HEIGHT + rows + AXIS_HEIGHT, _TALLEST)
    return min(max(0.4 * width, 46), 62)
