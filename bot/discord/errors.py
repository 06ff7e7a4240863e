"""How a request to Discord can fail."""

from enum import IntEnum
from http import HTTPStatus

import aiohttp
import discord

# Discord refused it, or could not be reached.
REQUEST_FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError)


class ErrorCode(IntEnum):
    """The `code` of a `discord.HTTPException`."""

    UNKNOWN_CHANNEL = 10003
    UNKNOWN_MEMBER = 10007
    UNKNOWN_MESSAGE = 10008
    UNKNOWN_ROLE = 10011
    UNKNOWN_USER = 10013
    UNKNOWN_WEBHOOK = 10015
    UNKNOWN_INTERACTION = 10062
    FILE_TOO_LARGE = 40005
    ALREADY_ACKNOWLEDGED = 40060
    DIRECT_MESSAGES_CLOSED = 50007
    INVALID_WEBHOOK_TOKEN = 50027
    INVALID_FORM_BODY = 50035
    THREAD_ARCHIVED = 50083
    NO_SERVER_IN_COMMON = 50278
    HARMFUL_LINK = 240000
    UPLOADS_LIMITED = 400001


def code_of(error: Exception) -> int | None:
    return error.code if isinstance(error, discord.HTTPException) else None


def is_refusal(error: Exception) -> bool:
    """An outage passes, and so does a rate limit that discord.py has given up on."""
    return (
        isinstance(error, discord.HTTPException)
        and not isinstance(error, discord.DiscordServerError)
        and error.status != HTTPStatus.TOO_MANY_REQUESTS
    )
