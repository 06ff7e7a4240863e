"""Gathering boards from a game page. Only `browser` needs Playwright."""


class CollectError(Exception):
    """Collecting cannot go on. The boards gathered so far are safe on disk."""
