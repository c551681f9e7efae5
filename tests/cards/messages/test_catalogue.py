import ast
import re
from collections import defaultdict
from string import Formatter

import pytest

from cards.messages.catalogue import read_entries
from tests.tools.catalogue import (
    CHINESE,
    KEYWORDS,
    ROOT,
    messages_in,
    messages_of,
    packages,
    po_file,
)

each_package = pytest.mark.parametrize(
    "package", packages(), ids=lambda p: ".".join(p.relative_to(ROOT).parts)
)


def placeholders(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name is not None}


@each_package
def test_every_message_is_translated_and_none_is_left_over(package):
    wanted = messages_in(package)
    found = read_entries(po_file(package)) if po_file(package).exists() else {}
    assert found.keys() == wanted.keys()
    for (context, key), plural in wanted.items():
        chinese = found[context, key]
        assert placeholders(chinese) == placeholders(plural or key), key
        if re.search(r"\b[a-z]{2,} [a-z]{2,}", re.sub(r"{.*?}", "", key)):
            assert re.search("[\u4e00-\u9fff]", chinese), key


@each_package
def test_keys_are_literals_that_extraction_can_see(package):
    for path in package.glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", None) in KEYWORDS:
                assert isinstance(node.args[0], ast.Constant), f"{path}:{node.lineno}"


def test_one_key_has_one_translation():
    translations = defaultdict(set)
    for path in CHINESE.glob("*.po"):
        for key, text in read_entries(path).items():
            translations[key].add(text)
    assert {key: texts for key, texts in translations.items() if len(texts) > 1} == {}


def test_extraction_sees_every_form_of_call():
    source = """f"{tr('Sheets')} (*.csv)", nmsg("a", "as", n), pmsg("verb", "Play")"""
    assert messages_of(source) == {
        (None, "Sheets"): None,
        (None, "a"): "as",
        ("verb", "Play"): None,
    }
