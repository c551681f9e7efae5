"""The real PDF's pages, side by side, at any zoom. They are drawn off the window's thread."""

from collections.abc import Iterator
from functools import partial
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QImage,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from cards.messages import tr
from cards.progress import Progress
from printing.on_demand import PagesOnDemand
from printing.viewing import PdfPages
from ui.shell import Task, colours

LEAST_ZOOM, MOST_ZOOM = 0.1, 8.0
ZOOM_STEP = 1.25

Pages = PdfPages | PagesOnDemand

_SPACE = 22
# A page up to this size is drawn whole. Of a larger one, only what shows.
_WHOLE_PIXELS = 3_000_000
_SKETCH_HEIGHT = 900
_KEPT_PIXELS = 30_000_000


class _Part(NamedTuple):
    """Some of a page, at one size of the whole page in pixels."""

    page: int
    width: int
    height: int
    area: tuple[int, int, int, int]

    @property
    def is_whole(self) -> bool:
        return self.area == (0, 0, self.width, self.height)


class Preview(QAbstractScrollArea):
    zoomed = Signal(float)

    def __init__(self) -> None:
        super().__init__()
        self.pages: Pages | None = None
        # 1 is the paper's own size on this screen.
        self.zoom = 1.0
        self._fitting = True
        self._frames: list[QRect] = []
        # For each page, the whole of it and the part that is sharp at a high zoom.
        self._images: dict[tuple[int, bool], tuple[_Part, QImage]] = {}
        self._fresh: set[_Part] = set()
        self._task: Task | None = None
        self._grip: QPointF | None = None
        self._settled = QTimer(self, singleShot=True, interval=40)
        self._settled.timeout.connect(self._draw_pages)
        self.setAccessibleName(tr("Preview"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.viewport().setCursor(Qt.CursorShape.OpenHandCursor)
        for bar in (self.horizontalScrollBar(), self.verticalScrollBar()):
            bar.setSingleStep(40)

    @property
    def is_sharp(self) -> bool:
        return self.pages is not None and not any(self._wanted())

    def show_pages(self, pages: Pages | None) -> None:
        """The earlier pages stay in sight until these are drawn, so nothing flickers."""
        if not (pages and self.pages and pages.sizes[0] == self.pages.sizes[0]):
            self._images.clear()
        self._images = {key: kept for key, kept in self._images.items() if key[1]}
        self._fresh.clear()
        self.pages = pages
        self._arrange()

    def fit(self) -> None:
        self._fitting = True
        self._arrange()

    def zoom_to(self, zoom: float, about: QPointF | None = None) -> None:
        """The spot under `about`, or else under the middle, stays where it is."""
        about = about or QPointF(self.viewport().rect().center())
        spot = about + self._scroll()
        near = min(
            range(len(self._frames)),
            key=lambda page: (self._frames[page].center() - spot.toPoint()).manhattanLength(),
            default=None,
        )
        before = self.zoom
        if near is not None:
            spot -= QPointF(self._frames[near].topLeft())
        self._fitting, self.zoom = False, min(max(zoom, LEAST_ZOOM), MOST_ZOOM)
        self._arrange()
        if near is not None:
            to = QPointF(self._frames[near].topLeft()) + spot * (self.zoom / before) - about
            self.horizontalScrollBar().setValue(round(to.x()))
            self.verticalScrollBar().setValue(round(to.y()))

    def _scroll(self) -> QPointF:
        return QPointF(self.horizontalScrollBar().value(), self.verticalScrollBar().value())

    def _arrange(self) -> None:
        sizes, view = self.pages.sizes if self.pages else [], self.viewport().size()
        true_size = self.screen().physicalDotsPerInch() / 25.4
        widest = max((size.width for size in sizes), default=1)
        if self._fitting and sizes:
            # Two abreast where that costs little, so that a front stands beside its back.
            down = (view.height() - 2 * _SPACE) / max(size.height for size in sizes)
            one, two = ((view.width() - _SPACE * (n + 1)) / (n * widest) for n in (1, 2))
            across = two if len(sizes) > 1 and two > 0.75 * min(one, down) else one
            self.zoom = max(min(down, across) / true_size, LEAST_ZOOM)
        scale = self.zoom * true_size
        cell = int(widest * scale) + _SPACE
        columns = max(1, min(len(sizes), (view.width() - _SPACE) // cell))
        width = columns * cell + _SPACE
        left, top = _SPACE + max(0, view.width() - width) // 2, _SPACE
        self._frames = []
        for start in range(0, len(sizes), columns):
            line = [(int(w * scale), int(h * scale)) for w, h in sizes[start : start + columns]]
            self._frames += (
                QRect(left + place * cell + (cell - _SPACE - w) // 2, top, w, h)
                for place, (w, h) in enumerate(line)
            )
            top += max(h for _, h in line) + _SPACE
        for bar, whole, shown in (
            (self.horizontalScrollBar(), width, view.width()),
            (self.verticalScrollBar(), top, view.height()),
        ):
            bar.setRange(0, max(0, whole - shown))
            bar.setPageStep(shown)
        self.zoomed.emit(self.zoom)
        self._moved()

    def _moved(self) -> None:
        self.viewport().update()
        self._settled.start()

    def pages_in_sight(self) -> Iterator[tuple[int, QRect]]:
        """Each page that shows, with its frame in the viewport."""
        shift = self._scroll().toPoint()
        view = self.viewport().rect().translated(shift)
        for page, frame in enumerate(self._frames):
            if frame.intersects(view):
                yield page, frame.translated(-shift)

    def _wanted(self) -> Iterator[_Part]:
        ratio = self.devicePixelRatioF()
        for page, frame in self.pages_in_sight():
            width, height = ceil(frame.width() * ratio), ceil(frame.height() * ratio)
            parts = [_Part(page, width, height, (0, 0, width, height))]
            if width * height > _WHOLE_PIXELS:
                seen = (frame & self.viewport().rect()).translated(-frame.topLeft())
                x, y, across, down = (
                    ceil(n * ratio) for n in (seen.x(), seen.y(), seen.width(), seen.height())
                )
                small = max(1, _SKETCH_HEIGHT * width // height), _SKETCH_HEIGHT
                sketched = any(p.page == page and p.is_whole for p in self._fresh)
                parts = [] if sketched else [_Part(page, *small, (0, 0, *small))]
                parts.append(_Part(page, width, height, (x, y, across, down)))
            yield from (part for part in parts if part not in self._fresh)

    def _draw_pages(self) -> None:
        if self._task and self._task.running:
            self._task.cancel()
        if not (pages := self.pages) or not (parts := list(self._wanted())):
            return

        def draw(progress: Progress) -> None:
            for done, part in enumerate(parts):
                progress(done, len(parts))
                pixels = pages.image(*part)
                size = (*pixels.size, 3 * pixels.width, QImage.Format.Format_RGB888)
                task.post(partial(self._drawn, pages, part, QImage(pixels.tobytes(), *size).copy()))

        self._task = task = Task(self, draw)

    def _drawn(self, pages: Pages, part: _Part, image: QImage) -> None:
        if pages is not self.pages:
            return
        self._images.pop((part.page, part.is_whole), None)
        self._images[part.page, part.is_whole] = part, image
        shown = {page for page, _ in self.pages_in_sight()}
        pixels = sum(kept.width() * kept.height() for _, kept in self._images.values())
        for key, (_, kept) in list(self._images.items()):
            if pixels > _KEPT_PIXELS and key[0] not in shown:
                pixels -= kept.width() * kept.height()
                del self._images[key]
        self._fresh = (self._fresh | {part}) & {held for held, _ in self._images.values()}
        self.viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.fillRect(event.rect(), QColor(colours().sunken))
            for page, frame in self.pages_in_sight():
                painter.fillRect(frame.adjusted(-1, -1, 2, 2), QColor(0, 0, 0, 50))
                painter.fillRect(frame, Qt.GlobalColor.white)
                for key in ((page, True), (page, False)):
                    if key in self._images:
                        (_, width, height, (x, y, w, h)), image = self._images[key]
                        across, down = frame.width() / width, frame.height() / height
                        place = QRectF(x * across, y * down, w * across, h * down)
                        painter.drawImage(place.translated(frame.topLeft()), image)
                painter.setPen(QColor(colours().muted))
                below = QRect(frame.x(), frame.bottom() + 2, frame.width(), _SPACE - 3)
                painter.drawText(below, Qt.AlignmentFlag.AlignCenter, str(page + 1))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self._moved()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoom_to(self.zoom * ZOOM_STEP ** (event.angleDelta().y() / 120), event.position())
        else:
            super().wheelEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grip = event.position() + self._scroll()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grip is not None and event.buttons():
            to = self._grip - event.position()
            self.horizontalScrollBar().setValue(round(to.x()))
            self.verticalScrollBar().setValue(round(to.y()))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._grip = None
        if self._fitting:
            self.zoom_to(max(1.5, 2 * self.zoom), event.position())
        else:
            self.fit()
