"""Run only by `installer/run.py --test-compiled`, in the compiled copy."""

from importlib import import_module
from importlib.machinery import ExtensionFileLoader

from installer.compiling import MODULES


def test_the_engines_under_test_are_the_compiled_ones():
    modules = [import_module(path.removesuffix(".py").replace("/", ".")) for path in MODULES]
    assert [m for m in modules if not isinstance(m.__loader__, ExtensionFileLoader)] == []
