"""Keeps a group's public messages up to date, for as long as Discord allows.

The bot can edit one only with the token of the interaction that sent it or pressed it, which lasts
15 minutes. That covers most games. Tokens are credentials, so they are held only in memory.
"""

import logging
import math
import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial

from cachetools import TTLCache

from bot.core.app import App
from bot.discord.background import Background
from bot.discord.errors import REQUEST_FAILURES
from bot.discord.fallbacks import edit_to
from bot.screens import groups
from bot.screens.groups import Live, Subject

_TOKEN_LIFE = timedelta(minutes=14)
_RACE_GAP, _OTHER_GAP = timedelta(seconds=2), timedelta(seconds=30)
# A post whose "as of" alone would change is still true.
_TIMESTAMP = re.compile(r"<t:\d+:\w>")

log = logging.getLogger(__name__)


@dataclass(slots=True)
class HeldMessage:
    edit: Callable[..., Awaitable[object]]
    text: str
    has_picture: bool
    checked_at: datetime | None = None


class GroupMessages:
    def __init__(self, app: App, background: Background) -> None:
        self._app = app
        self._background = background
        self._held = TTLCache[Subject, HeldMessage, datetime](math.inf, _TOKEN_LIFE, app.now)

    def hold(self, subject: Subject, message: HeldMessage) -> None:
        """The newest token replaces any other. The message is looked at straight away."""
        self._held[subject] = message
        self._start(subject, message)

    async def tick(self) -> None:
        now = self._app.now()
        for subject, held in list(self._held.items()):
            gap = _RACE_GAP if subject.kind is Live.RACE else _OTHER_GAP
            if held.checked_at is None or now - held.checked_at >= gap:
                self._start(subject, held)

    def _start(self, subject: Subject, held: HeldMessage) -> None:
        if self._background.start(f"Updating {subject}", partial(self._refresh, subject, held)):
            held.checked_at = self._app.now()

    async def _refresh(self, subject: Subject, held: HeldMessage) -> None:
        fresh = await groups.up_to_date(self._app, subject)
        if fresh is None or _TIMESTAMP.sub("", fresh.text) == _TIMESTAMP.sub("", held.text):
            return
        try:
            await edit_to(fresh, held.edit, has_picture=held.has_picture)
        except REQUEST_FAILURES as error:
            # Somebody may have deleted it. If not, the next press brings another token.
            log.warning("A message in group %d was not updated: %r", subject.place_id, error)
            if self._held.get(subject) is held:
                del self._held[subject]
        else:
            held.text, held.has_picture = fresh.text, held.has_picture or bool(fresh.attachments)
