"""Two designers, and the files that go between them."""

import shutil
from dataclasses import replace

import pytest

from cards.merging.copies import save_copy
from cards.model import Picture
from cards.store import Project
from tests.tools.format_sample import FOLDER


def crawl(path):
    with Project.open(path, untouched=True) as project:
        return project.sets.all()[0]


def change(path, edit):
    with Project.open(path) as project:
        project.sets.save(edit(project.sets.all()[0]))


def write(path, number, **fields):
    change(path, lambda cards: cards.with_edit(cards.cards[number].id, fields))


def texts(path, count=3):
    return [card.text("text") for card in crawl(path).cards[:count]]


@pytest.fixture
def share(deckdelve, tmp_path):
    def command(source, name):
        path = tmp_path / f"{name}.delve"
        assert deckdelve("share", source, "--set", crawl(source).name, "-o", path).status == 0
        return path

    return command


@pytest.fixture
def merge(deckdelve):
    def command(into, other, *options, status=0):
        ran = deckdelve("merge", into, other, "--set", crawl(into).name, *options)
        assert ran.status == status, ran.err
        return ran

    return command


@pytest.fixture
def mine(project_file):
    def heroes(cards):
        return replace(
            cards, cards=tuple(cards.edited(c, {"text": "old"}) for c in cards.cards[:3])
        )

    change(project_file, heroes)
    return project_file


def test_their_changes_and_art_are_taken_and_mine_are_kept(mine, share, merge):
    theirs = share(mine, "theirs")
    write(mine, 0, text="mine")
    with Project.open(theirs) as project:
        art = project.add_asset(b"their picture")
    write(theirs, 0, art=str(Picture("hero.png", art)))
    change(theirs, lambda cards: replace(cards.with_settings({"floors": 3}), name="renamed"))
    before, sent = mine.read_bytes(), theirs.read_bytes()
    assert "House rules › Floors: mine “4”, theirs “3”" in merge(mine, theirs, "--dry-run").out
    assert mine.read_bytes() == before
    assert "Took 2 changes" in merge(mine, theirs).out
    merged = crawl(mine)
    assert (merged.name, merged.rules["floors"], texts(mine)[0]) == ("crawl", 3, "mine")
    with Project.open(mine) as project:
        assert project.asset(merged.cards[0].picture("art").digest) == b"their picture"
    assert theirs.read_bytes() == sent
    assert "Took 0 changes" in merge(mine, theirs).out


@pytest.mark.parametrize("side", ["mine", "theirs"])
def test_a_conflict_changes_nothing_until_a_side_is_preferred(mine, share, merge, side):
    theirs = share(mine, "theirs")
    write(mine, 0, text="mine")
    write(theirs, 0, text="theirs")
    write(theirs, 1, text="new")
    before, name = mine.read_bytes(), crawl(mine).cards[0].name
    said = merge(mine, theirs, status=1).err
    assert f"Conflict: {name} › Text: mine “mine”, theirs “theirs”" in said
    assert mine.read_bytes() == before
    merge(mine, theirs, "--prefer", side)
    assert texts(mine) == [side, "new", "old"]
    assert "Took 0" in merge(mine, theirs).out


def test_a_file_that_is_worked_on_and_sent_again_brings_only_what_is_new(mine, share, merge):
    theirs = share(mine, "theirs")
    write(theirs, 0, text="first")
    write(theirs, 1, text="first")
    merge(mine, theirs)
    write(mine, 0, text="improved")
    write(theirs, 1, text="old")
    write(theirs, 2, text="second")
    merge(mine, theirs)
    assert texts(mine) == ["improved", "old", "second"]


def test_exchanges_in_both_directions_even_when_they_cross(mine, share, merge):
    theirs = share(mine, "theirs")
    for round in range(3):
        # Each goes on with what the other wrote last time.
        write(mine, round % 2, text=f"mine {round}")
        write(theirs, 1 - round % 2, text=f"theirs {round}")
        there, back = share(mine, "there"), share(theirs, "back")
        merge(mine, back)
        merge(theirs, there)
        assert crawl(mine) == crawl(theirs)
    assert texts(mine) == ["mine 2", "theirs 2", "old"]


def test_one_file_sent_to_two_people(mine, share, merge, tmp_path):
    one = share(mine, "one")
    other = shutil.copy(one, tmp_path / "other.delve")
    write(one, 0, text="one")
    write(other, 1, text="other")
    merge(mine, one)
    merge(mine, other)
    assert texts(mine) == ["one", "other", "old"]


@pytest.mark.parametrize("saved", [True, False])
def test_a_copy_of_the_whole_project_can_come_back_too(mine, merge, tmp_path, saved):
    theirs = tmp_path / "copy.delve"
    with Project.open(mine) as project:
        save_copy(project, theirs) if saved else shutil.copy(mine, theirs)
    write(mine, 0, text="mine")
    write(theirs, 1, text="theirs")
    merge(mine, theirs)
    assert texts(mine) == ["mine", "theirs", "old"]


def test_a_copy_from_the_first_release_has_no_base_until_it_has_been_merged(merge, tmp_path):
    mine, theirs = (shutil.copy(FOLDER / "format-1.delve", tmp_path / f"{n}.delve") for n in "ab")
    write(theirs, 0, text="theirs")
    # As that release leaves a file that it has edited.
    with Project.open(theirs) as project, project.database.driver(writes=True) as sqlite:
        sqlite.execute("DELETE FROM memo WHERE topic = 'edits'")
        sqlite.execute("PRAGMA user_version = 1")
    write(mine, 0, text="mine")
    change(mine, lambda cards: cards.with_cards([cards.new_card("item", {"name": "Own"}, "own")]))
    sent = theirs.read_bytes()
    assert "no record of where they parted" in merge(mine, theirs, status=1).err
    merge(mine, theirs, "--prefer", "theirs")
    assert (texts(mine)[0], "own" in crawl(mine).by_id) == ("theirs", True)
    assert theirs.read_bytes() == sent
    write(mine, 0, text="mine again")
    write(theirs, 1, text="later")
    assert not merge(mine, theirs).err
    assert texts(mine, 2) == ["mine again", "later"]


def test_a_shared_file_holds_nothing_private_and_nothing_deleted(mine, share, merge):
    write(mine, 0, text="a secret draft")
    theirs = share(mine, "theirs")
    write(theirs, 1, text="new")
    merge(mine, theirs)
    write(mine, 0, text="final")
    with Project.open(mine) as project:
        cards = project.sets.all()[0]
        project.notes.pin(cards.id, cards.cards[0].id, "a secret note")
        project.versions.keep(cards, "a secret version")
        project.memos.put("print presets", "a secret preset", {})
    shared = share(mine, "again")
    assert b"secret" not in shared.read_bytes()
    with Project.open(shared) as project, project.database.driver() as sqlite:
        assert (project.sets.all(), project.campaigns.all()) == ([cards], [])
        assert {*sqlite.execute("SELECT topic, key FROM memo")} == {
            ("edits", cards.id),
            ("bases", cards.id),
        }


def test_what_cannot_be_merged_is_refused(mine, share, merge, deckdelve, tmp_path):
    assert "different games" in merge(mine, mine, "--their-set", "brawl", status=1).err
    deckdelve("new", tmp_path / "empty.delve", "--empty")
    assert "has no sets" in merge(mine, tmp_path / "empty.delve", status=1).err
    ran = deckdelve("merge", mine, share(mine, "theirs"), "--set", "brawl")
    assert (ran.status, "--their-set: crawl" in ran.err) == (1, True)
    assert "is the input" in deckdelve("share", mine, "--set", "crawl", "-o", mine).err


def test_changes_that_clash_only_together_are_warned_of(mine, share, merge):
    theirs = share(mine, "theirs")
    one, other = crawl(mine).of_kind("hero")[:2]
    change(mine, lambda c: c.without_cards(h.id for h in c.of_kind("hero") if h.id != one.id))
    change(theirs, lambda c: c.without_cards(h.id for h in c.of_kind("hero") if h.id != other.id))
    assert "After the merge" in merge(mine, theirs).err
