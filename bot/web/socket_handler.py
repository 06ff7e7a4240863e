"""Letting a socket in: its first message must hold a good token, and there must be room."""

import asyncio
from contextlib import suppress

from aiohttp import WSCloseCode, web

from bot.core.app import App
from bot.core.rate_limits import RateLimiter
from bot.features.races.scoreboards import Scoreboards
from bot.features.sign_in.model import Token
from bot.features.sign_in.rules import SignIns
from bot.web.errors import problem_of
from bot.web.limits import ConnectionLimiter, Limits, address_of
from bot.web.requests import MalformedError, read_greeting
from bot.web.socket_session import SocketSession
from bot.web.views.socket import refusal

_PING_SECONDS = 20
_CLOSE_SECONDS = 1


class SocketHandler:
    def __init__(self, app: App, limits: Limits, pulse_seconds: float) -> None:
        self._app = app
        self._sign_ins = app.part(SignIns)
        self._limits = limits
        self._pulse_seconds = pulse_seconds
        self._scoreboards = Scoreboards(app, pulse_seconds)
        self._unsigned = ConnectionLimiter(limits.unsigned_sockets_per_address)
        self._by_player = ConnectionLimiter(limits.sockets_per_player)
        self._messages = RateLimiter(*limits.messages_per_player)
        self._open: set[web.WebSocketResponse] = set()

    async def enter(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(
            max_msg_size=self._limits.message_bytes,
            heartbeat=_PING_SECONDS,
            timeout=_CLOSE_SECONDS,
            compress=False,
        )
        with suppress(ConnectionError):
            await socket.prepare(request)
            self._open.add(socket)
            try:
                await socket.close(code=await self._serve(socket, address_of(request)))
            finally:
                self._open.remove(socket)
        return socket

    async def close_all(self, _: web.Application) -> None:
        await asyncio.gather(*(each.close(code=WSCloseCode.GOING_AWAY) for each in self._open))

    async def _serve(self, socket: web.WebSocketResponse, address: int) -> WSCloseCode:
        try:
            await self._admit(socket, address)
        except (MalformedError, TimeoutError, ConnectionError):
            return WSCloseCode.POLICY_VIOLATION
        except Exception as error:
            problem = problem_of(error)
            await socket.send_json(refusal(problem))
            is_temporary = problem.is_temporary
            return WSCloseCode.TRY_AGAIN_LATER if is_temporary else WSCloseCode.POLICY_VIOLATION
        return WSCloseCode.OK

    async def _admit(self, socket: web.WebSocketResponse, address: int) -> None:
        with self._unsigned.taken_by(address):
            async with asyncio.timeout(self._limits.silent_seconds):
                greeting = read_greeting((await socket.receive()).data)
        await self._app.time.require_confirmed()
        sign_in = await self._sign_ins.verify(Token.read(greeting.token))
        user_id, target = sign_in.player.user_id, greeting.target

        def count_message() -> None:
            self._messages.spend(user_id, self._app.now())

        count_message()
        with self._by_player.taken_by(user_id):
            await self._sign_ins.visit(sign_in)
            session = SocketSession(self._app, socket, sign_in, self._pulse_seconds)
            await session.run(
                target, self._scoreboards, count_message, reconnecting=greeting.reconnecting
            )
