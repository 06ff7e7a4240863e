"""How the solver's hot code is compiled and cached."""

import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import ParamSpec, TypeVar, cast

import numba

P = ParamSpec("P")
R = TypeVar("R")

# Compiled code here never allocates, so it can do without numba's reference counting.
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def _fingerprint() -> str:
    sources = sorted(Path(__file__).parents[1].rglob("*.py"))
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:12]


_FINGERPRINT = _fingerprint()


def kernel(function: Callable[P, R]) -> Callable[P, R]:
    """Compile a function that Python calls, and keep the machine code on disk."""
    # numba checks only the function's own file for changes, not the helpers and constants
    # that it imports. It names the cache after the function, so the name covers them all.
    function.__qualname__ += f"_{_FINGERPRINT}"
    try:
        compiled = numba.njit(cache=True, nogil=True, **_OPTIONS)(function)
    except RuntimeError:
        # Neither the package's directory nor the user's cache is writable.
        compiled = numba.njit(nogil=True, **_OPTIONS)(function)
    return cast("Callable[P, R]", compiled)


def inlined(function: Callable[P, R]) -> Callable[P, R]:
    """Compile a helper into the kernels that call it. Python cannot call it."""
    compile_helper = numba.njit(forceinline=True, no_cpython_wrapper=True, **_OPTIONS)
    return cast("Callable[P, R]", compile_helper(function))
