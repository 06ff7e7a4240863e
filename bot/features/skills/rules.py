"""The table of a server's skills. `fits` works them out."""

from typing import NamedTuple

from bot.core.app import App
from bot.features.leaderboards.model import PAGE_SIZE, Table
from bot.features.leaderboards.rules import nearest_page
from bot.features.skills import store as skill_store
from bot.features.skills.model import PlayerSkill
from bot.play.contests import scheduled
from bot.play.kinds import Ladder
from bot.play.players.model import Player


class SkillRow(NamedTuple):
    # None while it is provisional.
    rank: int | None
    skill: PlayerSkill


async def table(app: App, player: Player, ladder: Ladder, page: int = 1) -> Table[SkillRow]:
    scheduled.require_server(player.server_id)
    db, server_id = app.slow_read().db, player.server_id
    own = (await skill_store.of_player(db, server_id, player.user_id)).get(ladder)
    before, players = await skill_store.locate(db, server_id, ladder, own)
    page = nearest_page(page, before, players)

    async def row(skill: PlayerSkill) -> SkillRow:
        if skill.provisional:
            return SkillRow(None, skill)
        return SkillRow(1 + await skill_store.count_above(db, server_id, skill), skill)

    shown = await skill_store.page(db, server_id, ladder, (page - 1) * PAGE_SIZE, PAGE_SIZE)
    rows = [await row(skill) for skill in shown]
    return Table(rows, await row(own) if own else None, players, page)


async def everyone(app: App, server_id: int, ladder: Ladder) -> list[SkillRow]:
    skills = await skill_store.page(app.slow_read().db, server_id, ladder, 0, -1)
    first_place_with: dict[float, int] = {}
    return [
        SkillRow(None if each.provisional else first_place_with.setdefault(each.apples, n), each)
        for n, each in enumerate(skills, 1)
    ]
