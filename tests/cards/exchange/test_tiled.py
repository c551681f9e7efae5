import base64
import gzip
import json
import struct
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards.card_set import CardSet
from cards.exchange.tiled import TILESET_IMAGE, read_tiled, write_tiled
from cards.messages import InputError
from cards.model.grid import SQUARES
from cards.sets.squares import packed
from cards.squares import square_cards

TILESET = """<tileset firstgid="5" name="mine">
  <tile id="0" class="Wall"/>
  <tile id="1"><properties><property name="square" value="~"/></properties></tile>
  <tile id="2"><image source="../art/lava_02.png"/></tile>
</tileset>"""
FLIPPED_WALL = 0x80000005
NUMBERS = [FLIPPED_WALL, 0, 6, 7]
PACKED = struct.pack("<4I", *NUMBERS)


def tmx(*parts, more='width="2" height="2"'):
    opening = f'<map orientation="orthogonal" tilewidth="16" tileheight="16" {more}>'
    return opening + "".join(parts) + "</map>"


def layer(data, name="Tiles", more=""):
    data = data if data.startswith("<") else f'<data encoding="csv">{data}</data>'
    return f'<layer name="{name}" width="2" height="2" {more}>{data}</layer>'


def encoded(data, compression=""):
    text = base64.b64encode(data).decode()
    return f'<data encoding="base64" compression="{compression}">\n {text}\n</data>'


@pytest.fixture
def opened(tmp_path):
    def read(text):
        (tmp_path / "map.tmx").write_text(text, encoding="utf-8-sig")
        return read_tiled(tmp_path / "map.tmx")

    return read


@st.composite
def both_sides(draw):
    width, height = draw(st.integers(1, 9)), draw(st.integers(1, 9))
    row = st.text(st.sampled_from([*SQUARES]), min_size=width, max_size=width)
    return {side: draw(st.tuples(*[row] * height)) for side in ("front", "back")}


@given(both_sides(), st.sampled_from(["map.tmx", "map.tmj"]))
def test_both_sides_come_back_as_they_were(tmp_path, sides, name):
    write_tiled(tmp_path / name, sides, b"png")
    tiled = read_tiled(tmp_path / name)
    assert {side: tiled.rows(side, {}) for side in tiled.sides} == sides
    assert (tmp_path / TILESET_IMAGE).read_bytes() == b"png"


@pytest.mark.parametrize(
    "data",
    [
        ",\n".join(map(str, NUMBERS)),
        encoded(PACKED),
        encoded(zlib.compress(PACKED), "zlib"),
        encoded(gzip.compress(PACKED), "gzip"),
        f'<data><tile gid="{FLIPPED_WALL}"/><tile/><tile gid="6"/><tile gid="7"/></data>',
    ],
    ids=["csv", "base64", "zlib", "gzip", "xml"],
)
def test_every_layer_format(opened, data):
    assert opened(tmx(TILESET, layer(data))).rows("", {}) == ("#.", "~^")


def test_layers_stack_and_objects_stand_on_them(opened):
    things = """<objectgroup name="Things">
      <object name="Key" x="20" y="3"><point/></object>
      <object gid="7" x="0" y="32" width="16" height="16"/>
      <object type="chest" x="99" y="0"/><object name="note" x="0" y="0"/>
    </objectgroup>"""
    hidden = layer("5,5,5,5", more='visible="0"')
    group = f"<group>{layer('0,0,0,99', 'Walls')}{hidden}</group>"
    tiled = opened(tmx(TILESET, layer("6,6,6,6"), group, things))
    assert (tiled.rows("", {}), tiled.unknown) == (("~K", "^#"), {})


def test_an_infinite_map_is_cropped_to_its_tiles(opened):
    chunks = [
        {"x": -2, "y": -2, "width": 2, "height": 2, "data": [0, 0, 0, 1]},
        {"x": 0, "y": 0, "width": 2, "height": 2, "data": [0, 1, 0, 0]},
    ]
    layers = [{"type": "tilelayer", "name": "walls", "chunks": chunks}]
    tiled = opened(json.dumps({"infinite": True, "layers": layers}))
    assert tiled.rows("", {}) == ("#..", "..#")


def test_a_tileset_in_another_file_is_never_opened(opened, tmp_path):
    (tmp_path / "mine.tsx").write_text(TILESET)
    tiled = opened(tmx('<tileset firstgid="5" source="mine.tsx"/>', layer("5,5,6,0")))
    assert tiled.unknown == {5: 2, 6: 1}
    assert tiled.rows("", {5: "^"}) == ("^^", "..")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("name,qty", "not a Tiled map"),
        (TILESET, "not a Tiled map"),
        (tmx(layer("1,2,3")), "damaged"),
        (tmx(layer("1,2,3,4"))[:-9], "damaged"),
        ('{"layers": ' + "[" * 5000, "damaged"),
        (tmx(layer(encoded(zlib.compress(bytes(10**7)), "zlib"))), "damaged"),
        (tmx(layer(encoded(PACKED, "zstd"))), "set the layer format to CSV"),
        (tmx(more='width="65" height="2"'), "at most 64"),
        (tmx().replace("orthogonal", "hexagonal"), "not in square rows"),
        ('<!DOCTYPE m [<!ENTITY e SYSTEM "mine.tsx">]>' + tmx("&e;"), "XML entities"),
    ],
    ids=range(10),
)
def test_what_cannot_be_read_is_refused_with_the_cause(opened, text, cause):
    with pytest.raises(InputError, match=cause):
        opened(text)


@given(st.data())
def test_a_damaged_map_is_read_or_refused_in_words(opened, tmp_path, data):
    write_tiled(tmp_path / "map.tmj", {"front": ["#."]}, b"")
    tiled = json.loads((tmp_path / "map.tmj").read_text())
    (tileset,), (tiles,) = tiled["tilesets"], tiled["layers"]
    part = data.draw(st.sampled_from([tiled, tileset, tileset["tiles"][1], tiles]))
    odd = st.sampled_from([None, -1, 1e999, "x", [], [None], {}, True])
    part[data.draw(st.sampled_from([*part]))] = data.draw(odd)
    try:
        found = opened(json.dumps(tiled))
        outcome = "".join(row for side in found.sides for row in found.rows(side, {}))
    except InputError as error:
        outcome = str(error)
    assert set(outcome) <= {*SQUARES} or "map.tmx" in outcome


def terrain(**symbols):
    cards = CardSet("Mine", "crawl")
    made = (cards.new_card("terrain", {"name": n, "symbol": s}, n) for n, s in symbols.items())
    return cards.with_cards(made)


@pytest.mark.parametrize("name", ["map.tmx", "map.tmj"])
def test_own_squares_are_known_by_their_card_or_name_and_never_by_symbol(tmp_path, name):
    source, path = terrain(Trap="T", Water="&", Pit='"'), tmp_path / name
    own = {symbol: packed(source, card) for symbol, card in square_cards(source).items()}
    write_tiled(path, {"front": ['T&"~']}, b"png", own)
    assert read_tiled(path, square_cards(source)).rows("front", {}) == ('T&"~',)
    renamed = source.with_edit("Trap", {"name": "Snare", "symbol": "X"})
    assert read_tiled(path, square_cards(renamed)).rows("front", {}) == ('X&"~',)
    other = read_tiled(path, square_cards(terrain(Tar="T", pit="P")))
    assert other.rows("front", {}) == ("..P~",)
    assert [other.described[number]["name"] for number in other.unknown] == ["Trap", "Water"]


def test_a_strangers_tile_object_or_layer_may_have_a_terrains_name(tmp_path):
    (tmp_path / "map.tmx").write_text(
        """<map width="3" height="1" tilewidth="8" tileheight="8">
        <tileset firstgid="1"><tile id="0" class="portal_2"/></tileset>
        <layer name="Traps" width="3" height="1"><data encoding="csv">1,5,0</data></layer>
        <objectgroup><object name="Portal" x="17" y="1"/></objectgroup></map>"""
    )
    own = square_cards(terrain(Trap="T", Portal="1", Portal2="2"))
    assert read_tiled(tmp_path / "map.tmx", own).rows("", {}) == ("2T1",)
