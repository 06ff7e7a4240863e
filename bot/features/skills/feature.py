"""What `play` calls of skills."""

from bot.core.app import UnitOfWork
from bot.features.skills import fits
from bot.features.skills import store as skill_store
from bot.features.skills import text as skill_text
from bot.play.feature import Feature, Remark
from bot.play.games.model import GameRecord


async def _remark(uow: UnitOfWork, record: GameRecord) -> Remark | None:
    """What the game did to its player's skill, once that has been fitted."""
    contest, ladder = record.contest, record.rules.ladder
    if not (contest and contest.finalised and ladder and record.is_counted):
        return None
    skill = (await skill_store.of_player(uow.db, record.server_id, record.user_id)).get(ladder)
    change = skill.change_in(contest.id) if skill else None
    return Remark(skill_text.change, (change,)) if change else None


SKILLS = Feature(
    remark=_remark,
    loops=(fits.keep_fitting,),
    on_unrank=lambda uow, server_id, user_id: skill_store.forget(uow.db, server_id, user_id),
    # Its rows are erased with those of `members`.
    exports=skill_store.EXPORTS,
)
