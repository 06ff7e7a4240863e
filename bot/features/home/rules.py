"""What a player could play now."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.core.app import App
from bot.features.history import store as history_store
from bot.features.matches import challenge_states, event_states
from bot.features.matches.challenge_states import Challenge
from bot.features.matches.event_states import Progress
from bot.features.races import access as race_access
from bot.features.races.states import RaceState
from bot.features.sprint import rules as sprint_rules
from bot.features.streaks.rules import streak_on
from bot.play.contests import scheduled
from bot.play.contests.model import Contest
from bot.play.games import store as game_store
from bot.play.games.views import GameView, view_game
from bot.play.kinds import RULES, Kind
from bot.play.places.model import type_by_id
from bot.play.players import data_store
from bot.play.players.model import Player
from bot.play.scores import store as score_store

_RECENT_CHALLENGES = 3


@dataclass(frozen=True, slots=True)
class Today:
    """An open scheduled contest. A board that is hidden until Start is not in `contest`."""

    contest: Contest
    view: GameView | None
    # They played it and then erased their data.
    is_spent: bool
    players: int


@dataclass(frozen=True, slots=True)
class Home:
    today: list[Today]
    races: list[RaceState]
    # The latest practice game, if it is still going.
    practice: GameView | None
    last_closed: GameView | None
    streak: int
    # Challenges that the player has yet to start or finish, and their latest other.
    waiting: Sequence[Challenge] = ()
    last_challenge: Challenge | None = None
    events: Sequence[Progress] = ()


async def home(app: App, player: Player) -> Home:
    """Looking begins no attempt."""
    uow = app.read()
    practice_id = await history_store.unended_game_id(uow.db, player, Kind.PRACTICE, uow.now)
    practice = await _view(app, player, practice_id)
    if not type_by_id(player.server_id).has_contests:
        return Home([], [], practice, None, 0)

    today = [await _today(app, player, kind) for kind in await offered_kinds(app, player)]
    daily = next(each.contest for each in today if each.contest.rules.kind == Kind.DAILY)
    recent = await challenge_states.recent(app, player, _RECENT_CHALLENGES)
    waiting = [each for each in recent if each.is_being_played_by(player.user_id)]
    waiting += await challenge_states.waiting_for(app, player)
    closed_id = await game_store.latest_ended(uow.db, player, uow.now, ranked_only=True)
    return Home(
        waiting=waiting,
        events=await event_states.current(app, player),
        last_challenge=next((each for each in recent if each not in waiting), None),
        today=today,
        races=await race_access.open_to(app, player),
        practice=practice,
        last_closed=await _view(app, player, closed_id),
        streak=(await streak_on(app, daily, player.user_id)).current,
    )


async def offered_kinds(app: App, player: Player) -> list[Kind]:
    has_sprint = await sprint_rules.is_offered(app, player.server_id)
    return [kind for kind in scheduled.kinds() if has_sprint or not RULES[kind].is_optional]


async def _today(app: App, player: Player, kind: Kind) -> Today:
    contest = await scheduled.current(app, player.server_id, kind)
    uow = app.read()
    game_id = await game_store.id_in_contest(uow.db, contest.id, player.user_id)
    _, players = await score_store.count_above(app.slow_read().db, contest, 0)
    is_spent = await data_store.has_spent_attempt(uow.db, contest.id, player.user_id)
    return Today(contest, await _view(app, player, game_id), is_spent, players)


async def _view(app: App, player: Player, game_id: int | None) -> GameView | None:
    return await view_game(app, player, game_id) if game_id else None
