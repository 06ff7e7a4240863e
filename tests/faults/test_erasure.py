"""Deleted data and ended links stay so, through the real process and the real commands."""

import pytest

from bot.cli.main import main
from bot.core import threads
from bot.core.app import open_app
from bot.core.refusals import RefusedError
from bot.features.erasure import store as erasure_store
from bot.features.sign_in.links import Target, TargetType
from bot.features.sign_in.rules import open_links
from testkit.consistency import flaws_in, rows
from testkit.playing import moves_on, open_daily, process_bot, send_move
from testkit.support import player


def players(database):
    return {user_id for (user_id,) in rows(database, "SELECT user_id FROM members")}


async def test_neither_a_restore_nor_a_crash_brings_anyone_back(
    discord, guild, alice, bob, tmp_path, monkeypatch
):
    copy, carol = str(tmp_path / "copy"), guild.add_member("carol")
    async with process_bot(discord, tmp_path) as bot:
        monkeypatch.setenv("APPLEGAME_DB", str(bot.database))
        for who in (alice, bob, carol):
            await send_move(who, moves_on(await open_daily(who))[0])
        async with open_app(bot.database, lambda: bot.now) as app:
            link = (await open_links(app, None, secret=discord.token)).token(
                player(carol.id), Target(TargetType.HOME)
            )
        assert await threads.SLOW.run(main, ["backup", copy]) == 0

        asked = await alice.click((await alice.slash("mydata")).message, "Delete")
        done = await alice.click(asked.message, "Yes, delete everything")
        assert "backups of it expire by" in done.message.content
        await bot.kill()

        assert await threads.SLOW.run(main, ["restore", copy]) == 0
        assert players(bot.database) == {bob.id, carol.id}
        async with open_app(bot.database, lambda: bot.now) as app:
            with pytest.raises(RefusedError):
                (await open_links(app, None, secret=discord.token)).read(link)

        # What a kill leaves behind at the first instant of an erasure.
        note = erasure_store.Note(erasure_store.person(bob.id), bot.now)
        erasure_store.add_to_file(bot.database, {note})
        await bot.start()
        assert players(bot.database) == {carol.id}
        set_aside = tmp_path / f"{bot.database.name}.replaced-1"
        await discord.until(lambda: players(set_aside) == {carol.id})
    assert await flaws_in(bot.database) == []
