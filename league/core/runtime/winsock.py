"""Windows's own ``select``, which takes any number of sockets. Python's is compiled for 512, and raises past that."""

import ctypes
import sys
from array import array
from collections.abc import Sequence

assert sys.platform == "win32"

_library = ctypes.WinDLL("ws2_32", use_last_error=True)
_library.select.argtypes = (ctypes.c_int, *[ctypes.c_void_p] * 4)


def select(
    readers: Sequence[int], writers: Sequence[int], failing: Sequence[int], seconds: float | None
) -> tuple[list[int], ...]:
    # On 64 bits, an fd_set is a count, padded to eight bytes, and its sockets. The call keeps those that are ready.
    sets = [array("Q", [len(each), *each]) for each in (readers, writers, failing)]
    patience = None if seconds is None else (ctypes.c_long * 2)(int(seconds), int(seconds % 1 * 1_000_000))
    if _library.select(0, *(each.buffer_info()[0] for each in sets), patience) < 0:
        code = ctypes.get_last_error()
        raise OSError(code, ctypes.FormatError(code))
    return tuple(each[1 : 1 + each[0]].tolist() for each in sets)
