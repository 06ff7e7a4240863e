"""What a process has used, and how a figure is judged."""

import math
import os
from collections.abc import Sequence
from pathlib import Path
from statistics import median


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    user, system = fields[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def megabytes(pid: int, *, peak: bool = False) -> float:
    """Resident memory, in millions of bytes."""
    after_name = Path(f"/proc/{pid}/status").read_text().partition("VmHWM:" if peak else "VmRSS:")
    return int(after_name[2].split()[0]) * 1024 / 1e6


def p99(values: Sequence[float]) -> float:
    return sorted(values)[math.ceil(len(values) * 0.99) - 1]


def spread(waits: Sequence[float]) -> str:
    return (
        f"{len(waits):,} moves: median {median(waits):.1f} ms, "
        f"p99 {p99(waits):.1f} ms, slowest {max(waits):.0f} ms"
    )


def verdict(found: str, goal: str, met: bool) -> bool:
    print(f"{found}. Goal ({goal}): {'met' if met else 'MISSED'}")
    return met
