import time

import aiohttp
import discord
import pytest

POSTS = "POST /channels/*/messages"


@pytest.mark.parametrize("after", [False, True])
async def test_an_error_comes_before_or_after_the_effect(standin, guild, channel, after):
    standin.faults.fail(POSTS, 503, after=after)
    with pytest.raises(discord.DiscordServerError):
        await channel.send("one")
    assert len(guild.channel.messages) == after
    await channel.send("two")
    assert standin.refusals == []


async def test_a_retry_after_a_lost_response_posts_once(standin, guild, channel):
    fault = standin.faults.fail(POSTS, 502, after=True)
    await channel.send("one")
    assert (fault.hits, len(guild.channel.messages)) == (1, 1)


async def test_an_injected_429_is_retried_and_not_blamed(standin, channel):
    standin.faults.rate_limit(POSTS, 0.01, times=2)
    await channel.send("one")
    assert [call.status for call in standin.calls[-3:]] == [429, 429, 200]
    assert standin.violations == []


async def test_a_connection_can_be_slow_or_dropped(standin, guild, channel):
    standin.faults.slow(POSTS, 0.1)
    standin.faults.drop(POSTS, after=True)
    began = time.monotonic()
    await channel.send("one")
    assert time.monotonic() - began >= 0.09
    with pytest.raises(aiohttp.ClientError):
        await channel.send("two")
    assert len(guild.channel.messages) == 2


async def test_lateness_that_discord_caused_is_not_blamed(standin, bot, alice):
    standin.ack_deadline = 0.05
    standin.faults.slow("POST /interactions/*", 0.1)
    alice.slash("board")
    (refusal,) = await standin.until(lambda: standin.refusals)
    assert (refusal.code, standin.violations) == (10062, [])
