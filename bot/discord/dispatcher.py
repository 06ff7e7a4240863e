"""The path that every command, button and form takes."""

import asyncio
import itertools
import logging
from contextlib import suppress
from dataclasses import replace
from functools import partial

import discord
from cachetools import FIFOCache

from bot.core.tasks import log_errors
from bot.core.text import refusals
from bot.discord.context import context_of, player_of, reading_for
from bot.discord.errors import ErrorCode
from bot.discord.fallbacks import as_text, with_ending
from bot.discord.group_messages import GroupMessages, HeldMessage
from bot.discord.messages import keys_in, sent_message
from bot.discord.reply import Reply, Shown
from bot.discord.sender import Sender
from bot.discord.shown_boards import ShownBoard, ShownBoards
from bot.discord.user_queues import QueueEntry, UserQueues
from bot.features.activity.rules import Activity
from bot.features.sign_in.links import Links
from bot.play.games.views import view_game
from bot.play.places.model import PlaceType
from bot.screens import groups, router
from bot.screens.context import Context
from bot.screens.games import way_in
from bot.screens.handlers import Work
from bot.screens.moderation import owed_notice
from bot.screens.screen import Delivery, Form, Screen

# Discord may repeat an event within a gateway session, and no session outlives the process.
_REMEMBERED_INTERACTIONS = 10_000
_TOO_LATE = (
    ErrorCode.UNKNOWN_INTERACTION,
    ErrorCode.UNKNOWN_WEBHOOK,
    ErrorCode.INVALID_WEBHOOK_TOKEN,
)

log = logging.getLogger(__name__)


class Dispatcher:
    """Runs each interaction once, in order for each user, and sends what it returns."""

    def __init__(self, sender: Sender, links: Links | None) -> None:
        self.app = sender.app
        self._tracker = sender.tracker
        self.group_messages = GroupMessages(sender.app, sender)
        self._links = links
        self._seen = FIFOCache[int, None](_REMEMBERED_INTERACTIONS)
        self.boards = ShownBoards(sender)
        self.queues = UserQueues()
        self._order = itertools.count()
        self._tasks: set[asyncio.Task[object]] = set()

    def context_of(self, interaction: discord.Interaction) -> Context:
        place_type = self._tracker.place_type(interaction)
        return context_of(interaction, self.app, place_type, self._links)

    async def dispatch(self, interaction: discord.Interaction, work: Work) -> None:
        if interaction.id in self._seen:
            return
        self._seen[interaction.id] = None
        # discord.py gives each event a task of its own.
        task = asyncio.current_task()
        assert task
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        with reading_for(interaction, self.app), self.queues.join(interaction.user.id) as entry:
            await self._answer(interaction, work, entry)

    async def drain(self, seconds: float) -> None:
        """Let the answers that are under way go out, before shutting down."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                # The gateway is still open, so more may arrive meanwhile.
                while self._tasks:
                    await asyncio.wait(self._tasks)

    async def _answer(
        self, interaction: discord.Interaction, work: Work, entry: QueueEntry | None
    ) -> None:
        key = str(interaction.data.get("custom_id", "")) if interaction.data else ""
        reply = Reply(interaction, self._links, slow=router.is_slow(key))
        ctx = self.context_of(interaction)
        order = next(self._order)
        if ctx.place_type is PlaceType.GROUP:
            work = partial(groups.answer, work=work, key=key)
        pressed = reply.public_message
        subject = groups.subject_of(ctx, keys_in(pressed)) if pressed else None
        try:
            result = await reply.waiting_for(_run_queued(entry, work, ctx))
            # A form or a launch must be the first response, which leaves no way to edit.
            if subject and (isinstance(result, Form) or result.launches_activity):
                subject = None
            if subject:
                await reply.hold_pressed()
        except Exception as error:
            await _recover(reply, None, error)
            return
        await self._deliver(interaction, reply, ctx, result, order)
        while isinstance(result, Screen) and result.then:
            result = result.then
            await self._deliver(interaction, reply, ctx, result, order)
        if ctx.may_audit and isinstance(result, Screen) and not result.launches_activity:
            with log_errors("Giving a fair play notice"):
                if notice := await owed_notice(ctx):
                    await self._deliver(interaction, reply, ctx, notice, order)
        if pressed and subject:
            edit, has_picture = interaction.edit_original_response, bool(pressed.attachments)
            self.group_messages.hold(subject, HeldMessage(edit, pressed.content, has_picture))

    async def _deliver(
        self,
        interaction: discord.Interaction,
        reply: Reply,
        ctx: Context,
        result: Screen | Form,
        order: int,
    ) -> None:
        delivered = False
        try:
            if isinstance(result, Form):
                await reply.open(result)
                return
            if result.launches_activity and await reply.launch_activity(self.app.part(Activity)):
                if result.after_launch:
                    with log_errors("Offering a link after a launch"):
                        await reply.show(result.after_launch)
                return
            if result.delivery is Delivery.PUBLIC and not ctx.may_post:
                await reply.show(_kept_private(result))
                return
            shown = await reply.show(result)
            delivered = True
        except Exception as error:
            await _recover(reply, result, error)
            return
        finally:
            if isinstance(result, Screen) and result.after_send:
                await result.after_send(delivered)
        if result.follow and ctx.bot_is_member:
            with log_errors("Noting a post's message"):
                message = shown.followup or await interaction.original_response()
                await result.follow(sent_message(message))
        keys = [each.key for each in result.buttons] if result.delivery is Delivery.PUBLIC else []
        if subject := groups.subject_of(ctx, keys):
            edit = shown.followup.edit if shown.followup else interaction.edit_original_response
            held = HeldMessage(edit, result.text, bool(result.attachments))
            self.group_messages.hold(subject, held)
        if result.game_id:
            is_short = not result.attachments
            refresh = partial(self._refresh, interaction, shown, result.game_id, is_short)
            await self.boards.replace(result.game_id, ShownBoard(order, shown, refresh))

    async def _refresh(
        self, interaction: discord.Interaction, shown: Shown, game_id: int, is_short: bool
    ) -> None:
        player = player_of(interaction, interaction.user)
        with reading_for(interaction, self.app):
            view = await view_game(self.app, player, game_id)
            # A reply that had no board is not given one for being dragged.
            await shown.edit(await way_in(view, can_drag=is_short))


async def _run_queued(entry: QueueEntry | None, work: Work, ctx: Context) -> Screen | Form:
    if entry is None:
        return Screen(refusals.FLOODED)
    await entry.wait()
    return await router.handle_errors(_run_in_true_time(work, ctx))


async def _run_in_true_time(work: Work, ctx: Context) -> Screen | Form:
    await ctx.app.time.require_confirmed()
    return await work(ctx)


def _kept_private(screen: Screen) -> Screen:
    return with_ending(replace(screen, delivery=Delivery.PRIVATE), str(refusals.KEPT_PRIVATE))


async def _recover(reply: Reply, result: Screen | Form | None, error: Exception) -> None:
    """Send the answer's own words if possible, since only they can say what happened."""
    if isinstance(error, discord.HTTPException) and error.code in _TOO_LATE:
        log.warning("Discord no longer wanted an answer: %s", error)
        return
    log.error("An answer could not be sent", exc_info=error)
    plainer = [Screen(refusals.UNSENT)]
    if isinstance(result, Screen):
        plainer.insert(0, replace(as_text(result), delivery=Delivery.PRIVATE, link=None))
    for screen in plainer:
        try:
            await reply.show(screen)
        except Exception as again:
            log.warning("Nor could a plainer one: %s", again)
        else:
            return
