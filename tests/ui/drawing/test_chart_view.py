from PySide6.QtCore import QPointF

from cards.document import Chart, Series
from cards.figures.sheet import DARK, LIGHT
from ui.drawing.chart_view import ChartView
from ui.shell import apply_theme


def test_a_chart_follows_the_theme_and_tells_its_values(qtbot):
    view = ChartView()
    qtbot.addWidget(view)
    view.resize(400, 240)
    view.show_figure(Chart("Kills", "bars", ("Rat",), (Series("Kills", (12,)),)))
    assert view.grab().toImage().pixelColor(210, 180).name() == LIGHT.series[0]
    assert view.tip_at(QPointF(210, 180)) == "Rat\n12"
    apply_theme("dark")
    assert view.grab().toImage().pixelColor(210, 180).name() == DARK.series[0]
    view.show_figure(None)
    assert view.tip_at(QPointF(210, 180)) == ""
