"""Turns a text file's bytes into text.

Most byte strings are valid in several code pages, so each reading is priced in bits by how
surprising it would be in a language that uses that page, and the cheapest wins.
"""

import codecs
import math
import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from cards.exchange.spelling import surprise, words_in
from cards.messages import InputError, Wording, msg

# What the import dialog offers, by the names that spreadsheets use.
ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-16": "UTF-16",
    "cp1252": "Windows-1252",
    "cp1250": "Windows-1250",
    "cp1251": "Windows-1251",
    "cp1253": "Windows-1253",
    "cp1254": "Windows-1254",
    "cp1255": "Windows-1255",
    "cp1256": "Windows-1256",
    "cp1257": "Windows-1257",
    "cp874": "Windows-874",
    "gb18030": "GBK",
    "cp950": "Big5",
    "cp932": "Shift-JIS",
    "euc_jp": "EUC-JP",
    "cp949": "EUC-KR",
    "koi8-r": "KOI8-R",
    "mac-roman": "Mac Roman",
    "cp850": "DOS 850",
}

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Each page's handicap in bits, and the accented letters of the languages written in it.
_WESTERN = ("éèàçêâîôûùëïœü", "äöüßé", "áéíóúñü", "ãõçáéíóúâêôà", "àèéìòù", "åäöæøé")
_LATIN = {
    "cp1252": (0, _WESTERN),
    "cp1250": (5, ("ąćęłńóśźż", "áčďéěíňóřšťúůýžľô", "áéíóöőúüű", "ăâîşţ", "čćđšž")),
    "cp1254": (6, ("çğıöşüİâ",)),
    "cp1257": (9, ("ąčęėįšųūž", "āčēģīķļņšūž", "äõöüšž")),
    "mac-roman": (9, _WESTERN),
    "cp850": (9, _WESTERN),
}
# These pages read Windows' punctuation as letters, so they count only with their commonest ones.
_TELLTALES = {"cp850": b"[\x81\x82\x84\xa2\xa4]", "mac-roman": b"[\x81\x8a\x8d-\x90\x9a\x9d\x9f]"}
_ALPHABETS = {
    "cp1251": (4, "Russian"),
    "koi8-r": (10, "Russian"),
    "cp1253": (8, "Greek"),
    "cp1255": (12, "Hebrew"),
    "cp1256": (12, "Arabic"),
    "cp874": (14, "Thai"),
}
# These standards list their everyday characters first: the codec, and that block's bounds.
_IDEOGRAPHS = {
    "gb18030": (0, "Chinese", "gb2312", b"\xb0\xa1", b"\xd7\xfe"),
    "cp950": (3, "Chinese", "cp950", b"\xa4\x40", b"\xc6\x7e"),
    "cp932": (3, "Japanese", "cp932", b"\x88\x9f", b"\x98\x72"),
    "euc_jp": (9, "Japanese", "cp932", b"\x88\x9f", b"\x98\x72"),
    "cp949": (4, "Korean", "euc_kr", b"\xb0\xa1", b"\xc8\xfe"),
}
_PUNCTUATION = "’‘“”„–—…«»¿¡°×€£•·\xa0©®™½№"
_WIDE_PUNCTUATION = "，。、：；！？（）「」『』《》【】“”‘’…—・～　＋－０１２３４５６７８９"
_ASCII_BITS = 4.5
_DOUBT_BITS = 3
_LATIN_DOUBT_BITS = 7
# A Latin page whose letters alone cost this much more is not worth spelling out.
_RIVAL_BITS = 40


class Decoded(NamedTuple):
    text: str
    encoding: str
    # Why the reading may be wrong.
    doubt: Wording | None = None


def decode(data: bytes, encoding: str | None = None) -> Decoded:
    encoding = encoding or _unicode_form(data)
    if encoding:
        return _decode_as(data, encoding)
    try:
        return Decoded(data.decode("utf-8-sig"), "utf-8")
    except UnicodeDecodeError:
        return _mended_utf8(data) or _likeliest(data)


def _decode_as(data: bytes, encoding: str) -> Decoded:
    try:
        name = codecs.lookup(encoding).name
        unmarked = name == "utf-16" and _unicode_form(data) == "utf-16-be"
        return Decoded(data.decode("utf-16-be" if unmarked else name).lstrip("\ufeff"), name)
    except UnicodeDecodeError as error:
        raise InputError(
            msg(
                "Line {line} is not {encoding} text. Choose another encoding.",
                line=data.count(b"\n", 0, error.start) + 1,
                encoding=encoding,
            )
        ) from error
    except (LookupError, ValueError) as error:
        raise InputError(
            msg("“{value}” is not an encoding. Try utf-8, cp1252 or gbk.", value=encoding)
        ) from error


def _unicode_form(data: bytes) -> str | None:
    for mark, name in _MARKS:
        if data.startswith(mark):
            return name
    # Without a mark, UTF-16 shows by the zero half of every digit, separator and line end.
    head = data[:4000]
    even, odd = head[::2].count(0), head[1::2].count(0)
    if len(data) % 2 or max(even, odd) < max(2, len(head) / 50, 4 * min(even, odd)):
        return None
    return "utf-16-le" if odd > even else "utf-16-be"


def _mended_utf8(data: bytes) -> Decoded | None:
    """UTF-8 into which another program put a few Western bytes."""
    text = data.decode("utf-8-sig", "surrogateescape")
    stray = re.compile("[\udc80-\udcff]")
    lines = [line for line in text.split("\n") if not line.isascii()]
    sound = [line for line in lines if not stray.search(line)]
    # A short line of GBK can be valid UTF-8 by chance, but it then spells no Latin or Chinese.
    evidence = len(re.findall("[\xa0-\xff\u2010-\u2027\u3000-\u9fff]", "".join(sound)))
    if not data.startswith(codecs.BOM_UTF8) and (not evidence or len(sound) * 2 < len(lines)):
        return None
    first = text.count("\n", 0, next(stray.finditer(text)).start()) + 1
    text = stray.sub(lambda m: bytes([ord(m[0]) & 0xFF]).decode("cp1252", "replace"), text)
    doubt = msg("The file mixes UTF-8 with another encoding. Check line {line}.", line=first)
    return Decoded(text, "utf-8", doubt)


def _likeliest(data: bytes) -> Decoded:
    pieces = dict.fromkeys(re.split(rb'[\t\n\r ,;"]+', data[:2_000_000]))
    sample = b" ".join([piece[:400] for piece in pieces if not piece.isascii()][:300])
    plain = b" ".join([piece[:40] for piece in pieces if piece.isascii()][:60])
    prices = {page: bits for bits, page in sorted(_respelled(list(_prices(sample)), sample, plain))}
    # There is always one: KOI8-R gives every byte a meaning.
    name = next(page for page in prices if "\ufffd" not in data.decode(page, "replace"))
    text = data.decode(name)
    for rival in prices:
        margin = _LATIN_DOUBT_BITS if {name, rival} <= _LATIN.keys() else _DOUBT_BITS
        if not 0 <= prices[rival] - prices[name] < margin:
            continue
        for piece in sample.split():
            read, otherwise = (piece.decode(page, "replace")[:30] for page in (name, rival))
            if read != otherwise:
                doubt = msg(
                    "“{read}” was read as {encoding}, but could be “{otherwise}” in {other}. "
                    "If letters look wrong, choose the encoding.",
                    read=read,
                    encoding=ENCODINGS[name],
                    otherwise=otherwise,
                    other=ENCODINGS[rival],
                )
                return Decoded(text, name, doubt)
    return Decoded(text, name)


def _respelled(
    prices: list[tuple[float, str]], sample: bytes, plain: bytes
) -> list[tuple[float, str]]:
    """Letters alone tell Latin from other scripts. Which Latin page it is takes whole words."""
    latin = {page: bits for bits, page in prices if page in _LATIN}
    best = min(latin.values())
    rivals = {page: sample[:1500].decode(page, "replace") for page in latin}
    close = {page: text for page, text in rivals.items() if latin[page] < best + _RIVAL_BITS}
    if min(prices)[1] not in latin or len({*close.values()}) == 1:
        return prices
    spelled = {
        page: _LATIN[page][0]
        + surprise(words_in(f"{text} {plain.decode()}"), page)
        + _between_words(text)
        for page, text in close.items()
    }
    shift = best - min(spelled.values())
    return [(spelled[page] + shift if page in spelled else bits, page) for bits, page in prices]


def _between_words(words: str) -> float:
    """The bits that spelling leaves out: capitals, and signs, which cut a word into cheap parts."""
    text = f" {words} "
    return sum(
        _capital(before, here, after) if here.isalpha() else 1.5 * _sign(before, here, after)
        for before, here, after in zip(text, text[1:], text[2:], strict=False)
        if not here.isascii()
    )


def _prices(sample: bytes) -> Iterator[tuple[float, str]]:
    def price(page: str, letter: Callable[[str, str, str], float]) -> float:
        text = f" {sample.decode(page, 'replace')} "
        return sum(
            _ASCII_BITS if here.isascii() else letter(before, here, after)
            for before, here, after in zip(text, text[1:], text[2:], strict=False)
        )

    for page, (handicap, alphabets) in _LATIN.items():
        if page not in _TELLTALES or re.search(_TELLTALES[page], sample):
            yield handicap + min(price(page, _latin(letters)) for letters in alphabets), page
    for page, (handicap, language) in _ALPHABETS.items():
        yield handicap + price(page, _alphabetic(language)), page
    for page, (handicap, language, codec, low, high) in _IDEOGRAPHS.items():
        yield handicap + price(page, _ideographic(language, codec, low, high)), page


def _sign(before: str, here: str, after: str) -> float:
    if here == "\ufffd" or not (here.isprintable() or here == "\xa0"):
        return 30
    inside = before.isalpha() and after.isalpha() and here not in "’–—…\xa0·"
    return (7 if here in _PUNCTUATION else 13) + 8 * inside


def _capital(before: str, here: str, after: str) -> float:
    if not here.isupper():
        return 0
    if before.islower() or (before.isupper() and after.islower()):
        return 9
    return 2 if before.isalpha() or after.isalpha() else 5


def _latin(letters: str) -> Callable[[str, str, str], float]:
    usual = math.log2(len(letters)) + 2

    def bits(before: str, here: str, after: str) -> float:
        if not here.isalpha():
            return _sign(before, here, after)
        known = here in letters or here.lower() in letters
        # Portuguese has õ only before e. Elsewhere the byte is Hungarian's ő.
        known = known and (here != "õ" or after == "e")
        crowded = (not before.isascii()) + (not after.isascii())
        return (usual if known else 11) + (0, 1.5, 5)[crowded] + _capital(before, here, after)

    return bits


def _frequent(language: str) -> set[str]:
    from charset_normalizer.constant import FREQUENCIES

    return {c for name, row in FREQUENCIES.items() if name.startswith(language) for c in row}


def _is_letter(character: str) -> bool:
    return character.isascii() and character.isalpha()


def _alphabetic(language: str) -> Callable[[str, str, str], float]:
    frequent = _frequent(language)

    def bits(before: str, here: str, after: str) -> float:
        if not (here.isalpha() or "\u0e30" <= here <= "\u0e4e"):
            return _sign(before, here, after)
        base = 4.8 if here.lower() in frequent else 8.5
        return base + _capital(before, here, after) + 9 * (_is_letter(before) + _is_letter(after))

    return bits


def _ideographic(
    language: str, codec: str, low: bytes, high: bytes
) -> Callable[[str, str, str], float]:
    frequent = _frequent(language)

    @cache
    def alone(here: str) -> float:
        if here in _WIDE_PUNCTUATION:
            return 8
        if "\u3041" <= here <= "\u30fc":
            return 7.5 if language == "Japanese" else 18
        if here in frequent:
            return 9
        if low <= here.encode(codec, "ignore") <= high:
            return 11.5 if language == "Korean" else 12.5
        return 40 if here == "\ufffd" or not here.isprintable() else 20

    def bits(before: str, here: str, after: str) -> float:
        # `HP` may stand against an ideograph, but the middle of a small-letter word does not.
        return alone(here) + sum(4 + 6 * c.islower() for c in (before, after) if _is_letter(c))

    return bits
