"""`deckdelve abilities`."""

from dataclasses import replace

import pytest

from cards.abilities import Definition
from cards.messages import LocalText
from cards.sets import with_definitions
from cards.store import Project
from tests.abilities import composed_set

VENOM = """
[ability.venom]
name = "Venom"
"name@zh" = "毒牙"
icon = "fangs"
rules = ["when hits:give(other,poison,n)"]

[status.poison]
name = "Poison"
fades = true
rules = ["when turn_end: hurt(self, 1)"]
"""


@pytest.fixture
def abilities(deckdelve, project_file):
    return lambda *more, name="crawl": deckdelve("abilities", project_file, "--set", name, *more)


@pytest.fixture
def toml(tmp_path):
    def written(text, encoding="utf-8"):
        (tmp_path / "in.toml").write_bytes(text.encode(encoding))
        return tmp_path / "in.toml"

    return written


def stored(file, name="crawl"):
    with Project.open(file) as project:
        return project.sets.named(name)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_definitions_are_added_however_they_were_saved(abilities, toml, encoding, line_end):
    assert abilities("--json").json == []
    ran = abilities("--add", toml(VENOM.replace("\n", line_end), encoding))
    assert (ran.status, ran.out) == (0, "Stored 2 definitions.\n")
    venom, poison = abilities("--json").json
    assert "Poison" in venom.pop("sentence")
    assert venom == {
        "key": "venom",
        "kind": "ability",
        "name": "Venom",
        "rules": ["when hits: give(other, poison, n)"],
    }
    assert (poison["key"], poison["kind"]) == ("poison", "status")


def test_the_list_reads_in_the_users_language(abilities, toml, monkeypatch):
    assert "no abilities or statuses" in abilities().out
    abilities("--add", toml(VENOM))
    monkeypatch.setenv("DECKDELVE_LANG", "zh")
    title, sentence, rule = abilities().out.splitlines()[:3]
    assert (title, rule) == ("毒牙  [ability.venom]", "    when hits: give(other, poison, n)")
    assert sentence.endswith("。")


def test_a_definition_is_replaced_by_its_key(abilities, toml):
    abilities("--add", toml(VENOM))
    ran = abilities("--add", toml('ability.Venom.rules = ["when hits: hurt(other, 1)"]'), "--json")
    assert [each["rules"] for each in ran.json] == [
        ["when hits: hurt(other, 1)"],
        ["when turn_end: hurt(self, 1)"],
    ]


@pytest.mark.parametrize(
    ("wrong", "said"),
    [
        (
            '[ability.bad]\nrules = ["always: forbid(self, move)", "when hits: hurl(other, 1)"]',
            "ability.bad: Rule 2: At “hurl(other, 1)”: “hurl” is unknown. Did you mean “hurt”?",
        ),
        ('[ability.bad]\nrules = "when hits: nothing"', "ability.bad: rules: This must be a list"),
        ('[ability.bad]\nrules = ["action: nothing", "action: nothing"]', "one action at most"),
        ("[ability.bad]\nrule = []", "“rule”"),
        ("[ability.bad]\nfades = true", "“fades”"),
        ('[ability.bad]\nholders = ["dragon"]', "“dragon”"),
        ("[status.bad]\nmost = 0", "status.bad: most: 0 is not between 1 and 99"),
        ("[ability.VENOM]", "“venom” is given twice"),
        ("[ability.none]", "“none” cannot be the name"),
        ('[ability."a, b"]', "cannot be the name"),
        ("[abilities.bad]", "“abilities”"),
        ("[ability.bad", "not valid TOML"),
        (f"[ability.bad]\nrules = {['when hits: nothing'] * 13}", "at most 12 rules"),
        ("".join(f"[ability.a{n}]\n" for n in range(1000)), "at most 1000"),
        ("x" + ".x" * 200 + " = 1", "too many parts"),
        ("#" * 5_000_001, "5 MB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_wrong_file_is_refused_whole(abilities, toml, project_file, wrong, said):
    before = project_file.read_bytes()
    ran = abilities("--add", toml(VENOM + wrong), "--json")
    assert (ran.status, ran.out) == (1, "")
    assert "in.toml" in ran.err
    assert said in ran.err
    assert project_file.read_bytes() == before


def test_other_refusals_store_nothing(abilities, toml, project_file, tmp_path):
    assert "UTF-8" in abilities("--add", toml(VENOM, "gbk")).err
    assert "no [ability] or [status]" in abilities("--add", toml("")).err
    assert "cannot be written" in abilities("--add", toml(VENOM), "-o", tmp_path / "no/a.toml").err
    assert "is the input" in abilities("-o", project_file).err
    assert "“turn_end”" in abilities("--add", toml(VENOM), name="brawl").err
    assert stored(project_file).definitions == stored(project_file, "brawl").definitions == ()


def test_a_free_form_set_has_none(abilities, project_file):
    with Project.open(project_file) as project:
        project.sets.save(
            replace(project.sets.named("crawl"), id="f", name="f", game="free", cards=())
        )
    assert (abilities(name="f").status, abilities(name="f").err) == (
        1,
        "A free-form set has no abilities.\n",
    )


@pytest.mark.parametrize("game", ["crawl", "brawl"])
def test_what_is_written_reads_back_equal(abilities, project_file, tmp_path, game):
    words = LocalText('Say "{n}"\nand \\ wait.', {"zh": "说。"})
    rules = ("when hurt: heal(self, n)",)
    odd = [
        Definition("stale", LocalText("Stale"), "", words, rules, ("when hurt: nothing",)),
        Definition("was_a_reminder", LocalText("Was"), "", words, rules),
        Definition("fresh", LocalText("Fresh"), "", words, rules, rules, least=2),
        # As the first release made keys.
        Definition("x²", LocalText("X²"), "shouting", words),
        Definition("½_life", LocalText("½ life")),
    ]
    with Project.open(project_file) as project:
        plain = project.sets.named(game)
        made = with_definitions(composed_set(game, 3, base=plain, wild=True), odd)
        project.sets.save(made)
        project.sets.save(replace(plain, id="other", name="other"))
    assert abilities("-o", tmp_path / "out.toml", name=game).status == 0
    for name in ("other", game):
        assert abilities("--add", tmp_path / "out.toml", name=name).status == 0
        assert set(stored(project_file, name).definitions) == set(made.definitions)


@pytest.mark.parametrize("game", ["crawl", "brawl"])
def test_the_built_in_words_and_the_library_can_be_read_and_added(abilities, tmp_path, game):
    built_in = abilities("--built-in", "--json", name=game).json
    assert "regenerate" in [each["key"] for each in built_in]
    assert all(each["rules"] and each["sentence"] for each in built_in)
    both = abilities("--built-in", "--library", "--json", "-o", tmp_path / "a.toml", name=game)
    assert len(both.json) == len(built_in) + len(abilities("--library", "--json", name=game).json)
    added = abilities("--add", tmp_path / "a.toml", "--json", name=game).json
    assert sorted(added, key=str) == sorted(both.json, key=str)


def test_a_card_that_a_rule_names_is_written_by_its_name(abilities, project_file, tmp_path):
    minion = stored(project_file).new_card("minion", {"name": "Spiderling"})
    rules = (f"when dies: summon({minion.id}, self)",)
    brood = Definition("brood", LocalText("Brood"), "", LocalText("It bursts."), rules, rules)
    with Project.open(project_file) as project:
        cards = project.sets.named("crawl").with_cards([minion])
        project.sets.save(with_definitions(cards, [brood]))
    assert abilities("--json").json[0]["rules"] == ["when dies: summon(Spiderling, self)"]
    abilities("-o", tmp_path / "out.toml")
    assert minion.id not in (tmp_path / "out.toml").read_text(encoding="utf-8")
    assert abilities("--add", tmp_path / "out.toml").status == 0
    assert stored(project_file).definitions == (brood,)


def test_a_built_in_word_keeps_the_looks_that_the_file_leaves_out(abilities, toml, project_file):
    before = stored(project_file).lexicon.by_id
    text = """
        ability.swift.rules = ["when hits: hurt(other, 1)"]
        ability.flee = {name = "Coward", rules = ["when hits: hurt(other, 1)"]}
    """
    assert abilities("--add", toml(text)).status == 0
    swift, flee = stored(project_file).definitions
    assert (swift.label, swift.icon) == (before["swift"].label, before["swift"].icon)
    assert swift.label.text("zh") != "Swift"
    assert (flee.label.text("zh"), flee.icon) == ("Coward", before["flee"].icon)
