"""What the bot would post unprompted: race messages, the daily post and reminders.

It also calls out a running sprint's clock and ghosts, which the page would show.
"""

from collections.abc import AsyncIterator

from bot.cli.terminal import text as terminal_text
from bot.features.posts import rules as post_rules
from bot.features.races import messages as race_messages
from bot.features.races import states as race_states
from bot.features.races.states import Phase
from bot.features.reminders import rules as reminder_rules
from bot.features.rivals.paces import seconds_run
from bot.features.rivals.rules import rivals_of
from bot.features.sprint import rules as sprint_rules
from bot.features.sprint import text as sprint_text
from bot.play.games.views import view_game
from bot.screens.context import Context
from bot.screens.daily import daily_post
from bot.screens.races import race_message
from bot.screens.reminders import reminder
from bot.screens.screen import Screen
from bot.screens.sprint import result

_SECONDS_LEFT_CALLED = (10, 30, 60, 90)


class Announcements:
    """Several terminals may share a database, so each keeps its own note of what it has shown."""

    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._app = ctx.app
        self._player = ctx.player
        # The running sprint's id, and the last call of its clock.
        self._sprint: tuple[int, int | None] | None = None
        self._races: dict[int, tuple[Phase, str] | None] = {}

    @property
    def has_countdown(self) -> bool:
        counting = any(shown and shown[0] is Phase.COUNTDOWN for shown in self._races.values())
        return counting and not self._sprint

    async def pending(self) -> AsyncIterator[Screen]:
        app, server_id, user_id = self._app, self._player.server_id, self._player.user_id
        is_due = server_id in await post_rules.due_servers(app)
        if is_due and (post := await post_rules.claim(app, server_id)):
            yield await daily_post(app, post.daily)
            await post_rules.record_sent(app, post.daily)

        due = {(each.server_id, each.user_id) for each in await reminder_rules.due(app)}
        if (server_id, user_id) in due and (
            day := await reminder_rules.claim(app, server_id, user_id)
        ):
            yield reminder(day, terminal_text.THIS_SERVER)

        if screen := await self._sprint_update():
            yield screen
        if self._sprint:
            # A race's messages wait, so that the sprint's board stays in view.
            return

        for race in await race_messages.live_races(app, server_id):
            self._races.setdefault(race.id, None)
        for race_id in list(self._races):
            if screen := await self._race_update(race_id):
                yield screen

    async def _sprint_update(self) -> Screen | None:
        app, called = self._app, self._sprint
        record = await sprint_rules.running(app.read(), self._player)
        if record is None:
            self._sprint = None
            return called and await result(self._ctx, await view_game(app, self._player, called[0]))
        second = seconds_run(record, app.now())
        left = record.rules.time_limit.seconds - second
        self._sprint = record.id, next((at for at in _SECONDS_LEFT_CALLED if left <= at), None)
        if self._sprint == called:
            return None
        beside = await rivals_of(app.read(), record)
        return Screen(sprint_text.running(left, record.score, beside, second))

    async def _race_update(self, race_id: int) -> Screen | None:
        state = await race_states.watch(self._app, self._player.server_id, race_id)
        screen, shown = race_message(self._ctx.app, state), self._races[race_id]
        self._races[race_id] = state.phase, screen.text
        if state.phase.is_final:
            del self._races[race_id]
            await race_messages.retire(self._app, state)
        if shown == (state.phase, screen.text):
            return None
        if shown and shown[0] is state.phase is Phase.RUNNING:
            # One line, so that the player's own board stays in view.
            return Screen(terminal_text.scoreboard(state))
        return screen
