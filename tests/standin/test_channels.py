import asyncio

import discord
import pytest
from discord.http import Route

from testkit.standin.barebot import PICTURE, picture


def row(*components):
    return {"type": 1, "components": list(components)}


def button(custom_id="go", label="Go"):
    return {"type": 2, "style": 1, "custom_id": custom_id, "label": label}


def buttons(count):
    return [button(str(number)) for number in range(count)]


async def test_edits_keep_replace_or_add_attachments(standin, guild, channel):
    embed = discord.Embed(title="Daily").set_image(url="attachment://a.png")
    sent = await channel.send("Today", embed=embed, file=picture("a.png"))
    (message,) = guild.channel.messages
    assert message.text == "Today\nDaily"
    assert message.embeds[0]["image"]["url"] == sent.attachments[0].url
    assert await sent.attachments[0].read() == PICTURE

    async def names_after(**changes):
        await sent.edit(**changes)
        return [attachment.filename for attachment in message.attachments]

    assert await names_after(embed=None) == ["a.png"]
    assert await names_after(attachments=[*sent.attachments, picture("b.png")]) == [
        "a.png",
        "b.png",
    ]
    assert await names_after(attachments=[picture("c.png")]) == ["c.png"]
    assert await names_after(attachments=[]) == []
    await sent.delete()
    assert (guild.channel.messages, standin.violations) == ([], [])


async def test_a_nonce_holds_only_within_its_window(standin, guild, channel):
    first = await channel.send("one", nonce="day")
    assert (await channel.send("two", nonce="day")).id == first.id
    standin.nonce_window = 0
    await channel.send("three", nonce="day")
    assert [message.content for message in guild.channel.messages] == ["one", "three"]


async def test_pings_follow_allowed_mentions_and_permissions(guild, alice, channel):
    open_role, quiet_role = guild.add_role("open", mentionable=True), guild.add_role("quiet")
    text = f"@everyone {alice.mention} {open_role.mention} {quiet_role.mention}"
    await channel.send(text)
    await channel.send(text, allowed_mentions=discord.AllowedMentions.none())
    guild.channel.overwrite(guild.me, mention_everyone=True)
    await channel.send(text)
    only = discord.AllowedMentions(everyone=False, users=False, roles=[quiet_role])
    await channel.send(text, allowed_mentions=only)
    assert [message.pings for message in guild.channel.messages] == [
        {alice.mention, open_role.mention},
        set(),
        set(text.split()),
        {quiet_role.mention},
    ]


async def test_what_people_change_is_refused_but_no_violation(standin, bot, guild, alice, channel):
    async def code_of(request):
        with pytest.raises(discord.HTTPException) as caught:
            await request
        return caught.value.code

    sent = await channel.send("one")
    assert [each async for each in channel.history(after=guild.channel)] == [sent]
    guild.channel.overwrite(guild.me, read_message_history=False)
    assert await code_of(sent.fetch()) == 50013
    assert [each async for each in channel.history(after=guild.channel)] == []
    guild.channel.overwrite(guild.me, read_message_history=True, attach_files=False)
    assert (await sent.fetch()).content == "one"
    assert await code_of(channel.send(file=picture())) == 50013
    guild.channel.messages[0].delete()
    assert await code_of(sent.edit(content="two")) == 10008
    guild.channel.overwrite(guild.everyone, view_channel=False)
    assert await code_of(channel.send("two")) == 50001
    await standin.until(lambda: not channel.permissions_for(channel.guild.me).view_channel)
    guild.channel.delete()
    assert await code_of(channel.send("two")) == 10003

    inbox = await bot.create_dm(discord.Object(alice.id))
    await inbox.send("hello")
    alice.close_dms()
    assert await code_of(inbox.send("again")) == 50007
    assert ([message.content for message in alice.dms], standin.violations) == (["hello"], [])


@pytest.mark.parametrize(
    ("limit", "body"),
    [
        (2000, lambda n: {"content": "x" * n}),
        (25, lambda n: {"content": "x", "nonce": "x" * n}),
        (10, lambda n: {"embeds": [{"title": "x"}] * n}),
        (256, lambda n: {"embeds": [{"title": "x" * n}]}),
        (4096, lambda n: {"embeds": [{"description": "x" * n}]}),
        (1024, lambda n: {"embeds": [{"fields": [{"name": "x", "value": "x" * n}]}]}),
        (2000, lambda n: {"embeds": [{"description": "x" * 4000}, {"description": "x" * n}]}),
        (80, lambda n: {"components": [row(button(label="x" * n))]}),
        (100, lambda n: {"components": [row(button("x" * n))]}),
        (1, lambda n: {"components": [row(button())] * n}),
        (5, lambda n: {"components": [row(*buttons(n))]}),
        (5, lambda n: {"components": [row(each) for each in buttons(n)]}),
        (0, lambda n: {"content": "x" if n == 0 else " "}),
    ],
)
async def test_a_message_passes_at_each_limit_and_not_past_it(standin, bot, guild, limit, body):
    route = Route("POST", "/channels/{channel_id}/messages", channel_id=guild.channel.id)
    await bot.http.request(route, json=body(limit))
    with pytest.raises(discord.HTTPException):
        await bot.http.request(route, json=body(limit + 1))
    assert len(guild.channel.messages) == len(standin.violations) == 1
    assert "Traceback" not in standin.violations[0].reason


async def test_long_alt_text_is_refused(channel):
    await channel.send(file=picture(description="x" * 1024))
    with pytest.raises(discord.HTTPException, match="description has 1025"):
        await channel.send(file=picture(description="x" * 1025))


async def test_a_client_that_heeds_the_headers_earns_no_429(standin, guild, channel):
    standin.rate_limits.rates["create"] = (5, 0.2)
    for number in range(11):
        await channel.send(str(number))
    times = [call.at for call in standin.calls if call.request.endswith("/messages")]
    assert times[-1] - times[0] >= 0.39
    assert (len(guild.channel.messages), standin.violations) == (11, [])


async def test_a_client_that_ignores_the_headers_earns_a_429(standin, guild, raw):
    path = f"/channels/{guild.channel.id}/messages"
    assert [await raw("POST", path, {"content": "x"}) for _ in range(6)] == [200] * 5 + [429]
    path += f"/{guild.channel.messages[0].id}"
    assert [await raw("PATCH", path, {"content": "y"}) for _ in range(6)] == [200] * 5 + [429]
    assert [violation.code for violation in standin.violations] == [429, 429]


async def test_the_global_limit_spans_routes(standin, raw):
    standin.rate_limits.rates["global"] = (50, 60)
    statuses = await asyncio.gather(*(raw("GET", f"/users/{standin.bot.id}") for _ in range(50)))
    assert (set(statuses), await raw("GET", "/gateway/bot")) == ({200}, 429)
    assert "global" in standin.violations[0].reason
