"""Which servers the bot is in. discord.py's cache of them errs both ways."""

import discord

from bot.play.places.model import PlaceType


class GuildTracker:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._shards_seen: set[int] = set()
        # Removals missed between two sessions: a sharded client never clears its cache.
        self._stale: set[int] = set()

    def guild(self, server_id: int) -> discord.Guild | None:
        """The server, if the bot can post there now."""
        guild = self._client.get_guild(server_id)
        return None if guild is None or guild.unavailable or server_id in self._stale else guild

    def in_use(self) -> set[int]:
        """Those it is in, outages included."""
        return {guild.id for guild in self._client.guilds} - self._stale

    def place_type(self, interaction: discord.Interaction) -> PlaceType:
        server_id = interaction.guild_id
        if server_id is None:
            return PlaceType.GROUP if interaction.context.private_channel else PlaceType.DIRECT
        if self._client.get_guild(server_id) and server_id not in self._stale:
            return PlaceType.SERVER
        # Discord's word alone is not enough: a server can install the commands without the bot.
        is_loading = not self._client.is_ready() and interaction.is_guild_integration()
        return PlaceType.SERVER if is_loading else PlaceType.GROUP

    def heard_from(self, server_id: int) -> None:
        self._stale.discard(server_id)

    async def session_began(self, shard_id: int) -> None:
        if shard_id in self._shards_seen:
            cached = {guild.id for guild in self._client.guilds}
            listed = self._client.fetch_guilds(limit=None, with_counts=False)
            self._stale = cached - {guild.id async for guild in listed}
        self._shards_seen.add(shard_id)
