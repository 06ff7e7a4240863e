"""Making a match, playing its boards, and ending it early.

Each board is a contest, so `play` hides it, times it, closes it and keeps it out of practice and
review. Nothing that is returned here holds the digits of a board that its reader has not started.
"""

from dataclasses import dataclass, replace

from bot.core.app import App, UnitOfWork
from bot.core.refusals import Reason, RefusedError, or_refuse
from bot.features.matches import message_store
from bot.features.matches import store as match_store
from bot.features.matches.model import CalledOff, Match, Phase
from bot.features.matches.refusals import MatchReason
from bot.play.boards import dealing
from bot.play.boards.model import Deal
from bot.play.contests import scheduled
from bot.play.contests import store as contest_store
from bot.play.contests.model import Contest
from bot.play.games import store as game_store
from bot.play.games.access import game_in, require_can_begin
from bot.play.games.active_game import select_game
from bot.play.games.views import GameView, view_game
from bot.play.kinds import Rules
from bot.play.places import calendar
from bot.play.places import store as place_store
from bot.play.players import store as player_store
from bot.play.players.model import Player
from bot.play.refusals import PlayReason

# `play`'s words for these speak of the daily and the next day's board.
_REWORDED: dict[Reason, Reason] = {
    PlayReason.NOT_YOUR_GAME: MatchReason.FOR_TWO_OTHERS,
    PlayReason.TOO_LATE_TO_START: MatchReason.CLOSING,
}


@dataclass(frozen=True, slots=True)
class MatchBoard:
    """One board as one player stands on it. Only a `view` has its digits."""

    match: Match
    contest: Contest
    view: GameView | None
    # Why they cannot start it, if they have not.
    obstacle: RefusedError | None

    @property
    def can_start(self) -> bool:
        return self.view is None and self.obstacle is None


async def draft(uow: UnitOfWork, host: Player, rules: Rules, channel_id: int | None) -> Match:
    """One board, from now, for the usual window. Change what you like, and then `deal` it."""
    scheduled.require_server(host.server_id)
    await player_store.ensure(uow.db, host)
    match_id = await match_store.add(uow.db, host, rules.kind, channel_id, uow.now)
    return await get(uow, host.server_id, match_id)


async def deal(uow: UnitOfWork, match: Match, lent: Deal | None = None) -> Match:
    """Save it, with new boards or the `lent` one in place of any that it had."""
    db, server_id, kind = uow.db, match.server_id, match.rules.kind
    await save(uow, match)
    await match_store.drop_boards(db, match)
    zone = (await place_store.get(db, server_id)).zone
    first = await match_store.next_board_number(db, server_id, kind)
    for part, number in enumerate(range(first, first + match.boards), 1):
        hours = calendar.one_off(number, zone, match.opens_at, match.closes_at)
        schedule = replace(hours, part=part, parts=match.boards)
        dealt = lent or await dealing.deal(db, dealing.secret_seed())
        is_for_two = match.rival_id is not None
        contest = await contest_store.add(
            db, server_id, kind, dealt, schedule, is_restricted=is_for_two
        )
        await match_store.add_board(db, match.id, contest.id)
        if match.host_id and match.rival_id:
            for user_id in (match.host_id, match.rival_id):
                await contest_store.enter(db, contest.id, user_id, uow.now)
    return match


async def save(uow: UnitOfWork, match: Match) -> None:
    await match_store.save(uow.db, match)
    await message_store.outdate(uow.db, match.id, uow.now)


async def call_off(uow: UnitOfWork, match: Match, reason: CalledOff) -> None:
    """It has no result. A game that is running is played out first."""
    phase = match.phase(uow.now)
    if phase is Phase.UPCOMING:
        await match_store.drop_boards(uow.db, match)
        await save(uow, replace(match, called_off=reason, is_settled=True))
    elif phase is Phase.OPEN:
        await save(uow, replace(match, called_off=reason))
        await close_early(uow, match)


async def close_early(uow: UnitOfWork, match: Match) -> None:
    """As soon as no clock is running in it."""
    ends_at = await match_store.last_clock_ends_at(uow.db, match.id)
    closes_at = max(uow.now, ends_at + match.rules.grace) if ends_at else uow.now
    await match_store.bring_close_forward(uow.db, match.id, closes_at)
    await message_store.outdate(uow.db, match.id, uow.now)


async def get(uow: UnitOfWork, server_id: int, match_id: int) -> Match:
    return or_refuse(await match_store.get(uow.db, server_id, match_id), PlayReason.GONE)


async def numbered(app: App, server_id: int, rules: Rules, number: int) -> Match:
    match = await match_store.by_number(app.read().db, server_id, rules.kind, number)
    return or_refuse(match, MatchReason.NO_SUCH_NUMBER, number=number)


async def boards(app: App, player: Player, match: Match) -> list[MatchBoard]:
    """Looking starts nothing."""
    contests = await match_store.contests(app.read().db, match)
    return [await _board(app, player, match, contest) for contest in contests]


async def board(app: App, player: Player, contest_id: int) -> MatchBoard:
    return await _board(app, player, *await _find_board(app.read(), player, contest_id))


async def start(app: App, player: Player, contest_id: int) -> GameView:
    """Only for a front end that shows the board at once. Again, it gives the same game."""
    async with app.transaction() as uow:
        match, contest = await _find_board(uow, player, contest_id)
        if await game_store.id_in_contest(uow.db, contest.id, player.user_id) is None:
            if obstacle := await _obstacle(uow, player, match, contest):
                raise obstacle
            # An erasure finds their matches by this, once their games are gone.
            await contest_store.enter(uow.db, contest.id, player.user_id, uow.now)
            await message_store.outdate(uow.db, match.id, uow.now)
        return await select_game(uow, player, await game_in(uow, player, contest, start=True))


async def _find_board(uow: UnitOfWork, player: Player, contest_id: int) -> tuple[Match, Contest]:
    contest = await contest_store.get(uow.db, player.server_id, contest_id)
    match = await match_store.of_contest(uow.db, contest_id)
    if not (contest and match):
        raise RefusedError(PlayReason.GONE)
    return match, contest


async def _board(app: App, player: Player, match: Match, contest: Contest) -> MatchBoard:
    uow, hidden = app.read(), replace(contest, deal=contest.deal.concealed())
    if game_id := await game_store.id_in_contest(uow.db, contest.id, player.user_id):
        return MatchBoard(match, hidden, await view_game(app, player, game_id), None)
    return MatchBoard(match, hidden, None, await _obstacle(uow, player, match, contest))


async def _obstacle(
    uow: UnitOfWork, player: Player, match: Match, contest: Contest
) -> RefusedError | None:
    phase = match.phase(uow.now)
    if phase is Phase.UPCOMING:
        return RefusedError(MatchReason.NOT_OPEN_YET, opens=match.opens_at)
    if phase is not Phase.OPEN:
        return RefusedError(MatchReason.CLOSED if phase is Phase.CLOSED else MatchReason.CALLED_OFF)
    try:
        await require_can_begin(uow, player, contest)
    except RefusedError as refusal:
        reworded = _REWORDED.get(refusal.reason)
        return RefusedError(reworded) if reworded else refusal
    return None
