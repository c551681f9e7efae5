"""Print options as JSON, and the named ones that a project keeps."""

from dataclasses import replace
from typing import TYPE_CHECKING

from pydantic import TypeAdapter, ValidationError

from cards.layout import Ink
from cards.messages import InputError, Message, msg
from cards.model import Json
from printing.options import PrintOptions, Sides

if TYPE_CHECKING:
    from cards.store import Project

_TOPIC = "print presets"
_OPTIONS = TypeAdapter(PrintOptions)


def dump_options(options: PrintOptions) -> Json:
    """Without the offset, which belongs to one printer."""
    data: Json = _OPTIONS.dump_python(replace(options, offset=None), mode="json")
    return data


def load_options(data: object) -> PrintOptions | None:
    try:
        return replace(_OPTIONS.validate_python(data), offset=None)
    except (ValidationError, InputError):
        return None


def usual_presets(paper: str) -> list[tuple[Message, PrintOptions]]:
    return [
        (msg("Fronts only"), PrintOptions(paper)),
        (msg("Playtest draft"), PrintOptions(paper, ink=Ink.LOW)),
        (msg("Two-sided cards"), PrintOptions(paper, sides=Sides.DUPLEX)),
        (msg("Two-sided, with bleed"), PrintOptions(paper, sides=Sides.DUPLEX, bleed=3)),
        (msg("The whole kit"), PrintOptions(paper, sides=Sides.DUPLEX, kit=True)),
        (msg("Print shop: one card a page"), PrintOptions(paper, sides=Sides.SINGLE, bleed=3.175)),
    ]


def saved_presets(project: "Project") -> dict[str, PrintOptions]:
    loaded = ((name, load_options(data)) for name, data in project.memos.of(_TOPIC).items())
    return {name: options for name, options in loaded if options}


def save_preset(project: "Project", name: str, options: PrintOptions) -> None:
    project.memos.put(_TOPIC, name, dump_options(options))


def delete_preset(project: "Project", name: str) -> None:
    project.memos.delete(_TOPIC, name)
