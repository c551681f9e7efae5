import csv

import pypdfium2
import pytest

from cards.messages import LocalText
from cards.store import Project
from manager.campaign import new_campaign, start_session
from manager.engine import Dice
from manager.games import ruleset
from tests.manager.balance.sets import small_crawl, with_abilities, with_story, with_tyrant


@pytest.fixture
def simulate(deckdelve, project_file):
    with Project.open(project_file) as project:
        project.sets.save(with_tyrant(small_crawl()).with_edit("rat", {"name": "=[b]Rat"}))
        project.versions.keep(small_crawl(), "gentle")
        project.sets.save(with_story(with_abilities(small_crawl("able"))))

    def command(*arguments, name="small", games=20):
        usual = ("--set", name, "--jobs", 1, *(("--games", games) if games else ()))
        return deckdelve("simulate", project_file, *usual, *arguments)

    return command


def test_json_holds_the_promised_figures(simulate):
    found = simulate("--json", "--seed", 4).json
    assert (found["games"], found["unfinished"], found["bot"]) == (20, 0, "default")
    assert found["interval"][0] < found["win_rate"] == found["wins"] / 20 < found["interval"][1]
    assert found == simulate("--json", "--seed", 4).json != simulate("--json").json


def test_precision_ends_a_study_and_games_cap_it(simulate):
    found = simulate("--precision", 10, "--json", games=None).json
    assert 60 < found["games"] <= 100
    assert max(abs(end - found["win_rate"]) for end in found["interval"]) <= 0.1
    capped = simulate("--precision", 10, "--json")
    assert (capped.status, capped.json["games"], capped.json["precision"]["met"]) == (0, 20, False)
    assert "±10 points was not reached" in capped.err


def test_a_report_opens_with_its_findings_and_a_long_table_repeats_its_headings(simulate, tmp_path):
    assert simulate("--limit", 1).out.splitlines()[2].startswith("! 20 of 20 games did not finish.")
    printed = simulate("-o", tmp_path / "r.pdf", name="brawl", games=12).out
    assert printed.count("Times met") == 2
    with pypdfium2.PdfDocument(tmp_path / "r.pdf") as pdf:
        pages = [" ".join(page.get_textpage().get_text_range().split()) for page in pdf]
    with_monsters = [page for page in pages if " Monster " in page]
    assert len(with_monsters) > 1
    assert all("Times met" in page for page in with_monsters)


def test_the_strong_bot_reports_both_levels(simulate):
    printed = simulate("--bot", "strong", games=2).out
    assert all(words in printed for words in ("Strong bot", "Default bot", "Skill gap"))


def test_the_brawl_takes_a_difficulty_and_four_players(simulate):
    found = simulate("--json", "--difficulty", "Nightmare", name="brawl", games=2).json
    assert (found["players"], found["difficulty"]) == (4, "nightmare")
    assert len(simulate("--json", "--players", 2, name="brawl", games=1).json["heroes"]) == 2


def test_the_report_says_what_it_rests_on_and_keeps_names_as_text(simulate):
    ran = simulate("--bot", "random", "--limit", 5, "--players", 3)
    said = " ".join(ran.out.split())
    assert "Bot: Random." in said
    assert "unfinished after 5 decisions" in said
    assert "=[b]Rat" in said
    assert "--players does not apply" in ran.err


def test_reports_are_saved_as_csv_and_pdf(simulate, tmp_path):
    found = simulate("--json", "-o", tmp_path / "r.csv").json
    rows = list(csv.reader((tmp_path / "r.csv").read_text("utf-8-sig").splitlines()))
    rat = next(monster for monster in found["monsters"] if monster["id"] == "rat")
    assert ["'=[b]Rat", "Monster", str(rat["met"]), str(rat["damage"])] in [r[:4] for r in rows]
    simulate("-o", tmp_path / "r.pdf")
    with pypdfium2.PdfDocument(tmp_path / "r.pdf") as pdf:
        text = "".join(page.get_textpage().get_text_range() for page in pdf)
    for words in (f"{found['win_rate']:.1%}", "Survival by floor", "Where heroes die", "=[b]Rat"):
        assert words in text


def test_compare_impact_and_tune(simulate, project_file):
    assert simulate("--compare", "gentle", "--json", games=60).json["difference_interval"][1] < 0
    assert simulate("--impact", "monster", "--json", games=30).json["impact"][0]["name"] == "Toad"
    missed = simulate("--tune", 1, "--change", "Relic.price", "--apply")
    assert (missed.status, "unchanged" in missed.err) == (1, True)
    # Over 1,000 games, a Toad that never hits gives 79%, and any other about 40%.
    tuned = simulate("--tune", 79, "--change", "Toad.skill", "--apply", "--json", games=60).json
    with Project.open(project_file) as project:
        toad = project.sets.named("small").by_id["toad"]
    assert tuned["edit"] == [{"card": "toad", "field": "skill", "from": 6, "to": 0}]
    assert toad.number("skill") == 0


def test_a_whole_campaign_is_played_by_its_name(simulate, tmp_path):
    found = simulate("--campaign", "Errand", "--json", name="able", games=6).json
    assert (found["games"], found["win_rate"]) == (6, found["chapters"][1]["win_rate"])
    assert [(c["title"], c["reached"]) for c in found["chapters"]] == [
        ("Porch", 1),
        ("Den", 1),
        ("Attic", 0),
    ]
    printed = simulate("--campaign", "Errand", "-o", tmp_path / "r.pdf", name="able", games=6).out
    for text in (printed, saved_text(tmp_path / "r.pdf")):
        assert "The average party on reaching each chapter" in text


def test_the_thrower_is_fitted_to_a_stored_campaign(simulate, project_file):
    with Project.open(project_file) as project:
        campaign = new_campaign(project.sets.named("brawl"), LocalText("Fridays"))
        session = start_session(project, project.campaigns.add(campaign), seed=1)
        bot, thrown = ruleset("brawl").bot(Dice(1)), 0
        while thrown < 20:
            verb, *words = bot.choose(session.game).split()
            thrown += verb == "aim"
            session.act(f"throw {words[0]} 5" if verb == "aim" else " ".join([verb, *words]))
    fit = simulate("--fit", "Fridays", "--json", name="brawl", games=1).json["fit"]
    assert (fit["campaign"], fit["throws"]) == ("Fridays", 20)
    assert fit["scatter"] < 25


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (("--games", 0), 2, "--games"),
        (("--precision", 0), 2, "--precision"),
        (("--precision", "nan"), 2, "--precision"),
        (("--bot", "clever"), 2, "clever"),
        (("--tune", 50), 2, "--change"),
        (("--impact", "monster", "--compare", "gentle"), 2, "only one"),
        (("-o", "report.txt"), 2, ".csv or .pdf"),
        (("--set", "nothing"), 1, "has no set"),
        (("--set", "brawl", "--difficulty", "easy"), 1, "novice"),
        (("--set", "able", "--campaign", "Quest"), 1, "Errand"),
        (("--campaign", "Errand", "--impact", "item"), 2, "only one"),
        (("--hero", "Bob"), 1, "Bob"),
        (("--compare", "lost"), 1, "gentle"),
        (("--set", "brawl", "--fit", "Mondays"), 1, "no campaign"),
    ],
)
def test_bad_input_is_explained(simulate, arguments, status, words):
    ran = simulate(*arguments)
    assert (ran.status, ran.out) == (status, "")
    assert words in ran.err


def saved_text(path):
    if path.suffix == ".csv":
        return path.read_text("utf-8-sig")
    with pypdfium2.PdfDocument(path) as pdf:
        return " ".join("".join(page.get_textpage().get_text_range() for page in pdf).split())


@pytest.mark.parametrize(
    "study",
    [(), ("--compare", "small"), ("--impact", "item"), ("--tune", 50, "--change", "poison.most")],
)
def test_every_study_names_the_reminders_that_it_ignored(simulate, tmp_path, study):
    said = "ignored the reminders, which have no rules to play by: Loud."
    found = simulate(*study, "--json", "-o", tmp_path / "r.csv", name="able", games=4).json
    assert found["ignored"] == ["loud"]
    assert said in " ".join(
        simulate(*study, "-o", tmp_path / "r.pdf", name="able", games=4).out.split()
    )
    assert said in saved_text(tmp_path / "r.csv")
    assert said in saved_text(tmp_path / "r.pdf")


def test_a_set_with_no_reminders_says_so_only_of_its_baseline(simulate):
    assert simulate("--json", games=2).json["ignored"] == []
    assert "ignored" not in simulate(games=2).out
    assert "Loud." in simulate("--compare", "able", games=2).out
