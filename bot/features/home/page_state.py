"""What one screen of the page may see: the player's own game, and its standings."""

from dataclasses import dataclass, field

from bot.core.app import App
from bot.features.leaderboards.model import Row
from bot.features.leaderboards.rules import leaders
from bot.features.races import access as race_access
from bot.features.races import store as race_store
from bot.features.races.model import Race
from bot.features.records.rules import PersonalBest, personal_best
from bot.features.sign_in.links import Target, TargetType
from bot.features.sign_in.model import SignIn
from bot.play.contests.periods import Period
from bot.play.games import store as game_store
from bot.play.games.views import GameView, view_game

STANDINGS_SHOWN = 5


@dataclass(frozen=True, slots=True)
class PageState:
    """There is no `view`, and so no board, of a race until the player is in it and it has begun."""

    view: GameView | None = None
    # Once the player's game in a contest is over: the first few, and their own row.
    standings: list[Row] = field(default_factory=list)
    players: int = 0
    best: PersonalBest | None = None


async def race_id_of(app: App, sign_in: SignIn, target: Target) -> int | None:
    """The race that the target is or belongs to. Refuses one that the sign-in does not reach."""
    if target.kind is TargetType.RACE:
        sign_in.require_contests()
        await race_access.require_visible(app, sign_in.player, target.id)
        return target.id
    contest = (await view_game(app, sign_in.player, target.id)).record.contest
    if contest and contest.rules.has_lobby:
        return await race_store.id_of_contest(app.read().db, contest.id)
    return None


async def game_id_in(app: App, sign_in: SignIn, race: Race) -> int | None:
    uow = app.read()
    if race.contest is None or uow.now < race.contest.opens_at:
        return None
    return await game_store.id_in_contest(uow.db, race.contest.id, sign_in.player.user_id)


async def page_state_of(app: App, sign_in: SignIn, view: GameView) -> PageState:
    contest = view.record.contest
    best = await personal_best(app, view.record) if view.is_over else None
    has_standings = view.is_over and not view.record.rules.has_lobby
    if not (contest and has_standings and sign_in.has_contests):
        return PageState(view, best=best)
    table = await leaders(app, Period.DAY, contest, view.record.user_id, STANDINGS_SHOWN)
    return PageState(view, table.shown, table.players, best)
