"""The sprint that a player is in."""

from datetime import datetime

from bot.core.database.session import Session
from bot.play.kinds import RULES, Timer
from bot.play.players.model import Player
from bot.play.scores.store import kinds_where


async def running_id(db: Session, player: Player, now: datetime) -> int | None:
    """Their attempt at a contest of any kind, while its own clock runs."""
    grace = max(rules.grace for rules in RULES.values())
    kinds = kinds_where(lambda rules: rules.timer is Timer.PER_PLAYER)
    game_id: int | None = await db.value(
        f"""SELECT id FROM games INDEXED BY games_by_end
            WHERE kind IN {kinds} AND ends_at > ? AND NOT finished
              AND server_id = ? AND user_id = ?""",
        now - grace,
        player.server_id,
        player.user_id,
    )
    return game_id
