"""Write the page's types from the server's shapes: `python scripts/page_types.py`.

The modules of one name in `bot/web/views` and `bot/web/routes` become one file in
`bot/web/static/types`. It has their shapes, without the `Json`, and the answer of each route.
"""

import ast
import inspect
import json
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from enum import StrEnum
from pathlib import Path
from types import ModuleType, NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from bot.core.discovery import modules_of
from bot.web import routes, views
from bot.web.api import Route

FOLDER = Path(routes.__file__).parents[1] / "static" / "types"
_HEADER = "// Made by `python scripts/page_types.py`. Do not edit.\n"
_PLAIN = {NoneType: "null", bool: "boolean", int: "number", float: "number", str: "string"}


def files() -> dict[str, str]:
    """The text of each file, by its name."""
    parts: dict[str, list[str]] = defaultdict(list)
    for module in (*modules_of(views), *modules_of(routes)):
        parts[_feature(module.__name__)] += _shapes(module)
    for route in routes.ROUTES:
        parts[_feature(route.handler.__module__)].append(_answer(route))
    return {
        f"{feature}.d.ts": "\n".join([_HEADER, *declared, "export {};\n"])
        for feature, declared in parts.items()
    }


def typescript(hint: Any, here: str) -> str:
    """`here` is the feature whose file this goes in."""
    origin, arguments = get_origin(hint), get_args(hint)
    if hint in _PLAIN:
        return _PLAIN[hint]
    if is_typeddict(hint):
        feature, name = _feature(hint.__module__), hint.__name__.removesuffix("Json")
        return name if feature == here else f'import("./{feature}.js").{name}'
    if origin is Literal or (isinstance(hint, type) and issubclass(hint, StrEnum)):
        return " | ".join(map(json.dumps, arguments or hint))
    inner = [typescript(each, here) for each in arguments]
    if origin in (Union, UnionType):
        return " | ".join(inner)
    if origin is tuple:
        return f"[{', '.join(inner)}]"
    if generic := {list: "Array", Sequence: "ReadonlyArray", dict: "Record"}.get(origin):
        return f"{generic}<{', '.join(inner)}>"
    raise TypeError(f"{here} sends {hint}, which has no type on the page: make it a TypedDict")


def _shapes(module: ModuleType) -> Iterator[str]:
    here = _feature(module.__name__)
    aliases = inspect.get_annotations(module)
    for name, shape in vars(module).items():
        export = f"export type {name.removesuffix('Json')}"
        if name.endswith("Json") and name in aliases:
            yield f"{export} = {typescript(shape, here)};\n"
        elif is_typeddict(shape) and shape.__module__ == module.__name__:
            yield f"{export} = {_object(shape, module)};\n"


def _object(shape: Any, module: ModuleType) -> str:
    """The shapes that it extends, and then its own fields."""
    here = _feature(module.__name__)
    # Until Python 3.12, a `TypedDict` does not remember its bases.
    (source,) = ast.parse(inspect.getsource(shape)).body
    assert isinstance(source, ast.ClassDef)
    bases = [*filter(is_typeddict, (vars(module)[ast.unparse(each)] for each in source.bases))]
    fields = "".join(
        f"  {key}{'?' if key in shape.__optional_keys__ else ''}: {typescript(hint, here)};\n"
        for key, hint in get_type_hints(shape).items()
        if not any(key in base.__annotations__ for base in bases)
    )
    return " & ".join([*(typescript(base, here) for base in bases), f"{{\n{fields}}}"])


def _answer(route: Route) -> str:
    """TypeScript merges these into `Gets` and `Posts`, by which `api.js` types each request."""
    path = re.sub(
        r"{\w+}", lambda part: "${number}" if part[0] == "{id}" else "${string}", route.path
    )
    key = f'"{path}"' if path == route.path else f"[route: `{path}`]"
    shape = typescript(get_type_hints(route.handler)["return"], _feature(route.handler.__module__))
    return f"declare global {{ interface {route.method.title()}s {{ {key}: {shape} }} }}\n"


def _feature(module_name: str) -> str:
    return module_name.rpartition(".")[2]


def main() -> None:
    made = files()
    for old in FOLDER.iterdir():
        old.unlink()
    for name, text in made.items():
        (FOLDER / name).write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
