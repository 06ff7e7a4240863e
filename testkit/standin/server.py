import asyncio
import time
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime
from functools import partial

from aiohttp import web

from testkit.standin import permissions, rest
from testkit.standin.activities import Activities
from testkit.standin.commands import ENTRY_POINT, GUILD_INSTALL, USER_INSTALL
from testkit.standin.errors import Refusal
from testkit.standin.faults import Faults
from testkit.standin.gateway import Gateway
from testkit.standin.groups import GroupChat
from testkit.standin.guilds import Guild
from testkit.standin.people import User
from testkit.standin.ratelimits import RateLimits
from testkit.standin.snowflakes import Snowflakes


class StandIn:
    """Discord for one bot, on a free loopback port.

    `refusals` lists every error answered, injected ones aside; `violations` lists those that a
    correct bot would never meet. For load tests, `keep_bodies=False` forgets requests, uploaded
    bytes, earlier versions of messages and the bodies of deleted ones.
    """

    def __init__(self, *, token="stand-in-token", shards=1, keep_bodies=True, nonce_window=120):
        self.token, self.keep_bodies, self.nonce_window = token, keep_bodies, nonce_window
        self.ack_deadline = 3.0
        self.patience = 20.0  # seconds to wait for a final answer, or in `until`
        self.attachment_size_limit = 10 * 2**20
        # A message with a button that links to one of these is blocked.
        self.harmful_hosts = set()
        # Edits an hour to a channel's hour-old messages. Discord does not publish its figure.
        self.old_edits_an_hour = 10
        self.violations, self.refusals, self.calls = [], [], []
        self.guilds, self.channels, self.users, self.files = {}, {}, {}, {}
        self.commands, self.interactions, self.nonces = {}, {}, {}
        # The kinds of install that the application allows, each with its default settings.
        self.installs = {GUILD_INSTALL: {}}
        self.entry_point, self.activities = None, Activities(self)
        # How far Discord's time, which is the true one, is from this machine's.
        self.time_offset = timedelta()
        self.ids, self.faults, self.rate_limits = Snowflakes(self.now), Faults(), RateLimits()
        self.gateway = Gateway(self, shards)
        self.bot, self.owner = User(self, "applegame", bot=True), User(self, "owner")
        self._tokens_aged = 0.0

    async def __aenter__(self):
        app = web.Application(client_max_size=4 * rest.LARGEST_REQUEST)
        app.router.add_route("*", rest.PREFIX + "/{path:.*}", partial(rest.serve, self))
        app.router.add_get("/attachments/{id:\\d+}/{filename}", self._serve_attachment)
        app.router.add_get("/", self.gateway.serve)
        app.on_response_prepare.append(self._stamp_date)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        port = self._runner.addresses[0][1]
        # By name, as Discord always is, so that the bot has an address to look up.
        self.origin = f"http://localhost:{port}"
        self.api_url = self.origin + rest.PREFIX
        self.gateway_url = f"ws://localhost:{port}/"
        return self

    async def __aexit__(self, *exception):
        self.gateway.cut()
        await self._runner.cleanup()

    @property
    def joined_guilds(self):
        return [guild for guild in self.guilds.values() if not guild.removed]

    def add_guild(self, name="Orchard", *, bot_permissions=permissions.INVITED_BOT, with_bot=True):
        """A server with one channel. Servers take turns among the shards."""
        shards = self.gateway.shards
        guild_id = self.ids.old_on_shard(len(self.guilds) % shards, shards)
        guild = self.guilds[guild_id] = Guild(self, guild_id, name, bot_permissions)
        if with_bot:
            guild.invite_bot()
        else:
            guild.removed = True
        return guild

    def add_group(self, *, two_people=False):
        """A group DM, or a DM between two people."""
        return GroupChat(self, two_people=two_people)

    def allow_user_installs(self):
        """As on the developer portal's Installation page. A bot reads it when it logs in."""
        self.installs[USER_INSTALL] = {}

    def enable_activities(self, handler=2):
        """As in the developer portal, which adds a command that no sync may leave out.

        With handler 2, Discord answers that command itself. With 1, the bot does.
        """
        self.entry_point = {
            "id": str(self.ids.old()),
            "application_id": str(self.bot.id),
            "version": "1",
            "type": ENTRY_POINT,
            "name": "launch",
            "name_localizations": {"ko": "실행"},
            "description": "Launch an activity",
            "default_member_permissions": None,
            "contexts": [0, 1, 2],
            "integration_types": [0],
            "handler": handler,
        }

    def now(self):
        """The time that every answer's `Date` and every new id holds."""
        return datetime.now(UTC) + self.time_offset

    def age_tokens(self, duration):
        """Make every interaction token and message so far older by a timedelta."""
        self._tokens_aged += duration.total_seconds()

    def token_clock(self):
        return time.monotonic() + self._tokens_aged

    async def until(self, condition, *, within=None):
        """Wait until `condition()` is true, and return its value."""
        within = self.patience if within is None else within
        deadline = time.monotonic() + within
        while not (value := condition()):
            if time.monotonic() > deadline:
                raise AssertionError(
                    f"still false after {within} s; latest refusals: {self.refusals[-3:]}"
                )
            await asyncio.sleep(0.01)
        return value

    def record(self, request, code, reason, *, blame=True):
        self.refusals.append(Refusal(request, code, reason))
        if blame:
            self.violations.append(self.refusals[-1])

    async def _stamp_date(self, _request, response):
        response.headers["Date"] = format_datetime(self.now(), usegmt=True)

    async def _serve_attachment(self, request):
        attachment = self.files.get(int(request.match_info["id"]))
        if attachment is None:
            raise web.HTTPNotFound
        return web.Response(body=attachment.data)
