"""The stand-in is addressed by name, as Discord is, so the bot has to look it up."""

import asyncio
from functools import partial

from bot.core.text import labels
from bot.core.workers import process
from bot.core.workers.pool import JobClass
from bot.screens import replays
from engine import generate, play_greedy
from engine.notation import move_name
from tests.core.sample_jobs import after_hold

MOVES = " ".join(map(move_name, play_greedy(generate("apple")).moves[:2]))


async def test_thirty_replays_are_all_acknowledged_while_the_first_is_still_being_drawn(
    discord, guild, bot, tmp_path, monkeypatch
):
    """Drawing is held up, so anything that waits behind it is late however fast the machine is."""
    assert "//localhost" in discord.api_url
    discord.ack_deadline = discord.patience = 120
    release = tmp_path / "release"
    held = partial(after_hold, tmp_path / "started", release, replays.draw_replay)
    monkeypatch.setattr(replays, "draw_replay", held)
    monkeypatch.setattr(process, "SLACK_SECONDS", 600)
    players = [guild.add_member(f"player {number}") for number in range(30)]
    for player in players:
        await player.slash("practice", seed="apple")
        board = (await player.slash("moves", moves=MOVES)).message
        question = (await player.click(board, labels.FINISH)).message
        await player.click(question, labels.CONFIRM_FINISH)

    bot.client.http.connector.clear_dns_cache()  # as happens every ten seconds
    asked = [player.slash("replay") for player in players]
    try:
        await asyncio.gather(*(reply.acknowledged() for reply in asked))
    finally:
        release.touch()
    replies = await asyncio.gather(*asked)
    assert [reply.message.attachments[0].filename for reply in replies] == ["replay.gif"] * 30
    assert bot.app.job_runner.pool.pid(JobClass.DRAWING)
