"""What the bot would post unprompted: race messages, the daily post and reminders."""

from collections.abc import AsyncIterator

from bot.game import posting, racing, reminding
from bot.game.arcade import Arcade
from bot.game.racing import Phase
from bot.screens.daily import daily_post, reminder
from bot.screens.races import race_message
from bot.screens.screen import Screen
from bot.store.members import Player
from bot.text import terminal


class News:
    """Several terminals may share a database, so each keeps its own note of what it has shown."""

    def __init__(self, arcade: Arcade, player: Player) -> None:
        self._arcade = arcade
        self._player = player
        self._races: dict[int, tuple[Phase, str] | None] = {}

    @property
    def has_countdown(self) -> bool:
        return any(shown and shown[0] is Phase.COUNTDOWN for shown in self._races.values())

    async def fresh(self) -> AsyncIterator[Screen]:
        arcade, server_id, user_id = self._arcade, self._player.server_id, self._player.user_id
        is_due = server_id in await posting.due_servers(arcade)
        if is_due and (post := await posting.claim(arcade, server_id)):
            yield await daily_post(arcade, post.daily)
            await posting.record_sent(arcade, post.daily)

        due = {(each.server_id, each.user_id) for each in await reminding.due(arcade)}
        if (server_id, user_id) in due and (
            day := await reminding.claim(arcade, server_id, user_id)
        ):
            yield reminder(day, terminal.THIS_SERVER)

        for race in await racing.live_races(arcade):
            if race.server_id == server_id:
                self._races.setdefault(race.id, None)
        for race_id in list(self._races):
            if screen := await self._race_news(race_id):
                yield screen

    async def _race_news(self, race_id: int) -> Screen | None:
        state = await racing.watch(self._arcade, self._player.server_id, race_id)
        screen, shown = race_message(state), self._races[race_id]
        self._races[race_id] = state.phase, screen.text
        if state.phase.is_final:
            del self._races[race_id]
            await racing.retire(self._arcade, state.race)
        if shown == (state.phase, screen.text):
            return None
        if shown and shown[0] is state.phase is Phase.RUNNING:
            # One line, so that the player's own board stays in view.
            return Screen(terminal.scoreboard(state))
        return screen
