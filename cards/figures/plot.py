"""Bars, rows and lines."""

import math
from dataclasses import replace
from itertools import pairwise

from cards.document import Chart, Series
from cards.figures.scale import Scale, spelled
from cards.figures.sheet import Figure, Sheet, shortened, text_width
from cards.layout import Box
from cards.messages import labelled, tr

AXIS_HEIGHT = 5.0
_GAP = 1.6
# Lines differ in their dashes too, for a reader who has no colour.
_DASHES = ((), (1.6, 1.0), (0.5, 0.9))


class Plot:
    def __init__(self, chart: Chart, width: float, height: float, dark: bool) -> None:
        self._chart = chart
        self._sheet = Sheet(chart.title, width, height, dark)
        self._sketch, self._small = self._sheet.sketch, self._sheet.small
        self._lying = chart.style == "rows"
        values = [value for series in chart.series for value in series.values]
        ends = [end for series in chart.series for pair in series.intervals for end in pair]
        room = width / 30 if self._lying else (height - 18) / 7
        whole = not chart.percent and all(value == int(value) for value in values)
        self._scale = Scale.covering(values + ends, max(2, min(6, int(room))), whole)
        self._area = self._rows_area() if self._lying else self._columns_area()

    def figure(self) -> Figure:
        chart = self._chart
        if not (chart.labels and chart.series):
            style = replace(self._small, align="centre")
            self._sketch.label(tr("Nothing to show yet"), *self._sheet.body.centre, style)
            return self._sheet.finish()
        self._grid()
        self._labels()
        for index, series in enumerate(chart.series):
            (self._line if chart.style == "lines" else self._bars)(index, series)
        self._sheet.tips += [(self._slot(at), self._tip(at)) for at in range(len(chart.labels))]
        return self._sheet.finish(self._legend())

    def _columns_area(self) -> Box:
        body = self._sheet.body
        left = _GAP + max(text_width(self._mark(m), self._small) for m in self._scale.marks)
        below = AXIS_HEIGHT + 3.6 * bool(self._chart.label_axis)
        return Box(left, body.y + 1, max(body.width - left - 1, 1), max(body.height - below - 1, 1))

    def _rows_area(self) -> Box:
        body = self._sheet.body
        names = max(
            (text_width(label[:80], self._small) for label in self._chart.labels), default=0
        )
        left = min(names, 0.38 * body.width) + 2 * _GAP
        return Box(left, body.y, max(body.width - left - 12, 1), max(body.height - AXIS_HEIGHT, 1))

    def _mark(self, value: float) -> str:
        return spelled(value, self._chart.percent)

    def _point(self, along: float, value: float) -> tuple[float, float]:
        """`along` counts labels: 0.5 is the middle of the first."""
        area, share = self._area, self._scale.share(value)
        part = along / len(self._chart.labels)
        if self._lying:
            return area.x + share * area.width, area.y + part * area.height
        return area.x + part * area.width, area.bottom - share * area.height

    def _span(self, start: float, end: float, low: float, high: float) -> Box:
        (x1, y1), (x2, y2) = self._point(start, low), self._point(end, high)
        return Box(min(x1, x2), min(y1, y2), abs(x2 - x1), abs(y2 - y1))

    def _slot(self, at: int) -> Box:
        slot = self._span(at, at + 1, self._scale.low, self._scale.high)
        return slot._replace(x=0, width=self._sheet.body.width) if self._lying else slot

    def _grid(self) -> None:
        palette, count = self._sheet.palette, len(self._chart.labels)
        for mark in self._scale.marks:
            start, end = self._point(0, mark), self._point(count, mark)
            self._sketch.line([start, end], palette.faint if abs(mark) < 1e-12 else palette.grid)
            if self._lying:
                x, y, style = end[0], end[1] + 2.8, replace(self._small, align="centre")
            else:
                x, y, style = start[0] - _GAP, start[1], replace(self._small, align="right")
            self._sketch.label(self._mark(mark), x, y, style)

    def _labels(self) -> None:
        area, labels = self._area, self._chart.labels
        if self._lying:
            style = replace(self._small, align="right", colour=self._sheet.palette.ink)
            for at, label in enumerate(labels):
                name = shortened(label, area.x - 2 * _GAP, style)
                self._sketch.label(name, area.x - _GAP, self._point(at + 0.5, 0)[1], style)
            return
        style = replace(self._small, align="centre")
        widest = min(text_width(max(labels, key=len), style), 26) + 2.5
        least = math.ceil(widest * len(labels) / area.width)
        every = next((n for n in (1, 2, 4, 5, 10, 20) if n >= least), least)
        for at in range(0, len(labels), every):
            name, x = shortened(labels[at], widest, style), self._point(at + 0.5, 0)[0]
            half = text_width(name, style) / 2
            x = max(half, min(x, self._sheet.body.width - half))
            self._sketch.label(name, x, area.bottom + 2.8, style)
        if self._chart.label_axis:
            self._sketch.label(self._chart.label_axis, area.centre[0], area.bottom + 6.6, style)

    def _bars(self, index: int, series: Series) -> None:
        count, area = len(self._chart.series), self._area
        slot = (area.height if self._lying else area.width) / len(self._chart.labels)
        group = min(0.76, count * (5 if self._lying else 14) / slot)
        for at, value in enumerate(series.values):
            start = at + (1 - group) / 2 + index * group / count
            end = start + group / count
            colour = self._sheet.colour(index + (count == 1 and value < 0))
            bar = self._span(start, end, 0, value)
            self._sketch.rect(bar, colour, radius=min(0.5, bar.width / 2, bar.height / 2))
            middle = (start + end) / 2
            if series.intervals:
                self._whisker(middle, min((end - start) / 4, 1 / slot), *series.intervals[at])
            if self._lying:
                style = replace(self._small, align="right")
                words = spelled(value, self._chart.percent, 1)
                self._sketch.label(words, self._sheet.body.right, self._point(middle, 0)[1], style)

    def _whisker(self, along: float, cap: float, low: float, high: float) -> None:
        ink = self._sheet.palette.ink
        self._sketch.line([self._point(along, low), self._point(along, high)], ink)
        for end in (low, high):
            self._sketch.line([self._point(along - cap, end), self._point(along + cap, end)], ink)

    def _line(self, index: int, series: Series) -> None:
        colour = self._sheet.colour(index)
        points = [self._point(at + 0.5, value) for at, value in enumerate(series.values)]
        alone = len(self._chart.series) == 1
        band = series.intervals or [(0, value) for value in series.values if alone]
        if len(band) > 1:
            lows = [self._point(at + 0.5, low) for at, (low, _) in enumerate(band)]
            highs = [self._point(at + 0.5, high) for at, (_, high) in enumerate(band)]
            self._sketch.polygon(lows + highs[::-1], colour + "28")
        if len(points) > 1:
            self._sketch.line(points, colour, 0.55, _DASHES[index % len(_DASHES)])
        if all(b[0] - a[0] > 6 for a, b in pairwise(points)):
            for x, y in points:
                self._sketch.ellipse(Box(x, y, 0, 0).inset(-0.7), colour)

    def _legend(self) -> float:
        """Draws it beside the title, and gives the width that is left."""
        right = self._sheet.body.right
        if len(self._chart.series) > 1:
            room = 0.6 * right / len(self._chart.series) - 6
            for index, series in reversed(list(enumerate(self._chart.series))):
                name = shortened(series.name, room, self._small)
                right -= text_width(name, self._small)
                self._sketch.label(name, right, 2.6, self._small)
                self._sketch.rect(
                    Box(right - 3.4, 1.4, 2.4, 2.4), self._sheet.colour(index), radius=0.5
                )
                right -= 6
        return right

    def _tip(self, at: int) -> str:
        chart = self._chart
        lines = [f"{chart.label_axis} {chart.labels[at]}".strip()]
        for series in (series for series in chart.series if at < len(series.values)):
            value = spelled(series.values[at], chart.percent, 1)
            if series.intervals:
                low, high = (spelled(end, chart.percent, 1) for end in series.intervals[at])
                value = tr("{value} ({low} to {high})", value=value, low=low, high=high)
            named = labelled(series.name, value).text()
            lines.append(named if len(chart.series) > 1 else value)
        return "\n".join(lines)
