"""A person's own data, across every server: theirs to take, and to erase."""

from typing import Any

from bot.game import changes
from bot.game.arcade import Arcade
from bot.game.periods import total_keys
from bot.store import games, personal, totals
from bot.store.contests import Daily
from bot.store.games import GameRecord
from bot.store.session import Session

_EXPORT_COST_SECONDS = 8


async def export(arcade: Arcade, user_id: int) -> dict[str, Any]:
    arcade.charge(user_id, _EXPORT_COST_SECONDS)
    at = arcade.survey()
    played = []
    for game_id in await personal.game_ids(at.db, user_id):
        record = await games.get(at.db, game_id)
        # A race that is counting down has a game, whose board nobody may see yet.
        if record and not (record.contest and at.now < record.contest.opens_at):
            played.append(await _game(at.db, record))
    return {"user": str(user_id), **await personal.records(at.db, user_id), "games": played}


async def erase(arcade: Arcade, user_id: int) -> None:
    """An attempt at a contest that is still open stays spent."""
    async with arcade.change() as at:
        for server_id in await personal.server_ids(at.db, user_id):
            at.changed.update((changes.games_of(server_id, user_id), changes.races_in(server_id)))
        won = await personal.days_won(at.db, user_id)
        await personal.erase(at.db, user_id, at.now)
        for contest_id, date in won:
            await totals.pass_on_win(at.db, contest_id, total_keys(date).values())


async def _game(db: Session, record: GameRecord) -> dict[str, Any]:
    contest = record.contest
    if contest is None:
        which: dict[str, object] = {"kind": "practice", "seed": record.deal.seed}
    elif isinstance(contest, Daily):
        which = {"kind": "daily", "number": contest.number, "date": contest.date}
    else:
        which = {"kind": "race", "number": contest.number}
    return {
        "id": record.id,
        "server": str(record.server_id),
        **which,
        "board": record.deal.board.line,
        "score": record.score,
        "finished": record.finished,
        "struck": record.struck,
        "unplayed_text": record.draft,
        "moves": record.moves,
        "move_times": await games.move_times(db, record.id),
    }
