"""What `play` calls of sign-in."""

from bot.features.sign_in import rules as sign_in_rules
from bot.features.sign_in import store as sign_in_store
from bot.play.feature import Feature

SIGN_IN = Feature(
    tidy=sign_in_rules.forget_expired,
    exports=sign_in_store.EXPORTS,
    erase=lambda uow, erasure: sign_in_rules.end_all(uow, erasure.user_id),
)
