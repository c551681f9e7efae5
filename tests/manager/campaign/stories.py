"""Small stories over the starter sets, and ways to end a chapter at once."""

import tomllib
from dataclasses import replace

from cards.abilities import read_definitions
from cards.messages import LocalText
from cards.sets import with_definitions
from cards.starter import starter_set
from cards.story import read_story
from manager.campaign import new_campaign, playthrough, start_session

_ABILITIES = {
    "crawl": """
[ability.tough]
rules = ["always: add(self, armor, n)"]
[ability.limp]
rules = ["always: add(self, skill, -1)"]
""",
    "brawl": """
[ability.tough]
rules = ["when fight_start: gain(xp, n)"]
[ability.limp]
rules = ["always: add(self, bonus, -1)"]
""",
}
_CARDS = {
    "crawl": {"gift": "item-eel-knife", "ware": "item-quilted-coat", "locked": "hero-witch"},
    "brawl": {"gift": "frying-pan", "ware": "bucket", "locked": "bard"},
}
FORKED = """
name = "Fork"
scars = ["limp"]
mend_price = 2
defeats = 3
defeat = {{ gold = 50, scar = true }}

[[chapter]]
id = "gate"
title = "Gate"
story = "A gate."
"story@zh" = "一道门。"
ending = "It opens."
defeat = "It holds."
last_floor = 1
sets = ["through"]
unlocks = ["{locked}"]
rewards = [{{ gold = 7 }}, {{ card = "{gift}" }}]
lessons = [{{ ability = "tough(2)", price = 3 }}, {{ ability = "limp" }}]
shop = ["{ware}"]
link = [
    {{ to = "river", choice = "By water", sets = ["wet"] }},
    {{ to = "hill", choice = "By land" }},
]

[[chapter]]
id = "river"
title = "River"
first_floor = 2
last_floor = 2
link = [
    {{ to = "home", needs = ["wet"] }},
    {{ to = "cell", unless = ["wet"] }},
    {{ to = "cell", on = "defeat" }},
]

[[chapter]]
id = "hill"
title = "Hill"
last_floor = 1
link = [{{ to = "home" }}]

[[chapter]]
id = "cell"
title = "Cell"
last_floor = 1
link = [{{ to = "home" }}, {{ to = "rot", on = "defeat" }}]

[[ending]]
id = "home"
title = "Home"
text = "Tea."

[[ending]]
id = "rot"
title = "Forgotten"
won = false

[achievement.through]
title = "Through the gate"
"""


def story_set(game, text=None, **changes):
    """The starter with one story: `text`, or else the forked one. `changes` are the story's."""
    cards = starter_set(game)
    own = read_definitions(cards.lexicon.vocabulary, tomllib.loads(_ABILITIES[game]))
    story = read_story(tomllib.loads(text or FORKED.format(**_CARDS[game])), "story")
    return replace(with_definitions(cards, own), stories=(replace(story, **changes),))


def one_chapter(game, lines):
    return story_set(game, f'name = "One"\n[[chapter]]\ntitle = "Only"\n{lines}')


def begin(project, game, text=None, **changes):
    """Stores the story, and gives a campaign of it."""
    stored = project.sets.named(game)
    cards = replace(story_set(game, text, **changes), id=stored.id)
    project.sets.save(cards)
    return project.campaigns.add(new_campaign(cards, LocalText("Ours"), "story"))


def start(project, campaign, seed=1, chapter=None, **choices):
    found = playthrough(project, campaign)
    chapter = found.story.chapter(chapter) if chapter else found.course.open[0]
    session = start_session(project, campaign, chapter, seed=seed, **choices)
    while session.game.question().topic not in ("action", "throw"):
        session.act(session.game.legal()[0])
    return session


def to_the_brink(session):
    """Gives the one answer that wins the chapter, with corrections to spare the way there."""
    game = session.game
    if session.cards.game == "crawl":
        for monster in game.position()["monsters"]:
            session.correct("remove {} {}".format(*monster["at"]))
        rows = game.position()["map"]
        y = next(y for y, row in enumerate(rows) if ">" in row)
        session.correct(f"move hero {rows[y].index('>')} {y}")
        session.correct("set hero key 1")
        return "leave"
    while not ((fight := session.game.state.fight) and fight.boss):
        if session.game.question().topic == "throw":
            session.correct("set monster hp 0")
        else:
            legal = session.game.legal()
            session.act("leave" if "leave" in legal else legal[0])
    return "correct set monster hp 0"


def say(session, line):
    words = line.removeprefix("correct ")
    return session.act(line) if words == line else session.correct(words)


def win(session):
    events = say(session, to_the_brink(session))
    assert session.outcome.status == "won"
    return events


def lose(session):
    seats = range(1, len(session.outcome.heroes) + 1)
    for hero in ["hero"] if session.cards.game == "crawl" else [f"hero {n}" for n in seats]:
        session.correct(f"set {hero} hp 0")
    assert session.outcome.status == "lost"


def set_gold(session, gold):
    session.correct(f"set {'hero' if session.cards.game == 'crawl' else 'chest'} gold {gold}")
