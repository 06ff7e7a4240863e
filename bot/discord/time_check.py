"""Learning the time from the `Date` of an answer from Discord."""

import asyncio
import logging
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime

import aiohttp
import discord
from aiohttp import hdrs
from discord.http import Route

from bot.core.time import clock
from bot.core.time.discord_time import DiscordTime

_TIMEOUT_SECONDS = 4
_RETRY_SECONDS = 1
_LONGEST_RETRY_SECONDS = 8

log = logging.getLogger(__name__)


async def keep_asking(client: discord.Client, time: DiscordTime) -> None:
    """Until cancelled."""
    wait = _RETRY_SECONDS
    while True:
        if not time.needs_asking:
            wait = _RETRY_SECONDS
            await time.until_question_due()
        cause: object = "its answers disagree"
        try:
            await time.ask(lambda: _date_of_an_answer(client))
        except (OSError, aiohttp.ClientError, ValueError) as error:
            cause = explain(error)
        if time.needs_asking:
            if wait == _LONGEST_RETRY_SECONDS and not time.is_confirmed:
                log.warning("Play waits until Discord has confirmed the time (%s)", cause)
            await asyncio.sleep(wait)
            wait = min(wait * 2, _LONGEST_RETRY_SECONDS)


async def _date_of_an_answer(client: discord.Client) -> datetime:
    """Any answer will do, if no cache can have kept it.

    discord.py shows headers only by tracing every request, which costs a move a twentieth more.
    """
    url, http = Route("GET", "/oauth2/applications/@me").url, client.http
    headers = {hdrs.AUTHORIZATION: f"Bot {http.token}", hdrs.USER_AGENT: http.user_agent}
    timeout = aiohttp.ClientTimeout(_TIMEOUT_SECONDS)
    async with aiohttp.request("GET", url, headers=headers, timeout=timeout) as answer:
        return parsedate_to_datetime(answer.headers.get(hdrs.DATE, "")).replace(tzinfo=UTC)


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
