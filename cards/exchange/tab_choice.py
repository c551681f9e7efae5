"""Which tabs of a workbook hold the cards."""

from cards.card_set import CardSet
from cards.exchange.contents import usual_length
from cards.exchange.headings import Vocabulary, is_headed, key
from cards.exchange.sheet import ALL_TABS, Rows, SheetOptions, require_size, some, warning
from cards.exchange.tabs import Tab, Workbook
from cards.messages import InputError, Listing, msg
from cards.model import Finding, fold

_MOST_SEARCHED = 12


def wants_all(typed: str) -> bool:
    return typed == ALL_TABS or fold(typed) == "all"


def chosen_tabs(
    workbook: Workbook, into: CardSet, options: SheetOptions
) -> tuple[dict[str, Tab], list[Finding]]:
    shown = [name for name in workbook.tabs if name not in workbook.hidden] or [*workbook.tabs]
    typed, tabs = options.tab, workbook.tabs
    if typed is None:
        name, tab = _likeliest(workbook, shown, into, options)
        said = msg(
            "Only the tab “{tab}” was read, not: {others}. To read them together, "
            "choose All tabs (--tab all).",
            tab=name,
            others=some(others := [other for other in shown if other != name]),
        )
        return {name: tab}, [warning("other-tabs", said)] if others else []
    numbered = {str(number): name for number, name in enumerate(tabs, 1)}
    if (
        found := typed
        if typed in tabs
        else (numbered | {fold(n): n for n in tabs}).get(fold(typed))
    ):
        said = msg('Only the tab “{tab}” was read. For every tab, give --tab "*".', tab=found)
        doubt = typed == "all" and len(shown) > 1
        return {found: workbook.read(found)}, [warning("other-tabs", said)] if doubt else []
    if not wants_all(typed):
        raise InputError(
            msg("It has no tab “{tab}”. It has: {tabs}.", tab=typed, tabs=Listing(tabs))
        )
    chosen = _with_cards(workbook, shown, Vocabulary(into))
    said = msg(
        "These tabs are hidden or seem to hold no cards, and were left out: {tabs}. "
        "To import one, choose it by name (--tab NAME).",
        tabs=some(left := [name for name in tabs if name not in chosen], most=20),
    )
    return chosen, [warning("other-tabs", said)] if left else []


def _likeliest(
    workbook: Workbook, shown: list[str], into: CardSet, options: SheetOptions
) -> tuple[str, Tab]:
    wanted = into.kind(options.kind).name if options.kind else None
    vocabulary = Vocabulary(into, cautious=not wanted)
    ranked = sorted(shown, key=lambda name: not wanted or vocabulary.kind(name) != wanted)
    best: tuple[int, str, Tab] | None = None
    # A workbook often opens with a cover or notes.
    for name in ranked[:_MOST_SEARCHED]:
        tab = workbook.read(name)
        promise = min(_promise(tab, vocabulary), 2 if is_headed(name, "part.notes") else 3)
        if best is None or promise > best[0]:
            best = promise, name, tab
        if promise == 3:
            break
    assert best
    return best[1:]


def _top(tab: Tab) -> Rows:
    keys = [list(tab.keys)] if tab.keys else []
    return keys + [row for row in tab.rows if any(row)][:30]


def _promise(tab: Tab, vocabulary: Vocabulary) -> int:
    """From 0 for an empty tab to 3 for a table with usual headings."""
    filled = _top(tab)
    wide = [row for row in filled if sum(map(bool, row)) > 1]
    headed = any(map(vocabulary.count, wide or filled[:1])) and len(filled) > 1
    return 3 if headed else bool(filled) + (len(wide) > 1)


def _with_cards(workbook: Workbook, shown: list[str], vocabulary: Vocabulary) -> dict[str, Tab]:
    """The tabs that look most like lists of cards, and any that are headed as those are."""
    tabs, rows, cells = dict[str, Tab](), 0, 0
    for name in shown:
        tab = tabs[name] = workbook.read(name)
        rows, cells = rows + len(tab.rows), cells + sum(map(len, tab.rows))
        require_size(rows, cells // max(rows, 1))
    tops = {name: top for name, tab in tabs.items() if len(top := _top(tab)) > 1}
    listed = [name for name in tops if not is_headed(name, "part.notes")] or [*tops]
    plain = [name for name in listed if _is_deck(name, tops[name], vocabulary)]
    likely = plain or [name for name in listed if _promise(tabs[name], vocabulary) > 1] or listed
    headers = {tuple(map(key, tops[name][0])) for name in likely}
    alike = [name for name, top in tops.items() if tuple(map(key, top[0])) in headers]
    return {name: tabs[name] for name in alike or shown[:1]}


def _is_deck(name: str, top: Rows, vocabulary: Vocabulary) -> bool:
    """Whether it is named after a kind, has a heading for names or texts, or holds prose."""
    cells = {cell for row in top[:8] for cell in row[:60] if 0 < len(cell) < 60}
    claimed = {claim.field for cell in cells for claim in vocabulary.claims(cell)}
    if vocabulary.kind(name) or claimed & {"name", "text", "art"}:
        return True
    wide = [row for row in top if sum(map(bool, row)) > 1]
    columns = ([row[x] for row in wide[1:] if x < len(row)] for x in range(12))
    return len(wide) > 2 and any(usual_length(column) >= 20 for column in columns)
