"""The one door to Numba."""

from collections.abc import Callable
from typing import Any, cast

from ecarte.engine import portable
from ecarte.engine.cache import cache_folder
from ecarte.engine.portable import Function

try:
    import numba
    from llvmlite import ir
    from numba import extending
    from numba.core import cgutils
except ImportError as error:
    raise ValueError(
        "This needs Numba, which is not installed here (it has no build for Intel Macs). "
        "The computer still plays up to the expert level."
    ) from error

__all__ = ["cgutils", "compiled", "intrinsic", "ir", "numba"]

intrinsic: Callable[[Callable[..., Any]], Any] = extending.intrinsic


def compiled(function: Function) -> Function:
    """Compile a function, and the portable ones that it calls, on first use; keep it on disk.

    It runs without the GIL and without reference counts, so it must not allocate arrays.
    """
    while portable.waiting:
        extending.register_jitable(_nrt=False, error_model="numpy")(portable.waiting.pop())
    dispatcher = numba.njit(nogil=True, _nrt=False, error_model="numpy")(function)
    usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(cache_folder())
    try:
        dispatcher.enable_caching()
    except RuntimeError:
        pass  # Nowhere to write: it is compiled afresh in each run.
    finally:
        numba.config.CACHE_DIR = usual
    return cast(Function, dispatcher)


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
