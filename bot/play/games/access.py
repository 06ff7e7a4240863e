"""Reaching a game: whose it is, and whether it is still open."""

from datetime import datetime

from bot.core.app import UnitOfWork
from bot.core.refusals import RefusedError, or_refuse
from bot.play.contests import store as contest_store
from bot.play.contests.model import Contest
from bot.play.games import store as game_store
from bot.play.games.model import GameRecord
from bot.play.kinds import Reveal, Timer
from bot.play.outages import store as outage_store
from bot.play.places import store as place_store
from bot.play.players import data_store
from bot.play.players.model import Player
from bot.play.refusals import PlayReason


def has_closed(record: GameRecord, now: datetime) -> bool:
    return record.deadline is not None and now >= record.deadline


def has_ended(record: GameRecord, now: datetime) -> bool:
    return record.finished or has_closed(record, now)


def require_begun(record: GameRecord, now: datetime) -> None:
    if record.contest and now < record.contest.opens_at:
        if record.rules.reveal is Reveal.AFTER_COUNTDOWN:
            raise RefusedError(PlayReason.RACE_NOT_BEGUN)
        raise RefusedError(PlayReason.CLOCK_BEHIND, now=now, opened=record.contest.opens_at)


async def own_game(
    uow: UnitOfWork, player: Player, game_id: int, revision: int | None = None
) -> GameRecord:
    """The only way to a game by its id: it must be this player's, and must have begun.

    A request that names the `revision` it was made on is refused once the game has moved on.
    So a retry plays once, and nothing lands on a board that the player has not seen.
    """
    record = or_refuse(await game_store.get(uow.db, game_id), PlayReason.GONE)
    if (record.server_id, record.user_id) != (player.server_id, player.user_id):
        raise RefusedError(PlayReason.NOT_YOUR_GAME)
    require_begun(record, uow.now)
    if revision is not None and revision != record.revision:
        raise RefusedError(PlayReason.OVERTAKEN)
    return record


async def game_in(
    uow: UnitOfWork, player: Player, contest: Contest, *, start: bool = False
) -> GameRecord:
    """The player's one attempt at an open contest, begun now if need be.

    A game is the only way to a hidden board, so that attempt is begun only if they `start` it.
    """
    game_id = await game_store.id_in_contest(uow.db, contest.id, player.user_id)
    if game_id is None:
        game_id = await begin_attempt(uow, player, contest, start=start)
    return await own_game(uow, player, game_id)


async def begin_attempt(
    uow: UnitOfWork, player: Player, contest: Contest, *, start: bool = False
) -> int:
    rules = contest.rules
    await require_can_begin(uow, player, contest)
    if rules.reveal is Reveal.ON_START and not start:
        raise RefusedError(PlayReason.NOT_STARTED)
    ends_at = uow.now + rules.time_limit if rules.timer is Timer.PER_PLAYER else None
    game_id = await game_store.add(uow.db, player, rules.kind, contest.deal, contest.id, ends_at)
    if rules.is_voided_by_outage and await outage_store.has_touched(uow.db, contest.id):
        await outage_store.set_interrupted(uow.db, game_id)
    return game_id


async def require_can_begin(uow: UnitOfWork, player: Player, contest: Contest) -> None:
    rules = contest.rules
    if rules.is_optional and not (await place_store.get(uow.db, player.server_id)).sprint:
        raise RefusedError(PlayReason.SPRINT_OFF)
    if await data_store.has_spent_attempt(uow.db, contest.id, player.user_id):
        raise RefusedError(PlayReason.ATTEMPT_SPENT)
    if contest.is_restricted and not await contest_store.has_entered(
        uow.db, contest.id, player.user_id
    ):
        raise RefusedError(PlayReason.NOT_YOUR_GAME)
    ends_too_late = uow.now + rules.time_limit + rules.grace > contest.closes_at
    # The clock of `demo` or `play` can go back, to a contest whose board has since been shown.
    if rules.timer is Timer.PER_PLAYER and (ends_too_late or contest.finalised):
        raise RefusedError(PlayReason.TOO_LATE_TO_START)
