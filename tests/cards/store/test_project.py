import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cards.card_set import CardSet
from cards.messages import InputError
from cards.starter import starter_with_story, starters
from cards.starter.project import create_project
from cards.store import Project, backups


def stored(path):
    with Project.open(path) as project:
        return project.sets.all()


def deck(*names):
    blank = CardSet("deck")
    return blank.with_cards(blank.new_card("card", {"name": name}) for name in names)


def test_a_new_project_holds_the_starter_sets_whole(tmp_path):
    create_project(project_file := tmp_path / "new.delve")
    assert stored(project_file) == [*map(starter_with_story, starters())]
    assert [card_set.name for card_set in stored(project_file)] == ["crawl", "brawl", "depths"]


def test_the_file_is_marked_versioned_and_uses_the_rollback_journal(project_file):
    with closing(sqlite3.connect(project_file)) as file:
        names = ("application_id", "user_version", "journal_mode")
        found = [file.execute(f"PRAGMA {name}").fetchone()[0] for name in names]
    assert found == [0x44656C76, 2, "delete"]


def test_a_copy_of_the_open_file_has_every_edit(project, tmp_path):
    project.sets.save(mine := deck("Rat"))
    assert stored(shutil.copy(project.path, tmp_path / "mailed.delve"))[-1] == mine


@settings(max_examples=15)
@given(st.lists(st.lists(st.integers(0, 7), unique=True), max_size=4), st.integers(0, 7))
def test_any_run_of_additions_removals_and_moves_reads_back(project, steps, renamed):
    pool = deck(*"ABCDEFGH")
    for step, order in enumerate(steps):
        pool = pool.with_edit(pool.cards[renamed].id, {"name": f"step {step}"})
        wanted = replace(pool, name=pool.id, cards=tuple(pool.cards[i] for i in order))
        project.sets.save(wanted)
        assert stored(project.path)[-1] == wanted


@pytest.mark.parametrize("text", ["'); DROP TABLE card; --", "100%_", "<b>龙</b> 🐉", "007"])
def test_users_text_stays_text(project, text):
    project.sets.save(replace(deck(text), name=text))
    with Project.open(project.path) as again:
        assert again.sets.named(text).cards[0].name == text


def test_two_sets_cannot_share_a_name(project):
    with pytest.raises(InputError, match="already a set named “crawl”"):
        project.sets.save(CardSet("crawl"))


def test_a_failed_step_stores_nothing_and_the_next_one_works(project):
    project.sets.save(mine := deck("Rat"))
    renamed = mine.with_edit(mine.cards[0].id, {"name": "Bat"})

    def step():
        with project.database.writing():
            project.sets.save(renamed)
            project.sets.save(CardSet("crawl"))

    with pytest.raises(InputError):
        step()
    assert stored(project.path)[-1] == mine
    project.sets.save(renamed)
    assert stored(project.path)[-1] == renamed


def test_a_picture_is_stored_once(project):
    size = project.path.stat().st_size
    digests = {project.add_asset(bytes(200_000)) for _ in range(3)}
    assert project.asset(digests.pop()) == bytes(200_000)
    assert not digests
    assert project.path.stat().st_size < size + 250_000


def test_the_first_edit_backs_up_the_file_as_it_was_outside_its_folder(project):
    before = project.sets.all()
    assert backups.backups_of(project.path) == []
    project.sets.save(deck("Rat"))
    project.sets.delete(before[0].id)
    [backup] = backups.backups_of(project.path)
    assert stored(backup) == before
    assert project.path.parent not in backup.parents


def test_backups_rotate(project):
    made = [project.database.back_up() for _ in range(backups.KEPT + 2)]
    assert backups.backups_of(project.path) == made[:1:-1]


def test_a_copy_never_takes_the_place_of_the_open_file(project):
    with pytest.raises(InputError, match="Choose another name"):
        project.database.copy_to(project.path)
    project.sets.save(mine := deck("Rat"))
    assert stored(project.path)[-1] == mine


def test_a_backup_taken_ahead_is_of_the_file_as_it_was_and_is_not_taken_twice(project_file):
    before = stored(project_file)
    for _ in range(2):
        with Project.open(project_file) as project:
            project.database.back_up_ahead()
    with Project.open(project_file) as project:
        project.database.back_up_ahead()
        project.sets.save(deck("Rat"))
    assert [stored(backup) for backup in backups.backups_of(project_file)] == [before]
    with Project.open(project_file) as project:
        project.database.back_up_ahead()
        project.sets.delete(project.sets.all()[0].id)
    assert [len(stored(backup)) for backup in backups.backups_of(project_file)] == [3, 2]


def test_cards_keep_their_order_as_others_come_and_go_before_them(project):
    cards = deck("Ant", "Bat", "Cat", "Dog")
    project.sets.save(cards)
    ant, bat, cat, dog = cards.cards
    for order in ((dog, ant, bat, cat), (cards.new_card("card", {}), cat, dog), (dog, bat)):
        project.sets.save(replace(cards, cards=order))
        assert stored(project.path)[-1].cards == order
