DISCORD_EPOCH_MS = 1_420_070_400_000


class Snowflakes:
    def __init__(self, clock):
        self._clock = clock
        self._latest = 0
        self._old_ms = 200_000_000_000

    def now(self):
        """An id that holds the present time, which is where `created_at` comes from."""
        stamp = (int(self._clock().timestamp() * 1000) - DISCORD_EPOCH_MS) << 22
        self._latest = max(stamp, self._latest + 1)
        return self._latest

    def old(self):
        """An id from years ago, the same on every run."""
        self._old_ms += 1
        return self._old_ms << 22

    def old_on_shard(self, shard, shards):
        while shard_of(candidate := self.old(), shards) != shard:
            pass
        return candidate


def shard_of(guild_id, shards):
    return (guild_id >> 22) % shards
