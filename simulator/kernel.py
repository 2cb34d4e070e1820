"""The one way in which inner loops are compiled. Importing this module loads Numba."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

_Function = TypeVar("_Function", bound=Callable[..., Any])
_OPTIONS: dict[str, Any] = {"cache": True, "nogil": True, "error_model": "numpy", "fastmath": {"reassoc", "contract"}}


def kernel(function: _Function) -> _Function:
    """Compile a function of plain loops.

    Sums may be reordered, which lets them use vector instructions. A replay stays bit-identical as long as
    it passes the same types as the first run did, because then it runs the same machine code.
    """
    return cast(_Function, numba.njit(**_OPTIONS)(function))


def inlined(function: _Function) -> _Function:
    """A kernel that is compiled into its callers.

    Use it for a part that takes arrays and is called in a hot loop: a real call counts references to each array,
    which costs more than a small layer's arithmetic.
    """
    return cast(_Function, numba.njit(**_OPTIONS, forceinline=True)(function))
