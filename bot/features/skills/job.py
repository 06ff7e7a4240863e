"""Fitting one server's skills. What goes in and out is compact, as it may cross to a worker."""

import json
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from engine.skill import Result, estimate

# How many of a player's latest games can say how they moved the skill.
HISTORY_GAMES = 30
# The chart has the last skill of each stretch of this many days.
_PATH_DAYS = 3

# A user id, apples, uncertainty, games, and then the history and the path as JSON.
Fitted = tuple[int, float, float, int, str, str]


class ContestScores(NamedTuple):
    contest_id: int
    day: int
    typical: int | None
    players: int
    # JSON pairs of user id and score: one value, so that a crowd costs the event loop nothing.
    scores: str


def fit(contests: Sequence[ContestScores], timed: bool) -> list[Fitted]:
    """From contests in order of closing, to rows for `store.replace`."""
    skills = estimate(
        Result(user_id, number, contest.day, score, contest.typical, timed)
        for number, contest in enumerate(contests)
        for user_id, score in json.loads(contest.scores)
    )
    by_number: dict[object, ContestScores] = dict(enumerate(contests))
    rows = []
    for user_id, skill in skills.items():
        steps = list(zip(skill.history, skill.expected, strict=True))[-HISTORY_GAMES:]
        history = [
            (
                by_number[board].contest_id,
                round(after, 1),
                None if expected is None else round(expected),
            )
            for (board, after), expected in steps
        ]
        days = [(by_number[board].day, round(after, 1)) for board, after in skill.history]
        last_of_each = {day // _PATH_DAYS: (day, after) for day, after in days}.values()
        path = [(date.fromordinal(day).isoformat(), after) for day, after in last_of_each]
        packed = [json.dumps(each, separators=(",", ":")) for each in (history, path)]
        apples = round(skill.apples, 1)
        rows.append((user_id, apples, skill.uncertainty, skill.games, packed[0], packed[1]))
    return rows
