"""Turns a cell's styles, and the marks of other card tools, into our own markup."""

import re
from collections.abc import Collection, Iterable, Iterator
from itertools import groupby

from cards.exchange.cells import Run, runs_of
from cards.exchange.contents import is_path

_SUSPECT = re.compile(r"[\\<&{:]")
# `\13\` is nanDECK's line end. `\q` and `\c` are CardMaker's.
_ESCAPE = re.compile(r"\\(r\\n|13\\|[\\nqc])")
_LINE_ENDS = {"n": "\n", "r\\n": "\n", "13\\": "\n"}
_CARDMAKER = {**_LINE_ENDS, "q": '"', "c": ","}
_TAG = re.compile(r"<(/?)(b|strong|i|em|br|p)(?:\s+[\w-]+=[^<>]*)?\s*/?>", re.IGNORECASE)
_ENTITY = re.compile(r"&(#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|[A-Za-z][A-Za-z0-9]{1,30});")
_DOUBLED = re.compile(r"(?<!\\)\{\{ *([^{}\n*\\]{1,64}?) *\}\}")
_COLONS = re.compile(r"(?<![A-Za-z/]):([A-Za-z][A-Za-z0-9_-]{0,40}):(?![A-Za-z/]|\d+(?![\d:]))")
_ALL_BOLD = re.compile(r"\*\*([^*]+)\*\*")
_PIP = re.compile(r"(?<!\\)\{([A-Za-z]|\d{1,2}|[A-Z\d]/[A-Z])\}")


def as_words(cell: str, *, cardmaker: bool = False) -> str:
    """For a field that prints no markup, such as the name."""
    if bold := _ALL_BOLD.fullmatch(cell):
        cell = bold[1]
    if not _has_marks(cell):
        return cell
    return "".join(run.text for run in _read([Run(cell)], cardmaker))


def as_markup(
    cell: str, icons: Collection[str], *, styles: bool = True, cardmaker: bool = False
) -> str:
    """`icons` are the set's own. Without `styles`, the workbook's bold and italic are dropped."""
    runs = runs_of(cell) if styles else ()
    if not runs and not _has_marks(cell):
        return cell
    text = _spelled(list(_read(runs or [Run(cell)], cardmaker)))
    text = _COLONS.sub(r"{\1}", _DOUBLED.sub(r"{\1}", text))
    return _PIP.sub(lambda pip: pip[0] if pip[1] in icons else f"{{({pip[1]})}}", text)


def in_styles(cell: str) -> str:
    """For a text that is in our markup already, and may have been styled in the workbook since."""
    return _spelled([run for run in runs if not run.struck]) if (runs := runs_of(cell)) else cell


def _has_marks(cell: str) -> bool:
    return bool(_SUSPECT.search(cell)) and not is_path(cell)


def _read(runs: Iterable[Run], cardmaker: bool) -> Iterator[Run]:
    """The runs that are not struck out, with their escapes, tags and entities worked out."""
    escapes = _CARDMAKER if cardmaker else _LINE_ENDS
    tagged = {"b": False, "i": False}

    def piece(text: str, of: Run) -> Run:
        text = _ESCAPE.sub(lambda match: escapes.get(match[1], match[0]), text)
        return Run(_ENTITY.sub(_character, text), of.bold or tagged["b"], of.italic or tagged["i"])

    for run in (run for run in runs if not run.struck):
        done, closed = 0, {match[2] for match in _TAG.finditer(run.text) if match[1]}
        for match in _TAG.finditer(run.text):
            closing, name = match[1], match[2].lower()
            # A lone `<B>` is as likely a game's own sign.
            if match[2] in ("B", "I", "P") and match[2] not in closed:
                continue
            yield piece(run.text[done : match.start()], run)
            done = match.end()
            if name == "br" or (name == "p" and closing):
                done += run.text.startswith("\n", done)
                yield Run("\n")
            elif name != "p":
                tagged["b" if name in ("b", "strong") else "i"] = not closing
        yield piece(run.text[done:], run)


def _character(entity: re.Match[str]) -> str:
    """`unescape` alone would read `&copyist;` as a sign and the rest of a word."""
    import html  # its table is slow to load

    found = html.unescape(entity[0])
    return found if len(found) <= 2 else entity[0]


def _spelled(runs: list[Run]) -> str:
    """Markup in these styles. Where it cannot say them, the words matter more."""
    words = "".join(run.text for run in runs)
    if not any(run.bold or run.italic for run in runs):
        return words
    from cards.layout.text.markup import parse_markup, plain_text  # most sheets never need it

    wanted = plain_text(parse_markup(words))
    for star in ("*", r"\*"):
        lines = _lines(run._replace(text=run.text.replace("*", star)) for run in runs)
        text = "\n".join(map(_starred, lines))
        if plain_text(parse_markup(text)) == wanted:
            return text
    return words


def _lines(runs: Iterable[Run]) -> list[list[Run]]:
    lines: list[list[Run]] = [[]]
    for run in runs:
        first, *others = (run._replace(text=text) for text in run.text.split("\n"))
        lines[-1].append(first)
        lines += ([other] for other in others)
    return lines


def _starred(line: list[Run]) -> str:
    """Stars pair only on one line, and only where they touch their words."""
    text, spaces, before = "", "", 0
    for style, alike in groupby(line, lambda run: 2 * run.bold + run.italic):
        words = "".join(run.text for run in alike)
        if not words.strip():
            spaces += words
            continue
        spaces += words[: len(words) - len(words.lstrip())]
        text += "*" * (before & ~style) + spaces + "*" * (style & ~before) + words.strip()
        spaces, before = words[len(words.rstrip()) :], style
    return text + "*" * before + spaces
