"""How the solver's functions are compiled, and how the machine code is kept between runs."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

from numba import njit

Function = TypeVar("Function", bound=Callable[..., Any])

# Nothing here allocates, so reference counting is off. Python calls only the entry point, so the rest need no wrappers.
_INNER: dict[str, Any] = {"_nrt": False, "no_cpython_wrapper": True, "no_cfunc_wrapper": True}


def compiled(function: Function) -> Function:
    return cast(Function, njit(**_INNER)(function))


def inlined(function: Function) -> Function:
    return cast(Function, njit(forceinline=True, **_INNER)(function))


def kept_on_disk(function: Function) -> Function:
    """Compiles an entry point, with all that it calls. Where no folder can be written, each process compiles anew."""
    entry_point: Any = njit(function)
    with suppress(RuntimeError):
        entry_point.enable_caching()
    return cast(Function, entry_point)


def digest_of_sources() -> str:
    sources = sorted(Path(__file__).parent.glob("*.py"))
    return hashlib.sha256(b"".join(source.read_bytes() for source in sources)).hexdigest()
