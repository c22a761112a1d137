"""The one door to Numba."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, cast

from ecarte.engine import portable
from ecarte.engine.cache import cache_folder, edition
from ecarte.engine.portable import Function
from ecarte.texts import InputError

try:
    import numba
    from llvmlite import ir
    from numba import extending
    from numba.core import caching, cgutils
except ImportError as error:
    raise InputError("no_numba") from error

__all__ = ["cgutils", "compiled", "intrinsic", "ir", "numba"]

intrinsic: Callable[[Callable[..., Any]], Any] = extending.intrinsic


def compiled(function: Function) -> Function:
    """Compile a function, and the portable ones that it calls, on first use; keep it on disk.

    It runs without the GIL and without reference counts, so it must not allocate arrays.
    """
    while portable.waiting:
        callee = portable.waiting.pop()
        inline = hasattr(callee, "inlined")
        extending.register_jitable(_nrt=False, error_model="numpy", forceinline=inline)(callee)
    dispatcher = numba.njit(nogil=True, _nrt=False, error_model="numpy")(function)
    dispatcher._cache = _Cache(function)
    return cast(Function, dispatcher)


class _Place(caching._CacheLocator):  # type: ignore[misc]
    """Ours, even if it cannot be written. Numba's own would then fall back on the package."""

    def __init__(self, source: str) -> None:
        self._py_file = source

    @classmethod
    def from_function(cls, _: object, source: str) -> "_Place":
        return cls(source)

    def get_cache_path(self) -> str:
        return str(cache_folder() / self.get_source_stamp())

    def get_source_stamp(self) -> str:
        return edition(Path(self._py_file).parent)

    def get_disambiguator(self) -> str:
        return ""


class _Cache(caching.FunctionCache):  # type: ignore[misc]
    """Only a saving of time: what cannot be read is compiled again, kept or not."""

    class _impl_class(caching.CompileResultCacheImpl):  # type: ignore[misc]
        _locator_classes = (_Place,)

    def load_overload(self, signature: object, context: object) -> object:
        try:
            return super().load_overload(signature, context)
        except Exception:  # Unpickling a damaged file may raise anything.
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, signature: object, result: object) -> None:
        with suppress(Exception):  # A full or read-only disk, perhaps under a damaged index.
            super().save_overload(signature, result)


@intrinsic
def _population(_: Any, bits: Any) -> Any:
    return numba.int64(numba.int64), lambda _c, builder, _s, args: builder.ctpop(args[0])


@intrinsic
def _trailing_zeros(_: Any, bits: Any) -> Any:
    def emit(context: Any, builder: Any, _: Any, args: Any) -> Any:
        return builder.cttz(args[0], context.get_constant(numba.boolean, False))

    return numba.int64(numba.int64), emit


extending.overload(portable.count)(lambda cards: lambda cards: _population(cards))
extending.overload(portable.first)(lambda cards: lambda cards: _trailing_zeros(cards))
