"""The right result for each file in `tests/data/field` that is about cells rather than pictures."""

from typing import NamedTuple


class Right(NamedTuple):
    # Each of these fields' values, card by card.
    cards: dict[str, list]
    # The part of each of the set's own columns that has values.
    parts: dict[str, str] | None = None
    # Words of each warning. There is no other.
    warnings: tuple[str, ...] = ()
    # Words that the fronts have, and words that they do not.
    printed: tuple[str, ...] = ()
    unprinted: tuple[str, ...] = ()
    tab: str | None = None

    def check(self, card_set, warnings):
        for field, values in self.cards.items():
            assert [card.fields.get(field, "") for card in card_set.cards] == values
        assert card_set.column_parts == (self.parts or {})
        assert len(warnings) == len(self.warnings)
        for words, said in zip(self.warnings, warnings, strict=True):
            assert words in said


_TWO = ["Bog Imp", "Mud Hag"]
_HEADED = Right({"name": _TWO, "quantity": [3, 2]}, printed=("Draw a card",))
_FORMATTED = [
    *("+2", "5 gp", "$1.50", "1/4", "3", "2.0", "1,000"),
    *("25%", "007", "#007", "3.33", "2-Mar", "1:30"),
]
_WORKBOOKS = {
    "rich-text": Right(
        {"text": ["**Ambush:** bite first. *It giggles.*", "Deal 2 damage."]},
        warnings=("Struck-out text was left out (rows: 3)",),
        printed=("Deal 2 damage.",),
        unprinted=("*",),
    ),
    "number-formats": Right(
        {
            "text": [
                *_FORMATTED,
                *("**Flying.** Draw a card.", "cut from the game", "", "TRUE", "one\ntwo"),
            ],
            "quantity": [1] * 14 + [0, 1, 1, 1],
        },
        warnings=("blank (rows: 17)", "quantity 0 (rows: 16)"),
        unprinted=("cut from", "#N/A"),
    ),
    "error-cells": Right(
        {"name": _TWO, "Rank": ["", ""]}, warnings=("blank (rows: 2, 3)",), unprinted=("#REF",)
    ),
    "side-table": Right(
        {"Type": ["Beast", "Spell", "Beast", "Spell"]},
        {"Type": "type", "No.": "number"},
        ("beyond the empty column",),
        unprinted=("share", "0.5"),
    ),
}
RIGHT = {
    **{name + end: right for name, right in _WORKBOOKS.items() for end in (".xlsx", ".ods")},
    "numbered-blank-rows.xlsx": Right(
        {"name": ["Bog Imp", "Spark"]}, {"No.": "number"}, ("a number were left out (rows: 4–11)",)
    ),
    "pictures-in-cells.xlsx": Right({"name": ["Goblin", "Orc"]}, unprinted=("#VALUE",)),
    "tab-per-class.xlsx": Right(
        {"Tab": ["Common", "Common", "Ranger", "Ranger", "Monk", "Monk"]},
        {"Tab": "type"},
        ("left out: Notes.",),
        printed=("Volley", "Ranger"),
        unprinted=("monk again",),
        tab="all",
    ),
    "cards.json": Right({"name": _TWO, "quantity": [2, 1], "text": ["Bites.", "Curses."]}),
    "cards.yaml": Right({"name": _TWO, "hp": ["2", "5"]}, {"hp": "stat"}, printed=("hp",)),
    "stray-cells.csv": Right(
        {"text": ["Bites.", "Curses.", "Slips."]}, warnings=("no heading were left out (rows: 3)",)
    ),
    "comment-rows.csv": Right(
        {"name": ["Bog Imp", "Ash Moth"], "quantity": [2, 1]}, warnings=("(rows: 3, 4)",)
    ),
    **{f"headings-{code}.csv": _HEADED for code in ("en", "pt", "ru")},
    "headings-pl.csv": Right(
        {"name": ["Błotny Chochlik", "Stara Wiedźma"], "quantity": [3, 2]}, {"Nr": "number"}
    ),
    "first-sheet.csv": Right({"name": ["Iskra", "Mgła"]}, printed=("Zadaj",)),
    "no-name-heading.csv": Right({"name": ["Duck", "Lunge", "Parry"]}, unprinted=("Hint",)),
    "german-art.csv": Right(
        {"name": ["Velu", "Orma", "Tiki", "Salo"], "art": [""] * 4},
        {"Bedeutung": "detail", "Stufe": "stat", "Art": "type"},
        printed=("Angriff", "Funke", "Stufe"),
    ),
    "no-header.csv": Right(
        {"name": ["Biscuit", "Stew", "Rope", "Hook"], "quantity": [1] * 4},
        {"Column 1": "stat", "Column 2": "type", "Column 4": "stat"},
        ("column 1 may be the quantity",),
    ),
    "odd-stat.csv": Right(
        {"Wit": ["0", "0", "0", "1 // 1", "1", "0", "0", "0", "1", "0"]},
        {"Type": "type", "Str": "stat", "Dex": "stat", "Wit": "stat"},
        printed=("Wit", "1 // 1"),
        unprinted=("Wit:",),
    ),
    "cost-with-unit.csv": Right({"quantity": [1] * 8}, {"费用": "cost"}, printed=("1费", "费用")),
    "long-headings.csv": Right(
        {"needs_fire_above": ["3", "", "1"]},
        {"needs_fire_above": "stat", "needs_frost_above": "stat"},
        printed=("needs_fire_above", "needs_frost_above"),
        unprinted=("…",),
    ),
    "helper-columns.csv": Right(
        {"name_length": ["7", "7", "8", "8"]},
        {"Card ID": "number", "Flying": "keyword", "Cursed": "keyword"}
        | dict.fromkeys(("Front Template", "Back Template", "name_length", "Notes"), "hidden"),
        ("not printed: Front Template, Back Template, name_length, Notes.",),
        printed=("Flying", "Cursed"),
        unprinted=("TRUE", "FALSE", "foe", "strong", "length"),
    ),
    "template-is-a-type.csv": Right(
        {"template": [""] * 3}, {"Template": "type"}, printed=("gear", "trick")
    ),
    "template-by-label.csv": Right({"template": ["picture"]}, unprinted=("White edge",)),
    "back-text.csv": Right({"name": ["Sealed Door"]}, {"Back Text": "back"}, unprinted=("geese",)),
    "typed-newline.csv": Right({"text": ["Draw a card.\nThen discard one.", "Real\nline end"]}),
    "html.csv": Right(
        {
            "text": [
                "**Ambush:** bite first.\nThen *flee*.",
                "Salt & iron stop her. *Unclosed*",
                "_Slippery_ and __quick__. Pay {gold} or [gold].",
            ]
        },
        unprinted=("<", "{"),
    ),
    "braces.csv": Right(
        {
            "Cost": ["{(R)}{(R)}", "{(2)}{(B)}"],
            "text": ["Gain 1 {gold} and 1 {MUD}.", "Pay {(B)}: draw. Then {(T)}."],
        },
        {"Cost": "cost"},
        unprinted=("gold", "{R", "{("),
    ),
    "finished-faces.csv": Right({"template": ["picture"] * 2, "quantity": [2, 1]}),
}
