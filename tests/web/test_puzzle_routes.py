"""What the puzzles' routes turn down, and the way to them from Discord."""

import pytest

from bot.features.practice import rules as practice_rules
from bot.features.training import puzzles
from bot.features.training.model import Standing
from bot.play.games.moves import finish_game, play_moves
from bot.screens import coach
from engine import generate, legal_moves
from testkit.requests import context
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


async def test_the_link_under_a_review_opens_training(site, app):
    ctx = context(app, 0)
    game_id = (await practice_rules.begin(app, ctx.player, seed="apple")).record.id
    await play_moves(app, ctx.player, legal_moves(generate("apple"))[:1], game_id)
    await finish_game(app, ctx.player, game_id)
    link = (await coach.show_card(ctx, game_id, index=1)).link
    _, answer = await site.sign_in(site.links.token(ctx.player, link.target))
    assert (link.label, answer["open"]) == ("Training", {"path": "/training"})
