"""Keeping the computer from dozing off while the bot runs."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from wakepy import keep

log = logging.getLogger(__name__)


@contextmanager
def kept_awake(*, is_wanted: bool) -> Iterator[None]:
    if not is_wanted:
        yield
        return
    # It would list every way that it tries.
    logging.getLogger("wakepy").setLevel(logging.ERROR)
    with keep.running(on_fail="pass") as mode:
        if mode.active:
            log.info(
                "Keeping this computer awake, though closing its lid may still put it to sleep. "
                "APPLEGAME_KEEP_AWAKE=0 stops that"
            )
        else:
            log.info(
                "This system offers no way to keep it awake. A server needs none; "
                "on a laptop, turn sleep off in its power settings"
            )
        yield
