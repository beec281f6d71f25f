"""Text that changes with the rules of a game in Python, so that no others resume its table."""

from __future__ import annotations

import hashlib
import sys
import sysconfig
from collections.abc import Iterator
from types import CodeType, FunctionType, ModuleType
from typing import Any

_INSTALLED = tuple(map(sysconfig.get_path, ("stdlib", "platstdlib", "purelib", "platlib")))
_PLAIN = (type(None), bool, int, float, str, bytes, range)
#: What Python keeps on a class by itself, some of it only once the class has been pickled.
_BOOKKEEPING = ("__module__", "__dict__", "__weakref__", "__slotnames__", "__firstlineno__")


def fingerprint(*rules: Any) -> str:
    """Covers their data, their code, and the globals and the closures that the code uses."""
    return hashlib.sha256("\n".join(_spelt(rules, {})).encode(errors="replace")).hexdigest()


def _names(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names(constant)


def _is_installed(module: str) -> bool:
    """Whether it comes with Python or with a package, and is not the user's own."""
    file = getattr(sys.modules.get(module), "__file__", None) or ""
    return module in sys.builtin_module_names or file.startswith(_INSTALLED)


def _parts(thing: Any) -> Any:
    if isinstance(thing, CodeType):
        return thing.co_code, thing.co_names, thing.co_consts
    if isinstance(thing, (FunctionType, type)) and _is_installed(thing.__module__):
        return thing.__qualname__
    if isinstance(thing, FunctionType):
        used = {name: thing.__globals__.get(name) for name in _names(thing.__code__)}
        cells = [cell.cell_contents for cell in thing.__closure__ or ()]
        return thing.__code__, thing.__defaults__, thing.__kwdefaults__, used, cells
    if isinstance(thing, type):
        own = {name: each for name, each in vars(thing).items() if name not in _BOOKKEEPING}
        return thing.__bases__, {name: each for name, each in own.items() if name != "_abc_impl"}
    if isinstance(thing, ModuleType):
        own = {} if _is_installed(thing.__name__) else vars(thing)
        return thing.__name__, {name: each for name, each in own.items() if name[:2] != "__"}
    if isinstance(thing, (staticmethod, classmethod)):
        return thing.__func__
    if isinstance(thing, property):
        return thing.fget
    if hasattr(thing, "__wrapped__"):
        return thing.__wrapped__
    try:
        reduced = thing.__reduce_ex__(2)
    except TypeError:
        return repr(thing)
    return [list(part) if isinstance(part, Iterator) else part for part in reduced]


def _spelt(thing: Any, enclosing: dict[int, int]) -> Iterator[str]:
    if isinstance(thing, _PLAIN):
        yield repr(thing)
    elif id(thing) in enclosing:
        yield f"@{enclosing[id(thing)]}"
    else:
        enclosing[id(thing)] = len(enclosing)
        yield f"{type(thing).__name__}("
        if isinstance(thing, (set, frozenset)):
            yield from sorted(" ".join(_spelt(item, enclosing)) for item in thing)
        else:
            is_list = isinstance(thing, (tuple, list))
            parts = (
                thing if is_list else thing.items() if isinstance(thing, dict) else [_parts(thing)]
            )
            for part in parts:
                yield from _spelt(part, enclosing)
        yield ")"
        # Code is spelt only once, or functions that call each other would take very long.
        if not isinstance(thing, (FunctionType, ModuleType, type)):
            del enclosing[id(thing)]
