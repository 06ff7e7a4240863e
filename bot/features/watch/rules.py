"""Putting a player's ended game beside another line on its board."""

from bot.core.app import App, UnitOfWork
from bot.core.refusals import RefusedError
from bot.features.pacers import rules as pacer_rules
from bot.features.pacers import text as pacer_text
from bot.features.replays import rules as replay_rules
from bot.features.replays.rules import Subject, Whose
from bot.features.watch import access, text, timeline
from bot.features.watch.model import Companion, Line, Showing, Shown
from bot.features.watch.refusals import WatchReason
from bot.play.games import store as game_store
from bot.play.games.access import has_ended, own_game
from bot.play.games.model import GameRecord
from bot.play.players.model import Player
from engine import Game

ALONE, _PACER, _BEST = "none", "pacer", "best"
# So that the last move is seen to land.
_TAIL_MILLIS = 500


async def showing(app: App, player: Player, game_id: int, key: str | None = None) -> Showing:
    """`key` names a companion, or is `ALONE`. Without one, the closest rival is chosen."""
    uow = app.read()
    record = await own_game(uow, player, game_id)
    companions, has_review = await _companions(uow, record)
    replay_rules.played(record)
    own = await _own_line(uow, record)
    length, beside = _length(record, own), None
    if chosen := _choose(companions, key):
        other = await _other_line(app, player, record, chosen, own)
        length, beside = max([length, *(step.millis for step in other.steps)]), (chosen, other)
    return Showing(record, own, length + _TAIL_MILLIS, companions, beside, has_review)


async def _companions(uow: UnitOfWork, record: GameRecord) -> tuple[list[Companion], bool]:
    """And whether the board is free to be reviewed."""
    found = await access.opponents(uow, record) if has_ended(record, uow.now) else []
    try:
        await replay_rules.require_ended(uow, Subject.of(record))
    except RefusedError:
        if found:
            return found, False
        raise
    taken = {each.key for each in found}
    found += [each for each in await access.contestants(uow, record) if each.key not in taken]
    if target := await pacer_rules.target_in(uow, record):
        found.append(Companion(_PACER, pacer_text.name(target)))
    found += await access.own_games(uow, record)
    return [*found, Companion(_BEST, text.BEST_LINE.fill(), record.deal.best_known)], True


def _choose(companions: list[Companion], key: str | None) -> Companion | None:
    if key is None:
        # The best known line is nobody's rival, and may take a search.
        return next((each for each in companions if each.key != _BEST), None)
    chosen = next((each for each in companions if each.key == key), None)
    if chosen is None and key != ALONE:
        raise RefusedError(WatchReason.NOT_OFFERED)
    return chosen


async def _own_line(uow: UnitOfWork, record: GameRecord) -> Line:
    if clocked := await _clocked_line(uow, record):
        return clocked
    times = timeline.condensed(await game_store.move_times(uow.db, record.id))
    return timeline.line_of(record.replay(), times, is_clocked=False)


async def _other_line(
    app: App, player: Player, record: GameRecord, chosen: Companion, own: Line
) -> Line:
    if chosen.key == _PACER:
        return await _pacer_line(app, record)
    if chosen.record is None:
        best = await replay_rules.replay(app, player, Subject.of(record), Whose.SOLVER)
        return _paced_by(best.game, record, own)
    clocked = await _clocked_line(app.read(), chosen.record)
    if chosen.shown is Shown.SCORES:
        assert clocked
        return timeline.scores_only(clocked)
    if chosen.shown is Shown.ALL and clocked and own.is_clocked:
        return clocked
    return _paced_by(chosen.record.replay(), record, own)


async def _pacer_line(app: App, record: GameRecord) -> Line:
    line, clock = await pacer_rules.line_played(app, record), record.clock_length
    if line is None or clock is None:
        raise RefusedError(WatchReason.NOT_OFFERED)
    game = Game.replay(record.deal.board, (each.move for each in line))
    times = (timeline.millis(clock * each.share) for each in line)
    return timeline.line_of(game, times, is_clocked=True)


async def _clocked_line(uow: UnitOfWork, record: GameRecord) -> Line | None:
    began, ended = record.clock_began_at, record.closes_at
    if began is None or ended is None:
        return None
    times = timeline.by_clock(await game_store.move_times(uow.db, record.id), began, ended)
    first_id = record.retry and record.retry.game_id
    first = await game_store.get(uow.db, first_id) if first_id else None
    if first and (opening := await _clocked_line(uow, first)):
        # The first game's times hold up to the move at which a second try's own clock starts.
        *before, resumed = (step.millis for step in opening.steps[: record.moves_taken_over + 1])
        times = [*before, *(resumed + time for time in times[len(before) :])]
    return timeline.line_of(record.replay(), times, is_clocked=True)


def _paced_by(game: Game, record: GameRecord, own: Line) -> Line:
    """A line whose times are unknown or private takes its pace from the viewer's game."""
    count = len(game.moves)
    if own.is_clocked:
        times = timeline.spread(count, _length(record, own))
    else:
        times = timeline.in_step(count, own)
    return timeline.line_of(game, times, is_clocked=False)


def _length(record: GameRecord, own: Line) -> int:
    """To the last move, or to the end of the clock if that ran out."""
    clock, last = record.clock_length, own.steps[-1].millis
    if clock and not record.finished:
        # A second try's clock starts at its first new move.
        start = own.steps[: record.moves_taken_over + 1][-1].millis if record.retry else 0
        return max(last, start + timeline.millis(clock))
    return last
