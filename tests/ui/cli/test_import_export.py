import pytest

MONSTERS = ("--set", "mine", "--game", "crawl", "--kind", "monster")


def listed(deckdelve, project_file, name="mine"):
    return deckdelve("cards", project_file, "--set", name, "--json").json


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_in_out_and_in_again(deckdelve, project_file, data, tmp_path, suffix):
    ran = deckdelve("import", project_file, data / "inputs" / "monsters.csv", *MONSTERS)
    assert (ran.status, ran.err) == (0, "")
    assert ran.out == "mine: 6 cards (6 added, 0 changed, 0 unchanged), 6 to print.\n"
    before, out = listed(deckdelve, project_file), tmp_path / f"out{suffix}"
    assert before[5]["fields"]["text"] == "=1+1"
    assert "Wrote 6 cards" in deckdelve("export", project_file, "--set", "mine", "-o", out).out
    assert "6 unchanged" in deckdelve("import", project_file, out, "--set", "mine").out
    assert listed(deckdelve, project_file) == before


def test_art_is_stored_in_the_project(deckdelve, project_file, project, data):
    ran = deckdelve("import", project_file, data / "inputs" / "art.csv", "--set", "art")
    assert ran.status == 0
    assert "nowhere.png" in ran.err
    digest = project.sets.named("art").cards[0].picture("art").digest
    assert project.asset(digest) == (data / "inputs" / "phone.jpg").read_bytes()


@pytest.mark.parametrize(
    ("sheet", "more", "status", "said"),
    [
        ("monsters-bad.csv", MONSTERS, 1, "Row 5, column face"),
        ("art.csv", ("--set", "art", "--dry-run"), 0, "Card Name=name"),
        ("nowhere.csv", MONSTERS, 1, "does not exist"),
        ("monsters.csv", ("--set", "crawl", "--game", "brawl"), 1, "is for crawl"),
        ("monsters.csv", ("--set", "crawl", "--kind", "dragon"), 1, "not a kind"),
        ("monsters.csv", ("--set", "a", "--game", "chess"), 2, "--game"),
        ("monsters.csv", ("--set", "a", "--map", "name"), 2, "COLUMN=FIELD"),
        ("monsters.csv", ("--set", "a", "--separator", "ab"), 2, "one character"),
        ("monsters.csv", ("--set", " "), 1, "needs a name"),
    ],
)
def test_a_refusal_or_a_dry_run_leaves_the_project_alone(
    deckdelve, project_file, data, sheet, more, status, said
):
    before = project_file.read_bytes()
    ran = deckdelve("import", project_file, data / "inputs" / sheet, *more)
    assert ran.status == status
    assert said in (ran.err if status else ran.out)
    assert project_file.read_bytes() == before


def test_columns_are_mapped_by_number(deckdelve, project_file, tmp_path):
    sheet = tmp_path / "plain.txt"
    sheet.write_bytes("3;Bär;2;1\n".encode("cp850"))
    maps = [word for m in ("1=hp", "2=name", "3=floor", "4=face") for word in ("--map", m)]
    deckdelve("import", project_file, sheet, *MONSTERS, "--no-header", "--encoding", "cp850", *maps)
    (card,) = listed(deckdelve, project_file)
    assert (card["name"], card["fields"]["max_hp"], card["fields"]["floor"]) == ("Bär", 3, 2)


def test_one_kind_is_exported_under_its_field_names(deckdelve, project_file, tmp_path):
    out = tmp_path / "monsters.csv"
    deckdelve("export", project_file, "--set", "crawl", "--kind", "monster", "-o", out)
    header, *rows = out.read_text("utf-8-sig").splitlines()
    assert header.startswith("id,kind,name,name@zh,quantity,floor,face,max_hp,skill,damage,range,")
    assert len(rows) == 24


@pytest.mark.parametrize("room", [2000, 9000])
@pytest.mark.parametrize("name", ["out.xlsx", "out.csv", "out.delve"])
def test_a_full_disk_is_told_in_one_line_with_the_users_name_for_the_file(
    deckdelve, project_file, name, room
):
    resource = pytest.importorskip("resource")
    out, limits = project_file.with_name(name), resource.getrlimit(resource.RLIMIT_FSIZE)
    export = ("export", project_file, "--set", "brawl", "-o", out)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, limits[1]))
    try:
        ran = deckdelve(*(("new", out) if out.suffix == ".delve" else export))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    [line] = ran.err.splitlines()
    assert (ran.status, str(out) in line, "disk is full" in line) == (1, True, True)
    assert list(out.parent.iterdir()) == [project_file]
