"""One player at one terminal."""

import asyncio
import os
import sys
import tempfile
import unicodedata
from collections.abc import Awaitable
from contextlib import AbstractContextManager, suppress
from pathlib import Path

from prompt_toolkit.application import in_terminal

from bot.cli.terminal import text as terminal_text
from bot.cli.terminal.announcements import Announcements
from bot.cli.terminal.commands import SLASHES, TERMINAL_CHANNEL, UsageError, read_command
from bot.cli.terminal.keyboard import piped_lines, typed_lines
from bot.cli.terminal.printing import Printer
from bot.cli.terminal.rankings import line_up_rankings
from bot.core import threads
from bot.core.app import App
from bot.core.database.errors import StoreError
from bot.core.refusals import RefusedError
from bot.core.tasks import in_background
from bot.i18n import ENGLISH, Language, best_language, reading
from bot.play.players.model import Player
from bot.screens import games, moves, router
from bot.screens.context import Context
from bot.screens.screen import Attachment, Delivery, Form, Screen

_POLL_SECONDS = 0.5
_QUIT_WORDS = ("/quit", "/exit", "quit", "exit")


class TerminalSession:
    def __init__(self, app: App, player: Player) -> None:
        self._interactive = sys.stdin is not None and sys.stdin.isatty()
        # Programs read what a pipe prints, so that stays English.
        self._is_piped = not (self._interactive and sys.stdout.isatty())
        self._ctx = Context(
            app,
            player,
            TERMINAL_CHANNEL,
            manages_server=True,
            missing_permissions=lambda _: [],
            in_terminal=True,
            device_language=ENGLISH if self._is_piped else _system_language(),
        )
        self._announcements = Announcements(self._ctx)
        self._printer = Printer()
        self._lock = asyncio.Lock()
        # Typing a label presses that button on the latest screen of each kind of delivery.
        self._buttons: dict[Delivery, dict[str, str]] = {}
        self._form: Form | None = None
        self._picture_folder: Path | None = None

    async def run(self) -> None:
        with self._reading():
            await self._play()

    def _reading(self) -> AbstractContextManager[None]:
        """Asked again for each line, as `/settings` may have changed it."""
        chosen = self._ctx.app.languages.of_user(self._ctx.player.user_id)
        language = chosen if chosen and not self._is_piped else self._ctx.device_language
        return reading(language, commands_in=language)

    async def _play(self) -> None:
        if self._interactive:
            await self._show(Screen(terminal_text.welcome(self._ctx.player.name)))
            await self._answer(games.play_daily(self._ctx))
        await self._announce()
        async with in_background(self._watch()):
            async for line in piped_lines() if self._is_piped else typed_lines():
                if _folded(line.strip()) in _QUIT_WORDS:
                    break
                async with self._lock:
                    with self._reading():
                        await self._handle_line(line.strip())
                    await self._announce()

    async def _handle_line(self, line: str) -> None:
        form, self._form = self._form, None
        if not line:
            return
        pressable = {label: key for keys in self._buttons.values() for label, key in keys.items()}
        if line.startswith(SLASHES):
            try:
                command, options = read_command(line)
            except UsageError as error:
                await self._show(Screen(str(error)))
            else:
                await self._answer(command(self._ctx, **options))
        elif key := pressable.get(_folded(line).strip("[]")):
            await self._answer(router.press(self._ctx, key))
        elif form:
            await self._answer(router.submit(self._ctx, form.key, line))
        else:
            await self._answer(moves.moves(self._ctx, line))

    async def _answer(self, work: Awaitable[Screen | Form]) -> None:
        result = await router.handle_errors(work)
        if isinstance(result, Form):
            self._form = result
            await self._show(Screen(terminal_text.form(result.label, result.filled_in)))
            return
        await self._show(result)
        if result.after_send:
            await result.after_send(True)

    async def _show(self, screen: Screen) -> None:
        text = self._printer.text(screen.text, self._ctx.app.now())
        print(text if self._is_piped else line_up_rankings(text))
        for picture in screen.attachments:
            print(self._printer.grid(picture.grid) if picture.grid else await self._save(picture))
        if screen.buttons:
            self._buttons.pop(screen.delivery, None)
            self._buttons[screen.delivery] = {
                _folded(name): button.key
                for button in screen.buttons
                if button.enabled
                for name in (button.english, button.label)
            }
            print(self._printer.buttons(screen.buttons))
        print(flush=True)

    async def _save(self, picture: Attachment) -> str:
        self._picture_folder = self._picture_folder or Path(tempfile.mkdtemp(prefix="applegame-"))
        path = self._picture_folder / picture.filename
        await threads.SLOW.run(lambda: path.write_bytes(picture.draw()))
        return terminal_text.saved(picture.alt_text, str(path))

    async def _announce(self) -> None:
        """A pipe cannot watch a countdown, so its next line waits for the end of one."""
        # The player's next command meets the same fault, and reports it.
        with self._reading(), suppress(RefusedError, StoreError):
            while True:
                async for screen in self._announcements.pending():
                    # This prints above a half-typed line, and keeps it.
                    async with in_terminal():
                        await self._show(screen)
                if self._interactive or not self._announcements.has_countdown:
                    break
                await asyncio.sleep(_POLL_SECONDS)

    async def _watch(self) -> None:
        while True:
            await asyncio.sleep(_POLL_SECONDS)
            async with self._lock:
                await self._announce()


def _folded(text: str) -> str:
    """A Japanese keyboard types digits, letters and brackets at full width."""
    return unicodedata.normalize("NFKC", text).lower()


def _system_language() -> Language:
    """The first of these that is set decides, as in POSIX."""
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    return best_language(next(filter(None, settings), None))
