"""Keeps the Chinese catalogue in step with the source. Each package has its own `.po` file.

    python -m tests.tools.catalogue [FOLDER...]          update, and list what is untranslated
    python -m tests.tools.catalogue FOLDER... --fill     first read {"English": "中文"} from stdin

A key with a context is spelled `context|English`.
"""

import argparse
import ast
import json
import sys
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from cards.messages.catalogue import FOLDER, read_entries

ROOT = Path(__file__).parents[2]
PACKAGES = ("cards", "manager", "printing", "ui")
KEYWORDS = {"msg": ("key",), "tr": ("key",), "nmsg": ("key", "plural"), "pmsg": ("context", "key")}
CHINESE = FOLDER / "zh"


def packages(folders=PACKAGES):
    return sorted({p.parent for f in folders for p in (ROOT / f).rglob("__init__.py")})


def po_file(package):
    return CHINESE / (".".join(package.relative_to(ROOT).parts) + ".po")


def messages_in(package):
    """{(context, key): plural or None} for the package's own modules."""
    found = {}
    for path in sorted(package.glob("*.py")):
        found.update(messages_of(path.read_text(encoding="utf-8")))
    return found


def messages_of(source):
    """By the syntax tree: before Python 3.12, Babel's extractor misses calls inside f-strings."""
    found = {}
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call) and (parts := KEYWORDS.get(getattr(node.func, "id", None))):
            given = {
                part: argument.value
                for part, argument in zip(parts, node.args, strict=False)
                if isinstance(argument, ast.Constant)
            }
            if "key" in given:
                found[given.get("context"), given["key"]] = given.get("plural")
    return found


def spelled(context, key):
    return f"{context}|{key}" if context else key


def update(package, given):
    """Rewrites the package's file, and gives the keys that still lack a translation."""
    path, wanted = po_file(package), messages_in(package)
    if not wanted:
        path.unlink(missing_ok=True)
        return []
    own = read_entries(path) if path.exists() else {}
    others = {}
    for other in sorted(set(CHINESE.glob("*.po")) - {path}):
        others.update(read_entries(other))
    catalog, missing = Catalog(locale="zh"), []
    for (context, key), plural in sorted(wanted.items(), key=lambda m: (m[0][1], m[0][0] or "")):
        # One key has one translation, whichever package uses it.
        text = others.get((context, key)) or given.get(spelled(context, key))
        text = text or own.get((context, key), "")
        entry = catalog.add(
            (key, plural) if plural else key, (text,) if plural else text, context=context
        )
        entry.flags.clear()
        if not text:
            missing.append(spelled(context, key))
    draft = path.with_suffix(".draft")
    with draft.open("wb") as file:
        file.write(
            b'msgid ""\nmsgstr ""\n"Language: zh\\n"\n"Plural-Forms: nplurals=1; plural=0;\\n"\n'
            b'"Content-Type: text/plain; charset=utf-8\\n"\n\n'
        )
        write_po(file, catalog, width=0, omit_header=True, no_location=True)
    draft.replace(path)
    return missing


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", default=PACKAGES)
    parser.add_argument("--fill", action="store_true")
    arguments = parser.parse_args()
    given = json.load(sys.stdin) if arguments.fill else {}
    missing = [key for package in packages(arguments.folders) for key in update(package, given)]
    print(json.dumps(dict.fromkeys(missing, ""), ensure_ascii=False, indent=0))


if __name__ == "__main__":
    main()
