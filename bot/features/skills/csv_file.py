"""A table of skills as a CSV file."""

import csv
import io
from collections.abc import Sequence

from bot.features.leaderboards.csv_file import cell
from bot.features.skills.rules import SkillRow


def as_csv(rows: Sequence[SkillRow]) -> bytes:
    """A provisional skill has no rank."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(("rank", "user_id", "name", "skill", "uncertainty", "games"))
    for rank, skill in rows:
        figures = round(skill.apples, 1), round(skill.uncertainty, 1), skill.games
        writer.writerow((rank, cell(str(skill.user_id)), cell(skill.name), *figures))
    return text.getvalue().encode("utf-8-sig")
