"""A table of skills as a CSV file."""

from collections.abc import Sequence

from bot.features.leaderboards.csv_file import of_players
from bot.features.skills.rules import SkillRow


def as_csv(rows: Sequence[SkillRow]) -> bytes:
    """A provisional skill has no rank."""
    lines = (
        (rank, it.user_id, it.name, round(it.apples, 1), round(it.uncertainty, 1), it.games)
        for rank, it in rows
    )
    return of_players(("skill", "uncertainty", "games"), lines)
