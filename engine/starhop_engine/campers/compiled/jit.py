"""Compiles annotated functions with numba, and keeps the machine code between runs."""

import hashlib
import os
import pickle
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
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

import numba
import numpy as np
from numpy.typing import NDArray
from platformdirs import user_cache_path

Array: TypeAlias = NDArray[Any]
Ints: TypeAlias = NDArray[np.int64]
_Function = TypeVar("_Function", bound=Callable[..., Any])

_numba: Any = numba  # Its decorators and settings are made at run time, out of mypy's sight.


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
        return cast(Self, np.zeros(1, cls.dtype)[0])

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


def _compile(function: _Function, *, forceinline: bool) -> _Function:
    *parameters, result = map(_numba_type, get_type_hints(function).values())
    signature = result(*parameters)
    options = {"forceinline": forceinline, "error_model": "numpy", "no_cfunc_wrapper": True}
    if folder := _cache_folder(Path(function.__code__.co_filename).parent):
        # The setting is global, and a bot in this process may use numba too.
        usual, _numba.config.CACHE_DIR = _numba.config.CACHE_DIR, folder
        try:
            return cast(_Function, _numba.njit(signature, cache=True, **options)(function))
        except (OSError, EOFError, pickle.UnpicklingError):
            # A full disk or a damaged file only costs the time to compile. `recompile` empties the
            # function's cache, or every later start would meet the same damage.
            with suppress(OSError):
                _numba.njit(cache=True)(function).recompile()
        finally:
            _numba.config.CACHE_DIR = usual
    return cast(_Function, _numba.njit(signature, **options)(function))


@cache
def _cache_folder(package: Path) -> str | None:
    """A writable folder for exactly the sources here and in `package`, if there can be one.

    numba notices an edit only in a function's own file, and would keep stale copies of callees.
    """
    paths = {*Path(__file__).parent.glob("*.py"), *package.glob("*.py")}
    sources = b"".join(path.read_bytes() for path in sorted(paths))
    key = hashlib.sha256(sources + f"{sys.version} {_numba.__version__}".encode()).hexdigest()
    base = os.environ.get("NUMBA_CACHE_DIR") or user_cache_path("starhop")
    folder = Path(base, f"search-{key[:16]}")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return None
    return str(folder)


def _numba_type(hint: Any) -> Any:
    if hint is type(None):
        return _numba.void
    if hint == Ints:
        return _numba.int64[::1]
    if get_origin(hint) is list:
        return _numba.types.Array(_numba_type(*get_args(hint)), 1, "C")
    if get_origin(hint) is tuple:
        return _numba.types.Tuple([_numba_type(item) for item in get_args(hint)])
    return _numba.from_dtype(hint.dtype if issubclass(hint, Struct) else np.dtype(hint))
