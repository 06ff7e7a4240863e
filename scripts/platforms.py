"""Where every dependency has a wheel. numba decides that, as it has the fewest.

docs/settings.md lists the same systems. Check both when the lock files change.
"""

import platform
import struct
import sys
import sysconfig

# Each system's oldest and newest Python 3.
_PYTHONS = {
    "linux-x86_64": (11, 15),
    "linux-aarch64": (11, 15),
    "macosx-arm64": (11, 15),
    "macosx-x86_64": (11, 13),
    "win-amd64": (11, 15),
    "win-arm64": (12, 14),
}
_OLDEST_GLIBC = (2, 28)


def what_is_missing() -> str:
    """What this system lacks, to follow "applegame needs". It is empty if all is well."""
    system = sysconfig.get_platform()
    if system.startswith("macosx"):
        # One build of Python may serve both kinds of processor.
        system = f"macosx-{platform.machine()}"
    if struct.calcsize("P") < 8:
        return "a 64-bit Python on a 64-bit system, such as the 64-bit Raspberry Pi OS"
    if system not in _PYTHONS:
        return f"Linux, macOS or Windows on an x86-64 or ARM64 processor, and this is {system}"
    if system.startswith("linux") and _glibc() < _OLDEST_GLIBC:
        return "a Linux with glibc 2.28 or later; on Alpine or an older one, use the Dockerfile"
    (oldest, newest), minor = _PYTHONS[system], sys.version_info[1]
    if not oldest <= minor <= newest:
        return f"Python 3.{oldest} to 3.{newest} on this system, and this is 3.{minor}"
    return ""


def _glibc() -> "tuple[int, ...]":
    name, version = platform.libc_ver()
    return tuple(map(int, version.split(".")[:2])) if name == "glibc" else ()
