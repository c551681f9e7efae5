from cards.card_set import CardSet
from cards.store import Project


def save(file, card_set):
    with Project.open(file) as project:
        project.sets.save(card_set)


def test_the_starter_has_no_problems(deckdelve, project_file):
    ran = deckdelve("check", project_file)
    assert (ran.status, ran.out, ran.err) == (0, "No problems\n", "")


def test_an_error_exits_with_1_and_names_the_set(deckdelve, project_file):
    save(project_file, CardSet("mine", "crawl"))
    ran = deckdelve("check", project_file, "--set", "mine")
    assert ran.status == 1
    assert "Error: mine: The set needs a hero." in ran.err


def test_warnings_alone_exit_with_0_and_json_stands_alone(deckdelve, project_file):
    deck = CardSet("deck")
    save(project_file, deck.with_cards([deck.new_card("card", {"name": "A", "art": "a.png"}, "a")]))
    ran = deckdelve("check", project_file, "--set", "deck", "--json")
    [found] = ran.json
    assert "a.png" in found.pop("message")
    assert (ran.status, found) == (
        0,
        {
            "severity": "warning",
            "code": "missing-art",
            "set": "deck",
            "card_id": "a",
            "card": "A",
            "kind": "card",
            "field": "art",
            "board": [],
        },
    )


def test_a_spreadsheet_is_checked_as_a_free_form_set(deckdelve, tmp_path):
    (tmp_path / "deck.csv").write_text("name,art\nRat,rat.png\n")
    ran = deckdelve("check", tmp_path / "deck.csv")
    assert (ran.status, ran.out, ran.err.count("rat.png")) == (0, "1 warning\n", 1)


def test_an_unknown_set_is_refused(deckdelve, project_file):
    ran = deckdelve("check", project_file, "--set", "nope")
    assert (ran.status, "has no set “nope”" in ran.err) == (1, True)


def test_a_sheets_refused_picture_gets_only_its_true_warning(deckdelve, tmp_path):
    sheet = tmp_path / "deck.csv"
    sheet.write_text("name,art\nRat,rat.png\n")
    (tmp_path / "rat.png").write_text("not yet drawn")
    for command in (
        ["check"],
        ["print", "-o", tmp_path / "a.pdf"],
        ["images", "-o", tmp_path / "a"],
    ):
        [said] = deckdelve(*command, sheet).err.splitlines()
        assert "rat.png: This is not a PNG" in said
