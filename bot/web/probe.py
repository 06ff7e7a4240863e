"""Visiting the page through its public address, as a player's browser would."""

import asyncio

import aiohttp

_PATIENCE_SECONDS = 15
_FAULTS = (aiohttp.ClientError, TimeoutError, TypeError, ValueError)


class ProbeError(Exception):
    """The message says what failed, and what to do."""


async def probe(address: str) -> None:
    async with aiohttp.ClientSession() as session:
        await _fetch_page(session, f"{address}/")
        await _open_socket(session, f"{address}/socket")


async def _fetch_page(session: aiohttp.ClientSession, url: str) -> None:
    remedy = "Check that the address leads to the port that the bot listens on."
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            page = await (await session.get(url, raise_for_status=True)).read()
    except _FAULTS as error:
        raise ProbeError(f"{url} cannot be fetched ({_cause(error)}). {remedy}") from error
    if b'id="messages"' not in page:
        raise ProbeError(f"{url} is some other page. {remedy}")


async def _open_socket(session: aiohttp.ClientSession, url: str) -> None:
    """The bot refuses an empty token, and its refusal shows that messages pass both ways."""
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS), session.ws_connect(url) as socket:
            await socket.send_json({"token": "", "watch": {"game": 1}})
            await socket.receive_json()
    except _FAULTS as error:
        raise ProbeError(
            f"The page loads, but {url} does not open ({_cause(error)}). "
            "Have the proxy pass WebSockets, as docs/running.md shows."
        ) from error


def _cause(error: Exception) -> str:
    if isinstance(error, aiohttp.ClientResponseError):
        return f"status {error.status}"
    return str(error) or "no answer"
