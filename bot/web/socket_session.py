"""One open screen of a game or a race, kept up to date."""

import asyncio
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress

from aiohttp import WSMsgType, web

from bot.core import events
from bot.core.app import App
from bot.core.database.errors import StoreError
from bot.core.events import Listener
from bot.core.refusals import RefusedError
from bot.features.home.page_state import PageState, game_id_in, page_state_of, race_id_of
from bot.features.preferences.rules import note_input
from bot.features.races import hosting
from bot.features.races.scoreboards import Feed, Scoreboards
from bot.features.races.states import Phase, RaceState
from bot.features.sign_in.links import Target, TargetType
from bot.features.sign_in.model import SignIn
from bot.features.sign_in.rules import SignIns
from bot.features.sprint import rules as sprint_rules
from bot.play.games.active_game import resume_game
from bot.play.games.views import view_game
from bot.play.places.chat import Chat
from bot.play.refusals import PlayReason
from bot.web.errors import problem_of
from bot.web.requests import Change, read_request
from bot.web.socket_requests import make_change
from bot.web.views import socket as views
from bot.web.views.socket import AnswerJson

# A burst of changes made elsewhere is shown as one.
_LEAST_GAP_SECONDS = 0.2


class SocketSession:
    _own_changes: Listener

    def __init__(
        self,
        app: App,
        socket: web.WebSocketResponse,
        sign_in: SignIn,
        pulse_seconds: float,
    ) -> None:
        self._app = app
        self._sign_ins = app.part(SignIns)
        self._socket = socket
        self._sign_in = sign_in
        self._pulse_seconds = pulse_seconds
        self._game_id: int | None = None
        self._feed: Feed | None = None
        self._state = PageState()
        # How many of the player's changes `_state` takes in.
        self._changes_seen = 0
        self._is_selected = False
        # Held from reading a state until it is sent, so that an older one never follows a newer.
        self._showing = asyncio.Lock()

    async def run(
        self,
        target: Target,
        scoreboards: Scoreboards,
        count_message: Callable[[], None],
        *,
        reconnecting: bool,
    ) -> None:
        """Until the page leaves. Raises `RefusedError` once its sign-in is no longer good."""
        player, race_changed = self._sign_in.player, asyncio.Event()
        self._game_id = target.id if target.kind is TargetType.GAME else None
        # A forgotten tab that reconnects must not draw the player's `/move` to its game.
        self._is_selected = reconnecting
        async with AsyncExitStack() as stack:
            topic = events.games_of(player.server_id, player.user_id)
            self._own_changes = self._app.events.listen(topic)
            if race_id := await race_id_of(self._app, self._sign_in, target):
                watching = scoreboards.watch(player.server_id, race_id, race_changed)
                self._feed = await stack.enter_async_context(watching)
                stack.enter_context(self._app.part(hosting.Presence).page_open(race_id, player))
            race_changed.clear()
            shown = self._feed and self._feed.state
            await self._reload()
            await self._send_state()
            loops = [self._follow_game(), self._take_requests(count_message)]
            if self._feed and shown:
                loops.append(self._follow_race(self._feed, shown, race_changed))
            tasks = [asyncio.create_task(loop) for loop in loops]
            stack.push_async_callback(self._stop, tasks)
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            done.pop().result()

    async def _stop(self, tasks: list[asyncio.Task[None]]) -> None:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _follow_game(self) -> None:
        """The pulse tells the page that we are here, and brings what nothing announces."""
        while True:
            was_quiet = await self._wait_for_change()
            await self._sign_ins.require_membership(self._sign_in)
            if self._feed:
                race = self._feed.state
                with suppress(StoreError):
                    await hosting.take_over_if_gone(self._app, race, self._sign_in.player)
            async with self._showing:
                self._own_changes.clear()
                if not was_quiet and self._own_changes.count == self._changes_seen:
                    continue
                before = self._state
                await self._reload()
                await (self._send_pulse() if self._state == before else self._send_state())
            await asyncio.sleep(_LEAST_GAP_SECONDS)

    async def _wait_for_change(self) -> bool:
        """True if none came before the next pulse, or before the game's time ran out."""
        wait, view = self._pulse_seconds, self._state.view
        if view and not view.closed and view.record.deadline:
            wait = min(wait, (view.record.deadline - self._app.now()).total_seconds())
        try:
            async with asyncio.timeout(wait):
                await self._own_changes.wait()
        except TimeoutError:
            return True
        return False

    async def _follow_race(self, feed: Feed, shown: RaceState, changed: asyncio.Event) -> None:
        player = self._sign_in.player
        while True:
            await changed.wait()
            # A new phase, such as the start, must reach everybody at once.
            if feed.state.phase is shown.phase:
                await feed.scoreboards.take_turn()
            async with self._showing:
                changed.clear()
                before, shown = shown, feed.state
                has_joined = shown.has_entered(player) and not before.has_entered(player)
                if has_joined or shown.phase is not before.phase:
                    await self._reload()
                    await self._send_state()
                else:
                    message = views.race_update(shown, player, self._app.now())
                    await self._socket.send_json(message)

    async def _take_requests(self, count_message: Callable[[], None]) -> None:
        async for message in self._socket:
            if message.type is WSMsgType.ERROR:
                return
            count_message()
            request = read_request(message.data)
            async with self._showing:
                has_lapsed = self._sign_in.lapse(self._app.now())
                if has_lapsed or self._own_changes.count != self._changes_seen:
                    # The change may be a sign-out.
                    await self._sign_ins.verify(self._sign_in.token)
                if isinstance(request, Change):
                    await self._change(request)
                else:
                    await self._send_pulse()

    async def _change(self, change: Change) -> None:
        try:
            if self._game_id is None:
                raise RefusedError(PlayReason.RACE_NOT_BEGUN)
            making = make_change(self._app, self._sign_in.player, self._game_id, change)
            # Shielded: a page that leaves must not cancel a commit half way.
            view, problem = await asyncio.shield(making)
        except (RefusedError, StoreError) as error:
            problem = problem_of(error)
            await self._reload()
        else:
            # The change came back with the game, so its own announcement calls for no reading.
            self._changes_seen += view.record.revision != change.revision
            self._state = await page_state_of(self._app, self._sign_in, view)
            self._app.part(Chat).game_changed(view.record.id, is_over=view.is_over)
            if view.record.is_typist:
                await asyncio.shield(note_input(self._app, view.record, typed=False))
        await self._send_state(answer=views.answer(change.revision, problem))

    async def _reload(self) -> None:
        app, self._changes_seen = self._app, self._own_changes.count
        self._sign_in = await self._sign_ins.verify(self._sign_in.token)
        if self._game_id is None and self._feed:
            # By the scoreboard and not the clock, so that no countdown is sent with a board.
            state = self._feed.state
            if state.phase is not Phase.COUNTDOWN:
                self._game_id = await game_id_in(app, self._sign_in, state.race)
        if self._game_id is None:
            self._is_selected = False
            return
        view = await view_game(app, self._sign_in.player, self._game_id)
        if self._feed and not self._is_selected:
            # A race that begins in one tab must not take `/move` from a sprint in another.
            self._is_selected = bool(await sprint_rules.running(app.read(), self._sign_in.player))
        if not (self._is_selected or view.is_over):
            with suppress(StoreError):
                view = await resume_game(app, self._sign_in.player, self._game_id)
        self._is_selected = True
        before, self._state = self._state.view, await page_state_of(app, self._sign_in, view)
        if view.closed and before and not before.is_over:
            app.part(Chat).game_changed(view.record.id, is_over=True)

    async def _send_state(self, answer: AnswerJson | None = None) -> None:
        race = self._feed.state if self._feed else None
        state = views.state(self._state, race, self._sign_in.player, self._app.now())
        if answer:
            state["answer"] = answer
        await self._socket.send_json(state)

    async def _send_pulse(self) -> None:
        await self._socket.send_json(views.pulse(self._app.now()))
