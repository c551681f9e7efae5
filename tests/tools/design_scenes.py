"""The manual's pictures of Design and Print. `tests.tools.screenshots` takes them."""

from dataclasses import replace

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication

from cards.card_set import CardSet
from cards.merging.copies import share_set
from cards.messages import tr
from cards.sets.kinds import with_kind_column
from cards.store import Project
from tests.decks import duel
from tests.tools.camera import save, say
from tests.ui.design.using import click_cell, open_kind
from tests.ui.driving import Dialogs, click
from ui.design.importing.dialog import ImportDialog

RAT, BAT = "monster-cellar-rat", "monster-soot-bat"
SHEETS = (
    """Name,Copies,Type,Cost,Power,Icon,Text
Moor Wolf,4,Creature,3,3,wolf-head,+1 Power for each other wolf.
Spark,3,Spell,1,,lightning-arc,Deal 2 damage.
Cave Troll,2,Creature,5,5,troll,Heals at the end of each turn.
Firestorm,3,Spell,4,,fireball,Deal 3 damage to each creature.
""",
    """名称,数量,类型,费用,力量,图标,描述
荒原狼,4,生物,3,3,wolf-head,每有另一只狼，力量 +1。
火花,3,法术,1,,lightning-arc,造成 2 点伤害。
洞穴巨魔,2,生物,5,5,troll,每回合结束时恢复生命。
火焰风暴,3,法术,4,,fireball,对每个生物造成 3 点伤害。
""",
)


def show(window, game, kind, row=0):
    window.opened.select(f"starter-{game}")
    workspace = window.show_workspace("design")
    workspace.show_page("cards")
    QApplication.processEvents()
    open_kind(workspace, kind)
    click_cell(workspace.cards.browser.view, row)
    return workspace


def choose(window, entry):
    next(a for a in window.studio.findChildren(QAction) if a.text() == tr(entry)).trigger()


def save_dialog(name, open_it, prepare=lambda dialog: None, file=None):
    def answer(dialog):
        QApplication.processEvents()
        prepare(dialog)
        save(dialog, name)
        dialog.done(0)

    dialogs = Dialogs()
    if file:
        dialogs.pick(file)
    dialogs.then(answer)
    open_it()
    dialogs.finish()


def design(window):
    workspace = show(window, "crawl", say("Monsters", "怪物"), 1)
    browser, opened = workspace.cards.browser, window.opened
    save(window, "design", lambda: browser.gallery.all_drawn() and workspace.watcher.finished)
    browser.set_mode("table")
    save(window, "design-table")
    browser.set_mode("gallery")
    opened.edit("", opened.current.with_edit(BAT, {"face": 1}))
    choose(window, "Problems")
    save(window, "design-problems", lambda: workspace.watcher.finished)
    choose(window, "Problems")
    opened.undo_stack.setIndex(0)


def versions(window):
    workspace, opened, dialogs = (
        show(window, "crawl", say("Monsters", "怪物")),
        window.opened,
        Dialogs(),
    )
    page = workspace.show_page("versions")
    dialogs.type(say("Before", "修改前"))
    page.keep()
    dialogs.finish()
    opened.edit("", opened.current.with_edit(RAT, {"max_hp": 3, "damage": 2}))
    window.toast.hide()
    save(window, "design-versions", lambda: workspace.watcher.finished)
    opened.undo_stack.setIndex(0)


def maps(window):
    for game in ("brawl", "crawl"):
        workspace = show(window, game, say("Maps", "地图"))
        save_dialog(f"maps-{game}", lambda w=workspace: click(w, tr("Edit map…")))


def merge(window):
    opened = show(window, "crawl", say("Monsters", "怪物")).opened
    share_set(opened.project, opened.current, path := opened.project.path.with_name("theirs.delve"))
    with Project.open(path) as project:
        theirs = project.sets.named("crawl").with_edit(RAT, {"max_hp": 4, "gold": 2})
        project.sets.save(theirs.with_edit(BAT, {"damage": 3}).with_settings({"floors": 3}))
    opened.edit("", opened.current.with_edit(RAT, {"max_hp": 2}))
    entry = "Merge a co-designer’s copy…"
    save_dialog("merge", lambda: choose(window, entry), lambda d: d.resize(1080, 600), path)
    opened.undo_stack.setIndex(0)


def importing(window):
    (folder := window.opened.project.path.with_name(say("Duel", "对决"))).mkdir()
    sheet = folder / f"{folder.name}.csv"
    sheet.write_text(say(*SHEETS), encoding="utf-8")
    dialog = ImportDialog(window, window.opened, None, sheet)
    dialog.show()
    save(window, "import", lambda: dialog.attempt is not None, dialog)
    dialog.close()


def chinese_duel():
    blank = CardSet("对决", languages=("zh",))
    headings = ("name", "quantity", "类型", "费用", "力量", "icon", "text")
    _, *lines = SHEETS[1].splitlines()
    rows = (dict(zip(headings, line.split(","), strict=True)) for line in lines)
    return blank.with_cards(blank.new_card("card", row) for row in rows)


def kinds(window):
    deck = with_kind_column(*say((duel(), "Type"), (chinese_duel(), "类型")))
    window.show_workspace("design")
    window.opened.edit("", replace(deck, id="duel"))
    window.opened.select("duel")
    save_dialog("own-kinds", lambda: choose(window, "Kinds of card…"))
    window.opened.undo_stack.setIndex(0)


def templates(window):
    workspace = show(window, "crawl", say("Monsters", "怪物"), 1)
    page = workspace.show_page("templates")
    page.draft.select(n for n, each in enumerate(page.draft.elements) if each.content == "[name]")
    save(window, "templates", lambda: workspace.watcher.finished)


def printing(window):
    window.opened.select("starter-brawl")
    workspace = window.show_workspace("print")
    save(window, "print", lambda: workspace.is_current and workspace.preview.is_sharp)
    window.opened.select("starter-crawl")


SCENES = (design, versions, importing, maps, merge, kinds, templates, printing)
