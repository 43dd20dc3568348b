"""Structs as `compilable` functions need them when they run as plain Python.

A struct itself will not do: numpy's integers overflow where numba widens them, and they are slow.
"""

from types import SimpleNamespace
from typing import Any, TypeVar, cast

from starhop_engine.campers.compiled.jit import Array, Struct

_Struct = TypeVar("_Struct", bound=Struct)


class _Table(dict[tuple[int, ...], Any]):
    """A constant array of several dimensions. A search reads a small part, again and again."""

    def __init__(self, array: Array) -> None:
        self._array = array

    def __missing__(self, index: tuple[int, ...]) -> Any:
        self[index] = value = self._array[index].tolist()
        return value


def plain(struct: _Struct) -> _Struct:
    """The same fields, holding Python's numbers. Only flat arrays share the struct's memory."""
    fields = {name: _field(getattr(struct, name)) for name in struct.dtype.names or ()}
    return cast(_Struct, SimpleNamespace(**fields))


def _field(value: Array) -> object:
    if value.ndim == 0:
        return value.item()
    return value.data if value.ndim == 1 else _Table(value)
