"""A person's own data, across every server: theirs to take, and to erase."""

from typing import Any

from bot import store
from bot.game import events, sign_ins, withdrawals
from bot.game.app import App
from bot.game.withdrawals import EVERY_GAME
from bot.model.games import GameRecord
from bot.store.session import Session

GAMES_ERASED_AT_ONCE = 100
_EXPORT_COST_SECONDS = 8


async def export(app: App, user_id: int) -> dict[str, Any]:
    app.charge(user_id, _EXPORT_COST_SECONDS)
    tx = app.slow_read()
    played = []
    for game_id in await store.personal.game_ids(tx.db, user_id):
        record = await store.games.get(tx.db, game_id)
        # A race that is counting down has a game, whose board nobody may see yet.
        if record and not (record.contest and tx.now < record.contest.opens_at):
            played.append(await _game(tx.db, record))
    sections = await store.personal.records(tx.db, user_id)
    ended_at = await sign_ins.last_ended_all(tx, user_id)
    sections["sign_outs"] = [{"ended_at": ended_at}] if ended_at else []
    return {"user": str(user_id), **sections, "games": played}


async def erase(app: App, user_id: int) -> None:
    """An attempt at a contest that is still open stays spent.

    A long history goes in batches, oldest first, so that no move waits long. The tables are right
    after each, and an erasure that was cut short can be asked for again.
    """
    game_ids = sorted(await store.personal.game_ids(app.slow_read().db, user_id))
    for last_id in game_ids[GAMES_ERASED_AT_ONCE - 1 : -1 : GAMES_ERASED_AT_ONCE]:
        rivals = await withdrawals.find_rivals_everywhere(app, user_id, last_id)
        async with app.transaction() as tx:
            await withdrawals.erase_games(tx, user_id, last_id, rivals)

    rivals = await withdrawals.find_rivals_everywhere(app, user_id, EVERY_GAME)
    async with app.transaction() as tx:
        for server_id in await store.personal.server_ids(tx.db, user_id):
            tx.changed.add(events.races_in(server_id))
        await sign_ins.end_all(tx, user_id)
        await withdrawals.erase_games(tx, user_id, EVERY_GAME, rivals)
        await store.personal.erase_the_rest(tx.db, user_id)
        tx.db.has_erased = True
    app.languages.users.pop(user_id, None)


async def _game(db: Session, record: GameRecord) -> dict[str, Any]:
    rules = record.rules
    which: dict[str, object] = {"kind": rules.kind}
    if rules.shows_seed:
        which["seed"] = record.deal.seed
    if contest := record.contest:
        which["number"] = contest.number
        if rules.is_scheduled:
            which["date"] = contest.date
    return {
        "id": record.id,
        "server": str(record.server_id),
        **which,
        "board": record.deal.board.line,
        "score": record.score,
        "finished": record.finished,
        "struck": record.struck,
        "ends_at": record.ends_at,
        "interrupted": record.interrupted,
        "attendance": record.attendance,
        "retry_of": record.retry and record.retry._asdict(),
        "unplayed_text": record.draft,
        "moves": record.moves,
        "move_times": await store.games.move_times(db, record.id),
    }
