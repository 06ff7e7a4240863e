"""The collector's loop."""

import time
from collections.abc import Callable, Iterator

from bot.lab.collect import CollectError
from bot.lab.collect.folder import Collection

MOST_FAILURES_IN_A_ROW = 8


def gather(
    collection: Collection, count: int, deal: Callable[[], bytes], delay: float
) -> Iterator[bool]:
    """Deal until the collection holds `count` boards, yielding whether each one was kept."""
    failures = 0
    while len(collection.boards) < count:
        reason = collection.add(deal())
        yield reason is None
        failures = 0 if reason is None else failures + 1
        if failures == MOST_FAILURES_IN_A_ROW:
            raise CollectError(
                f"{failures} screenshots in a row gave no new board. The last: {reason}. "
                f"Look at them in {collection.aside_folder}, then check --click, --wait "
                "and --window"
            )
        if len(collection.boards) < count:
            time.sleep(delay)
