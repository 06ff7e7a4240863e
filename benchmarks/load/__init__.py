"""The real bot in one process, under load from a stand-in for Discord in another. Linux only."""
