"""How surprising words are in the languages of a Latin code page.

One byte is `ê` in Paris and `ę` in Warsaw, so only the letters around it tell the pages apart.
Each language's runs of letters are counted in the names and units that Babel carries for it.
"""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby

_WESTERN = ("en", "de", "fr", "es", "pt", "it", "nl", "sv", "da", "fi", "is")
LANGUAGES_OF = {
    "cp1252": _WESTERN,
    "cp1250": ("pl", "cs", "sk", "hu", "ro", "hr", "sl"),
    "cp1254": ("tr",),
    "cp1257": ("lt", "lv", "et"),
    "mac-roman": _WESTERN,
    "cp850": _WESTERN,
}
_TOPICS = ("languages", "territories", "currency_names", "unit_patterns", "date_fields", "months")
# Windows-1250 has only the older Romanian letters, and Python lowers İ to two characters.
_AS_TYPED = str.maketrans("șțȘȚİ", "şţşţi")
_UNSEEN_LETTER = 2**-14
# How many sightings of a run count for as much as the shorter run within it.
_TRUST = 12
# What an English word costs in another language's deck, and a borrowed word in any.
_ENGLISH_BITS = 2
_BORROWED_BITS = 7


def words_in(text: str) -> list[str]:
    runs = groupby(text.translate(_AS_TYPED).lower(), str.isalpha)
    return ["".join(letters) for is_word, letters in runs if is_word]


def surprise(words: Sequence[str], page: str) -> float:
    """In bits, for whichever of the page's languages suits the words best."""
    languages = LANGUAGES_OF[page]
    own = [[_bits(word, language) for word in words] for language in languages]
    foreign = [
        min(_bits(word, "en") + _ENGLISH_BITS, min(each) + _BORROWED_BITS)
        for word, *each in zip(words, *own, strict=True)
    ]
    return min(sum(map(min, row, foreign)) for row in own)


def _bits(word: str, language: str) -> float:
    runs, contexts = _counts(language)
    text, bits = f"  {word} ", 0.0
    for end in range(3, len(text) + 1):
        chance = runs[text[end - 1]] / contexts[""] + _UNSEEN_LETTER
        for run in (text[end - 2 : end], text[end - 3 : end]):
            chance = (runs[run] + _TRUST * chance) / (contexts[run[:-1]] + _TRUST)
        bits -= math.log2(chance)
    return bits


@cache
def _counts(language: str) -> tuple[Counter[str], Counter[str]]:
    """Runs of one to three letters, and how often each is followed by another."""
    from babel import localedata

    data = localedata.load(language, merge_inherited=False)
    words = set(words_in(" ".join(_strings({topic: data.get(topic) for topic in _TOPICS}))))
    runs = Counter(
        text[end - length : end]
        for text in (f"  {word} " for word in words)
        for end in range(3, len(text) + 1)
        for length in (1, 2, 3)
    )
    contexts = Counter[str]()
    for run, count in runs.items():
        contexts[run[:-1]] += count
    return runs, contexts


def _strings(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict):
        for value in data.values():
            yield from _strings(value)
