import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards.exchange.encodings import decode
from cards.exchange.spelling import LANGUAGES_OF
from cards.messages import InputError
from installer.recipe.contents import UNUSED

WORDS = {
    "cp1252": [
        "Höhlenratte",
        "Épée à deux mains",
        "Dragón pequeño",
        "Poção",
        "It’s – 5 €",
        "Größe",
        "Blåbär",
        "Déjà vu…",
        "Æther Vial",
        "2×",
        "½ Ork",
        "Sorcière",
        "Þórr",
        "Anões",
    ],
    "cp1250": [
        *("Księżniczka", "Pająk", "Čaroděj", "Věž", "Bőr páncél", "Vrăjitor", "Mač"),
        "Żółty smok ognisty",
        "Příšera z lesů",
        "Erős sárkány őrzi a kincsét, tűz",
        "Miecz świetlny zadaje obrażenia",
    ],
    "cp1251": ["Дракон", "Меч и щит", "Огненный шар"],
    "koi8-r": ["Огненный шар наносит урон"],
    "cp1253": ["Δράκος της φωτιάς"],
    "cp1254": ["Ateş kılıcı ağır", "Kılıç", "Hırsız", "Şövalye", "Altın", "İksir"],
    "cp1255": ["דרקון של אש ומים"],
    "cp1256": ["تنين النار الكبير"],
    "cp874": ["มังกรไฟโจมตีศัตรู"],
    "gbk": ["火球", "哥布林", "洞穴鼠", "治疗药水", "造成2点伤害。", "骷髅战士", "龙"],
    "big5": ["火球術", "治療藥水", "造成兩點傷害。", "骷髏戰士", "哥布林"],
    "shift_jis": ["ゴブリン", "炎の剣", "回復薬", "ダメージを与える。", "魔法使い"],
    "euc_jp": ["ゴブリンの王は強い"],
    "euc_kr": ["고블린 전사는 강하다", "치유의 물약을 마신다"],
    "mac-roman": ["Épée légère", "Höhlenbär"],
    "cp850": ["Épée légère", "Höhlenbär für"],
}


@pytest.mark.parametrize(
    ("encoding", "name"), [(page, name) for page, names in WORDS.items() for name in names]
)
def test_one_short_name_tells_the_code_page(encoding, name):
    text = f"name,qty\r\n{name},2\r\nRat,1\r\n"
    assert decode(text.encode(encoding)).text == text


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
@given(name=st.text(st.characters(categories=["L", "N", "P", "S"]), max_size=12))
def test_unicode_with_or_without_a_mark(encoding, name):
    text = f"name\tqty\r\n{name}\t2\r\n"
    assert decode(text.encode(encoding)).text == text


@given(st.binary(max_size=40))
def test_any_bytes_are_read_or_refused_in_words(data):
    try:
        found = decode(data)
    except InputError:
        assert b"\0" in data or data[:1] in (b"\xff", b"\xfe")
    else:
        assert found.text.count("\n") == data.count(b"\n") or "16" in found.encoding


def test_a_western_line_in_a_utf8_file_is_read_and_pointed_out():
    found = decode("name\nHöhle\nÉpée\n".encode() + "Bär\n".encode("cp1252"))
    assert found.text == "name\nHöhle\nÉpée\nBär\n"
    assert "line 4" in found.doubt.text()


def test_a_close_call_is_pointed_out():
    doubt = decode("name\nKalkanı\n".encode("cp1254")).doubt.text()
    assert "“Kalkaný”" in doubt
    assert "“Kalkanı”" in doubt


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1250", "Skřet\nMeč\nKouzelník"),
        ("cp1250", "Wąż\nMikstura życia\nŁucznik"),
        ("cp1254", "Kalkanı\nYılan\nDağ"),
        ("cp1252", "Bête\nFlèche\nVipère"),
        ("cp1252", "Araña\nPiñata\nDragón"),
    ],
)
def test_three_names_leave_no_doubt(encoding, names):
    assert decode(names.encode(encoding)) == (names, encoding, None)


def test_the_installed_app_carries_the_languages_that_tell_pages_apart():
    files = {f"babel/locale-data/{name}.dat" for row in LANGUAGES_OF.values() for name in row}
    assert [file for file in files if UNUSED.search(file)] == []


def test_a_chosen_encoding_is_obeyed_or_refused():
    assert decode("é".encode("cp1252"), "cp1251").text == "й"
    with pytest.raises(InputError, match="Line 2 is not utf-8"):
        decode(b"name\n\xe9", "utf-8")
    for name in ("klingon", "hex"):
        with pytest.raises(InputError, match="is not an encoding"):
            decode(b"name", name)
