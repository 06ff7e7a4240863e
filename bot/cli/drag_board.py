"""The drag board beside a running bot: its server, and the tunnel that gives it an address."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from datetime import timedelta
from functools import partial
from pathlib import Path

from bot.cli.health import address_file
from bot.cli.listening import listen_errors
from bot.cli.program import program
from bot.cli.settings import Settings
from bot.core import threads
from bot.core.app import App
from bot.core.database.errors import StoreError
from bot.core.tasks import in_background
from bot.features.activity.rules import Activity
from bot.features.sign_in.links import Links
from bot.features.sign_in.rules import open_links
from bot.play.outages.rules import report_outage, watch_reach
from bot.tunnel.supervisor import Supervisor
from bot.tunnel.watch import NOTICED_WITHIN_SECONDS
from bot.web.server import Bind, serving

DRAGGING_IS_OFF = (
    f"Dragging is off, so players can only type their moves. Run `{program()} init` to turn it on."
)
_NOTICED_WITHIN = timedelta(seconds=NOTICED_WITHIN_SECONDS)
# Where to reach a server that listens on every interface.
_LOOPBACK = {"0.0.0.0": "127.0.0.1", "::": "::1"}

log = logging.getLogger(__name__)


@asynccontextmanager
async def drag_board(app: App, settings: Settings) -> AsyncIterator[Links | None]:
    tunnel = settings.tunnel
    if settings.has_lasting_address:
        app.part(Activity).client_secret = settings.client_secret
    elif settings.client_secret:
        log.warning("The Activity is off, as it needs a lasting address. See docs/running.md")
    if settings.web_url is None and tunnel is None:
        yield None
        return
    # The bot's token is the one secret that every bot has, and that no backup holds.
    links = await open_links(
        app, settings.web_url, secret=settings.token, is_lasting=settings.has_lasting_address
    )
    bind = Bind(*settings.web_bind)
    with listen_errors(bind, "Choose another in APPLEGAME_WEB_BIND."):
        async with serving(app, links, bind) as port:
            if tunnel is None:
                log.info("The drag board listens on %s:%d, for %s/", *bind, links.address)
                if warning := settings.link_warning:
                    log.warning("%s", warning)
                yield links
                return
            file = address_file(settings.database)
            _record(file, None)
            on_change = partial(_change_address, app, links, file)
            supervisor = Supervisor(tunnel, _url(bind.host, port), on_change)
            recording = watch_reach(app, lambda: links.address is not None, _NOTICED_WITHIN)
            try:
                async with in_background(supervisor.run(), recording):
                    yield links
            finally:
                _record(file, None)


def _url(host: str, port: int) -> str:
    host = _LOOPBACK.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


async def _change_address(app: App, links: Links, file: Path, address: str | None) -> None:
    links.address = address
    await threads.QUICK.run(_record, file, address)
    if address is None:
        # `watch_reach` overlooks a short break, but even that may have changed the address.
        try:
            await report_outage(app, app.now() - _NOTICED_WITHIN)
        except StoreError as error:
            log.warning("The games that the tunnel interrupted were not marked: %s", error)


def _record(file: Path, address: str | None) -> None:
    # The bot itself never reads the file, so a full disk must not take the tunnel down.
    with suppress(OSError):
        if address:
            file.write_text(address, encoding="utf-8")
        else:
            file.unlink()
