"""Charts and other figures, as drawings that the screen and the printer share."""

from cards.figures.charts import chart_drawing, draw_figure, figure_height, heat_map_drawing
from cards.figures.sheet import Figure

__all__ = ["Figure", "chart_drawing", "draw_figure", "figure_height", "heat_map_drawing"]
