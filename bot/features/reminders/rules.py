"""A daily nudge for players who ask for one and have not played yet."""

import math
from dataclasses import replace
from typing import NamedTuple

from bot.core import threads
from bot.core.app import App, UnitOfWork
from bot.core.refusals import RefusedError
from bot.features.reminders import store as reminder_store
from bot.features.reminders.model import Reminder
from bot.features.reminders.refusals import ReminderReason
from bot.play.contests import daily, scheduled
from bot.play.contests.model import Contest
from bot.play.games import store as game_store
from bot.play.places import calendar, time_input
from bot.play.places import store as place_store
from bot.play.places.model import Server
from bot.play.places.zones import find_zone
from bot.play.players import store as player_store
from bot.play.players.model import Player
from bot.play.scores import store as score_store


class DueReminder(NamedTuple):
    daily: Contest
    place: Server
    # As it stood before it was claimed.
    reminder: Reminder
    is_last: bool


async def current(app: App, player: Player) -> tuple[Reminder | None, str]:
    """The player's reminder, and the time zone that it is in."""
    scheduled.require_server(player.server_id)
    db = app.read().db
    reminder = await reminder_store.get(db, player.server_id, player.user_id)
    server = await place_store.get(db, player.server_id)
    return reminder, (reminder and reminder.zone) or server.zone


async def opt_in(
    app: App, player: Player, time: str | None, zone: str | None = None, language: str | None = None
) -> None:
    """Set the time, the player's own zone, or both. What is not given stays as it was."""
    scheduled.require_server(player.server_id)
    minute = None if time is None else time_input.read_minute(time)
    zone = None if zone is None else await threads.QUICK.run(find_zone, zone)
    async with app.transaction() as uow:
        if before := await reminder_store.get(uow.db, player.server_id, player.user_id):
            minute, zone = before.minute if minute is None else minute, zone or before.zone
        if minute is None:
            raise RefusedError(ReminderReason.NEEDS_TIME)
        await player_store.ensure(uow.db, player)
        day = await daily.present_day(uow, player.server_id)
        due_at = calendar.at_minute(day, minute, zone)
        # A time that has already passed today is first kept tomorrow.
        reminded_on = day.date if due_at <= uow.now else None
        reminder = Reminder(player.server_id, player.user_id, minute, due_at, reminded_on)
        await reminder_store.save(uow.db, replace(reminder, zone=zone, language=language))


async def opt_out(app: App, server_id: int, user_id: int) -> None:
    async with app.transaction() as uow:
        await reminder_store.remove(uow.db, server_id, user_id)


async def due(app: App) -> list[Reminder]:
    uow = app.read()
    return await reminder_store.due(uow.db, uow.now)


async def claim(app: App, server_id: int, user_id: int) -> DueReminder | None:
    """The reminder to send now, if any.

    It is recorded before it is sent: one lost in a crash is better than a repeated one.
    """
    async with app.transaction() as uow:
        reminder = await reminder_store.get(uow.db, server_id, user_id)
        if reminder is None or reminder.due_at is None:
            return None
        day = await daily.present_day(uow, server_id)
        due_at = calendar.at_minute(day, reminder.minute, reminder.zone)
        if uow.now < due_at:
            await reminder_store.save(uow.db, replace(reminder, due_at=due_at))
            return None
        after = replace(reminder, due_at=day.closes_at, reminded_on=day.date)
        claimed = None
        if reminder.reminded_on != day.date:
            today = await daily.open_today(uow, server_id)
            # The daily, or anything else that keeps the streak, such as the sprint.
            played = await score_store.streak_days(uow.db, server_id, user_id, today.date)
            days_away = today.sequence - played[-1] if played else math.inf
            if reminder.reminded_on and days_away <= (today.date - reminder.reminded_on).days:
                after = replace(after, unanswered=0)
            if days_away and not await _has_begun(uow, user_id, today):
                after = replace(after, unanswered=after.unanswered + 1)
                place = await place_store.get(uow.db, server_id)
                claimed = DueReminder(today, place, reminder, after.has_lapsed)
        await reminder_store.save(
            uow.db, replace(after, due_at=None) if after.has_lapsed else after
        )
        return claimed


async def try_again(app: App, claimed: DueReminder) -> None:
    """Take back the claim on a reminder that could not be sent, unless it was changed since."""
    before = claimed.reminder
    async with app.transaction() as uow:
        stored = await reminder_store.get(uow.db, before.server_id, before.user_id)
        if stored and (stored.minute, stored.zone) == (before.minute, before.zone):
            await reminder_store.save(uow.db, replace(before, channel_id=stored.channel_id))


async def record_channel(app: App, server_id: int, user_id: int, channel_id: int) -> None:
    async with app.transaction() as uow:
        if reminder := await reminder_store.get(uow.db, server_id, user_id):
            await reminder_store.save(uow.db, replace(reminder, channel_id=channel_id))


async def pause(app: App, server_id: int, user_id: int) -> None:
    """For a player whose direct messages are closed, until they ask again."""
    async with app.transaction() as uow:
        if reminder := await reminder_store.get(uow.db, server_id, user_id):
            await reminder_store.save(uow.db, replace(reminder, due_at=None))


async def _has_begun(uow: UnitOfWork, user_id: int, today: Contest) -> bool:
    record = await game_store.in_contest(uow.db, today.id, user_id)
    return bool(record and (record.score or record.finished))
