"""A released project whose own names now mean something else.

Release 0.1.0 wrote the sample, and printed the phrases below. Both of its sets have an own field
called `abilities`, with templates that show it; the crawl has keywords called Fireball and Healing.
"""

import json
import re
import shutil
import sqlite3
from contextlib import closing

import pytest

from cards.messages import InputError
from cards.store import Project, backups
from manager.campaign import open_session, start_session
from tests.printing.reading import close_pdfs, pdf_text
from tests.stored import assert_within
from tests.tools.format_sample import FOLDER

SAMPLE = FOLDER / "format-1-collisions.delve"


@pytest.fixture
def copy(tmp_path):
    return shutil.copy(SAMPLE, tmp_path / "old.delve")


def sql(path, statement):
    with closing(sqlite3.connect(path)) as file, file:
        return file.execute(statement).fetchall()


def test_it_is_backed_up_upgraded_and_sound(copy, deckdelve):
    assert sql(copy, "PRAGMA user_version") == [(1,)]
    ran = deckdelve("check", copy, "--json")
    assert [each for each in ran.json if each["severity"] == "error"] == []
    assert sql(copy, "PRAGMA user_version") >= [(2,)]
    assert sql(backups.backups_of(copy)[-1], "PRAGMA user_version") == [(1,)]


def test_the_own_field_is_renamed_in_sets_versions_and_sessions(copy):
    with Project.open(copy) as project:
        crawl, brawl = project.sets.all()
        for cards, campaign in zip((crawl, brawl), project.campaigns.all(), strict=True):
            [version], [record] = project.versions.of(cards.id), project.sessions.of(campaign.id)
            assert project.versions.load(version.id) == cards
            played = open_session(project, record.id).cards
            assert all(card == cards.by_id[card.id] for card in played.cards)
            assert (played.definitions, played.columns) == (cards.definitions, cards.columns)
            assert cards.columns == ("Abilities",)
    assert crawl.by_id["hero-delver"].text("Abilities", "zh") == "能开任何锁"
    assert crawl.by_id["hero-witch"].abilities("abilities") == ()
    assert brawl.by_id["cardboard-box"].abilities("abilities") == ()
    assert brawl.by_id["goose"].text("abilities") == "ambush(1)"


@pytest.mark.parametrize(
    ("name", "card", "language", "phrase"),
    [
        ("crawl", "hero-delver", "en", "Can: Picks any lock (once), then runs Gifted"),
        ("crawl", "hero-delver", "zh", "Can: 能开任何锁 Gifted"),
        ("crawl", "hero-witch", "en", "Can: fireball Gifted"),
        ("crawl", "item-short-sword", "en", "bilities: Glows near goblins"),
        ("crawl", "monster-cellar-rat", "en", "Can: Gnaws ropes Gifted"),
        ("crawl", "monster-pickle-slime", "en", "Fireball Spits at the lamp. Healing Licks its"),
        ("crawl", "monster-pickle-slime", "zh", "火弹 由玩家结算。 疗伤 由玩家结算。"),
        ("crawl", "monster-lid-beetle", "en", "X² fire Burns twice over."),
        ("crawl", "monster-cork-goblin", "en", "½ life Half gone."),
        ("crawl", "monster-keg-bandit", "en", "İğne Straße Stings."),
        ("brawl", "cardboard-box", "en", "Can: Never rusts, and ambush(1) Gifted"),
        ("brawl", "battle-cry", "en", "Can: Hum while you throw Gifted"),
        ("brawl", "goose", "en", "Can: Ambush 1"),
    ],
)
def test_it_prints_as_it_did(copy, deckdelve, tmp_path, name, card, language, phrase):
    options = ("--set", name, "--only", card, "--lang", language, "--cards", "cards")
    assert deckdelve("print", copy, *options, "-o", tmp_path / "a.pdf").status == 0
    assert phrase in " ".join(pdf_text(tmp_path / "a.pdf").split())
    close_pdfs()


def test_its_sessions_read_and_replay_as_they_did(copy):
    text = SAMPLE.with_suffix(".json").read_text(encoding="utf-8")
    # A monster's habits are all that may differ.
    held = json.loads(re.sub(r'(fireball|healing)(?=["\,])', r"\1_2", text))
    assert "fireball 3 4" in str(held)
    with Project.open(copy) as project:
        for id, stored in held.items():
            session = open_session(project, int(id))
            log = " ".join(line.text("en") for entry in session.log() for line in entry.sentences())
            for reminder in stored["reminders"]:
                assert reminder.rpartition(". ")[2] in log
            campaign = project.campaigns.get(session.record.campaign_id)
            players = session.record.players
            again = start_session(project, campaign, campaign.chapters[0], players=players, seed=1)
            for words in stored["words"][1:]:
                again.act(words)
            assert_within(stored["position"], again.game.position())
            assert_within(stored["position"], session.game.position())


def test_its_cards_go_to_a_spreadsheet_and_back(copy, deckdelve, tmp_path):
    def held():
        fields = (card["fields"] for card in deckdelve("cards", copy, "--json").json)
        return [{key: value for key, value in each.items() if value != ""} for each in fields]

    before = held()
    for name in ("crawl", "brawl"):
        assert deckdelve("export", copy, "--set", name, "-o", tmp_path / "a.csv").status == 0
        assert deckdelve("import", copy, tmp_path / "a.csv", "--set", name).status == 0
    assert held() == before


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE set_version SET data = '[1'",
        """UPDATE set_version SET data = '{"game": "crawl", "columns": 3}'""",
        "UPDATE session_cards SET data = x'00'",
        "UPDATE step SET data = x'00' WHERE number = 40",
    ],
)
def test_a_damaged_record_does_not_keep_the_rest_from_opening(copy, damage):
    sql(copy, damage)
    with Project.open(copy) as project:
        assert project.sets.named("crawl").columns == ("Abilities",)


def test_a_file_that_is_refused_is_not_upgraded(copy):
    sql(copy, "UPDATE card_set SET position = 'first'")
    before = copy.read_bytes()
    with pytest.raises(InputError, match="damaged"):
        Project.open(copy)
    assert copy.read_bytes() == before
