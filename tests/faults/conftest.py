from tests.process.conftest import alice, bob, bot, discord, guild

__all__ = ["alice", "bob", "bot", "discord", "guild"]
