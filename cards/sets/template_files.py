"""A template in a file of its own, with the pictures, fonts and icons that it uses."""

import base64
import json
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from cards.card_set import CardSet
from cards.files import read_file, replacing
from cards.layout.library import find_template, template_label, with_template
from cards.layout.templates.properties import dump_template, read_template, shaped
from cards.layout.templates.template import Template
from cards.messages import InputError, msg, say, within
from cards.model import Assets, MemoryAssets, Text
from cards.sets.copying import copy_assets

SUFFIX = ".delvetemplate"
MAX_FILE_MB = 200
_MARK, _FORMAT = "deckdelve-template", 1


class TemplateFile(NamedTuple):
    name: str
    template: Template
    fonts: dict[str, str]
    icons: dict[str, str]
    assets: MemoryAssets

    def into(self, card_set: CardSet, name: str) -> CardSet:
        """A font or an icon that the set has already stays, so its other cards do not change."""
        fonts, icons = {**self.fonts, **card_set.fonts}, {**self.icons, **card_set.icons}
        return with_template(replace(card_set, fonts=fonts, icons=icons), name, self.template)

    def clashes(self, card_set: CardSet) -> list[str]:
        """The names under which the set has another font or icon."""
        pairs = (self.fonts, card_set.fonts), (self.icons, card_set.icons)
        return [name for new, old in pairs for name in new if old.get(name, new[name]) != new[name]]


def export_template(card_set: CardSet, name: str, assets: Assets, path: Path) -> None:
    """One that builds on another is written whole. Raises `InputError`."""
    template = replace(find_template(card_set, name), base="")
    data = dump_template(template, card_set.language)
    used = {each.font for each in (*template.elements, *template.styles)}
    fonts = {
        font: digest
        for font, digest in card_set.fonts.items()
        if font in used or font.removesuffix(" Italic").removesuffix(" Bold") in used
    }
    # Where a field names the icon, it may be any of them.
    is_open = any(e.type == "icon" and "[" in say(e.content) for e in template.elements)
    spelled = json.dumps(data, ensure_ascii=False)
    icons = {icon: digest for icon, digest in card_set.icons.items() if is_open or icon in spelled}
    held = MemoryAssets()
    copy_assets(CardSet("", templates={name: data}, fonts=fonts, icons=icons), assets, held)
    whole = {
        _MARK: _FORMAT,
        "name": say(template_label(card_set, name)),
        "template": data,
        "fonts": fonts,
        "icons": icons,
        "files": [base64.b64encode(each).decode() for each in held.added.values()],
    }
    with replacing(path) as temporary:
        temporary.write_text(json.dumps(whole, indent=1), encoding="utf-8")


def read_template_file(path: Path) -> TemplateFile:
    """Raises `InputError`."""
    raw = read_file(path, MAX_FILE_MB)
    with within(path.name):
        try:
            return _read(json.loads(raw))
        except (ValueError, KeyError, TypeError, RecursionError) as error:
            raise InputError(msg("This is not a Deckdelve template, or it is damaged.")) from error


def _read(data: dict[str, object]) -> TemplateFile:
    if data[_MARK] != _FORMAT:
        raise InputError(msg("This template was made with a newer version of Deckdelve."))
    assets = MemoryAssets()
    for each in shaped(data["files"], list):
        assets.add_asset(base64.b64decode(each, validate=True))
    fonts, icons = (
        {
            Text().clean(name): digest
            for name, digest in shaped(data[part], dict).items()
            if digest in assets.added
        }
        for part in ("fonts", "icons")
    )
    template = replace(read_template(shaped(data["template"], dict)), base="")
    return TemplateFile(Text().clean(data["name"]), template, fonts, icons, assets)
