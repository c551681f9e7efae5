"""The tutorial and the guide to abilities call the window's buttons by their real names."""

import re

import pytest

from cards.messages.catalogue import read_entries
from cards.starter import starter_set
from tests.tools.catalogue import CHINESE, ROOT

# Shown the same in both languages.
UNTRANSLATED = {"View", "Language / 语言", "简体中文"}


@pytest.mark.parametrize(
    ("page", "least"),
    [("tutorial.md", 30), ("zh/tutorial.md", 30), ("abilities.md", 20), ("zh/abilities.md", 20)],
)
def test_every_name_in_bold_is_a_label_of_the_window(page, least):
    entries = {key: text for po in CHINESE.glob("*.po") for key, text in read_entries(po).items()}
    labels = entries.values() if "/" in page else [key for _, key in entries]
    built_in = starter_set("crawl").lexicon.built_in.values()
    labels = [*labels, *(each.label.text("zh" if "/" in page else "en") for each in built_in)]
    known = {re.sub(r"\(&.\)|&", "", label) for label in labels} | UNTRANSLATED
    bold = re.findall(r"\*\*(.+?)\*\*", (ROOT / "docs" / page).read_text(encoding="utf-8"))
    named = {name for path in bold for name in path.split(" > ")}
    assert len(named) > least
    assert named - known == set()
