"""The table of skills, which is one tap from any leaderboard."""

from bot.core.text import labels
from bot.features.skills import rules as skill_rules
from bot.features.skills import text
from bot.play.contests import scheduled
from bot.play.contests.periods import Period
from bot.play.kinds import Ladder
from bot.screens import leaderboards
from bot.screens.components import button
from bot.screens.context import Context
from bot.screens.screen import Button, Delivery, Screen


@button("skill")
async def show_skill(
    ctx: Context, period: Period, contest_id: int, speed: bool, page: int
) -> Screen:
    """`period` and `contest_id` name the leaderboard that the reader came from."""
    await scheduled.by_id(ctx.app, ctx.player.server_id, contest_id)
    ladder = Ladder.SPEED if speed else Ladder.DAILY
    table = await skill_rules.table(ctx.app, ctx.player, ladder, page)
    other = text.NAMES[Ladder.DAILY if speed else Ladder.SPEED]
    buttons = (
        *(
            Button(label, show_skill.key(period, contest_id, speed, number))
            for label, number in leaderboards.page_turns(table.page, table.pages)
        ),
        Button(other, show_skill.key(period, contest_id, not speed, 1)),
        Button(labels.LEADERBOARD, leaderboards.turn_page.key(period, contest_id, 1)),
    )
    return Screen(text.page(table, ladder), buttons=buttons, delivery=Delivery.EDIT)
