"""Compiles annotated functions with numba, and keeps the machine code between runs.

Importing this, or marking a function `compilable`, does not import numba.
"""

import hashlib
import os
import pickle
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib import import_module
from pathlib import Path
from types import FunctionType
from typing import (
    Any,
    ClassVar,
    Self,
    TypeAlias,
    TypeVar,
    cast,
    get_args,
    get_origin,
    get_type_hints,
)

import numpy as np
from numpy.typing import NDArray
from platformdirs import user_cache_path

Array: TypeAlias = NDArray[Any]
Ints: TypeAlias = NDArray[np.int64]
_Function = TypeVar("_Function", bound=Callable[..., Any])

_CACHE_LINE = 64
_IS_INLINED: dict[Callable[..., Any], bool] = {}
"""Of each function that is marked `compilable` or `inlinable`."""


class Struct:
    """Declares a block of memory that compiled code reaches through one pointer.

    A field is an `int`, `float` or `bool`, or `Annotated[Array, element type, shape]`, or
    `Annotated[its Python type, its numpy type]`, such as another of these and its `dtype`.
    numba has no arrays of `bool` here, so those hold bytes.
    """

    dtype: ClassVar[np.dtype[Any]]

    def __init_subclass__(cls) -> None:
        hints = cls.__annotations__.items()
        fields = [(name, *(get_args(hint)[1:] or [hint])) for name, hint in hints]
        cls.dtype = np.dtype((np.record, np.dtype(fields, align=True)))

    @classmethod
    def zeroed(cls) -> Self:
        """One that begins on a cache line."""
        memory = np.zeros(cls.dtype.itemsize + _CACHE_LINE, np.uint8)
        return cast(Self, np.ndarray(1, cls.dtype, memory, -memory.ctypes.data % _CACHE_LINE)[0])

    @classmethod
    def several(cls, count: int) -> list[Self]:
        """An array of these, left uninitialised because it may be large."""
        return cast(list[Self], np.empty(count, cls.dtype))


def compiled(function: _Function) -> _Function:
    """Compile a function now, for exactly the types in its annotations.

    With one fixed signature, recursion survives numba's cache, and processes that fill the cache
    at the same time write the same files.
    """
    return _compile(function, forceinline=False)


def inlined(function: _Function) -> _Function:
    """As `compiled`, for a small function in an inner loop."""
    return _compile(function, forceinline=True)


def compilable(function: _Function) -> _Function:
    """Leave a function as Python, to be compiled when `machine_code` or a compiled caller needs it.

    As Python it takes its structs through `plain`.
    """
    _IS_INLINED[function] = False
    return function


def inlinable(function: _Function) -> _Function:
    """As `compilable`, for a small function in an inner loop."""
    _IS_INLINED[function] = True
    return function


def machine_code(function: _Function) -> _Function:
    """The compiled form of a `compilable` function. The first call compiles or loads it."""
    return cast(_Function, _compile_once(function))


@cache
def _compile_once(function: Callable[..., Any]) -> Callable[..., Any]:
    return _compile(function, forceinline=_IS_INLINED[function])


def _compile(function: _Function, *, forceinline: bool) -> _Function:
    *parameters, result = map(_numba_type, get_type_hints(function).values())
    signature = result(*parameters)
    function, numba = _linked(function), _numba()
    options = {
        "forceinline": forceinline,
        "error_model": "numpy",
        "no_cfunc_wrapper": True,
        # A worker's heartbeat thread must run during a long search.
        "nogil": True,
    }
    if folder := _cache_folder(_packages(function)):
        # The setting is global, and a bot in this process may use numba too.
        usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, folder
        try:
            return cast(_Function, numba.njit(signature, cache=True, **options)(function))
        except (OSError, EOFError, pickle.UnpicklingError):
            # A full disk or a damaged file only costs the time to compile. `recompile` empties the
            # function's cache, or every later start would meet the same damage.
            with suppress(OSError):
                numba.njit(cache=True)(function).recompile()
        finally:
            numba.config.CACHE_DIR = usual
    return cast(_Function, numba.njit(signature, **options)(function))


def _linked(function: _Function) -> _Function:
    """A copy whose globals suit numba: machine code for its callees, and arrays for lists."""
    names = dict(function.__globals__)
    for name in function.__code__.co_names:
        value = names.get(name)
        if isinstance(value, list):
            names[name] = np.array(value)
        elif isinstance(value, FunctionType) and value in _IS_INLINED and value is not function:
            names[name] = machine_code(value)
    return cast(_Function, FunctionType(function.__code__, names))


def _numba() -> Any:
    """Imported late, since that alone takes longer than a plain level's first move."""
    return import_module("numba")


def _packages(function: Callable[..., Any]) -> frozenset[Path]:
    """The folders of this module, of a function, and of the compiled ones that it may call."""
    callees = [each.py_func for each in function.__globals__.values() if hasattr(each, "py_func")]
    files = [__file__, *(each.__code__.co_filename for each in (function, *callees))]
    return frozenset(Path(file).parent for file in files)


@cache
def _cache_folder(packages: frozenset[Path]) -> str | None:
    """A writable folder for exactly the sources in these packages, if there can be one.

    numba notices an edit only in a function's own file, and would keep stale copies of callees.
    """
    paths = [path for package in packages for path in package.glob("*.py")]
    sources = b"".join(path.read_bytes() for path in sorted(paths))
    key = hashlib.sha256(sources + f"{sys.version} {_numba().__version__}".encode()).hexdigest()
    base = os.environ.get("NUMBA_CACHE_DIR") or user_cache_path("starhop")
    folder = Path(base, f"search-{key[:16]}")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return None
    return str(folder)


def _numba_type(hint: Any) -> Any:
    numba = _numba()
    if hint is type(None):
        return numba.void
    if hint == Ints:
        return numba.int64[::1]
    if get_origin(hint) is list:
        return numba.types.Array(_numba_type(*get_args(hint)), 1, "C")
    if get_origin(hint) is tuple:
        return numba.types.Tuple([_numba_type(item) for item in get_args(hint)])
    return numba.from_dtype(hint.dtype if issubclass(hint, Struct) else np.dtype(hint))
