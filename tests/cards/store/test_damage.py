"""Damage to one thing costs that thing alone, and it is named."""

import io
import random
import shutil
import sqlite3
from contextlib import closing

import pytest
from PIL import Image

from cards.store import Project
from manager.campaign import open_session
from tests.tools.format_sample import FOLDER

BLOCK = 4096


def sql(path, statement, *values):
    with closing(sqlite3.connect(path, isolation_level=None)) as file:
        return file.execute(statement, values).fetchall()


def crawl(path):
    with Project.open(path) as project:
        return project.sets.named("crawl")


def spoil(path, at, length=BLOCK):
    with path.open("r+b") as file:
        file.seek(at - at % length)
        file.write(bytes(length))


def photo(seed=0):
    file = io.BytesIO()
    Image.frombytes("RGB", (120, 120), random.Random(seed).randbytes(43_200)).save(file, "PNG")
    return file.getvalue()


@pytest.mark.parametrize(
    "damage",
    [
        "fields = substr(fields, 1, 60)",
        "fields = CAST(CAST(substr(fields, 1, 60) AS BLOB) || x'ff' || '\"}' AS TEXT)",
        "fields = json_set(fields, '$.text', json('[[1]]'))",
        "fields = json_set(fields, '$.text', hex(zeroblob(50000)))",
        "fields = 7",
        "fields = replace(hex(zeroblob(50000)), '0', '[')",
        "kind = 'wombat'",
    ],
)
def test_a_damaged_card_is_set_aside_and_named(project_file, deckdelve, tmp_path, damage):
    whole = crawl(project_file)
    before, card = whole.cards[:2]
    sql(project_file, f"UPDATE card SET {damage} WHERE id = ?", card.id)
    listed = deckdelve("cards", project_file, "--set", "crawl", "--json")
    assert len(listed.json) == len(whole.cards) - 1
    assert f"card “{card.name}”" in listed.err or f"card after “{before.name}”" in listed.err
    repaired = deckdelve("repair", project_file, "-o", tmp_path / "new.delve")
    assert repaired.out.count("Left out: The card") == 1
    with Project.open(tmp_path / "new.delve") as project:
        assert project.sets.named("crawl") == whole.without_cards([card.id])
        assert not project.sets.damage


def test_a_card_that_is_set_aside_stays_until_a_merge_brings_it_back(
    project_file, deckdelve, tmp_path
):
    whole, backup = crawl(project_file), shutil.copy(project_file, tmp_path / "backup.delve")
    sql(project_file, "UPDATE card SET fields = '{' WHERE id = ?", whole.cards[1].id)
    checked = deckdelve("check", project_file, "--set", "crawl", "--json")
    assert (checked.status, checked.json[0]["code"]) == (1, "damaged")
    with Project.open(project_file) as project:
        cards = project.sets.named("crawl")
        added = cards.new_card("item", {"name": "Axe"}, "axe")
        project.sets.save(edited := cards.with_cards([added], after=cards.cards[-2].id))
    assert crawl(project_file) == edited
    assert sql(project_file, "SELECT count(*) FROM card WHERE fields = '{'") == [(1,)]
    # Nor does the other side take it for removed.
    assert deckdelve("merge", backup, project_file, "--set", "crawl").status == 0
    assert deckdelve("merge", project_file, backup, "--set", "crawl").status == 0
    assert crawl(project_file) == whole.with_cards([added], after=whole.cards[-2].id)
    assert not deckdelve("cards", project_file).err


def test_a_damaged_set_leaves_the_others_and_its_cards_can_be_saved(
    project_file, deckdelve, tmp_path
):
    whole = crawl(project_file)
    sql(project_file, "UPDATE card_set SET data = '{' WHERE name = 'crawl'")
    listed = deckdelve("cards", project_file, "--json")
    assert {card["set"] for card in listed.json} == {"brawl"}
    assert "The set “crawl” was set aside" in listed.err
    assert "house rules" in deckdelve("repair", project_file, "-o", tmp_path / "new.delve").out
    saved = crawl(tmp_path / "new.delve")
    assert (saved.game, saved.cards, saved.languages) == ("crawl", whole.cards, whole.languages)


@pytest.mark.parametrize("length", [BLOCK, 8], ids=["a block", "some bytes"])
def test_a_damaged_picture_stops_nothing_and_importing_it_mends_it(
    project_file, deckdelve, tmp_path, length
):
    (tmp_path / "rat.png").write_bytes(data := photo())
    (tmp_path / "den.csv").write_text("name,art\nRat,rat.png\nBat,\n")
    importing = ("import", project_file, tmp_path / "den.csv", "--set", "den")
    exporting = ("export", project_file, "--set", "den", "-o", tmp_path / "out.csv")
    deckdelve(*importing)
    stored = project_file.read_bytes()
    spoil(project_file, max(stored.find(data[n : n + 16]) for n in (20_000, 20_100)), length)
    exported = deckdelve(*exporting)
    assert (exported.status, "The picture on “Rat” is damaged" in exported.err) == (0, True)
    repaired = deckdelve("repair", project_file, "-o", tmp_path / "new.delve")
    assert "Left out: The picture on “Rat”" in repaired.out
    assert deckdelve(*importing).status == 0
    assert not deckdelve(*exporting).err
    assert "Nothing was lost" in deckdelve("repair", project_file, "-o", tmp_path / "b.delve").out
    for path in (project_file, tmp_path / "b.delve"):
        with Project.open(path) as project:
            assert project.asset(project.sets.named("den").cards[0].picture("art").digest) == data


def test_a_bad_block_among_the_cards_costs_only_those_in_it(project_file, deckdelve, tmp_path):
    whole = crawl(project_file)
    [(text,)] = sql(project_file, "SELECT fields FROM card WHERE id = ?", whole.cards[30].id)
    spoil(project_file, project_file.read_bytes().rindex(text.encode()))
    assert "Repair a copy" in deckdelve("cards", project_file).err
    damaged = project_file.read_bytes()
    said = deckdelve("repair", project_file, "-o", tmp_path / "new.delve").out
    saved = crawl(tmp_path / "new.delve")
    lost = whole.by_id.keys() - saved.by_id.keys()
    assert 0 < len(lost) == said.count("Left out") < 20
    assert all(id in said for id in lost)
    assert (saved, project_file.read_bytes()) == (whole.without_cards(lost), damaged)


def test_whichever_block_is_bad_the_repaired_file_opens_whole(deckdelve, tmp_path):
    sample = (FOLDER / "format-1-sessions.delve").read_bytes()
    blocks = range(BLOCK, len(sample), BLOCK)
    for at in random.Random(1).sample(blocks, 2):
        path, new = tmp_path / f"{at}.delve", tmp_path / f"{at} repaired.delve"
        path.write_bytes(sample[:at] + bytes(BLOCK) + sample[at + BLOCK :])
        assert deckdelve("repair", path, "-o", new).status == 0
        with Project.open(new) as project:
            assert project.sets.all()
            assert not project.sets.damage
            for campaign in project.campaigns.all():
                for record in project.sessions.of(campaign.id):
                    assert open_session(project, record.id).record.at == record.at


def test_garbled_text_outside_the_cards_is_told_as_damage(project_file, deckdelve):
    whole = project_file.read_bytes()
    sql(project_file, "UPDATE card_set SET revision = CAST(x'ff' AS TEXT)")
    assert "Repair a copy" in deckdelve("cards", project_file).err
    project_file.write_bytes(whole.replace(b"CREATE TABLE note", b"CREATE T\xb2BLE note"))
    assert "Repair a copy" in deckdelve("cards", project_file).err


def test_a_cut_off_file_gives_what_it_still_has(project_file, deckdelve, tmp_path):
    whole = crawl(project_file)
    project_file.write_bytes(project_file.read_bytes()[: -BLOCK * 2])
    assert "Left out" in deckdelve("repair", project_file, "-o", tmp_path / "new.delve").out
    assert crawl(tmp_path / "new.delve") == whole


def test_repair_overwrites_nothing_and_refuses_what_is_no_project(
    project_file, deckdelve, tmp_path
):
    (other := tmp_path / "other.delve").write_bytes(b"not a project" * 99)
    assert "already exists" in deckdelve("repair", project_file, "-o", other).err
    assert "not a Deckdelve" in deckdelve("repair", other, "-o", tmp_path / "new.delve").err
    assert not (tmp_path / "new.delve").exists()
