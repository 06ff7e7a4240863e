"""Seeds, and the boards that they deal."""

import hmac
import secrets
from datetime import date

from bot.core.database.session import Session
from bot.core.refusals import RefusedError
from bot.play.boards import store as board_store
from bot.play.boards.model import LONGEST_SEED, Deal
from bot.play.kinds import Rules
from bot.play.refusals import PlayReason
from engine import Board, generate, stars


def scheduled_seed(secret: str, server_id: int, day: date, rules: Rules) -> str:
    """Nobody without the secret can work out a board to come. This rule may never change."""
    message = f"{server_id}:{day.isoformat()}{rules.seed_suffix}"
    return hmac.new(secret.encode(), message.encode(), "sha256").hexdigest()[:16]


def race_seed() -> str:
    return secrets.token_hex(8)


def secret_seed() -> str:
    """Too long to type, so no player can deal this board again, and nobody can search for it."""
    return secrets.token_hex(64)


def practice_seed(grade: int | None) -> str:
    """A seed short enough to pass to a friend. Boards are drawn until one fits, never tuned."""
    while True:
        seed = secrets.token_hex(4)
        if grade is None or stars(generate(seed).total) == grade:
            return seed


def check_seed(seed: str) -> str:
    # Control characters and lone surrogates could not be shown, stored or typed again.
    unshowable = any(ord(each) < 32 or 0xD800 <= ord(each) <= 0xDFFF for each in seed)
    if unshowable or not 1 <= len(seed) <= LONGEST_SEED:
        raise RefusedError(PlayReason.BAD_SEED, most=LONGEST_SEED)
    return seed


async def deal(db: Session, seed: str) -> Deal:
    return await board_store.keep(db, seed, generate(seed))


async def deal_position(db: Session, position: Board) -> Deal:
    """For a game that starts part of the way through a board. It scores from there."""
    return await board_store.keep(db, position.line, position)
