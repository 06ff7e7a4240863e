"""A player's line in any list of scores."""

from collections.abc import Mapping
from typing import TypedDict

from bot.features.leaderboards import text as leaderboard_text
from bot.features.leaderboards.model import Row
from bot.play.players.model import Player


class RowJson(TypedDict):
    name: str
    own: bool
    # 0 in a lobby, and for a score that is not ranked.
    rank: int
    score: float
    detail: str | None


def row(
    ranked: Row, reader: Player, shown_names: Mapping[int, str], detail: str | None = None
) -> RowJson:
    score = ranked.score
    return {
        "name": shown_names[score.user_id],
        "own": score.user_id == reader.user_id,
        "rank": ranked.rank,
        "score": score.apples,
        "detail": detail or leaderboard_text.why_unranked(ranked),
    }
