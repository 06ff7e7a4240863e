"""The real bot in one process, under load from a stand-in for Discord in another. Linux only.

Players send random legal moves on the daily. A ratio between two things that ran by turns is
steadier than a time, as a shared machine's speed drifts.
"""
