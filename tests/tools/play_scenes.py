"""The manual's pictures of Play's tools and of Balance. `tests.tools.screenshots` takes them."""

from cards.messages import current_language
from manager.campaign import Session
from tests.tools.camera import save
from tests.tools.design_scenes import RAT
from ui.play.game.open_game import OpenGame

COMPARE, IMPACT = 1, 2


def tools(window):
    session = Session.try_game(window.opened.find("starter-crawl"), {}, seed=4)
    for _ in range(40):
        session.act(hint) if (hint := session.hint()) else session.leave_to_chance()
    workspace = window.show_workspace("play")
    workspace.show_open_game(OpenGame(session))
    commands = workspace.page.commands
    commands.correct.trigger()
    workspace.page.table.correct("set hero gold 5")
    save(window, "play-corrections")
    commands.correct.trigger()
    commands.timeline.trigger()
    workspace.page.timeline.slider.setValue(25)
    save(window, "play-timeline")
    workspace.show_open_game(None)


def studies(window):
    """The games take long, so this plays them once and makes both languages' pictures."""
    if current_language() != "en":
        return
    opened = window.opened
    opened.select("starter-crawl")
    opened.edit("", opened.current.with_settings({"floors": 1}))
    opened.project.versions.keep(opened.current, "v1")
    opened.edit("", opened.current.with_edit(RAT, {"max_hp": 4, "damage": 3}))
    for tab, name, games in ((COMPARE, "compare", 200), (IMPACT, "impact", 60)):
        for language in ("zh", "en"):
            window.prefer("language", language)
            lab = window.show_workspace("balance")
            lab.players.jobs.setValue(1)
            lab.tabs.setCurrentIndex(tab)
            lab.studies[tab].reach.setValue(0)
            lab.studies[tab].games.setValue(games)
            if lab.result is None:
                lab.run_button.click()
            save(window, f"balance-{name}", lambda lab=lab: not lab.busy)
    lab.tabs.setCurrentIndex(0)
    opened.undo_stack.setIndex(0)


SCENES = (tools, studies)
