"""Setting an event up, changing it and cancelling it."""

from dataclasses import replace
from typing import NamedTuple

from bot.core.app import App, UnitOfWork
from bot.core.refusals import RefusedError, require_between
from bot.core.text import names
from bot.features.matches import event_times
from bot.features.matches import rules as match_rules
from bot.features.matches import store as match_store
from bot.features.matches.model import EVENT, MOST_BOARDS, CalledOff, Match, Phase
from bot.features.matches.refusals import EventReason, MatchReason
from bot.play.places import store as place_store
from bot.play.places.chat import Chat
from bot.play.players import store as player_store
from bot.play.players.model import Player
from bot.play.refusals import PlayReason

USUAL_BOARDS = 3
LONGEST_NAME = 50
MOST_AT_ONCE = 5


class EventOptions(NamedTuple):
    """What an admin typed. Whatever they left out stays as it is, or takes its usual value."""

    name: str
    start: str | None = None
    end: str | None = None
    boards: int | None = None
    role_id: int | None = None


async def arrange(app: App, admin: Player, options: EventOptions, channel_id: int | None) -> Match:
    """Make an event, or change the one of that name. Whoever does so answers for its role."""
    if not app.has_sprint:
        raise RefusedError(EventReason.NEEDS_PAGE)
    name = _tidied(options.name)
    earlier = await named(app.read(), admin.server_id, name)
    role_id = options.role_id or (earlier.role_id if earlier else None)
    if role_id and (problem := await app.part(Chat).why_not_grant(admin, role_id)):
        raise RefusedError(problem)
    async with app.transaction() as uow:
        await player_store.ensure(uow.db, admin)
        if earlier := await named(uow, admin.server_id, name):
            _require_upcoming(uow, earlier)
        elif len(await unclosed(uow, admin.server_id)) >= MOST_AT_ONCE:
            raise RefusedError(EventReason.TOO_MANY, most=MOST_AT_ONCE)
        match = earlier or await match_rules.draft(uow, admin, EVENT, channel_id)
        usual_boards = earlier.boards if earlier else USUAL_BOARDS
        boards = usual_boards if options.boards is None else options.boards
        require_between("boards", boards, 1, MOST_BOARDS)
        match = replace(match, name=name, host_id=admin.user_id, boards=boards, role_id=role_id)
        return await match_rules.deal(uow, await _rescheduled(uow, match, options))


async def rename(app: App, server_id: int, match_id: int, name: str) -> None:
    name = _tidied(name)
    async with app.transaction() as uow:
        match, namesake = await get(uow, server_id, match_id), await named(uow, server_id, name)
        if namesake and namesake.id != match.id:
            raise RefusedError(EventReason.NAME_TAKEN, name=name)
        _require_upcoming(uow, match)
        await match_rules.save(uow, replace(match, name=name))


async def drop_role(app: App, server_id: int, match_id: int) -> None:
    async with app.transaction() as uow:
        match = await get(uow, server_id, match_id)
        _require_upcoming(uow, match)
        await match_rules.save(uow, replace(match, role_id=None))


async def cancel(app: App, server_id: int, match_id: int) -> None:
    async with app.transaction() as uow:
        match = await get(uow, server_id, match_id)
        if match.phase(uow.now) is Phase.CLOSED:
            raise RefusedError(EventReason.ALREADY_CLOSED)
        await match_rules.call_off(uow, match, CalledOff.CANCELLED)


async def get(uow: UnitOfWork, server_id: int, match_id: int) -> Match:
    match = await match_rules.get(uow, server_id, match_id)
    if match.rules is not EVENT:
        raise RefusedError(PlayReason.GONE)
    return match


async def unclosed(uow: UnitOfWork, server_id: int) -> list[Match]:
    return await match_store.unclosed(uow.db, server_id, EVENT.kind, uow.now)


async def named(uow: UnitOfWork, server_id: int, name: str) -> Match | None:
    """Among those that are open or to come, so a name can be used again."""
    wanted = " ".join(name.split()).casefold()
    found = await unclosed(uow, server_id)
    return next((each for each in found if (each.name or "").casefold() == wanted), None)


async def zone(app: App, server_id: int) -> str:
    return (await place_store.get(app.read().db, server_id)).zone


async def _rescheduled(uow: UnitOfWork, match: Match, options: EventOptions) -> Match:
    zone, opens_at = (await place_store.get(uow.db, match.server_id)).zone, match.opens_at
    if options.start:
        opens_at = event_times.read_start(options.start, uow.now, zone)
    closes_at = opens_at + (match.closes_at - match.opens_at)
    if options.end:
        closes_at = event_times.read_end(options.end, uow.now, opens_at, zone)
    event_times.require_window(opens_at, closes_at, match.boards)
    return replace(match, opens_at=opens_at, closes_at=closes_at)


def _require_upcoming(uow: UnitOfWork, match: Match) -> None:
    if match.called_off:
        raise RefusedError(MatchReason.CALLED_OFF)
    if match.phase(uow.now) is not Phase.UPCOMING:
        raise RefusedError(EventReason.ALREADY_OPEN, name=match.name)


def _tidied(name: str) -> str:
    name = " ".join(name.split())
    if names.is_blank(name) or len(name) > LONGEST_NAME:
        raise RefusedError(EventReason.NAME, most=LONGEST_NAME)
    return name
