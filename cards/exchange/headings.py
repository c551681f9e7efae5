"""The headings that people give their columns, in English, Chinese, French, German and Spanish."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from cards.card_set import CardSet
from cards.messages import LANGUAGES
from cards.model import Abilities, Field, Kind, fold, split_language

# Two targets that are not fields. `export` writes them first.
ID = "id"
KIND = "kind"

# For each field that a kind may have, its headings: the likeliest first.
_USUAL = {
    "name": "card name, title, card title, 名称, 名字, 卡名, 牌名, 卡牌名称, 卡牌名, 名稱, 标题, "
    "標題, 姓名, 名前, nom, nom de la carte, titre, kartenname, titel, bezeichnung, nombre, "
    "nombre de la carta, título, card, 卡牌, carte, karte, carta",
    "quantity": "qty, copies, count, card count, amount, duplication, duplicates, quantities, "
    "number of copies, no of copies, num copies, number of cards, how many, print count, 数量, "
    "數量, 张数, 張數, 份数, 枚数, quantité, qté, exemplaires, nombre d'exemplaires, nb, anzahl, "
    "menge, stück, stückzahl, kopien, exemplare, cantidad, cant, copias, ejemplares",
    "text": "card text, rules text, rule text, description, desc, rules, body, 描述, 文本, 文字, "
    "说明, 說明, 卡牌描述, 内容, texte, règles, beschreibung, kartentext, regeltext, texto, "
    "descripción, reglas, effect, 效果, effet, effekt, efecto",
    "art": "image, picture, artwork, illustration, img, pic, photo, image file, image path, "
    "art file, card image, card art, front image, 图片, 圖片, 插图, 插画, 图像, 卡图, 画像, "
    "visuel, bild, grafik, abbildung, imagen, ilustración, foto",
    "back_art": "back image, back picture, card back, 卡背, 背面图片, image verso, rückseitenbild",
    "icon": "图标, icône, icono",
    "floor": "level, depth, 层, 層, 楼层, 层数, étage, niveau, etage, ebene, stockwerk, piso, "
    "nivel",
    "level": "lvl, lv, 等级, 等級, niveau, stufe, nivel",
    "face": "die, roll, die roll, d6, 骰面, 点数, 骰点, dé, face du dé, würfel, würfelseite, "
    "wurf, augenzahl, cara, dado",
    "max_hp": "hp, health, hit points, life, max health, hp max, 生命, 生命值, 血量, 体力, pv, "
    "vie, points de vie, lp, tp, leben, lebenspunkte, trefferpunkte, vida, puntos de vida, salud",
    "skill": "to hit, 技能, 技巧, 命中, compétence, adresse, habileté, fertigkeit, geschick, "
    "fähigkeit, habilidad, destreza",
    "damage": "dmg, 伤害, 傷害, 攻击, 攻击力, dégâts, dommages, schaden, daño",
    "armor": "armour, 护甲, 盔甲, armure, rüstung, armadura",
    "range": "reach, rng, 射程, 范围, 距离, portée, reichweite, alcance, rango",
    "gold": "coins, gp, reward, 金币, 金幣, 金钱, or, pièces d'or, münzen, oro, monedas",
    "cost": "xp, xp cost, 费用, coût, kosten, coste",
    "price": "cost, 价格, 價格, 费用, prix, coût, preis, kosten, precio, coste, costo",
    "habits": "habit, abilities, traits, keywords, 习性, 習性, 特性, 能力, habitudes, capacités, "
    "gewohnheiten, eigenschaften, verhalten, fähigkeiten, hábitos, rasgos, habilidades",
    "abilities": "ability, keywords, 能力, capacités, fähigkeiten, habilidades",
    "effects": "effect, 效果, effet, effets, effekt, effekte, wirkung, efecto, efectos",
}

_KIND = (
    "kind, type, card type, category, 类别, 类型, 种类, 類型, genre, catégorie, typ, sorte, tipo"
)
# These fill no field of their own, but a row that has them is a header.
_OTHER = (
    "attack, atk, defence, defense, 攻击, 防御, "
    "id, no, number, rarity, faction, power, value, suit, rank, colour, color, flavor, flavour, "
    "flavor text, flavour text, notes, question, answer, front, back, 编号, 序号, 备注, 稀有度"
)
_LANGUAGES = {
    "en": "en, eng, english, 英文, 英语, anglais, englisch, inglés",
    "zh": "zh, chi, chn, chs, cn, zho, zhcn, chinese, 中文, 汉语, chinois, chinesisch, chino",
    "fr": "fr, fra, fre, french, français, 法文",
    "de": "de, deu, ger, german, deutsch, 德文",
    "es": "es, spa, esp, spanish, español",
    "ja": "ja, jp, jpn, japanese, 日文",
}


@lru_cache(maxsize=4096)
def key(heading: str) -> str:
    return "".join(filter(str.isalnum, fold(heading[:80])))


@lru_cache(maxsize=256)
def _keys(listed: str) -> tuple[str, ...]:
    return tuple(filter(None, map(key, listed.split(", "))))


def names_a_kind_column(heading: str) -> bool:
    return key(heading) in _keys(_KIND)


class Claim(NamedTuple):
    """A heading's claim to a field. Of several, the lowest rank wins: 0 is the field's name."""

    rank: int
    field: str
    language: str | None = None


def is_usual(kind: Kind) -> bool:
    """The others have much the same columns as a usual kind, and must not be guessed for it."""
    return kind.name not in ("minion", "terrain") and "guards" not in kind.by_name


def is_optional(kind: Kind, field: Field) -> bool:
    """Whether a column with its heading is as likely to hold the designer's prose."""
    listed = isinstance(field.type, Abilities) and field.type.holder != "monster"
    return listed and field.name == "abilities" and is_usual(kind)


class Vocabulary:
    """The headings that some of a set's kinds answer to: all of them, unless they are named.

    A `cautious` one knows no optional field, and only the usual kinds unless others are named.
    """

    def __init__(
        self, card_set: CardSet, kinds: Iterable[str] = (), *, cautious: bool = False
    ) -> None:
        self._all = [kind for kind in card_set.spec.kinds if is_usual(kind) or not cautious]
        self.kinds = [card_set.kind(name) for name in kinds] or self._all
        if cautious:
            self.kinds = [
                replace(k, own_fields=tuple(f for f in k.own_fields if not is_optional(k, f)))
                for k in self.kinds
            ]
        self.fields = {field.name: field for kind in self.kinds for field in kind.fields}
        self._tables: dict[tuple[str, ...], dict[str, list[Claim]]] = {}
        usual = (*_USUAL.values(), _KIND, _OTHER)
        self._known = {way for listed in usual for way in _keys(listed)}
        self._known |= set(map(key, card_set.columns)) - {""}

    def claims(self, heading: str) -> list[Claim]:
        base, language = split_language(heading)
        if language:
            return [c._replace(language=language) for c in self.claims(base) if not c.language]
        if heading in self.fields:
            return [Claim(0, heading)]
        return self._plain(key(heading)) or self._translated(heading) or self._bare(heading)

    def count(self, row: list[str]) -> int:
        """How many different cells of a row are usual headings."""
        cells = {cell.strip() for cell in row[:60] if 0 < len(cell) < 60}
        return sum(key(cell) in self._known or bool(self.claims(cell)) for cell in cells)

    def kind(self, typed: str) -> str | None:
        """The kind that a cell, a tab or a file is named after."""
        wanted = key(typed)
        for kind in self._all:
            labels = (
                w.text(code) for w in (kind.label, kind.plural) for code in _languages(wanted)
            )
            if wanted in _keys(", ".join((kind.name, *labels))):
                return kind.name
        return None

    def _plain(self, way: str) -> list[Claim]:
        languages = _languages(way)
        if languages not in self._tables:
            table = self._tables[languages] = {}
            for kind in self.kinds:
                for field in kind.fields:
                    for rank, each in enumerate(_ways(field, kind, languages), 1):
                        table.setdefault(each, []).append(Claim(rank, field.name))
        return self._tables[languages].get(way, [])

    def _translated(self, heading: str) -> list[Claim]:
        """`Name_Chi`, `Text (French)`, `英文名`."""
        whole = key(heading)
        for language, listed in _LANGUAGES.items():
            for mark in _keys(listed):
                for rest in {whole.removesuffix(mark), whole.removeprefix(mark)} - {whole}:
                    apart = not mark.isascii() or len(mark) > 2 or re.search(r"[\W_]", heading)
                    claims = self._plain("名称" if rest == "名" else rest) if apart else []
                    if found := [c for c in claims if self.fields[c.field].translatable]:
                        return [Claim(c.rank + 100, c.field, language) for c in found]
        return []

    def _bare(self, heading: str) -> list[Claim]:
        """`Damage (per hit)`."""
        bare = key(re.split(r"[(（\[]", heading, maxsplit=1)[0])
        return [c._replace(rank=c.rank + 200) for c in self._plain(bare)]


def _languages(way: str) -> tuple[str, ...]:
    """Loading the Chinese catalogue takes longer than reading most sheets."""
    return ("en",) if way.isascii() else tuple(LANGUAGES)


def _ways(field: Field, kind: Kind, languages: tuple[str, ...]) -> tuple[str, ...]:
    declared = (field.name, *field.aliases, *map(field.label.text, languages))
    ways = (*_keys(", ".join(declared)), *_keys(_USUAL.get(field.name, "")))
    if field.name != "name":
        return ways
    # A list of monsters may head its names `Monster` or `Monster name`.
    singular = _keys(", ".join((kind.name, *map(kind.label.text, languages))))
    return (*ways, *(name + end for name in singular for end in ("name", "名称", "名", "")))


def field_for_heading(heading: str, card_set: CardSet, kind: str) -> str | None:
    """The field or the designer's own column that a heading stands for."""
    heading = heading.strip()
    if split_language(heading)[0] in card_set.columns:
        return heading
    claims = Vocabulary(card_set, [kind]).claims(heading)
    if not claims:
        return next((own for own in card_set.columns if fold(own) == fold(heading)), None)
    _, field, language = min(claims, key=lambda claim: claim.rank)
    return field if language in (None, card_set.language) else f"{field}@{language}"
