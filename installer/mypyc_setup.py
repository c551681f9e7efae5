"""Compiles the modules that it is given, in place, on every processor. See `compiling.py`."""

import os
import sys
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from mypyc.build import mypycify
from setuptools import setup
from setuptools.command.build_ext import build_ext

# The libraries are not there when a wheel is built, and no compiled module needs their types.
_FLAGS = (
    "--config-file=",
    "--no-site-packages",
    "--ignore-missing-imports",
    "--follow-imports=silent",
)
# What mypy finds once those types are gone. The source is checked in full by `--lint`.
_IGNORED = ("used-before-def", "type-var", "call-overload", "arg-type", "misc")


class ParallelBuild(build_ext):
    """setuptools compiles the files of one extension one after another."""

    def build_extensions(self) -> None:
        compile_all = self.compiler.compile

        def compile_each(sources: list[str], **options: Any) -> list[str]:
            with ThreadPoolExecutor(os.cpu_count()) as pool:
                built = pool.map(lambda source: compile_all([source], **options), sources)
                return [each for objects in built for each in objects]

        if self.compiler.compiler_type == "unix":
            # Lets one file call into another directly.
            self.compiler.compiler_so.append("-fvisibility=hidden")
            self.compiler.compile = compile_each
        super().build_extensions()


if __name__ == "__main__":
    level, *modules = sys.argv[1:]
    extensions: list[Any] = mypycify(
        [*_FLAGS, *(f"--disable-error-code={code}" for code in _IGNORED), *modules],
        opt_level=level,
        debug_level="0",
        multi_file=True,
        group_name="manager.compiled",
    )
    for extension in extensions:
        extension.include_dirs.append("build/manager")
    setup(
        packages=[],
        ext_modules=extensions,
        cmdclass={"build_ext": ParallelBuild},
        script_args=["--quiet", "build_ext", "--inplace"],
    )
