"""What the puzzles' routes turn down, and the way to them from Discord."""

import pytest

from bot.features.training import puzzles
from bot.features.training.model import Standing
from testkit.support import open_daily, player

ANN = player(1)


@pytest.mark.parametrize(
    ("path", "moves", "code"),
    [
        ("puzzles/4/moves", "", "bad_request"),
        ("puzzles/4/moves", "1 1 10 17", "bad_request"),
        ("puzzles/4/moves", "1 1 99 1", "bad_request"),
        ("puzzles/9999/moves", "1 1 1 2", "no_such_puzzle"),
    ],
)
async def test_a_bad_request_ends_no_attempt(site, app, path, moves, code):
    await open_daily(app, ANN)
    _, answer = await site.call(site.home_token(ANN), "POST", path, moves=moves)
    assert answer["error"]["code"] == code
    assert await puzzles.standing(app, ANN) == Standing(1000, 0, 0)
