"""A daily nudge for players who ask for one and have not played yet."""

from dataclasses import replace

from bot.game import calendar, daily
from bot.game.arcade import Arcade
from bot.store import games, members, reminders, servers
from bot.store.contests import Daily
from bot.store.members import Player
from bot.store.reminders import Reminder


async def current(arcade: Arcade, player: Player) -> tuple[Reminder | None, str]:
    """The player's reminder, and the time zone that it is in."""
    daily.require_server(player.server_id)
    db = arcade.look().db
    reminder = await reminders.get(db, player.server_id, player.user_id)
    return reminder, (await servers.get(db, player.server_id)).zone


async def opt_in(arcade: Arcade, player: Player, time: str) -> None:
    daily.require_server(player.server_id)
    minute = calendar.read_minute(time)
    async with arcade.change() as at:
        await servers.ensure(at.db, player.server_id)
        await members.remember(at.db, player)
        day = await daily.present_day(at, player.server_id)
        due_at = calendar.moment_in(day, minute)
        # A time that has already passed today is first kept tomorrow.
        reminded_on = day.date if due_at <= at.now else None
        await reminders.save(
            at.db, Reminder(player.server_id, player.user_id, minute, due_at, reminded_on)
        )


async def opt_out(arcade: Arcade, server_id: int, user_id: int) -> None:
    async with arcade.change() as at:
        await reminders.remove(at.db, server_id, user_id)


async def due(arcade: Arcade) -> list[Reminder]:
    at = arcade.look()
    return await reminders.due(at.db, at.now)


async def claim(arcade: Arcade, server_id: int, user_id: int) -> Daily | None:
    """The daily to remind the player of now, if any.

    It is recorded before it is sent: a lost reminder is better than a repeated one.
    """
    async with arcade.change() as at:
        reminder = await reminders.get(at.db, server_id, user_id)
        if reminder is None or reminder.due_at is None:
            return None
        day = await daily.present_day(at, server_id)
        due_at = calendar.moment_in(day, reminder.minute)
        if at.now < due_at:
            await reminders.save(at.db, replace(reminder, due_at=due_at))
            return None
        await reminders.save(at.db, replace(reminder, due_at=day.closes_at, reminded_on=day.date))
        if reminder.reminded_on == day.date:
            return None
        today = await daily.open_today(at, server_id)
        game_id = await games.id_in_contest(at.db, today.id, user_id)
        record = await games.get(at.db, game_id) if game_id else None
        return None if record and (record.score or record.finished) else today


async def record_channel(arcade: Arcade, server_id: int, user_id: int, channel_id: int) -> None:
    async with arcade.change() as at:
        if reminder := await reminders.get(at.db, server_id, user_id):
            await reminders.save(at.db, replace(reminder, channel_id=channel_id))


async def pause(arcade: Arcade, server_id: int, user_id: int) -> None:
    """For a player whose direct messages are closed, until they ask again."""
    async with arcade.change() as at:
        if reminder := await reminders.get(at.db, server_id, user_id):
            await reminders.save(at.db, replace(reminder, due_at=None))
