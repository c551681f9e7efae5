"""What an installed program must be able to do, on any system."""

from io import BytesIO

import openpyxl
import pypdfium2
from PIL import Image

from installer.proof.installed import Installed, passed
from installer.tools import VERSION

FOLDER = "我的 游戏"
PROJECT = "地牢 一.delve"
SHEET = "怪物 表.csv"
ROWS = "名称,数量,描述\r\n骷髅弓箭手,2,从阴影中放出冷箭。\r\n洞穴巨魔,1,每回合恢复一点生命。\r\n"
STORY = "The Long Ebb"

# Each picture has a library to itself, and a colour that no template has.
LIST = """\
- {name: Flat, art: flat.svg, text: "سلام"}
- {name: Shaded, art: shaded.svg, text: "🐉"}
- {name: Photo, art: photo.avif, text: "洞穴"}
"""
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 60">{}</svg>'
FLAT = '<rect width="90" height="60" fill="#ff00ff"/><circle cx="45" cy="30" r="5"/>'
SHADED = """
<linearGradient id="a"><stop offset=".6" stop-color="#00ff00"/><stop offset="1"/></linearGradient>
<rect width="90" height="60" fill="url(#a)"/>
"""
COLOURS = {"flat.svg": (255, 0, 255), "shaded.svg": (0, 255, 0), "photo.avif": (0, 255, 255)}
FONTS = ("DejaVuSans", "NotoEmoji", "WenQuanYi")


def use(installed: Installed) -> None:
    assert installed.run("--version").split() == ["deckdelve", VERSION]
    installed.run("new", PROJECT)
    assert PROJECT in installed.run("new", PROJECT, status=1)
    passed("made a project, and would not overwrite it")
    for step in (_import, _print, _draw, _simulate, _tell_a_story, _merge):
        step(installed)


def _values(installed: Installed, name: str, field: str) -> list[str]:
    return [card["fields"][field] for card in installed.json("cards", PROJECT, "--set", name)]


def _import(installed: Installed) -> None:
    (installed.folder / SHEET).write_bytes(ROWS.encode("gbk"))
    installed.run("import", PROJECT, SHEET, "--set", "怪物")
    installed.run("export", PROJECT, "--set", "怪物", "-o", "导出.xlsx")
    book = openpyxl.load_workbook(BytesIO((installed.folder / "导出.xlsx").read_bytes()))
    sheet = book.worksheets[0]
    last = sheet.max_column + 1
    sheet.cell(1, last, "Odds")
    for row in (2, 3):
        sheet.cell(row, last, 1 / (row + 2)).number_format = "0.0%"
    book.save(installed.folder / "改过.xlsx")
    installed.run("import", PROJECT, "改过.xlsx", "--set", "怪物")
    cards = installed.json("cards", PROJECT, "--set", "怪物")
    found = [(card["name"], card["fields"]["Odds"]) for card in cards]
    assert found == [("骷髅弓箭手", "25.0%"), ("洞穴巨魔", "20.0%")], found
    passed("imported a GBK spreadsheet, and a workbook with its numbers as Excel shows them")


def _print(installed: Installed) -> None:
    installed.run("print", PROJECT, "--set", "怪物", "--lang", "zh", "-o", "卡牌.pdf")
    assert installed.text("卡牌.pdf").count("骷髅弓箭手") == 2
    installed.run("print", PROJECT, "--set", "crawl", "--lang", "zh", "--kit", "-o", "套装.pdf")
    assert "怪物" in installed.text("套装.pdf")
    installed.run("images", PROJECT, "--set", "怪物", "-o", "图片")
    assert len(list((installed.folder / "图片").glob("*.png"))) >= 2
    passed("printed cards, a kit and images in Chinese")


def _draw(installed: Installed) -> None:
    for name, text in (
        ("flat.svg", SVG.format(FLAT)),
        ("shaded.svg", SVG.format(SHADED)),
        ("list.yaml", LIST),
    ):
        (installed.folder / name).write_text(text, encoding="utf-8")
    Image.new("RGB", (900, 600), COLOURS["photo.avif"]).save(installed.folder / "photo.avif")
    installed.run("import", PROJECT, "list.yaml", "--set", "list")
    installed.run("print", PROJECT, "--set", "list", "-o", "list.pdf")
    page = installed.pdf("list.pdf")[0]
    seen = page.render().to_pil().convert("RGB").getcolors(1 << 24)
    for name, colour in COLOURS.items():
        near = (
            n for n, rgb in seen if all(abs(a - b) < 9 for a, b in zip(rgb, colour, strict=True))
        )
        assert sum(near) > 1000, f"{name} is not drawn"
    pictures = list(page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]))
    assert len(pictures) == 2, "the flat SVG did not stay vector"
    passed("printed a YAML list, with an AVIF and with a flat and a shaded SVG")

    data, text = (installed.folder / "list.pdf").read_bytes(), installed.text("list.pdf")
    assert [font for font in FONTS if font.encode() not in data] == []
    assert set("سلام🐉洞穴") <= set(text), text
    # Two letters that are joined into one glyph have one box.
    letters = page.get_textpage()
    boxes = {
        chr(pypdfium2.raw.FPDFText_GetUnicode(letters, at)): letters.get_charbox(at)
        for at in range(letters.count_chars())
    }
    assert boxes["ل"] == boxes["ا"], "Arabic is not shaped"
    passed("printed joined Arabic and an emoji, in the bundled fonts")


def _simulate(installed: Installed) -> None:
    for game in ("crawl", "brawl"):
        words = ("simulate", PROJECT, "--set", game, "--games", "200", "--seed", "1")
        one, two = (installed.json(*words, "--jobs", jobs) for jobs in "12")
        assert one["games"] == two["games"] == 200
        assert 0 < one["wins"] == two["wins"] < 200
    passed("simulated with two workers, with the figures of one")


def _tell_a_story(installed: Installed) -> None:
    depths = (PROJECT, "--set", "depths")
    words = ("--campaign", STORY, "--seed", "1")
    said = installed.run("play", *depths, *words, "--hero", "Bram the Diver", "--json")
    assert '"status": "playing"' in said
    runs = installed.json("simulate", *depths, *words, "--games", "6", "--jobs", "2")
    assert (runs["games"], runs["unfinished"], runs["chapters"][0]["reached"]) == (6, 0, 1)
    assert runs["chapters"][1]["reached"]
    installed.run("print", *depths, "--book", "-o", "book.pdf")
    assert "Harbour Dues" in installed.text("book.pdf")
    installed.run("abilities", *depths, "-o", "abilities.toml")
    assert "[ability." in (installed.folder / "abilities.toml").read_text(encoding="utf-8")
    passed("began a campaign of depths, simulated it to its end and printed its book")


def _merge(installed: Installed) -> None:
    installed.run("share", PROJECT, "--set", "怪物", "-o", "同伴.delve")
    for project, row in ((PROJECT, "骷髅弓箭手,我改的"), ("同伴.delve", "洞穴巨魔,同伴改的")):
        (installed.folder / "edit.csv").write_text(f"名称,描述\n{row}\n", encoding="utf-8")
        installed.run("import", project, "edit.csv", "--set", "怪物")
    installed.run("merge", PROJECT, "同伴.delve", "--set", "怪物")
    assert _values(installed, "怪物", "text") == ["我改的", "同伴改的"]
    passed("merged a co-designer's edit, and kept its own")
