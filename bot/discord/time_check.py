"""Learning the time from the `Date` of Discord's answers."""

import asyncio
import logging
from datetime import datetime
from email.utils import parsedate_to_datetime
from functools import lru_cache
from types import SimpleNamespace

import aiohttp
import discord
import yarl
from aiohttp import hdrs
from discord.http import Route

from bot.core.time import clock
from bot.core.time.discord_time import DiscordTime
from bot.discord.shielding import shielded

# A connection that was open before a sleep may never answer.
_TIMEOUT_SECONDS = 4
_RETRY_SECONDS = 1
_LONGEST_RETRY_SECONDS = 8

log = logging.getLogger(__name__)


def trace_dates(time: DiscordTime) -> aiohttp.TraceConfig:
    """Only the API's answers count. A file's may have lain in a cache."""
    api_host = yarl.URL(Route.BASE).host

    async def on_start(_session: object, context: SimpleNamespace, _params: object) -> None:
        context.question = time.question()

    async def on_end(
        _session: object, context: SimpleNamespace, params: aiohttp.TraceRequestEndParams
    ) -> None:
        date = _date_in(params.response.headers.get(hdrs.DATE, ""))
        if date and date.tzinfo and params.response.url.host == api_host:
            time.hear(context.question, date)

    trace = aiohttp.TraceConfig()
    trace.on_request_start.append(on_start)
    trace.on_request_end.append(on_end)
    return trace


# All the answers of one second have the same header.
@lru_cache(maxsize=1)
def _date_in(header: str) -> datetime | None:
    try:
        return parsedate_to_datetime(header)
    except ValueError:
        return None


async def keep_asking(client: discord.Client, time: DiscordTime) -> None:
    """Until cancelled. Any request will do, as only its answer's `Date` is wanted."""
    wait = _RETRY_SECONDS
    while True:
        if not time.needs_asking:
            wait = _RETRY_SECONDS
            await time.until_question_due()
        cause: object = "its answer had no usable Date"
        try:
            async with asyncio.timeout(_TIMEOUT_SECONDS):
                await shielded(client, client.application_info())
        except (OSError, aiohttp.ClientError, discord.HTTPException) as error:
            cause = explain(error)
        if time.needs_asking:
            if wait == _LONGEST_RETRY_SECONDS and not time.is_confirmed:
                log.warning("Play waits until Discord has confirmed the time (%s)", cause)
            await asyncio.sleep(wait)
            wait = min(wait * 2, _LONGEST_RETRY_SECONDS)


def explain(failure: Exception) -> str:
    """Why Discord could not be reached, for the log. Each system words a bad date its own way."""
    cause = str(failure) or type(failure).__name__
    if isinstance(failure, aiohttp.ClientConnectorCertificateError):
        today = f"{clock.system_clock():%Y-%m-%d}"
        return (
            f"{cause}. A likely cause is this computer's clock, which says {today}. If that is "
            "right, update the system's certificates, which on Linux are ca-certificates"
        )
    return cause
