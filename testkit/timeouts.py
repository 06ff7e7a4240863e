"""Making a time limit run out at a moment that the test chooses, however slow the machine is."""

import asyncio
from types import SimpleNamespace
from unittest.mock import patch


async def timed_out(work, module, is_stuck):
    """Await `work`. The `asyncio.timeout` that it enters in `module` ends once it `is_stuck`."""
    timeouts = []

    def endless(seconds):
        timeouts.append(asyncio.timeout(None))
        return timeouts[-1]

    its_asyncio = SimpleNamespace(**vars(asyncio) | {"timeout": endless})
    with patch.object(module, "asyncio", its_asyncio):
        task = asyncio.ensure_future(work)
        while not is_stuck():
            done, _ = await asyncio.wait([task], timeout=0.01)
            assert not done, f"it ended without getting stuck: {task.result()!r}"
        timeouts[-1].reschedule(0)
        return await task
