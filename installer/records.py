"""Spells out for mypyc what plain Python works out as it runs.

mypyc looks a module's constants up by name unless they are `Final`, builds a dataclass through
plain Python, and erases the annotations that saving and cloning read. So a module is compiled with
those things written out. Its lines keep their numbers.
"""

import ast
import re
from collections.abc import Mapping

# Modules that are not compiled build on these.
_EXTENDED = ("Game", "AgendaGame", "BaseCatalog", "Ledger", "Event")
_CONSTANT = re.compile(r"_?[A-Z][A-Z0-9_]+")
_ENDING = """
from typing import Final as _Final

MYPY = False
if MYPY:
    from mypy_extensions import mypyc_attr


def _as_declared(shape: type, source: str) -> None:
    import dataclasses

    scope = dict(globals())
    exec("from __future__ import annotations\\n" + source, scope)
    twin = scope[shape.__name__]
    shape.__annotations__ = twin.__annotations__
    if dataclasses.is_dataclass(twin):
        for name in ("__dataclass_fields__", "__dataclass_params__", "__match_args__", "__repr__"):
            setattr(shape, name, getattr(twin, name))
        # It has no `__dict__`, which is how pydantic is told.
        setattr(shape, "__slots__", ())
"""

Fields = list[ast.AnnAssign]


def fields_by_class(source: str) -> dict[str, Fields]:
    classes = (node for node in ast.parse(source).body if isinstance(node, ast.ClassDef))
    return {node.name: _fields(node) for node in classes if node.decorator_list}


def spelled_out(source: str, inherited: Mapping[str, Fields]) -> str:
    """`inherited` has the fields of the dataclasses that this module's may build on."""
    lines, ending = [*source.splitlines(), "", ""], [_ENDING]
    for node in ast.parse(source).body:
        if isinstance(node, ast.ClassDef):
            ending += _spell_class(node, lines, inherited)
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            _make_final(node, lines)
    return "\n".join([*lines, *ending, ""])


def _make_final(node: ast.Assign | ast.AnnAssign, lines: list[str]) -> None:
    targets = node.targets if isinstance(node, ast.Assign) else [node.target]
    names = ast.unparse(targets[0]).strip("()").split(", ")
    if not (node.value and all(map(_CONSTANT.fullmatch, names))):
        return
    values = node.value.elts if isinstance(node.value, ast.Tuple) and names[1:] else [node.value]
    if len(values) == len(names):
        hint = f"[{ast.unparse(node.annotation)}]" if isinstance(node, ast.AnnAssign) else ""
        each = (f"{n}: _Final{hint} = {ast.unparse(v)}" for n, v in zip(names, values, strict=True))
        _put(lines, node, "; ".join(each))


def _put(lines: list[str], node: ast.stmt, text: str) -> None:
    count = (node.end_lineno or node.lineno) - node.lineno
    lines[node.lineno - 1 : node.lineno + count] = [text, *[""] * count]


def _fields(record: ast.ClassDef) -> Fields:
    found = (each for each in record.body if isinstance(each, ast.AnnAssign))
    return [each for each in found if not ast.unparse(each.annotation).startswith("ClassVar")]


def _spell_class(
    node: ast.ClassDef, lines: list[str], inherited: Mapping[str, Fields]
) -> list[str]:
    """Gives what must run once the class exists."""
    bases, end = [ast.unparse(base) for base in node.bases], node.end_lineno or 0
    decorator = ast.unparse(node.decorator_list[0]) if node.decorator_list else ""
    fields = [*(field for base in bases for field in inherited.get(base, ())), *_fields(node)]
    body = "".join(f"\n    {ast.unparse(field)}" for field in fields) or " pass"
    if "NamedTuple" in bases:
        return [f"_as_declared({node.name}, {f'class {node.name}:{body}'!r})"]
    if not decorator.startswith("dataclass"):
        if node.name in _EXTENDED:
            lines[node.lineno - 2] = "@mypyc_attr(allow_interpreted_subclasses=True)"
        return []
    if "frozen" not in decorator:
        # Lets pickle and pydantic make one without its `__init__`.
        lines[node.lineno - 2] = "@mypyc_attr(serializable=True)"
        for field in _fields(node):
            _put(lines, field, f"    {ast.unparse(field.target)}: {ast.unparse(field.annotation)}")
        # The two blank lines after the class.
        lines[end] = _constructor(node, fields)
        lines[end + 1] = "" if "eq=False" in decorator else _equality(node, fields)
    return [f"_as_declared({node.name}, {f'@{decorator}{chr(10)}class {node.name}:{body}'!r})"]


def _options(field: ast.AnnAssign) -> dict[str, str]:
    if isinstance(field.value, ast.Call) and ast.unparse(field.value.func) == "field":
        return {str(each.arg): ast.unparse(each.value) for each in field.value.keywords}
    return {"default": ast.unparse(field.value)} if field.value else {}


def _constructor(record: ast.ClassDef, fields: Fields) -> str:
    parameters, body = ["self"], []
    for field in fields:
        name, hint, options = (
            ast.unparse(field.target),
            ast.unparse(field.annotation),
            _options(field),
        )
        made = f"({options['default_factory']})()" if "default_factory" in options else ""
        made = {"(list)()": "[]", "(dict)()": "{}"}.get(made, made)
        if options.get("init") == "False":
            body += [
                f"self.{name} = {value}" for value in [made or options.get("default")] if value
            ]
        elif made:
            parameters.append(f"{name}: {hint} | None = None")
            body.append(f"self.{name} = {made} if {name} is None else {name}")
        else:
            default = f" = {options['default']}" if "default" in options else ""
            parameters.append(f"{name}: {hint}{default}")
            body.append(f"self.{name} = {name}")
    if any(getattr(each, "name", "") == "__post_init__" for each in record.body):
        body.append("self.__post_init__()")
    return f"    def __init__({', '.join(parameters)}) -> None: {'; '.join(body) or 'pass'}"


def _equality(record: ast.ClassDef, fields: Fields) -> str:
    names = [ast.unparse(f.target) for f in fields if _options(f).get("compare") != "False"]
    tests = [f"isinstance(other, {record.name})", "type(other) is type(self)"]
    tests += (f"self.{name} == other.{name}" for name in names)
    return f"    def __eq__(self, other: object) -> bool: return {' and '.join(tests)}"
