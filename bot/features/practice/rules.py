"""Practice: any board but an open contest's, with undo, and never on a leaderboard."""

from datetime import datetime, timedelta

from bot.core.app import App, UnitOfWork
from bot.core.rate_limits import LIGHT_SECONDS
from bot.core.refusals import RefusedError, require_at_most_one, require_between
from bot.features.pacers import rules as pacer_rules
from bot.features.pacers.model import USUAL
from bot.features.practice.refusals import PracticeReason
from bot.features.records import rules as record_rules
from bot.features.records import store as record_store
from bot.play.boards import best_known, dealing
from bot.play.boards.model import Deal
from bot.play.contests import scheduled
from bot.play.contests import store as contest_store
from bot.play.games import store as game_store
from bot.play.games.access import has_closed, has_ended, own_game
from bot.play.games.active_game import select_game
from bot.play.games.model import GameRecord, Retry
from bot.play.games.moves import save_game
from bot.play.games.views import GameView
from bot.play.kinds import PRACTICE, Kind
from bot.play.places import store as place_store
from bot.play.players.model import Player
from bot.play.refusals import PlayReason
from engine import Game
from engine.difficulty import MOST_STARS


async def begin(
    app: App,
    player: Player,
    *,
    stars: int | None = None,
    seed: str | None = None,
    day: str | None = None,
    game: Kind = Kind.DAILY,
    again: Deal | None = None,
    timed: bool = False,
    pacer: int | None = USUAL,
) -> GameView:
    """A new game on a random board, one of a grade, a seed's, or that of a closed day's `game`.

    A board that the player has had is dealt `again` as it is, since its seed may be secret.
    Only a random board that is `timed` from now can be a personal best. The `pacer` runs
    whenever the game has a clock; with None, the caller chooses one afterwards.
    """
    require_at_most_one(stars=stars, seed=seed, day=day)
    if day is None and game != Kind.DAILY:
        raise RefusedError(PlayReason.NEEDS_DAY)
    app.charge(player.user_id, LIGHT_SECONDS)
    if stars is not None:
        require_between("stars", stars, 0, MOST_STARS)
    unaided = timed and stars is None and seed is None and day is None and again is None
    if day is not None:
        seed = (await scheduled.named_board(app, player.server_id, game, day)).deal.seed
    if again:
        seed = again.seed
    elif unaided:
        # Its board may become a challenge's.
        seed = dealing.secret_seed()
    else:
        seed = dealing.practice_seed(stars) if seed is None else dealing.check_seed(seed)

    async with app.transaction() as uow:
        await place_store.ensure(uow.db, player.server_id)
        deal = await dealing.deal(uow.db, seed)
        await require_uncontested(uow, deal)
        best_known.charge_for(app, player.user_id, deal)
        ends_at = uow.now + PRACTICE.time_limit if timed else None
        game_id = await game_store.add(uow.db, player, Kind.PRACTICE, deal, ends_at=ends_at)
        if pacer is not None and (timed or pacer != USUAL):
            await pacer_rules.choose(uow, player, game_id, pacer)
        if unaided:
            await record_store.set_unaided(uow.db, game_id, True)
        return await select_game(uow, player, await own_game(uow, player, game_id))


async def begin_retry(app: App, player: Player, first: GameRecord, retry: Retry) -> GameView:
    """A new game that takes over some opening moves of an ended one. It is no personal best."""
    app.charge(player.user_id, LIGHT_SECONDS)
    async with app.transaction() as uow:
        # The first game may have been erased meanwhile, and its board with it.
        await own_game(uow, player, first.id)
        await require_uncontested(uow, first.deal)
        game_id = await game_store.add(uow.db, player, Kind.PRACTICE, first.deal)
        await game_store.set_retry(uow.db, game_id, retry)
        record = await own_game(uow, player, game_id)
        await select_game(uow, player, record)
        return await save_game(uow, player, record, _opening(first, retry.moves))


async def undo(app: App, player: Player, game_id: int, *, revision: int | None = None) -> GameView:
    async with app.transaction() as uow:
        record = await _own_undoable(uow, player, game_id, revision)
        if has_closed(record, uow.now):
            raise RefusedError(PracticeReason.TIME_UP)
        game = record.replay()
        # After Finish, that is the last thing done, and so what is taken back.
        if game.is_over or not record.finished:
            game = _opening(record, max(len(record.moves) - 1, record.moves_taken_over))
        return await save_game(uow, player, record, game)


async def restart(
    app: App,
    player: Player,
    game_id: int,
    *,
    timed: bool | None = None,
    revision: int | None = None,
) -> GameView:
    """Back to the start, against the clock if `timed`; by default, if it was before.

    A second try has only its first game's clock, which waits again for a move.
    """
    async with app.transaction() as uow:
        record = await _own_undoable(uow, player, game_id, revision)
        if record.retry:
            timed = False
        elif timed is None:
            timed = record.ends_at is not None
        clock = record.rules.time_limit if timed else timedelta()
        if timed:
            await pacer_rules.choose(uow, player, game_id, USUAL)
        game = _opening(record, record.moves_taken_over)
        return await save_game(uow, player, record, game, clock=clock)


def is_kept_on_reopening(record: GameRecord, now: datetime) -> bool:
    return has_ended(record, now) and len(record.moves) > record.moves_taken_over


async def require_uncontested(uow: UnitOfWork, deal: Deal) -> None:
    if await contest_store.board_is_contested(uow.db, deal, uow.now):
        raise RefusedError(PracticeReason.BOARD_IN_CONTEST)


def _opening(record: GameRecord, moves: int) -> Game:
    return Game.replay(record.deal.board, record.moves[:moves])


async def _own_undoable(
    uow: UnitOfWork, player: Player, game_id: int, revision: int | None
) -> GameRecord:
    """The game, for a change after which it can be no personal best.

    One that has ended is kept as a copy, so that its buttons and its page go on with the same id.
    """
    record = await own_game(uow, player, game_id, revision)
    if not record.rules.allows_undo:
        raise RefusedError(PlayReason.PRACTICE_ONLY)
    if is_kept_on_reopening(record, uow.now):
        await game_store.copy(uow.db, record.id)
    await record_rules.note_aid(uow, record)
    return record
