"""Making, refusing and closing challenges.

Nobody can be pestered: a player has five open at most, cannot ask a member again who has not
played their last, and cannot ask one who takes no challenges.
"""

import hmac
import math
from dataclasses import replace
from datetime import datetime, timedelta
from typing import NamedTuple

from cachetools import TTLCache

from bot.core import events
from bot.core.app import App, UnitOfWork
from bot.core.rate_limits import LIGHT_SECONDS
from bot.core.refusals import RefusedError
from bot.features.matches import challenge_states, challenge_store
from bot.features.matches import rules as match_rules
from bot.features.matches import store as match_store
from bot.features.matches.challenge_states import Challenge
from bot.features.matches.model import CHALLENGE, USUAL_WINDOW, CalledOff
from bot.features.matches.refusals import MatchReason
from bot.play.contests import store as contest_store
from bot.play.games.access import has_ended, own_game
from bot.play.games.model import GameRecord
from bot.play.places.chat import Access, Chat
from bot.play.players import store as player_store
from bot.play.players.model import Player
from bot.play.refusals import PlayReason

MOST_OPEN = 5
RIVALS_LISTED = 12
# Held moves count until the close. So it waits until an outage would have been noticed, and after
# one, until the page has had time to send them.
_OUTAGE_NOTICED = timedelta(seconds=20)
_HELD_MOVES_SENT = timedelta(minutes=10)
_CLOSING_SECONDS = 5
# Discord does not tell the bot who leaves, so it is asked about those who are waited for.
_ASK_EVERY = timedelta(hours=3)
_ASKED_AT_ONCE = 10


class Made(NamedTuple):
    challenge: Challenge
    # If not, the same challenge was open already.
    is_new: bool


async def make(
    app: App,
    host: Player,
    rival: Player | None,
    channel_id: int | None,
    *,
    after_game: int | None = None,
    rematch_of: int | None = None,
) -> Made:
    """Against one member, or else anybody. The board is new, unless `can_lend` that game's."""
    if not app.has_sprint:
        raise RefusedError(MatchReason.NEEDS_PAGE)
    if rival and rival.user_id == host.user_id:
        raise RefusedError(MatchReason.ONESELF)
    app.charge(host.user_id, LIGHT_SECONDS)

    async with app.transaction() as uow:
        record = await own_game(uow, host, after_game) if after_game else None
        # A second press, under a result that the first has made into a challenge.
        lent_to = record and await challenge_states.of_game(uow, record)
        if lent_to and not lent_to.is_over:
            return Made(lent_to, is_new=False)
        lent = record if record and await can_lend(uow, record) else None
        unfinished = await _unfinished_with(uow, host)
        if same := None if lent else _same(unfinished, host, rival, rematch_of):
            return Made(same, is_new=False)
        await _require_welcome(uow, host, rival, unfinished)

        draft = await match_rules.draft(uow, host, CHALLENGE, channel_id)
        rival_id = rival.user_id if rival else None
        match = replace(draft, rival_id=rival_id, rematch_of=rematch_of, is_fresh=lent is None)
        await match_rules.deal(uow, match, lent.deal if lent else None)
        if rival:
            await player_store.remember(uow.db, rival)
        if lent:
            [contest] = await match_store.contests(uow.db, match)
            await challenge_store.adopt_game(uow.db, lent.id, contest.id, uow.now)
            await contest_store.enter(uow.db, contest.id, host.user_id, uow.now)
            uow.changed.add(events.games_of(host.server_id, host.user_id))
        return Made(await challenge_states.of(uow, match), is_new=True)


async def rematch(app: App, player: Player, match_id: int, channel_id: int | None) -> Made:
    """If both press it, they get the same new challenge."""
    before = await challenge_states.get(app.read(), player.server_id, match_id)
    if not before.offers_rematch_to(player.user_id):
        raise RefusedError(MatchReason.NO_REMATCH)
    opponent = before.opponent_of(player.user_id)
    return await make(app, player, opponent, channel_id, rematch_of=match_id)


async def call_off(app: App, player: Player, match_id: int) -> None:
    """Its host cancels it, and the challenged member declines it."""
    async with app.transaction() as uow:
        challenge = await challenge_states.get(uow, player.server_id, match_id)
        match = challenge.match
        if player.user_id not in (match.host_id, match.rival_id):
            raise RefusedError(MatchReason.NOT_YOURS)
        if challenge.is_over:
            return
        if not challenge.can_be_called_off_by(player.user_id):
            raise RefusedError(MatchReason.TAKEN_UP)
        is_host = player.user_id == match.host_id
        reason = CalledOff.CANCELLED if is_host else CalledOff.DECLINED
        await match_rules.call_off(uow, match, reason)


async def can_lend(uow: UnitOfWork, record: GameRecord) -> bool:
    """Only an ended practice game that was timed, random and unaided, and only once.

    After an outage its score is not final, as the page may still hold moves.
    """
    return (
        has_ended(record, uow.now)
        and (record.finished or not record.interrupted)
        and not (record.rules.is_ranked or record.deal.has_public_seed)
        and record.score > 0
        and await challenge_store.is_only_game_and_unaided(uow.db, record)
    )


async def score_to_lend(app: App, player: Player, game_id: int) -> int | None:
    uow = app.read()
    record = await own_game(uow, player, game_id)
    return record.score if await can_lend(uow, record) else None


async def possible_rivals(app: App, player: Player, search: str) -> list[Player]:
    db = app.slow_read().db
    return await challenge_store.possible_rivals(db, player, search, RIVALS_LISTED)


def rival_key(app: App, host: Player, user_id: int) -> str:
    """Names a member to this host alone, and does not give their Discord id away."""
    message = f"rival:{host.server_id}:{host.user_id}:{user_id}"
    return hmac.digest(app.read().secret.encode(), message.encode(), "sha256").hex()[:16]


async def chosen_rival(app: App, host: Player, key: str) -> Player:
    """One of `possible_rivals`, which still lists those who have left, by its `rival_key`."""
    app.charge(host.user_id, LIGHT_SECONDS)
    members = await challenge_store.members(app.slow_read().db, host.server_id)
    found = next((each for each in members if rival_key(app, host, each.user_id) == key), None)
    if found is None:
        raise RefusedError(PlayReason.GONE)
    if await _has_left(app, found):
        raise RefusedError(MatchReason.NOT_HERE, name=found.name)
    return found


async def takes_challenges(app: App, player: Player) -> bool:
    return not await challenge_store.refuses(app.read().db, player.user_id)


async def set_takes_challenges(app: App, player: Player, takes: bool) -> None:
    """It holds in every place. Refusing also declines those that are waiting."""
    async with app.transaction() as uow:
        await player_store.ensure(uow.db, player)
        await challenge_store.set_refuses(uow.db, player.user_id, not takes)
        for match in [] if takes else await match_store.involving(uow.db, player.user_id):
            if match.rival_id == player.user_id and not match.is_settled:
                challenge = await challenge_states.of(uow, match)
                if challenge.can_be_called_off_by(player.user_id):
                    await match_rules.call_off(uow, match, CalledOff.DECLINED)


async def keep_closing(app: App) -> None:
    await app.time.repeat("Closing challenges", lambda: close_played(app), _CLOSING_SECONDS)


async def close_played(app: App) -> None:
    """Close those that both have played, which opens their reviews."""
    if not app.time.is_up:
        return
    now = app.now()
    limits = now, now - _OUTAGE_NOTICED, now - _HELD_MOVES_SENT
    for match in await challenge_store.played_out(app.read().db, *limits):
        if app.keeps(match.server_id):
            async with app.transaction() as uow:
                await match_rules.close_early(uow, match)


class Departures:
    """Calls off a challenge whose player has left the server without playing it."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._asked = TTLCache[int, None, datetime](math.inf, _ASK_EVERY, app.now)

    async def check(self) -> None:
        app, uow = self._app, self._app.read()
        due = [
            match
            for match in await challenge_store.open_for_two(uow.db, uow.now)
            if match.id not in self._asked and uow.now >= match.opens_at + _ASK_EVERY
        ]
        for match in due[:_ASKED_AT_ONCE]:
            self._asked[match.id] = None
            challenge = await challenge_states.of(uow, match)
            for player in filter(None, (challenge.host, challenge.rival)):
                if challenge.is_waiting_for(player.user_id) and await _has_left(app, player):
                    async with app.transaction() as writing:
                        latest = await match_rules.get(writing, match.server_id, match.id)
                        await match_rules.call_off(writing, latest, CalledOff.LEFT)


async def _has_left(app: App, player: Player) -> bool:
    return await app.part(Chat).access(player) is Access.LEFT_SERVER


async def _unfinished_with(uow: UnitOfWork, player: Player) -> list[Challenge]:
    found = [
        await challenge_states.of(uow, match)
        for match in await match_store.unclosed(uow.db, player.server_id, CHALLENGE.kind, uow.now)
        if player.user_id in (match.host_id, match.rival_id)
    ]
    return [challenge for challenge in found if not challenge.is_over]


def _same(
    unfinished: list[Challenge], host: Player, rival: Player | None, rematch_of: int | None
) -> Challenge | None:
    for challenge in unfinished:
        match = challenge.match
        if rival and {match.host_id, match.rival_id} == {host.user_id, rival.user_id}:
            return challenge
        if not (rival or challenge.is_for_two) and rematch_of and match.rematch_of == rematch_of:
            return challenge
    return None


async def _require_welcome(
    uow: UnitOfWork, host: Player, rival: Player | None, unfinished: list[Challenge]
) -> None:
    if sum(challenge.match.host_id == host.user_id for challenge in unfinished) >= MOST_OPEN:
        raise RefusedError(MatchReason.TOO_MANY, most=MOST_OPEN)
    if rival is None:
        return
    if await challenge_store.refuses(uow.db, rival.user_id):
        raise RefusedError(MatchReason.REFUSES, name=rival.name)
    if await challenge_store.is_unanswered(uow.db, host, rival.user_id, uow.now - USUAL_WINDOW):
        raise RefusedError(MatchReason.UNANSWERED, name=rival.name)
