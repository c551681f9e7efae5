"""Run only by `installer/run.py --test-compiled`, in the compiled copy."""

from importlib import import_module
from importlib.machinery import ExtensionFileLoader

from installer.compiling import MODULES
from manager.games.brawl import conditions, usable_weapons
from tests.manager.games.brawl.playing import first_fight

COMPILED = [import_module(path.removesuffix(".py").replace("/", ".")) for path in MODULES]


def test_the_engines_under_test_are_the_compiled_ones():
    assert [m for m in COMPILED if not isinstance(m.__loader__, ExtensionFileLoader)] == []


def test_no_compiled_class_keeps_its_dictionary_where_its_weak_references_go():
    """The garbage collector would crash on one."""
    classes = [each for m in COMPILED for each in vars(m).values() if isinstance(each, type)]
    assert [c for c in classes if c.__dictoffset__ == c.__weakrefoffset__ != 0] == []


def test_the_brawls_public_functions_take_lists_as_release_0_1_0_did():
    """Compiled code refuses whatever an annotation leaves out."""
    game = first_fight(side="back")
    asked = conditions(game, list(usable_weapons(game)))
    assert asked
    assert game.catalog.difficulty(list(asked)) == 4
