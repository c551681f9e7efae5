"""The reference page holds every word of the vocabularies, and its examples and limits are true."""

import re
import tomllib
from pathlib import Path

import pytest

from cards.abilities import Role, Takes, common, definition, files, parsing, read_definitions
from cards.games import game_spec
from cards.model.limits import MAX_OF_EACH
from cards.starter import starter_set
from manager.abilities import compiling, rulebook, running
from manager.games.crawl.rules import rounds, stats

PAGE = (Path(__file__).parents[1] / "docs" / "ability-words.md").read_text(encoding="utf-8")
CRAWL = game_spec("crawl").vocabulary
TITLES = {
    Role.HEAD: "Heads",
    Role.ONE: "Pieces",
    Role.GROUP: "Pieces",
    Role.AMOUNT: "Amounts",
    Role.FACT: "Facts",
    Role.EFFECT: "Effects",
}


def section(text, marks, title):
    return text.split(f"\n{marks} {title}\n")[1].split(f"\n{marks} ")[0]


def rows(text):
    return [line.strip("| ").split(" | ") for line in text.splitlines() if line.startswith("| ")]


def listed(chapter, title):
    """Each word of a table's first column, with how many arguments it shows, and its row."""
    for row in rows(section(section(PAGE, "##", chapter), "###", title)):
        for name, arguments in re.findall(r"`(?:when )?([a-z_ ]+)(?:\((.*?)\))?`", row[0]):
            yield name, len(arguments.split(",")) if arguments else 0, " ".join(row)


@pytest.mark.parametrize("game", ["crawl", "brawl"])
@pytest.mark.parametrize("title", dict.fromkeys(TITLES.values()))
def test_the_tables_hold_every_block_with_its_options_and_no_other(game, title):
    blocks = [b for b in game_spec(game).vocabulary.blocks.values() if TITLES[b.role] == title]
    shared = {(block.role, block.name) for block in common.BLOCKS}
    for chapter, is_shared in (("Words of both games", True), (f"Words of the {game}", False)):
        found = {(name, count): row for name, count, row in listed(chapter, title)}
        own = [block for block in blocks if ((block.role, block.name) in shared) == is_shared]
        assert {name for name, _ in found} == {block.name for block in own}
        for block in own:
            row = found[block.name, len(block.params)]
            for param in block.params:
                if param.takes is Takes.CHOICE and not param.open:
                    missing = [o.name for o in param.choice.options if o.name not in row]
                    assert missing == [], block.name


def test_the_examples_are_spelled_as_the_app_spells_them():
    [rules] = re.findall(r"```rules\n(.*?)```", PAGE, re.S)
    for rule in rules.splitlines():
        assert str(parsing.parse_rule(CRAWL, rule)) == rule
    [example] = re.findall(r"```toml\n(.*?)```", PAGE, re.S)
    read = read_definitions(CRAWL, tomllib.loads(example))
    assert [each.id for each in read] == ["venom", "status.poison"]


def test_every_key_of_a_file_and_every_numbered_rule_is_there():
    keys = {row[0].strip("`") for row in rows(section(PAGE, "##", "The keys of a file"))[2:]}
    assert keys == {key for table in files._KEYS.values() for key in table}
    assert re.findall(r"^- \*\*A(\d+) ", PAGE, re.M) == [str(n) for n in range(1, 15)]


def test_the_limits_are_the_codes():
    lexicon = starter_set("crawl").lexicon
    stated = [int(row[1].replace(",", "")) for row in rows(section(PAGE, "##", "Limits"))[2:]]
    assert stated == [
        MAX_OF_EACH,
        definition.MAX_NAME,
        definition.MAX_RULES,
        rulebook.MOST_RULES_A_CARD,
        parsing.MAX_LENGTH,
        parsing.MAX_PARTS,
        parsing.MAX_DEPTH,
        parsing.MAX_NUMBER,
        lexicon.argument(lexicon.by_id["armor"]).high,
        compiling.MOST,
        definition.MAX_TOKENS,
        running.MOST_IN_A_CHAIN,
        running.MOST_SET_OFF,
        stats.MOST_STEPS,
        stats.MOST_DICE,
        rounds.MOST_EXTRA_ACTIONS,
    ]
