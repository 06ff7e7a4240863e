"""A person's own data, across every server: theirs to take, and to erase."""

from datetime import datetime
from typing import Any

from bot.core import threads
from bot.core.app import App
from bot.core.database.session import Session
from bot.features.backups import set_aside
from bot.features.backups.rules import KEPT_FOR, Copies
from bot.features.backups.schedule import LOOK_EVERY
from bot.features.erasure import rules as erasure_rules
from bot.features.erasure import store as erasure_store
from bot.features.sign_in import store as sign_in_store
from bot.play.games import store as game_store
from bot.play.games.model import GameRecord
from bot.play.players import data_store

_EXPORT_COST_SECONDS = 8


async def export(app: App, user_id: int) -> dict[str, Any]:
    app.charge(user_id, _EXPORT_COST_SECONDS)
    uow = app.slow_read()
    played = []
    for game_id in await data_store.game_ids(uow.db, user_id):
        record = await game_store.get(uow.db, game_id)
        # A race that is counting down has a game, whose board nobody may see yet.
        if record and not (record.contest and uow.now < record.contest.opens_at):
            played.append(await _game(uow.db, record))
    sections = await data_store.export(uow.db, user_id)
    # These two are filed under a hash of the id, so no query on the id finds them.
    ended = await sign_in_store.signed_out_at(uow.db, user_id)
    sections["sign_outs"] = [{"ended_at": ended_at} for ended_at in ended]
    erased = await erasure_store.times(uow.db, erasure_store.person(user_id))
    sections["erasures"] = [{"erased_at": erased_at} for erased_at in erased]
    return {"user": str(user_id), **sections, "games": played}


async def erase(app: App, user_id: int) -> datetime:
    """Returns when the last of the bot's own copies goes that may hold what was erased."""
    await erasure_rules.erase_person(app, user_id)
    copies = Copies(await erasure_store.database_path(app.read().db))
    damaged = await threads.SLOW.run(_deadlines_of_damaged, copies)
    return max([app.now() + KEPT_FOR, *damaged]) + LOOK_EVERY


def _deadlines_of_damaged(copies: Copies) -> list[datetime]:
    return [at for path in copies.set_aside_databases() if (at := set_aside.deleted_at(path))]


async def _game(db: Session, record: GameRecord) -> dict[str, Any]:
    rules = record.rules
    which: dict[str, object] = {"kind": rules.kind}
    if rules.shows_seed and record.deal.has_public_seed:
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
        "move_times": await game_store.move_times(db, record.id),
    }
