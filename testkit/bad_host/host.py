"""The computer that runs the real bot, and what goes wrong with it."""

import random
import re
import ssl
from collections import defaultdict
from datetime import date, timedelta

from testkit.consistency import rows
from testkit.standin import BotProcess
from testkit.tunnels import Tunnels

HEALS_WITHIN_SECONDS = 120


class Host:
    def __init__(self, discord, folder, now):
        self.discord, self.folder = discord, folder
        self.tunnels = Tunnels(folder / "tunnels")
        self.tunnels.install("cloudflared")
        self.tls = ssl.create_default_context(cafile=self.tunnels.env["SSL_CERT_FILE"])
        env = {"APPLEGAME_TUNNEL": "cloudflared", "STANDIN_SEARCH_SECONDS": "0.01"}
        self.bot = BotProcess(
            discord, folder / "bot", now=now, env=env | self.tunnels.env, ready_text="Ready as"
        )
        # For how long the bot was up on each date, to within the seconds that playing takes.
        self.uptime = defaultdict(timedelta)

    async def run_until(self, moment):
        await self.run_for(max(moment - self.bot.now, timedelta()))

    async def run_for(self, duration):
        """Time passes in one step, so wait for the bot to note that it was up for all of it."""
        self.uptime[self.bot.now.date()] += duration
        self._skip(duration)
        noted = (self.bot.now - timedelta(minutes=1)).timestamp() * 1000
        sql = "SELECT 1 FROM uptime WHERE until >= ?"
        await self.discord.until(lambda: rows(self.bot.database, sql, noted))

    async def stay_away_until(self, moment):
        """Asleep, unless the bot is dead already."""
        if self.bot.running:
            await self.bot.sleep(moment - self.bot.now)
        else:
            self._skip(moment - self.bot.now)
            await self.bot.start()

    async def wait_for_tunnel(self):
        def is_on():
            log = self.bot.log
            if not self.tunnels.runs:
                return False
            last_on = log.rfind(f"Dragging is on, at {self.tunnels.address}/")
            return last_on > max(log.rfind("Dragging is off"), log.rfind("Started cloudflared"))

        await self.discord.until(is_on, within=HEALS_WITHIN_SECONDS)

    async def stick_tunnel(self):
        """Returns once the bot has a new one."""
        runs = len(self.tunnels.runs)
        self.tunnels.stick()
        await self.discord.until(lambda: len(self.tunnels.runs) > runs, within=HEALS_WITHIN_SECONDS)
        await self.wait_for_tunnel()

    async def destroy_database(self):
        """Then do as the manual says: run `applegame restore`. Returns the backup's date."""
        await self.bot.kill()
        database = self.bot.database
        database.write_bytes(random.Random(0).randbytes(database.stat().st_size))
        for suffix in ("-wal", "-shm"):
            database.with_name(database.name + suffix).unlink(missing_ok=True)
        code, report = await self.bot.run_beside("restore")
        assert code == 0, report
        return date.fromisoformat(re.search(r"from .*\.(\d{4}-\d\d-\d\d)-\d+Z", report)[1])

    def _skip(self, duration):
        self.bot.advance(duration)
        self.discord.age_tokens(duration)
