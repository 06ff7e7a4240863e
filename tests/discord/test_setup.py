import pytest

from bot.discord import permissions
from testkit.support import utc
from tests.discord.scenes import later, running_race


def stamp(text):
    return f"<t:{utc(text).timestamp():.0f}:"


async def test_the_bot_checks_manage_server_even_if_the_command_is_opened_to_all(world, ann, admin):
    assert "setup" not in ann.actor.available_commands(world.channel)
    command = world.env.backend.find_command("setup", world.guild.id, type=1)
    world.guild.set_command_permissions(int(command["id"]), {world.guild.default_role: True})
    for options in {}, {"zone": "seoul"}, {"channel": world.channel}:
        assert "Manage Server" in await ann.slash("setup", **options)
    shown = await admin.slash("setup")
    assert "UTC" in shown
    assert "Daily post: off" in shown


async def test_a_scheduled_post_pings_only_its_role_and_makes_daily_private(world, admin, ann):
    role = world.guild.create_role("Pickers", mentionable=True)
    news = world.guild.create_text_channel("news")
    shown = await admin.slash("setup", channel=news, time="10:30 pm", zone="Berlin", role=role)
    assert (shown.private, shown.pings) == (True, [])
    for fact in news.mention, role.mention, "22:30", "Europe/Berlin", stamp("2026-12-25 21:30"):
        assert fact in shown
    assert (await ann.slash("daily")).private

    world.clock.set("2026-12-25 21:30")
    await world.wait(3)
    (post,) = world.public(news)
    assert post.pings == [role.id]
    assert (await ann.in_channel(news).press(post, "Play")).board == post.board
    assert role.mention not in await admin.slash("setup", no_role=True)


async def test_off_stops_the_post_and_daily_takes_over(world, admin):
    await admin.slash("setup", channel=world.channel, time="13:00")
    assert "Daily post: off" in await admin.slash("setup", off=True)
    world.clock.advance(hours=2)
    await world.wait(3)
    assert world.public() == []
    assert not (await admin.slash("daily")).private


async def test_zones_are_understood_or_refused_with_suggestions(admin):
    refused = await admin.slash("setup", zone="EST+5x")
    assert "not a time zone" in refused
    assert "America/New_York" in refused
    assert "Asia/Seoul" in await admin.slash("setup", zone="Seul")
    assert "UTC" in await admin.slash("setup")
    for text, zone in {"seoul": "Asia/Seoul", " NEW york ": "America/New_York"}.items():
        assert f"Time zone: {zone}" in await admin.slash("setup", zone=text)


async def test_zones_are_suggested_as_they_are_typed(admin):
    assert "Asia/Seoul" in await admin.suggestions("setup", "zone", "seo")
    for text in "", "a", "../../", "🍎" * 100:
        suggested = list((await admin.suggestions("setup", "zone", text)).values())
        assert 0 < len(suggested) <= 25
        assert f"Time zone: {suggested[-1]}" in await admin.slash("setup", zone=suggested[-1])


async def test_one_bad_option_changes_nothing(world, admin):
    before = await admin.slash("setup")
    for options, cause in (
        ({"channel": world.channel, "time": "25:00"}, "can't read “25:00”"),
        ({"channel": world.channel, "off": True}, "only one of"),
        ({"time": "09:00"}, "Choose a channel"),
    ):
        assert cause in await admin.slash("setup", zone="seoul", **options)
        assert (await admin.slash("setup")).text == before.text


@pytest.mark.parametrize("permission", ["view_channel", "send_messages", "attach_files"])
async def test_a_permission_that_the_channel_overrides_is_named(world, admin, permission):
    locked = world.guild.create_text_channel("locked")
    world.deny_bot(locked, **{permission: True})
    await world.env.settle()
    shown = await admin.slash("setup", channel=locked)
    assert permission.replace("_", " ").title() in shown
    assert locked.mention in shown
    assert "Daily post: off" in await admin.slash("setup")
    assert "lack" not in await admin.slash("setup", channel=world.channel)


async def test_a_failed_post_is_shown_and_goes_out_once_mended(world, admin):
    news = world.guild.create_text_channel("news")
    await admin.slash("setup", channel=news, time="13:00")
    world.deny_bot(news, attach_files=True)
    world.clock.advance(hours=1)
    await world.wait(3)
    shown = await admin.slash("setup")
    assert "last post failed" in shown
    assert f"Attach Files in {news.mention}" in shown
    assert world.public(news) == []

    world.deny_bot(news)
    world.clock.advance(minutes=1)
    await world.wait(3)
    assert len(world.public(news)) == 1
    assert "⚠️" not in await admin.slash("setup")


async def test_a_server_is_shown_its_own_last_error_only(world, admin):
    other = world.member("Cy", manages_server=True, channel=world.another_server())
    world.env.inject_error("POST", f"/channels/{world.channel.id}/messages", message="Oh dear")
    for person in admin, other:
        await person.slash("setup", channel=person.channel)
    await world.wait(3)
    assert "Discord gave error 500" in await admin.slash("setup")
    assert "⚠️" not in await other.slash("setup")
    assert len(world.public(other.channel)) == 1


async def test_a_role_that_cannot_be_pinged_gets_a_warning(world, admin):
    world.grant_only(permissions.NEEDED)
    role = world.guild.create_role("Quiet")
    assert "not pinged" in await admin.slash("setup", channel=world.channel, role=role)


async def test_days_follow_the_clock_change_in_new_york(world, admin):
    await admin.slash("setup", zone="New York")
    for now, number, closes in (
        ("2027-03-14 04:59", 1, "2027-03-14 05:00"),
        ("2027-03-14 05:00", 2, "2027-03-15 04:00"),
        ("2027-03-15 04:00", 3, "2027-03-16 04:00"),
    ):
        world.clock.set(now)
        post = await admin.slash("daily")
        assert f"Daily #{number} " in post
        assert stamp(closes) in post


@pytest.mark.parametrize(
    ("old", "new", "noon", "closes"),
    [
        ("Seoul", "Los Angeles", "2026-12-26 03:00", "2026-12-26 15:00"),
        ("Los Angeles", "Seoul", "2026-12-26 20:00", "2026-12-27 08:00"),
    ],
)
async def test_a_new_zone_applies_from_the_next_board(world, admin, old, new, noon, closes):
    await admin.slash("setup", zone=old)
    world.clock.set(noon)
    board = await admin.play(await admin.open_daily(), 1)
    assert "from the next board" in await admin.slash("setup", zone=new)
    same = await admin.slash("daily")
    assert same.board == board.board
    assert stamp(closes) in same

    world.clock.set(closes)
    following = await admin.slash("daily")
    assert "Daily #2 · Sun 27 Dec" in following


async def test_the_invites_permissions_are_enough_for_a_post_and_a_race(world, admin):
    world.let_send(admin)
    world.grant_only(permissions.NEEDED)
    assert "⚠️" not in await admin.slash("setup", channel=world.channel)
    await world.wait(3)
    (post,) = world.public()
    assert post.pictures
    race = await running_race(world, admin, minutes=1)
    assert race.pictures
    assert "Results" in await later(world, race, minutes=1)
