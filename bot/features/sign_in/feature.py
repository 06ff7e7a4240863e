"""What `play` calls of sign-in."""

from bot.core.app import UnitOfWork
from bot.features.sign_in import rules as sign_in_rules
from bot.features.sign_in import store as sign_in_store
from bot.play.feature import Feature, Sections


async def _export(uow: UnitOfWork, user_id: int) -> Sections:
    ended_at = await sign_in_rules.last_ended_all(uow, user_id)
    return {
        "sign_ins": await sign_in_store.exported(uow.db, user_id),
        "sign_outs": [{"ended_at": ended_at}] if ended_at else [],
    }


SIGN_IN = Feature(
    tidy=sign_in_rules.forget_expired,
    export=_export,
    erase=lambda uow, erasure: sign_in_rules.end_all(uow, erasure.user_id),
)
