import ast
from pathlib import Path

import pytest
from PySide6.QtGui import QColor, QTextDocument

import ui
from cards.assets import interface_icons
from ui.shell import label, plain_tip
from ui.shell.theme import DARK, LIGHT


def luminance(colour):
    channels = QColor(colour).getRgbF()[:3]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("look", [LIGHT, DARK], ids=["light", "dark"])
def test_words_have_the_contrast_that_wcag_asks_for(look):
    inks = (look.text, look.muted, look.accent, look.good, look.warning, look.danger)
    pairs = [(ink, ground) for ink in inks for ground in (look.window, look.panel)]
    for pair in [*pairs, (look.on_accent, look.accent), (look.text, look.selection)]:
        darker, lighter = sorted(map(luminance, pair))
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5, pair


def test_a_tooltip_spells_markup_out():
    shown = QTextDocument()
    shown.setHtml(plain_tip('<img src="x"> & <b>\nco'))
    assert shown.toPlainText() == '<img src="x"> & <b>\nco'


def test_every_icon_that_the_window_names_exists():
    named = set()
    for path in Path(ui.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call):
                takes_one = getattr(node.func, "id", "") in ("icon", "icon_pixmap", "EmptyState")
                given = [k.value for k in node.keywords if k.arg == "icon_name"]
                given += node.args[:1] if takes_one else []
                named |= {each.value for each in given if isinstance(each, ast.Constant)}
    assert len(named) > 10
    assert named - interface_icons().keys() - {""} == set()


def test_a_wrapped_label_keeps_a_chinese_number_with_its_unit(qtbot):
    made = label(wrap=True)
    qtbot.addWidget(made)
    made.setText("第 2 层：失去 12 点生命, 3 HP")
    assert made.text() == "第\u00a02\u00a0层：失去 12\u00a0点生命, 3 HP"
