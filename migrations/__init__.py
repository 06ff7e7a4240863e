"""Numbered SQL files, applied in order at start. A released one is never edited."""
