import json
from io import BytesIO

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from cards.exchange.tiled import read_tiled
from cards.messages import InputError

WALLS = '<tileset firstgid="1" {}><tile id="0" type="wall"/></tileset>'


@pytest.fixture
def rows(tmp_path):
    def read(body, grid='tilewidth="10" tileheight="10"', folders=()):
        (tmp_path / "map.tmx").write_text(f'<map width="4" height="3" {grid}>{body}</map>')
        return "/".join(read_tiled(tmp_path / "map.tmx", folders=folders).rows("", {}))

    return read


@pytest.mark.parametrize(
    ("name", "wanted"),
    [
        ("layer-offset", "..../.#../...."),
        ("rect-wall", "####/..../...."),
        ("rotated-object", "..../.C../...."),
        ("topleft-alignment", "..../.C../...."),
    ],
)
def test_the_field_maps(data, name, wanted):
    assert "/".join(read_tiled(data / "field" / "tiled" / f"{name}.tmx").rows("", {})) == wanted


@pytest.mark.parametrize(
    ("thing", "wanted"),
    [
        ('x="10" width="30" height="10" rotation="90">', "#.../#.../#..."),
        ('y="18" width="30" height="2">', "..../###./...."),
        ('width="30" height="30"><ellipse/>', "###./###./###."),
        ('x="3" y="3" width="24" height="24"><ellipse/>', ".#../###./.#.."),
        ('><polygon points="0,0 32,0 0,32"/>', "###./##../#..."),
        ('x="5" y="5"><polyline points="0,0 30,0 30,20"/>', "####/...#/...#"),
        ('width="30" height="10"><text>Walls</text>', "..../..../...."),
        ('type="exit" width="30" height="30">', "..../.>../...."),
        ('gid="1" y="30" width="20" height="20">', "..../##../##.."),
        ('gid="1" x="30" y="10">', "...#/..../...."),
    ],
)
def test_an_object_fills_the_squares_that_it_covers(rows, thing, wanted):
    assert rows(f'<objectgroup name="Walls"><object {thing}</object></objectgroup>') == wanted


def test_offsets_add_up_through_groups_and_tilesets(rows):
    tileset = WALLS.format("").replace("<tile ", '<tileoffset x="0" y="10"/><tile ')
    tiles = '<layer width="1" height="1" offsetx="9"><data encoding="csv">1</data></layer>'
    things = '<objectgroup offsety="10"><object gid="1" y="10"/></objectgroup>'
    assert rows(f'{tileset}<group offsetx="10">{tiles}{things}</group>') == "..../..#./.#.."


def test_an_isometric_maps_objects_and_offsets(rows):
    things = '<object gid="1" x="20" y="10" width="20" height="40"/>'
    things += '<object type="water" y="20" width="30" height="10"/>'
    moved = '<objectgroup offsetx="10" offsety="5"><object type="key" x="25" y="5"/></objectgroup>'
    body = f"{WALLS.format('')}<objectgroup>{things}</objectgroup>{moved}"
    grid = 'orientation="isometric" tilewidth="20" tileheight="10"'
    assert rows(body, grid) == ".#.K/..../~~~."


@given(*[st.integers(0, 2)] * 2, *[st.integers(1, 3)] * 2, st.integers(0, 3))
def test_a_rectangle_covers_the_same_squares_from_any_corner(rows, x, y, wide, tall, turns):
    corner = [(x, y), (x + wide, y), (x + wide, y + tall), (x, y + tall)][turns]
    size = (tall, wide) if turns % 2 else (wide, tall)
    place = 'x="{}0" y="{}0" width="{}0" height="{}0"'.format(*corner, *size)
    drawn = rows(
        f'<objectgroup><object type="wall" {place} rotation="{90 * turns}"/></objectgroup>'
    )
    assert drawn.split("/") == [
        "".join(".#"[x <= a < x + wide and y <= b < y + tall] for a in range(4)) for b in range(3)
    ]


def test_a_tileset_and_a_template_open_only_on_request(rows, tmp_path):
    (tmp_path / "sets").mkdir()
    tileset = {"objectalignment": "topleft", "tiles": [{"id": 2, "type": "lava"}]}
    (tmp_path / "sets" / "cave.tsj").write_text(json.dumps(tileset))
    (tmp_path / "pool.tx").write_text(
        '<template><tileset firstgid="1" source="sets/cave.tsj"/>'
        '<object gid="3" width="20" height="10"/></template>'
    )
    body = '<tileset firstgid="7" source="sets/cave.tsj"/><objectgroup>'
    body += '<object template="pool.tx" x="10" y="10"/><object gid="9"/></objectgroup>'
    assert rows(body) == "..../..../...."
    assert read_tiled(tmp_path / "map.tmx").wanted == ("pool.tx", "cave.tsj")
    assert rows(body, folders=[tmp_path]) == "^.../.^^./...."


def test_tiles_are_cut_from_the_tilesets_picture(rows, tmp_path):
    sheet = Image.new("RGB", (21, 21))
    sheet.paste("red", (11, 11, 19, 19))
    sheet.save(tmp_path / "cave.png")
    tileset = '<tileset firstgid="1" tilewidth="8" tileheight="8" margin="1" spacing="2">'
    layer = '<layer width="1" height="1"><data encoding="csv">4</data></layer>'
    rows(f'{tileset}<image source="cave.png"/></tileset>{layer}')
    (png,) = read_tiled(tmp_path / "map.tmx", folders=[tmp_path]).pictures.values()
    assert Image.open(BytesIO(png)).getcolors() == [(64, (255, 0, 0))]


def test_nothing_outside_the_allowed_folder_is_opened(rows, tmp_path):
    (allowed := tmp_path / "allowed").mkdir()
    (tmp_path / "cave.tsx").write_text(WALLS.format(""))
    layer = '<layer width="1" height="1"><data encoding="csv">1</data></layer>'
    for source in ("../cave.tsx", tmp_path / "cave.tsx"):
        body = f'<tileset firstgid="1" source="{source}"/>{layer}'
        assert rows(body, folders=[allowed]).startswith(".")
    (allowed / "cave.tsx").write_text("<tileset")
    with pytest.raises(InputError, match=r"cave\.tsx: It is damaged"):
        rows(body, folders=[allowed])
