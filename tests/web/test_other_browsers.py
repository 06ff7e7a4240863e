"""The main visits in WebKit and Firefox, with the real bot and the stand-in for Discord."""

from datetime import timedelta

import pytest

from engine import Game, play_greedy
from tests.web.site import link_on
from tests.web.tab import DESKTOP, SIDEWAYS, UPRIGHT
from tests.web.webdriver import firefox, webkit

IN_PLAY = "#timer, #score, #racers li, .play .button, #A1, #Q10"


@pytest.fixture(params=[webkit, firefox])
def window(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("home")) as opened:
        yield opened


async def test_a_daily_and_a_race_at_each_size(window, bot, guild):
    post = (await guild.add_member("first").slash("daily")).message
    # One test for all sizes, as starting the browser and the bot is most of its cost.
    for size in DESKTOP, UPRIGHT, SIDEWAYS:
        member = guild.add_member(f"player{size[0]}")
        reply = await member.click(post, "Play")
        await window.open(link_on(reply), size)
        if size != DESKTOP:
            await window.press("Switch player")
        game = await play_daily(window, to_the_end=size == UPRIGHT)
        leaderboard = (await member.slash("leaderboard")).message.text
        assert f"**{game.score}** {member.name}" in leaderboard
        await race(window, bot)
        await window.check()


async def play_daily(window, *, to_the_end):
    await window.sees("#status", "add up to 10")
    game = play_greedy(await window.board())
    opening = Game.replay(game.start, game.moves[:3])
    assert await window.covered(IN_PLAY) == []
    await window.picture("rule")
    await window.drag(*opening.moves)
    await window.scores(opening.score)

    await window.reload()
    assert await window.board() == opening.board
    await window.press("Home")
    await window.sees("#play-daily", "Continue")
    await window.picture("home")
    await window.back()
    assert await window.board() == opening.board

    if to_the_end:
        await window.drag(*game.moves[3:])
    else:
        game = opening
        await window.press("Finish")
        await window.sees("#agree")
        await window.picture("finish")
        await window.press("", "#agree")
    await window.sees("#final-score", str(game.score), whole=True)
    await window.sees("#standings .own", str(game.score))
    await window.picture("result")
    assert await window.covered("#result .actions .button") == []
    await window.press("Leaderboard")
    await window.sees("#leaders .own", str(game.score))
    await window.picture("leaderboard")
    return game


async def race(window, bot):
    await window.press("", "#masthead a[href='#/']")
    await window.press("New race")
    await window.sees("#lobby", "A 2-minute race")
    await window.picture("lobby")
    await window.press("Start")
    await window.sees("#lobby", "Get ready")
    bot.advance(timedelta(seconds=10))
    board = await window.board()
    game = Game.replay(board, play_greedy(board).moves[:3])
    await window.drag(*game.moves)
    await window.scores(game.score)
    await window.picture("race")
    assert await window.covered(IN_PLAY) == []

    bot.advance(timedelta(minutes=2))
    await window.sees("#result", "Time is up")
    await window.sees("#standings .own", str(game.score))
    await window.press("Rematch")
    await window.sees("#lobby", "Start when everyone is here")
    # The next player would be offered this lobby, and no new one.
    await window.press("Cancel race")
    await window.sees("#new-race")
