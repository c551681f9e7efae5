"""Art that nothing uses is freed, and backups stay within their room."""

import random
from dataclasses import replace

from cards.model import Picture
from cards.store import Project, backups
from manager.campaign import start_session


def repaint(project, seed):
    digest = project.add_asset(random.Random(seed).randbytes(400_000))
    crawl = project.sets.named("crawl")
    project.sets.save(crawl.with_edit(crawl.cards[0].id, {"art": str(Picture("a.png", digest))}))
    return digest


def test_compact_keeps_just_what_a_card_a_set_a_version_or_a_game_uses(project_file, deckdelve):
    with Project.open(project_file) as project:
        in_version = repaint(project, 0)
        project.versions.keep(project.sets.named("crawl"), "first")
        in_game = repaint(project, 1)
        start_session(project, project.campaigns.all()[0], seed=1)
        *replaced, on_card = (repaint(project, seed) for seed in range(2, 8))
        icon = project.add_asset(b"an icon")
        project.sets.save(replace(project.sets.named("brawl"), icons={"own": icon}))
    size = project_file.stat().st_size
    assert "Freed 5 unused pictures" in deckdelve("compact", project_file).out
    assert project_file.stat().st_size < size - 1_900_000
    with Project.open(project_file) as project:
        assert all(map(project.asset, (in_version, in_game, on_card, icon)))
        assert not any(map(project.asset, replaced))


def test_copies_and_backups_leave_replaced_art_out(project, tmp_path):
    *replaced, on_card = (repaint(project, seed) for seed in range(5))
    project.database.copy_to(tmp_path / "copy.delve")
    for path in (tmp_path / "copy.delve", project.database.back_up()):
        assert path.stat().st_size < project.path.stat().st_size - 1_500_000
        with Project.open(path) as copy:
            assert copy.asset(on_card)
    assert all(map(project.asset, replaced))


def test_backups_are_bounded_in_size_but_the_newest_two_stay(project, monkeypatch):
    repaint(project, 0)
    size = project.database.back_up().stat().st_size / 1e6
    for room, kept in ((size * 3.5, 3), (size / 2, 2)):
        monkeypatch.setattr(backups, "KEPT_MB", room)
        made = [project.database.back_up() for _ in range(4)]
        assert backups.backups_of(project.path) == made[::-1][:kept]
