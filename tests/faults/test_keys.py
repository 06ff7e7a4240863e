from itertools import product

import pytest

from bot.core.text import refusals
from bot.screens import router
from bot.screens.context import Context
from testkit.support import player

NUMBERS = (0, 1, 4, 2**63 - 1, 2**63)


@pytest.mark.parametrize("count", range(4))
async def test_no_numbers_in_a_key_reach_a_bug(app, count):
    ctx = Context(app, player(1), 1, True, lambda _: [])
    for name in (*router.BUTTONS, *router.FORMS):
        for command in ("daily", "race"):
            await router.handle_errors(router.COMMANDS[command](ctx))
        for numbers in product(NUMBERS, repeat=count):
            key = ":".join(map(str, (name, *numbers)))
            screen = await router.handle_errors(router.press(ctx, key))
            assert screen.text != refusals.BUG, key
