"""Keeps a tunnel program running, and says what the page's public address is."""

import asyncio
import logging
import sys
import time
from contextlib import suppress

from bot.tunnel import guard
from bot.tunnel.programs import NotInstalledError, Tunnel, environment
from bot.tunnel.watch import OnChange, Watch

_FIRST_RETRY_SECONDS = 1
_SLOWEST_RETRY_SECONDS = 30

log = logging.getLogger(__name__)


class Supervisor:
    def __init__(self, program: type[Tunnel], local: str, on_change: OnChange) -> None:
        """`on_change` gets the address once the page answers there, and None when it is lost."""
        self._program = program
        self._local = local
        self._on_change = on_change
        self._address: str | None = None
        self._watch = Watch(self._set_address)
        self._last_line = ""

    async def run(self) -> None:
        """Until cancelled, which also stops the program."""
        wait = _FIRST_RETRY_SECONDS
        while True:
            started = time.monotonic()
            try:
                await self._run_once(self._program(self._local))
            except NotInstalledError as error:
                log.error("%s", error)
                # Looking again costs nothing, and the owner may be installing it now.
                wait = _FIRST_RETRY_SECONDS
            except OSError as error:
                log.error("The tunnel could not be started: %s", error)
            await self._set_address(None)
            if time.monotonic() - started > _SLOWEST_RETRY_SECONDS:
                wait = _FIRST_RETRY_SECONDS
            await asyncio.sleep(wait)
            wait = min(2 * wait, _SLOWEST_RETRY_SECONDS)

    async def _run_once(self, tunnel: Tunnel) -> None:
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-I", guard.__file__, tunnel.executable, *tunnel.arguments()),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
            env=environment(),
            # Out of Ctrl-C's reach, so that a stop is not taken for a crash.
            start_new_session=True,
        )
        assert process.stdin
        assert process.stdout
        log.info("Started %s. Dragging will be on once it has an address", tunnel.name)
        self._last_line = ""
        reading = asyncio.create_task(self._read_output(tunnel, process.stdout))
        watching = asyncio.create_task(self._watch.until_stuck(tunnel))
        try:
            await asyncio.wait([reading, watching], return_when=asyncio.FIRST_COMPLETED)
            log.warning(
                '%s %s, saying "%s". It will be started again; typing still works. %s',
                tunnel.name,
                "stopped" if reading.done() else "is stuck",
                tunnel.last_error or self._last_line,
                tunnel.remedy,
                exc_info=watching.exception() if watching.done() else None,
            )
        finally:
            reading.cancel()
            watching.cancel()
            process.stdin.close()
            await asyncio.wait([reading, watching])
            await process.communicate()

    async def _read_output(self, tunnel: Tunnel, output: asyncio.StreamReader) -> None:
        while not output.at_eof():
            # A line past the reader's limit is dropped.
            with suppress(ValueError):
                if line := (await output.readline()).decode(errors="replace").strip():
                    self._last_line = line[:300]
                    if notice := tunnel.read_line(line):
                        log.warning("%s", notice)

    async def _set_address(self, address: str | None) -> None:
        if address != self._address:
            self._address = address
            # Shielded, because the program's end cancels the watch, and no later call repeats it.
            await asyncio.shield(self._on_change(address))
            if address:
                log.info("Dragging is on, at %s/", address)
            else:
                log.warning("Dragging is off until the tunnel is back. Typing still works")
