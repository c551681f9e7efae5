import pytest
from PySide6.QtWidgets import QWidget


@pytest.fixture
def editing(qtbot, opened):
    """Shows a map editor on the first map of a starter set."""
    parent = QWidget()
    qtbot.addWidget(parent)

    def shown(editor, game, **values):
        card_set = opened.project.sets.named(game)
        card = card_set.edited(card_set.of_kind("map")[0], values)
        fields = card_set.kind("map").own_fields
        sides = {field: card.text(field.name) for field in fields}
        dialog = editor(parent, card_set.with_cards([card]), card, sides, "front")
        dialog.show()
        dialog.activateWindow()
        qtbot.waitUntil(dialog.isActiveWindow)
        return dialog

    return shown
