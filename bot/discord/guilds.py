"""Which servers the bot is in. discord.py's cache of them errs both ways."""

import discord


class GuildTracker:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._shards_seen: set[int] = set()
        # Removals missed between two sessions: a sharded client never clears its cache.
        self._stale: set[int] = set()
        # A server can install the commands without the bot, and is then never in the cache.
        self._heard_from: set[int] = set()

    def guild(self, server_id: int) -> discord.Guild | None:
        """The server, if the bot can post there now."""
        guild = self._client.get_guild(server_id)
        return None if guild is None or guild.unavailable or server_id in self._stale else guild

    def in_use(self) -> set[int]:
        """Those it is in, outages included, and any that used a command since the last call."""
        heard_from, self._heard_from = self._heard_from, set()
        return {guild.id for guild in self._client.guilds} - self._stale | heard_from

    def heard_from(self, server_id: int) -> None:
        if self._client.get_guild(server_id) is None:
            self._heard_from.add(server_id)
        self._stale.discard(server_id)

    async def session_began(self, shard_id: int) -> None:
        if shard_id in self._shards_seen:
            cached = {guild.id for guild in self._client.guilds}
            listed = self._client.fetch_guilds(limit=None, with_counts=False)
            self._stale = cached - {guild.id async for guild in listed}
        self._shards_seen.add(shard_id)
