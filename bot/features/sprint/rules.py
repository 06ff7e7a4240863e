"""The sprint: the original two-minute game, once a day, on a board hidden until Start."""

from dataclasses import dataclass

from bot.core.app import App, UnitOfWork
from bot.core.refusals import RefusedError
from bot.features.sprint.refusals import SprintReason
from bot.play.contests import scheduled
from bot.play.contests.model import Contest
from bot.play.games import store as game_store
from bot.play.games.access import require_can_begin
from bot.play.games.active_game import open_scheduled
from bot.play.games.model import GameRecord
from bot.play.games.views import GameView, view_game
from bot.play.kinds import Kind
from bot.play.places import store as place_store
from bot.play.players import store as player_store
from bot.play.players.model import Player
from bot.play.scores import store as score_store


@dataclass(frozen=True, slots=True)
class Status:
    """Today's sprint, with its board blanked. A player has a `view` once they have started."""

    contest: Contest
    view: GameView | None
    players: int


async def is_offered(app: App, server_id: int) -> bool:
    return app.has_sprint and (await place_store.get(app.read().db, server_id)).sprint


async def offered_today(app: App, server_id: int) -> Contest | None:
    """With its board blanked."""
    if not await is_offered(app, server_id):
        return None
    return await scheduled.current(app, server_id, Kind.SPRINT)


async def status(app: App, player: Player) -> Status:
    """Starts nothing. Refuses a player who has not started and could not."""
    scheduled.require_server(player.server_id)
    if not app.has_sprint:
        raise RefusedError(SprintReason.SPRINT_NEEDS_PAGE)
    contest, uow = await scheduled.current(app, player.server_id, Kind.SPRINT), app.read()
    game_id = await game_store.id_in_contest(uow.db, contest.id, player.user_id)
    if game_id is None:
        await require_can_begin(uow, player, contest)
        # The page signs in only a member whom the bot knows.
        await app.batched(lambda uow: player_store.remember(uow.db, player))
    _, players = await score_store.count_above(uow.db, contest, 0)
    return Status(contest, await view_game(app, player, game_id) if game_id else None, players)


async def last_closed(app: App, player: Player) -> GameView | None:
    """The player's latest sprint that has closed, whose result says how it moved their skill."""
    uow = app.slow_read()
    game_id = await game_store.latest_ended(uow.db, player, uow.now, kind=Kind.SPRINT)
    return await view_game(app, player, game_id) if game_id else None


async def start(app: App, player: Player) -> GameView:
    """Only for a front end that shows the board at once, as the clock runs from now."""
    return await open_scheduled(app, player, Kind.SPRINT, start=True)


async def running(uow: UnitOfWork, player: Player) -> GameRecord | None:
    """The player's sprint, or a board of a match, while its clock runs."""
    return await game_store.running_attempt(uow.db, player, uow.now)
