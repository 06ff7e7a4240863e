"""Asking Discord for the time."""

import asyncio
import time

from discord import Client, Intents

from bot.core.time.discord_time import DiscordTime
from bot.discord import time_check


async def test_a_question_that_meets_a_global_rate_limit_is_answered_and_holds_up_nothing(discord):
    async with Client(intents=Intents.none()) as client:
        await client.login(discord.token)
        fault = discord.faults.rate_limit("GET /oauth2/applications/@me", 0.6, is_global=True)
        unconfirmed = DiscordTime(discord.now, time.monotonic)
        asking = asyncio.create_task(time_check.keep_asking(client, unconfirmed))
        try:
            await discord.until(lambda: fault.hits and not unconfirmed.needs_asking)
            await asyncio.sleep(0.6)
            assert await asyncio.wait_for(client.fetch_user(discord.owner.id), 10)
        finally:
            asking.cancel()
