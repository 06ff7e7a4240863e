import re
import socket
from urllib.parse import parse_qs, urlsplit

import pytest

from testkit.playing import moves_on, open_daily, process_bot, score_in, send_move
from testkit.standin import BotProcess, permissions


async def refusal_of(process):
    await process.start(wait=False)
    await process.discord.until(lambda: not process.running, within=60)
    assert await process.wait() == 1
    (line,) = process.log.splitlines()
    return line


@pytest.mark.parametrize(
    ("token", "advice"), [(None, "DISCORD_TOKEN is not set"), ("mistaken", "Reset Token")]
)
async def test_a_missing_or_wrong_token_gets_one_line(discord, tmp_path, token, advice):
    line = await refusal_of(BotProcess(discord, tmp_path, env={"DISCORD_TOKEN": token}))
    assert advice in line
    assert "mistaken" not in line


async def test_the_invite_link_asks_for_just_enough_and_a_second_copy_is_refused(discord, tmp_path):
    async with BotProcess(discord, tmp_path, ready_text="Ready as") as bot:
        query = parse_qs(urlsplit(re.search(r"https://\S+authorize\S+", bot.log)[0]).query)
        asked = int(query["permissions"][0])
        assert asked == permissions.bits(
            "view_channel",
            "send_messages",
            "send_messages_in_threads",
            "attach_files",
            "read_message_history",
        )
        assert query["client_id"] == [str(discord.bot.id)]
        assert set(query["scope"][0].split()) == {"bot", "applications.commands"}

        link = tmp_path / "link.db"
        link.symlink_to(bot.database)
        copy = BotProcess(discord, tmp_path / "copy", env={"APPLEGAME_DB": link})
        assert "already running" in await refusal_of(copy)
        assert discord.gateway.identifies == 1

        guild = discord.add_guild(bot_permissions=asked)
        admin = guild.add_member("admin", manage_guild=True)
        await admin.slash("setup", channel=guild.channel, time="00:00")
        await admin.slash("race")
        await discord.until(lambda: len(guild.channel.messages) == 2)
        assert discord.refusals == []
        assert await bot.stop() == 0
        assert discord.token not in bot.log
        assert not re.search("WARNING|ERROR", bot.log)


async def test_sigterm_lets_an_answer_under_way_go_out(discord, alice, tmp_path):
    async with process_bot(discord, tmp_path) as bot:
        board = await open_daily(alice)
        # The answer needs a second request, which a bot that just quit would never make.
        fault = discord.faults.rate_limit("POST /interactions/*/callback", retry_after=0.7)
        reply = send_move(alice, moves_on(board)[0])
        await discord.until(lambda: fault.hits)
        assert await bot.stop() == 0
        assert score_in((await reply).message) > 0
        assert not discord.gateway.connected
        assert bot.log.endswith("Stopped\n")
        assert not re.search("Traceback|ERROR|Unclosed", bot.log)
        assert not bot.database.with_name("applegame.db-wal").exists()


async def test_an_unreachable_api_is_waited_for_until_sigterm(discord, tmp_path):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        api = f"http://127.0.0.1:{deaf.getsockname()[1]}/api/v10"
        bot = await BotProcess(discord, tmp_path, env={"APPLEGAME_DISCORD_API": api}).start(
            wait=False
        )
        try:
            await discord.until(lambda: "Trying again in 2 s" in bot.log, within=60)
        finally:
            code = await bot.stop()
    assert code == 0
    assert not re.search("Traceback|Unclosed", bot.log)
