"""What `play` calls of matches."""

from bot.core.app import UnitOfWork
from bot.features.matches import (
    challenge_states,
    challenge_text,
    challenges,
    event_states,
    event_text,
    message_store,
    results,
    role_store,
    table_store,
)
from bot.features.matches import rules as match_rules
from bot.features.matches import store as match_store
from bot.features.matches.model import CHALLENGE, EVENT, CalledOff
from bot.play.feature import Erasure, Feature, Remark
from bot.play.games.model import GameRecord


async def _remark(uow: UnitOfWork, record: GameRecord) -> Remark | None:
    if record.rules is EVENT and record.contest:
        if match := await match_store.of_contest(uow.db, record.contest.id):
            progress = await event_states.progress(uow, match, record.user_id)
            return Remark(event_text.under_result, (progress,))
    elif challenge := await challenge_states.of_game(uow, record):
        challenge = await challenge_states.with_tally(uow, challenge, record.user_id)
        return Remark(challenge_text.under_result, (challenge, record.user_id))
    return None


async def _erase(uow: UnitOfWork, erasure: Erasure) -> None:
    """Their trophies pass to the next best. An event goes on without its maker."""
    for match in await table_store.won_by(uow.db, erasure.user_id):
        await results.reconsider(uow, match)
    for match in await match_store.involving(uow.db, erasure.user_id):
        is_theirs = erasure.user_id in (match.host_id, match.rival_id)
        if match.rules is CHALLENGE and is_theirs and match.opens_at <= erasure.asked_at:
            await match_rules.call_off(uow, match, CalledOff.ERASED)
        await message_store.outdate(uow.db, match.id, uow.now)
    await match_store.erase(uow.db, erasure)
    await role_store.erase(uow.db, erasure)


MATCHES = Feature(
    kinds=(CHALLENGE, EVENT),
    loops=(challenges.keep_closing,),
    tidy=lambda app: app.part(challenges.Departures).check(),
    remark=_remark,
    opponents=challenge_states.opponents,
    on_close=results.settle_if_last,
    on_unfinalise=results.unsettle,
    on_strike=results.outdate_message,
    on_outage=results.outdate_message,
    on_unrank=results.after_unranking,
    exports=match_store.EXPORTS,
    erase=_erase,
)
