"""Files past the limits are refused in words, with little memory and time, and reach nothing."""

import base64
import io
import json
import sys
import zlib

import pytest
from PIL import Image

from cards.assets import FONTS
from cards.layout import read_picture
from cards.layout.pictures.looks import glance
from tests.cards.exchange.test_workbooks import SHEET, SOUND, cell, ods, patched, row, zipped
from tests.strangers.capped import run_capped

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")

SQUARE = '<rect width="5" height="5" {}/>'
OUTLINE = '<path id="p" d="M0 0' + "l1 1" * 20_000 + '"/>'


def png(width, height):
    saved = io.BytesIO()
    Image.new("1", (width, height)).save(saved, "PNG", compress_level=1)
    return saved.getvalue()


def svg(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" width="99" height="99">{body}</svg>'


def tiled(**more):
    return json.dumps({"width": 2, "height": 1, "layers": [], **more})


def past_the_limits():
    """Each file's name, its contents, and words of the refusal."""
    packed = base64.b64encode(zlib.compress(bytes(20_000_000))).decode()
    layer = {"type": "tilelayer", "width": 2, "height": 1, "compression": "zlib", "data": packed}
    inner = f'<image href="data:image/png;base64,{base64.b64encode(png(4000, 4000)).decode()}"/>'
    attributes = b"".join(b' a%d=""' % n for n in range(400_000))
    clipped = f'<clipPath id="c">{OUTLINE}</clipPath><style>.a{{clip-path:url(#c)}}</style>'
    return [
        ("size.csv", bytes(50_000_001), "50 MB"),
        ("rows.csv", "name\r" + "a\r" * 5_000_000, "50000 rows"),
        ("columns.csv", "name,a\n" + "," * 9_000_000 + "x", "500 columns"),
        ("text.csv", b"name\n" + b"\xe9a " * 1_000_000, "20000 characters"),
        ("copies.csv", "name,qty\nRat,1000000\n", "between 0 and 9999"),
        ("print.csv", "name,qty\n" + "Rat,9999\n" * 3000, "the limit is 50000"),
        ("unpacked.ods", zipped({"content.xml": bytes(101_000_000)}), "100 MB"),
        ("repeats.ods", ods(row(cell("x"), repeats=10**9)), "50000 rows"),
        ("far.xlsx", patched(SOUND, SHEET, b'r="B2"', b'r="XFD1048576"'), "limit of"),
        ("deep.xlsx", patched(SOUND, SHEET, b"<row", b"<a>" * 5_000_000), "too many parts"),
        ("tag.xlsx", patched(SOUND, SHEET, b"<row", b"<row" + attributes), "too many parts"),
        ("pixels.png", png(13000, 13000), "150 million pixels"),
        ("thread.png", png(9_000_000, 1), "65000 pixels"),
        ("parts.svg", svg("<g/>" * 2_000_000), "200000 parts"),
        ("copies.svg", svg(OUTLINE + '<use href="#p"/>' * 9000), "too detailed"),
        ("clips.svg", svg(clipped + SQUARE.format('class="a"') * 5000), "too detailed"),
        ("words.svg", svg("<text>" + "a " * 2_000_000 + "</text>"), "too detailed"),
        ("pictures.svg", svg(inner * 50), "too detailed"),
        ("cut.ttf", (FONTS / "Lato-Regular.ttf").read_bytes()[:90_000], "damaged"),
        ("size.ttf", bytes(40_000_001), "40 MB"),
        ("wide.tmj", tiled(width=10**9), "64 squares"),
        ("packed.tmj", tiled(layers=[layer]), "damaged"),
        ("size.tmj", bytes(5_000_001), "5 MB"),
        ("key.toml", "a" + ".a" * 200_000 + " = 1", "too many parts"),
        ("nested.toml", "a = " + "[" * 100_000, "not valid TOML"),
        ("list.toml", "[[scenario]]\n" * 10_001, "10000 items"),
    ]


def command_for(path, contents):
    path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
    if path.suffix in (".png", ".svg"):
        sheet = path.with_name(path.name + ".csv")
        sheet.write_text(f"name,art\nRat,{path.name}\n")
        path = sheet
    verb = {".ttf": "font", ".tmj": "tiled", ".tmx": "tiled", ".toml": "scenario"}.get(path.suffix)
    return [verb, path] if verb else ["print", path, "-o", path.with_name(path.name + ".pdf")]


def test_each_limit_is_a_quick_refusal(tmp_path):
    cases = past_the_limits()
    outcomes = run_capped({name: command_for(tmp_path / name, data) for name, data, _ in cases})
    for name, _, cause in cases:
        status, _, said, reached = outcomes[name]
        assert cause in said, (name, said)
        # A card is still printed without its picture.
        assert status == (0 if name.endswith((".png", ".svg")) else 1), name
        assert len(said) < 500, name
        assert reached == [], name


def test_no_file_reads_another(tmp_path):
    secret, picture = tmp_path / "canary.txt", tmp_path / "canary.png"
    secret.write_text("wombat")
    picture.write_bytes(png(9, 9))
    (tmp_path / "canary.tsx").write_text('<tileset><tile id="0" type="wall"/></tileset>')
    entity = f'<!DOCTYPE x [<!ENTITY e SYSTEM "{secret.as_uri()}">]>'
    links = (
        f'<style>@import url({secret});</style><use href="{secret}#a"/>'
        f'<image width="9" height="9" href="{picture}"/><image href="canary.png"/>'
        f'<text font-family="{secret}">a</text>'
    )
    tileset = '<tileset firstgid="1" source="canary.tsx"/>'
    layer = '<layer width="1" height="1"><data encoding="csv">1</data></layer>'
    files = {
        "links.svg": svg(links),
        "entity.svg": entity + svg("<text>&e;</text>"),
        "entity.ods": ods(row("Name") + row("&e;"), entity),
        "entity.xlsx": patched(SOUND, SHEET, b"<worksheet", entity.encode() + b"<worksheet"),
        "entity.tmx": f'{entity}<map width="1" height="1">&e;</map>',
        "tileset.tmx": f'<map width="1" height="1">{tileset}{layer}</map>',
    }
    commands = {name: command_for(tmp_path / name, data) for name, data in files.items()}
    outcomes = run_capped(commands | {"asked": ["check", secret]})
    assert outcomes.pop("asked").reached == [f"open {secret}"]
    assert {name: outcome.reached for name, outcome in outcomes.items()} == {n: [] for n in files}
    assert all("entities" in outcomes[name].err for name in files if "entity" in name)
    assert outcomes["tileset.tmx"].out == "('.',)\n"
    assert "links to other files" in outcomes["links.svg"][2]
    assert glance(read_picture(svg(links).encode())).getpixel((5, 5))[3] == 0
