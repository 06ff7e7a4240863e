"""Today's board: the public post, the way in, and the reminder."""

import asyncio
from dataclasses import replace

from bot.game import daily as dailies
from bot.game import posting, standing
from bot.game.arcade import Arcade
from bot.screens.boards import leaderboard_button, opening_picture, own_board
from bot.screens.caller import Caller
from bot.screens.screen import Action, Button, Place, Screen, key
from bot.store.contests import Daily
from bot.text import games, labels, posts
from engine.difficulty import typical_score


async def daily(caller: Caller) -> Screen:
    seat, post_it = await posting.open_daily(caller.arcade, caller.player, may_post=True)
    today = seat.record.contest
    if not (post_it and isinstance(today, Daily)):
        return await own_board(seat)

    async def report(delivered: bool) -> None:
        await posting.record_reply(caller.arcade, today, delivered=delivered)

    return replace(await daily_post(caller.arcade, today), report=report)


async def play(caller: Caller, contest_id: int | None = None) -> Screen:
    """Play always opens today's board, and says so if it was pressed on an older post."""
    seat, _ = await posting.open_daily(caller.arcade, caller.player, may_post=False)
    today = seat.record.contest
    if contest_id is None or (today and today.id == contest_id):
        return await own_board(seat)
    pressed = await dailies.by_id(caller.arcade, caller.player.server_id, contest_id)
    return await own_board(seat, games.superseded(pressed))


async def daily_post(
    arcade: Arcade, today: Daily, role_id: int | None = None, *, in_a_rush: bool = False
) -> Screen:
    """If the worker has not reached the board, "plays like" is worked out here, time allowing."""
    if today.deal.typical is None and not in_a_rush:
        typical = await asyncio.to_thread(typical_score, today.deal.board)
        today = replace(today, deal=replace(today.deal, typical=typical))
    play_button = Button(labels.PLAY, key(Action.PLAY_DAILY, today.id), "primary")
    return Screen(
        posts.daily_post(today, await standing.recap(arcade, today), role_id),
        (opening_picture(today),),
        (play_button, leaderboard_button(today)),
        Place.PUBLIC,
    )


def reminder(today: Daily, server_name: str) -> Screen:
    stop = Button(labels.STOP_REMINDERS, key(Action.STOP_REMINDERS, today.server_id))
    return Screen(posts.reminder(today, server_name), buttons=(stop,))
