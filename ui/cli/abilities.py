"""`deckdelve abilities`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from cards.abilities import Definition, Lexicon, shipped
from cards.abilities.card_names import by_names
from cards.abilities.files import read_definition_file, write_definition_file
from cards.card_set import CardSet
from cards.files import refuse_overwriting
from cards.messages import InputError, labelled, msg, nmsg, say
from cards.model import Json
from cards.sets import with_definitions
from cards.sets.definitions import over_built_in
from ui.cli.common import AsJson, ProjectFile, SetName, open_project, print_json


def run(
    file: ProjectFile,
    set_name: SetName,
    add: Annotated[
        Path | None,
        typer.Option(metavar="DEFINITIONS.toml", help="Add or replace these, all or none."),
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option("-o", "--output", metavar="DEFINITIONS.toml", help="Write them to a file."),
    ] = None,
    built_in: Annotated[
        bool, typer.Option("--built-in", help="The game's own words, in place of the set's.")
    ] = False,
    library: Annotated[
        bool, typer.Option("--library", help="The ready-made ones, in place of the set's.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """List, write or add a set's own abilities and statuses."""
    if output:
        refuse_overwriting(file, output)
    shelves = ["built_in"] * built_in + ["library"] * library
    added: Sequence[Definition] = ()
    with open_project(file) as project:
        card_set = project.sets.named(set_name)
        if add:
            added = read_definition_file(card_set.lexicon.vocabulary, add)
            if not added:
                cause = msg("It holds no [ability] or [status] table.")
                raise InputError(labelled(str(add), cause))
            card_set = with_definitions(card_set, [over_built_in(card_set, d) for d in added])
        lexicon = _shipped(card_set, shelves) if shelves else card_set.lexicon
        listed = [by_names(lexicon, each) for each in lexicon.own.values()]
        if add:
            # An output that cannot be written takes the additions back too.
            with project.database.writing():
                project.sets.save(card_set)
                _write(output, listed)
        else:
            _write(output, listed)
    if as_json:
        print_json([_record(lexicon, definition) for definition in listed])
        return
    if add:
        print(nmsg("Stored {n} definition.", "Stored {n} definitions.", len(added)))
    if output:
        wrote = nmsg(
            "Wrote {n} definition to {file}.", "Wrote {n} definitions to {file}.", len(listed)
        )
        print(wrote.fill(file=str(output)))
    if not (add or output):
        _tell(lexicon, listed)


def _shipped(card_set: CardSet, shelves: Sequence[str]) -> Lexicon:
    vocabulary = card_set.lexicon.vocabulary
    definitions = [each for shelf in shelves for each in shipped(vocabulary, shelf)]
    return Lexicon(vocabulary, definitions, card_set.cards)


def _write(output: Path | None, definitions: Sequence[Definition]) -> None:
    if output:
        write_definition_file(output, definitions)


def _record(lexicon: Lexicon, definition: Definition) -> Json:
    return {
        "key": definition.name,
        "kind": definition.kind,
        "name": say(definition.label),
        "rules": list(definition.rules),
        "sentence": say(lexicon.sentence(definition)),
    }


def _tell(lexicon: Lexicon, definitions: Sequence[Definition]) -> None:
    if not definitions:
        print(msg("This set has no abilities or statuses of its own yet."))
    for definition in definitions:
        print(f"{definition.label}  [{definition.kind}.{definition.name}]")
        for line in filter(None, (say(lexicon.sentence(definition)), *definition.rules)):
            print("    " + " ".join(line.split()))
