"""The house style of the Chinese: its quotes, its spaces and the players' own terms."""

import re
import tomllib

import pytest

from cards.messages.catalogue import read_entries
from tests.tools.catalogue import CHINESE, ROOT

# What not to write, and what to write instead.
FAULTS = {
    r"[。，：；！？] ": "no space after a full-width mark",
    r"灵魂": "骰子之魂",
    r"昏倒|晕倒|昏厥": "昏迷",
    r"必杀|秒杀|立即击杀": "即死",
    r"反手": "非惯用手",
    r"弹一下|弹起": "弹跳",
    r"回复 ": "恢复",
}
# These stand for the name of a card or a player, but for a card's size in `printing.sheets`.
NAMES = r"\{(hero|monster|item|card|killer|player|spell)\}"


def catalogue():
    for path in sorted(CHINESE.glob("*.po")):
        yield from ((path.stem, text) for text in read_entries(path).values())


def chinese_in(data, wanted=lambda key: key.endswith("@zh")):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        if isinstance(value, dict | list):
            yield from chinese_in(value, wanted)
        elif wanted(str(key)):
            yield value


def shipped(pattern, **only):
    for path in sorted((ROOT / "cards" / "games").glob(pattern)):
        data = tomllib.loads(path.read_text(encoding="utf-8"))
        yield from ((path.name, text) for text in chinese_in(data, **only))


@pytest.mark.parametrize("fault", FAULTS, ids=range(len(FAULTS)))
def test_the_catalogue_and_the_games_use_the_players_terms(fault):
    texts = [*catalogue(), *shipped("*/*.toml")]
    assert len(texts) > 3000
    assert [each for each in texts if re.search(fault, each[1])] == [], FAULTS[fault]


def test_the_catalogue_quotes_with_corner_brackets():
    assert [each for each in catalogue() if re.search("[“”]", each[1])] == []


def test_a_name_in_a_sentence_stands_in_corner_brackets():
    """The rules' own wording brackets its names as it fills them in."""
    bare = [
        (file, text)
        for file, text in catalogue()
        if "。" in text
        and not file.startswith(("cards.abilities", "cards.games", "printing.sheets"))
        if re.search(NAMES, re.sub("「.*?」", "", text))
    ]
    assert bare == []


def test_every_built_in_sentence_says_who_acts():
    sentences = shipped("*/built_in.toml", wanted=("sentence@zh", "below_zero@zh").__contains__)
    verb_first = r"(^|[，：])(每轮|每次)?(恢复|获得|失去|受到|造成|不能|吞掉|收回|解除|识破|对每位)"
    # A second verb may share the first one's subject, after a comma.
    assert [
        s for _, s in sentences if re.match(verb_first, re.sub("^[^，：]*[时前后][，：]", "", s))
    ] == []
