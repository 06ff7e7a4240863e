"""What an admin can do about doubtful play: look into it, strike a score or unrank a member."""

from dataclasses import dataclass
from datetime import datetime

from bot.core import events
from bot.core.app import App, UnitOfWork
from bot.core.refusals import RefusedError
from bot.features.fair_play import rules as fair_play_rules
from bot.features.fair_play import store as fair_play_store
from bot.features.fair_play.model import PastGame
from bot.features.fair_play.rules import Note
from bot.features.moderation.refusals import ModerationReason
from bot.play.contests import daily
from bot.play.contests.model import Contest
from bot.play.feature import call_each
from bot.play.games import store as game_store
from bot.play.players import store as player_store
from bot.play.players.model import Player
from bot.play.refusals import PlayReason
from bot.play.totals import finalising, mending, unranking_store

GAMES_A_PAGE = 7


@dataclass(frozen=True, slots=True)
class Audit:
    """It holds when the moves came and not what they were: an admin may be a rival too."""

    game_id: int
    member: Player
    contest: Contest
    score: int
    struck: bool
    unranked: bool
    move_times: list[datetime]


@dataclass(frozen=True, slots=True)
class MemberAudit:
    """One page of a member's games, newest first, each with the times of its moves."""

    member: Player
    unranked: bool
    note: Note | None
    games: list[tuple[PastGame, list[datetime]]]
    page: int
    pages: int
    # Their game in today's daily, on the first page.
    today: Audit | None


@dataclass(frozen=True, slots=True)
class ServerAudit:
    notes: list[Note]
    unranked: list[Player]


async def audit_server(app: App, server_id: int) -> ServerAudit:
    unranked = await unranking_store.members(app.read().db, server_id)
    return ServerAudit(await fair_play_rules.notes(app, server_id), unranked)


async def audit_member(app: App, server_id: int, user_id: int, page: int = 1) -> MemberAudit:
    uow = app.slow_read()
    member, unranked = await _member(uow, server_id, user_id)
    played = await fair_play_store.games_since(uow.db, server_id, user_id)
    pages = max(1, -(-len(played) // GAMES_A_PAGE))
    page = max(1, min(page, pages))
    shown = played[(page - 1) * GAMES_A_PAGE : page * GAMES_A_PAGE]
    today = await daily.today(app, server_id)
    game_id = await game_store.id_in_contest(uow.db, today.id, user_id) if page == 1 else None
    return MemberAudit(
        member=member,
        unranked=unranked,
        note=await fair_play_rules.note_on(uow, member),
        games=[(game, await game_store.move_times(uow.db, game.id)) for game in shown],
        page=page,
        pages=pages,
        today=await _audit(uow, server_id, game_id) if game_id else None,
    )


async def audit(app: App, contest: Contest, user_id: int) -> Audit:
    uow = app.read()
    game_id = await game_store.id_in_contest(uow.db, contest.id, user_id)
    if game_id is None or uow.now < contest.opens_at:
        raise RefusedError(ModerationReason.NO_SUCH_GAME)
    return await _audit(uow, contest.server_id, game_id)


async def audit_game(app: App, server_id: int, game_id: int) -> Audit:
    return await _audit(app.read(), server_id, game_id)


async def set_struck(app: App, server_id: int, game_id: int, struck: bool) -> Audit:
    """Ranks, totals, wins and streaks follow. The game itself is never edited."""
    async with app.transaction() as uow:
        contest = (await _audit(uow, server_id, game_id)).contest
        await finalising.unfinalise(uow, contest)
        await game_store.set_struck(uow.db, game_id, struck)
        await call_each(lambda feature: feature.on_strike, uow, contest)
        uow.changed.add(events.races_in(server_id))
        return await _audit(uow, server_id, game_id)


async def set_unranked(app: App, server_id: int, user_id: int, unranked: bool) -> None:
    """All of their results, past and future, leave or rejoin the others'. They can still play."""
    rivals = await mending.find_rivals(app, [server_id], user_id)
    async with app.transaction() as uow:
        await _member(uow, server_id, user_id)
        await mending.set_unranked(uow, server_id, user_id, unranked, rivals)
        uow.changed.update((events.games_of(server_id, user_id), events.races_in(server_id)))


async def _member(uow: UnitOfWork, server_id: int, user_id: int) -> tuple[Player, bool]:
    """With whether they are unranked. One who has erased their data has only their id."""
    member = await player_store.get(uow.db, server_id, user_id)
    unranked = await unranking_store.is_unranked(uow.db, server_id, user_id)
    if not (member or unranked):
        raise RefusedError(ModerationReason.NO_GAMES_HERE)
    return member or Player(server_id, user_id, str(user_id)), unranked


async def _audit(uow: UnitOfWork, server_id: int, game_id: int) -> Audit:
    record = await game_store.get(uow.db, game_id)
    member = record and await player_store.get(uow.db, server_id, record.user_id)
    if not (record and member and record.contest and record.server_id == server_id):
        raise RefusedError(PlayReason.GONE)
    times = await game_store.move_times(uow.db, game_id)
    return Audit(
        game_id, member, record.contest, record.score, record.struck, record.unranked, times
    )
