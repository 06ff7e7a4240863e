"""`/daily`, and the day's public post."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime
from functools import partial
from hashlib import sha256

from bot.core.app import App
from bot.core.text import labels
from bot.features.activity.rules import Activity
from bot.features.groups import rules as group_rules
from bot.features.groups import text as group_text
from bot.features.posts import edits as post_edits
from bot.features.posts import recaps
from bot.features.posts import rules as post_rules
from bot.features.posts import text as post_text
from bot.features.posts.model import StalePost
from bot.features.posts.recap_text import review_label
from bot.features.posts.recaps import DayReport
from bot.features.preferences.languages import server_language
from bot.features.replays import rules as replay_rules
from bot.features.sprint import rules as sprint_rules
from bot.features.sprint.text import SPRINT
from bot.i18n import lazy, markup, reading
from bot.play.boards import text as board_text
from bot.play.contests import daily as daily_rules
from bot.play.contests.model import Contest
from bot.play.games.active_game import open_scheduled
from bot.play.kinds import Kind
from bot.screens import activity, coach
from bot.screens.boards import opening_picture
from bot.screens.commands import command
from bot.screens.components import button, key_of
from bot.screens.context import Context
from bot.screens.games import play_daily, way_in
from bot.screens.leaderboards import leaderboard_button
from bot.screens.screen import Button, Delivery, Screen
from bot.screens.shared.ways_in import open_address
from bot.screens.sprint import open_sprint


@command("daily", lazy("Today's board, the same for everyone here"))
async def daily(ctx: Context) -> Screen:
    view = await open_scheduled(ctx.app, ctx.player, Kind.DAILY)
    return await post_as_reply(ctx) or await way_in(view, can_drag=ctx.can_drag)


async def post_as_reply(ctx: Context) -> Screen | None:
    """The day's post, if it falls to this player to make it."""
    today = await post_rules.claim_as_reply(ctx.app, ctx.player.server_id) if ctx.may_post else None
    if today is None:
        return None
    record = partial(post_rules.record_reply, ctx.app, today)
    return replace(await daily_post(ctx.app, today), after_send=record)


@button("review-day", slow=True)
async def review_day(ctx: Context, contest_id: int) -> Screen:
    day = await daily_rules.by_id(ctx.app, ctx.player.server_id, contest_id)
    return await coach.card_screen(ctx, await replay_rules.subject_of_day(ctx.app, ctx.player, day))


async def daily_post(app: App, today: Contest, role_id: int | None = None) -> Screen:
    # Opens the sprint, so that the report finds it.
    await sprint_rules.offered_today(app, today.server_id)
    in_group = await group_rules.is_open_group(app, today.server_id)
    screen = _post(app, await recaps.report(app, today), role_id, in_group=in_group)
    return replace(screen, follow=partial(post_edits.follow, app, today, role_id, _digest(screen)))


async def edited_post(app: App, post: StalePost) -> tuple[Screen, str]:
    """The post as it should now be, and a digest of it that leaves out the "as of"."""
    now = app.now()
    report = await recaps.report(app, await daily_rules.by_id(app, post.server_id, post.contest_id))
    screen = _post(app, report, post.role_id)
    dated = _post(app, report, post.role_id, now) if post_edits.is_old(post, now) else screen
    return dated, _digest(screen)


async def group_post(app: App, place_id: int, contest_id: int) -> Screen:
    """It says how old it is, as nobody knows when the next edit will be."""
    report = await recaps.report(app, await daily_rules.by_id(app, place_id, contest_id))
    return _post(app, report, None, app.now(), in_group=True)


def is_post_of(app: App, day: Contest, text: str, keys: Iterable[str]) -> bool:
    """Whether one of the bot's messages is that day's post. A restore can change the day's id."""
    with reading(server_language(app, day.server_id)):
        title = markup.bold(board_text.title(day))
    play = play_daily.key(day.id).removesuffix(str(day.id))
    return title in text.partition("\n")[0] and any(key.startswith(play) for key in keys)


def _post(
    app: App,
    report: DayReport,
    role_id: int | None,
    as_of: datetime | None = None,
    *,
    in_group: bool = False,
) -> Screen:
    day, recap = report.daily, report.recap
    with reading(server_language(app, day.server_id)):
        buttons = [Button(labels.PLAY, play_daily.key(day.id), "primary")]
        if app.part(Activity).is_on and report.is_open:
            buttons += activity.post_buttons(with_sprint=bool(report.sprint))
        elif report.sprint and report.is_open:
            buttons.append(Button(SPRINT, open_sprint.key(), "primary"))
        # The menu takes the leaderboard's place, as a post has room for only five buttons.
        more = Button(group_text.MORE, key_of("more", day.id))
        buttons.append(more if in_group else leaderboard_button(day))
        if not report.is_open:
            buttons.append(Button(labels.REVIEW, review_day.key(day.id)))
        elif recap.days:
            last = recap.days[-1]
            buttons.append(Button(review_label(report, last), review_day.key(last.daily.id)))
        return Screen(
            post_text.daily_post(report, role_id, as_of),
            (opening_picture(day),),
            tuple(buttons),
            Delivery.PUBLIC,
            addresses=open_address(app, day.server_id) if report.is_open else (),
        )


def _digest(screen: Screen) -> str:
    return sha256(screen.text.encode()).hexdigest()[:16]
