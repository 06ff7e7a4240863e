"""Answering one interaction within Discord's three seconds, however long the work takes."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple, TypeVar

import aiohttp
import discord
from discord.utils import MISSING

from bot.core.text import refusals
from bot.discord.context import player_of
from bot.discord.errors import ErrorCode
from bot.discord.fallbacks import with_fallbacks, without_dead_link
from bot.discord.messages import buttons_of, files_of, mentions_of, modal_of
from bot.features.activity.rules import Activity
from bot.features.posts import text as post_text
from bot.features.sign_in.links import Links
from bot.screens.screen import Delivery, Form, Screen

# Leaves half of the three seconds for the trip there and back.
DEFER_AFTER_SECONDS = 1.5

_Result = TypeVar("_Result")

log = logging.getLogger(__name__)


class Shown(NamedTuple):
    """`remove` and `edit` work for as long as the interaction's token lasts."""

    remove: Callable[[], Awaitable[None]]
    edit: Callable[[Screen], Awaitable[None]]
    in_place: bool
    # The message, if it was a follow-up.
    followup: discord.Message | None = None


class Reply:
    def __init__(
        self,
        interaction: discord.Interaction,
        links: Links | None = None,
        *,
        slow: bool = False,
    ) -> None:
        """A `slow` button is answered as a command is, with "thinking" meanwhile."""
        self._links = links
        self._interaction = interaction
        self._pressed = None if slow else interaction.message
        self._defer_at = asyncio.get_running_loop().time() + DEFER_AFTER_SECONDS
        self._acknowledged = False
        self._deferred_publicly = False
        # Once the first message has its content, any other is a follow-up.
        self._has_answered = False

    @property
    def public_message(self) -> discord.Message | None:
        """The one whose button was pressed, if the answer can also edit it."""
        return self._pressed if self._pressed and not self._pressed.flags.ephemeral else None

    async def waiting_for(self, work: Awaitable[_Result], *, public: bool = False) -> _Result:
        """The work's result. If it is slow, the interaction is deferred meanwhile."""
        task = asyncio.ensure_future(work)
        if not self._acknowledged:
            await asyncio.wait([task], timeout=self._defer_at - asyncio.get_running_loop().time())
            if not task.done():
                # A button defers silently; a command shows "thinking", whose audience is final.
                defer, thinking = self._interaction.response.defer, self._pressed is None
                await self._acknowledge(partial(defer, ephemeral=not public, thinking=thinking))
                self._deferred_publicly = public
        return await task

    async def open(self, form: Form) -> None:
        if self._acknowledged:
            await self.show(Screen(refusals.FORM_TOO_SLOW))
        else:
            modal = modal_of(form, self._interaction.id)
            await self._acknowledge(partial(self._interaction.response.send_modal, modal))

    async def launch_activity(self, activity: Activity) -> bool:
        """False if it cannot be done, and then the interaction still needs its answer."""
        interaction = self._interaction
        may_use = not interaction.guild_id or interaction.permissions.use_embedded_activities
        # It must be the first response, so a deferral rules it out.
        if self._acknowledged or not may_use:
            return False

        async def launch() -> None:
            if instance_id := (await interaction.response.launch_activity()).activity_id:
                activity.instance(instance_id, interaction.user.id)

        try:
            await self._acknowledge(launch)
        except discord.HTTPException as error:
            log.warning("Discord did not open the Activity: %s", error)
        return self._acknowledged

    async def hold_pressed(self) -> None:
        """Acknowledge a press so that its message can be edited, after the answer has gone."""
        if not self._acknowledged:
            await self._acknowledge(self._interaction.response.defer)

    async def show(self, screen: Screen) -> Shown:
        shown = await with_fallbacks(self._send, without_dead_link(screen, self._links))
        self._has_answered, self._deferred_publicly = True, False
        return shown

    async def _send(self, screen: Screen) -> Shown:
        interaction, response = self._interaction, self._interaction.response
        public = screen.delivery is Delivery.PUBLIC
        files = await self.waiting_for(files_of(screen), public=public)
        view = buttons_of(screen, self._link_url(screen))
        pressed = self._pressed
        in_place = screen.delivery is Delivery.EDIT and bool(pressed and pressed.flags.ephemeral)

        in_place &= not self._has_answered
        is_thinking = pressed is None and not self._has_answered

        async def respond() -> None:
            for file in files:
                file.reset()
            if in_place:
                await response.edit_message(content=screen.text, attachments=files, view=view)
            else:
                await response.send_message(
                    screen.text,
                    files=files or MISSING,
                    view=view,
                    ephemeral=not public,
                    allowed_mentions=mentions_of(screen),
                )

        if not self._acknowledged:
            await self._acknowledge(respond)
        elif in_place or (is_thinking and (self._deferred_publicly or not public)):
            await interaction.edit_original_response(
                content=screen.text, attachments=files, view=view
            )
        else:
            if is_thinking:
                # Until "thinking" is filled in, a follow-up would take its private place.
                await interaction.edit_original_response(content=post_text.POSTED)
            message = await interaction.followup.send(
                screen.text,
                files=files or MISSING,
                view=view,
                ephemeral=not public,
                allowed_mentions=mentions_of(screen),
                wait=True,
            )
            return Shown(message.delete, partial(self._edit, message.edit), in_place, message)
        edit = partial(self._edit, interaction.edit_original_response)
        return Shown(interaction.delete_original_response, edit, in_place)

    async def _edit(self, edit: Callable[..., Awaitable[object]], screen: Screen) -> None:
        async def send(screen: Screen) -> None:
            view = buttons_of(screen, self._link_url(screen))
            await edit(content=screen.text, attachments=await files_of(screen), view=view)

        await with_fallbacks(send, without_dead_link(screen, self._links))

    def _link_url(self, screen: Screen) -> str | None:
        if self._links is None or screen.link is None or self._deferred_publicly:
            return None
        reader = player_of(self._interaction, self._interaction.user)
        return self._links.url(reader, screen.link.target)

    async def _acknowledge(self, respond: Callable[[], Awaitable[object]]) -> None:
        """Discord takes one first response, so repeating it is safe.

        discord.py repeats it after a 429 or a 5xx, but not after a dropped connection.
        """
        try:
            try:
                await respond()
            except aiohttp.ClientConnectionError:
                await respond()
        except discord.HTTPException as error:
            # An earlier try arrived, though word of that did not come back.
            if error.code != ErrorCode.ALREADY_ACKNOWLEDGED:
                raise
        self._acknowledged = True
