import re

import pytest

from testkit.playing import has_button, moves_on, open_daily, process_bot, send_move
from testkit.standin.permissions import bits
from testkit.support import utc

SEND = "POST /channels/*/messages"


def posted(channel):
    return [int(re.search(r"Daily #(\d+)", message.text)[1]) for message in channel.messages]


def attempts(discord):
    return [
        call for call in discord.calls if re.fullmatch(r"POST /channels/\d+/messages", call.request)
    ]


async def schedule(admin, time="09:00", **options):
    return (await admin.slash("setup", channel=admin.channel, time=time, **options)).message


async def more_servers(bot, count):
    admins = [bot.discord.add_guild().add_member("admin", manage_guild=True) for _ in range(count)]
    await bot.sees_every_server()
    for admin in admins:
        await schedule(admin)
    return [admin.channel for admin in admins]


async def test_one_post_a_day_however_often_the_bot_restarts(discord, bot, guild, alice):
    discord.nonce_window = 0
    await schedule(alice)
    await bot.settle_at("2026-12-25 08:59")
    assert posted(guild.channel) == []
    await bot.settle_at("2026-12-25 09:00")
    assert posted(guild.channel) == [1]
    assert guild.channel.messages[0].attachments[0].data.startswith(b"\x89PNG")
    for moment in ("2026-12-25 09:01", "2026-12-25 23:59", "2026-12-26 08:59"):
        await bot.restart(at=moment)
        await bot.settle()
        assert posted(guild.channel) == [1]
    await bot.settle_at("2026-12-26 09:00")
    assert posted(guild.channel) == [1, 2]


@pytest.mark.parametrize(
    ("back_at", "expected"),
    [
        ("2026-12-26 09:20", [1, 2]),
        ("2026-12-26 23:58", [1, 2]),
        ("2026-12-29 12:00", [1, 5]),
        ("2026-12-29 08:00", [1]),
    ],
)
async def test_after_downtime_only_todays_post_is_made(bot, guild, alice, back_at, expected):
    await schedule(alice)
    await bot.settle_at("2026-12-25 09:00")
    await bot.settle_at("2026-12-26 08:55")
    await bot.restart(at=back_at)
    await bot.settle()
    assert posted(guild.channel) == expected


@pytest.mark.parametrize(
    ("time", "posts_by"),
    [
        # 02:30 does not exist on 14 March, and 01:30 comes twice on 7 November.
        ("02:30", {"03-13 07:30": 1, "03-14 07:29": 1, "03-14 07:30": 2, "03-15 06:30": 3}),
        ("00:00", {"03-13 05:00": 1, "03-14 05:00": 2, "03-15 03:59": 2, "03-15 04:00": 3}),
        ("01:30", {"11-06 05:30": 1, "11-07 05:30": 2, "11-07 06:30": 2, "11-08 06:30": 3}),
    ],
)
async def test_a_clock_change_neither_skips_nor_repeats(discord, bot, alice, time, posts_by):
    discord.nonce_window = 0
    bot.set_time(f"2027-{min(posts_by)}")
    await schedule(alice, time, zone="America/New_York")
    for moment, count in posts_by.items():
        await bot.settle_at(f"2027-{moment}:30")
        assert posted(alice.channel) == list(range(1, count + 1)), moment


@pytest.mark.parametrize(
    "zones", [("Asia/Seoul", "America/Los_Angeles"), ("America/Los_Angeles", "Asia/Seoul")]
)
async def test_a_zone_change_repeats_no_post(discord, bot, alice, zones):
    discord.nonce_window = 0
    bot.set_time("2026-12-25 03:00")
    await schedule(alice, zone=zones[0])
    await bot.settle()
    await alice.slash("setup", zone=zones[1])
    await bot.settle()
    assert posted(alice.channel) == [1]
    for _ in range(12):
        bot.advance(hours=6)
        await bot.settle()
    numbers = posted(alice.channel)
    assert numbers == list(range(1, len(numbers) + 1))
    assert len(numbers) >= 3


async def test_changing_the_settings_repeats_no_post(discord, bot, guild, alice):
    discord.nonce_window = 0
    await schedule(alice, "07:00")
    await bot.settle()
    other = guild.add_channel("other")
    await alice.slash("setup", off=True)
    await alice.slash("setup", channel=other, time="10:00")
    await bot.settle_at("2026-12-25 10:05")
    assert (posted(guild.channel), posted(other)) == ([1], [])
    await alice.slash("setup", off=True)
    await bot.settle_at("2026-12-26 12:00")
    assert posted(other) == []


async def test_a_crash_either_side_of_sending_gives_one_post(discord, guild, alice, tmp_path):
    unsent = discord.add_guild().add_member("admin", manage_guild=True)
    async with process_bot(discord, tmp_path) as bot:
        for admin in (alice, unsent):
            await schedule(admin)
        discord.faults.slow(f"POST /channels/{alice.channel.id}/messages", 600, after=True)
        discord.faults.slow(f"POST /channels/{unsent.channel.id}/messages", 600)
        bot.set_time(utc("2026-12-25 09:00"))
        await discord.until(lambda: len(attempts(discord)) == 2)
        await bot.kill()
        assert (posted(alice.channel), posted(unsent.channel)) == ([1], [])

        bot.set_time(utc("2026-12-25 09:01"))
        await bot.start()
        await discord.until(lambda: bot.log.count(" daily #1 in server") == 2)
    assert len(attempts(discord)) == 3
    assert posted(alice.channel) == posted(unsent.channel) == [1]


@pytest.mark.parametrize(
    ("may_look", "nonce_window", "expected"),
    [(True, 0, [1]), (False, 120, [1]), (False, 0, [1, 1])],
)
async def test_a_post_in_doubt_is_doubled_only_if_discord_cannot_tell(
    discord, bot, guild, alice, may_look, nonce_window, expected
):
    discord.nonce_window = nonce_window
    guild.channel.overwrite(guild.me, read_message_history=may_look)
    await schedule(alice)
    discord.faults.drop(SEND, after=True)
    for moment in ("09:00", "10:00", "12:00"):
        await bot.settle_at(f"2026-12-25 {moment}")
    assert posted(alice.channel) == expected


async def test_a_post_in_doubt_is_found_and_closed_days_later(discord, bot, guild, alice):
    await schedule(alice)
    await send_move(alice, moves_on(await open_daily(alice))[0])
    discord.faults.drop(SEND, after=True)
    await bot.settle_at("2026-12-25 09:00")
    await bot.restart(at="2026-12-28 12:00")
    await discord.until(lambda: posted(guild.channel) == [1, 4])
    await bot.settle_at("2026-12-28 12:01")
    old, new = guild.channel.messages
    await discord.until(lambda: "Final scores**\n🍎 Daily: alice" in old.text)
    assert re.search(r"25.*\n🥇.*alice", new.text)
    assert has_button(new, "Review Daily #1")


async def test_a_post_that_a_restore_forgot_is_not_sent_again(discord, bot, guild, alice):
    discord.nonce_window = 0
    await schedule(alice)
    await bot.stop()
    backup = bot.database.read_bytes()
    await bot.restart(at="2026-12-25 09:00")
    await bot.settle()
    await bot.stop()
    bot.database.write_bytes(backup)
    await bot.restart(at="2026-12-25 09:30")
    await bot.settle()
    assert posted(guild.channel) == [1]


@pytest.mark.parametrize("status", [400, 403, 503, None])
async def test_one_servers_failure_is_its_own(discord, bot, alice, status):
    await schedule(alice)
    others = await more_servers(bot, 2)
    route = f"POST /channels/{alice.channel.id}/messages"
    if status:
        discord.faults.fail(route, status, times=None)
    else:
        discord.faults.drop(route, times=None)
    await bot.settle_at("2026-12-25 09:00")
    assert [posted(channel) for channel in (alice.channel, *others)] == [[], [1], [1]]
    shown = (await alice.slash("setup")).message.text
    assert "The last post failed" in shown
    assert str(status or "could not be reached") in shown

    discord.faults.clear()
    await bot.settle_at("2026-12-26 09:00")
    assert [posted(channel) for channel in (alice.channel, *others)] == [[2], [1, 2], [1, 2]]
    assert "failed" not in (await alice.slash("setup")).message.text


async def test_a_slow_server_holds_up_no_other_and_is_not_sent_two(discord, bot, alice):
    await schedule(alice, "08:59")
    (other,) = await more_servers(bot, 1)
    discord.faults.slow(f"POST /channels/{alice.channel.id}/messages", 600)
    bot.set_time("2026-12-25 08:59")
    await discord.until(lambda: attempts(discord))
    bot.set_time("2026-12-25 09:05")
    await discord.until(lambda: other.messages)
    assert posted(alice.channel) == []
    assert len(attempts(discord)) == 2


async def test_many_servers_at_one_time_keep_to_the_global_rate_limit(discord, bot):
    channels = await more_servers(bot, 70)
    await bot.settle_at("2026-12-25 09:00")
    assert [posted(channel) for channel in channels] == [[1]] * 70


@pytest.mark.parametrize("fault", ["rate_limit", "fail"])
async def test_a_post_is_sent_again_after_a_429_or_500(discord, bot, alice, fault):
    await schedule(alice)
    getattr(discord.faults, fault)(SEND)
    await bot.settle_at("2026-12-25 09:00")
    (post,) = alice.channel.messages
    assert post.attachments[0].data.startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("permission", "name"),
    [
        ("attach_files", "Attach Files"),
        ("send_messages", "Send Messages"),
        ("view_channel", "View Channel"),
    ],
)
async def test_a_lost_permission_is_named_and_the_post_waits(
    discord, bot, guild, alice, permission, name
):
    await schedule(alice)
    guild.channel.overwrite(guild.me, **{permission: False})
    refusal = (await schedule(alice)).text
    assert name in refusal
    assert guild.channel.mention in refusal
    await bot.settle_at("2026-12-25 09:00")
    assert attempts(discord) == []
    assert re.search(f"last post failed.*{name}", (await alice.slash("setup")).message.text)

    guild.channel.overwrite(guild.me)
    await alice.slash("help")  # Events come in order, so the bot now knows.
    await bot.settle_at("2026-12-25 09:01")
    assert posted(guild.channel) == [1]


async def test_a_deleted_channel_is_reported_and_another_gets_todays_post(bot, guild, alice):
    doomed = guild.add_channel("doomed")
    await schedule(alice.in_channel(doomed))
    doomed.delete()
    await open_daily(alice)
    await bot.settle_at("2026-12-25 09:00")
    assert f"{doomed.mention} no longer exists" in (await alice.slash("setup")).message.text
    await schedule(alice)
    await bot.settle()
    assert posted(guild.channel) == [1]


@pytest.mark.parametrize(
    ("leave", "come_back"), [("begin_outage", "end_outage"), ("remove_bot", "invite_bot")]
)
async def test_a_server_that_is_away_gets_its_post_on_return(
    discord, bot, guild, alice, leave, come_back
):
    await schedule(alice)
    getattr(guild, leave)()
    await bot.sees_every_server()
    await bot.settle_at("2026-12-25 09:00")
    assert attempts(discord) == []
    getattr(guild, come_back)()
    await discord.until(lambda: posted(guild.channel) == [1])


@pytest.mark.parametrize("pinged", ["role", "everyone", "nobody"])
async def test_the_post_pings_the_chosen_role_and_nothing_else(discord, bot, pinged):
    guild = discord.add_guild(bot_permissions=bits("attach_files", "mention_everyone"))
    players, staff = guild.add_role("players", mentionable=True), guild.add_role("staff")
    admin = guild.add_member("admin", manage_guild=True, nick=f"@here {staff.mention}")
    await bot.sees_every_server()
    options, expected = {
        "role": ({"role": players}, {players.mention}),
        "everyone": ({"role": guild.everyone}, {"@everyone"}),
        "nobody": ({}, set()),
    }[pinged]
    assert not (await schedule(admin, **options)).pings
    await send_move(admin, moves_on(await open_daily(admin))[0])
    await bot.settle_at("2026-12-26 09:00")
    (post,) = guild.channel.messages
    assert "here" in post.text.partition("Yesterday")[2]
    assert post.pings == expected
