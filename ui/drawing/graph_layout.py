"""Where the boxes of a graph stand, and how its arrows get round them."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import count

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath

At = tuple[int, int]
WIDTH, HEIGHT = 184, 50
ACROSS, DOWN = 204, 86
_SAMPLES = [n / 20 for n in range(1, 20)]


def box_at(at: At) -> QRectF:
    return QRectF(at[0] - WIDTH / 2, at[1] - HEIGHT / 2, WIDTH, HEIGHT)


def arranged(ids: Sequence[str], links: Iterable[tuple[str, str]]) -> dict[str, At]:
    """Centres in rows, so that every arrow points down but for those that close a loop."""
    onward: dict[str, list[str]] = {id: [] for id in ids}
    for start, end in links:
        if start in onward and end in onward:
            onward[start].append(end)
    order = _in_order(onward)
    rank = {id: place for place, id in enumerate(order)}
    above: dict[str, list[str]] = {id: [] for id in ids}
    depth = dict.fromkeys(ids, 0)
    for id in order:
        for end in onward[id]:
            if rank[end] > rank[id]:
                above[end].append(id)
                depth[end] = max(depth[end], depth[id] + 1)
    places: dict[str, At] = {}

    def pull(id: str) -> float:
        return sum(places[each][0] for each in above[id]) / max(len(above[id]), 1)

    for level in sorted(set(depth.values())):
        line = sorted((id for id in ids if depth[id] == level), key=pull)
        for place, id in enumerate(line):
            places[id] = (2 * place - len(line) + 1) * ACROSS // 2, level * DOWN
    return places


def _in_order(onward: Mapping[str, Sequence[str]]) -> list[str]:
    """Each before what it leads to, loops apart: a depth-first search's last finished first."""
    seen: set[str] = set()
    finished: list[str] = []
    for root in onward:
        path = [] if root in seen else [root]
        seen.add(root)
        while path:
            unseen = next((id for id in onward[path[-1]] if id not in seen), None)
            if unseen is None:
                finished.append(path.pop())
            else:
                seen.add(unseen)
                path.append(unseen)
    return finished[::-1]


def free_place(wanted: At, taken: Iterable[At]) -> At:
    """`wanted`, or else the first place to its right where no box stands."""
    boxes = [box_at(at) for at in taken]
    places = ((wanted[0] + step * ACROSS, wanted[1]) for step in count())
    return next(at for at in places if not any(box_at(at).intersects(box) for box in boxes))


def route(start: QRectF, end: QRectF, others: Sequence[QRectF], shift: float) -> QPainterPath:
    """The gentlest curve that crosses no other box. `shift` parts arrows with the same ends."""
    tries = [
        _sideways(start, end, side, reach, shift) for reach in (45, 150, 320) for side in (1, -1)
    ]
    if end.top() > start.bottom():
        lean = max(-50, min(50, (end.center().x() - start.center().x()) / 5))
        first = QPointF(start.center().x() + lean + shift, start.bottom())
        last = QPointF(end.center().x() - lean + shift, end.top())
        drop = (last.y() - first.y()) / 2
        bows = (0, 140, -140) if drop > DOWN / 2 else (0,)
        tries[:0] = (_curve(first, QPointF(x, drop), QPointF(x, -drop), last) for x in bows)
    elif start.right() < end.left() or end.right() < start.left():
        side = 1 if start.right() < end.left() else -1
        first, last = _edge(start, side, shift / 3), _edge(end, -side, shift / 3)
        reach = QPointF((last.x() - first.x()) / 2, 0)
        tries.insert(0, _curve(first, reach, -reach, last))
    boxes = [box.adjusted(-4, -4, 4, 4) for box in others] + [start, end]

    def crossings(path: QPainterPath) -> int:
        points = [path.pointAtPercent(share) for share in _SAMPLES]
        return sum(box.contains(point) for box in boxes for point in points)

    return next((path for path in tries if not crossings(path)), None) or min(tries, key=crossings)


def _edge(box: QRectF, side: int, down: float) -> QPointF:
    return box.center() + QPointF(side * WIDTH / 2, down)


def _sideways(start: QRectF, end: QRectF, side: int, reach: float, shift: float) -> QPainterPath:
    out = QPointF(side * (reach + abs(shift)), 0)
    return _curve(_edge(start, side, 10), out, out, _edge(end, side, -10))


def _curve(first: QPointF, leaving: QPointF, arriving: QPointF, last: QPointF) -> QPainterPath:
    path = QPainterPath(first)
    path.cubicTo(first + leaving, last + arriving, last)
    return path
