"""Erasing a person or a server, so that neither a crash nor a restore brings them back.

An erasure is noted before it begins, and marked as finished in its last transaction. Any database
that has not finished a noted erasure does so in `catch_up`. That one rule covers a crash, a restore
and a database that was set aside.
"""

from collections.abc import Set
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from bot.core import events, threads
from bot.core.app import App, open_app
from bot.core.database import secrets as secret_store
from bot.features.erasure import server_store
from bot.features.erasure import store as erasure_store
from bot.features.erasure.store import Note
from bot.play.feature import Erasure, call_each
from bot.play.players import data_store
from bot.play.totals import mending
from bot.play.totals.mending import EVERY_GAME

GAMES_ERASED_AT_ONCE = 100
_END_OF_TIME = datetime(9999, 1, 1, tzinfo=UTC)


async def erase_person(app: App, user_id: int) -> None:
    """An attempt at a contest that is still open stays spent."""
    note = await _begin(app, erasure_store.person(user_id))
    await _erase_person(app, note, user_id, EVERY_GAME)


async def erase_server(app: App, server_id: int) -> None:
    note = await _begin(app, erasure_store.server(server_id))
    await _erase_server(app, note, server_id)


async def catch_up(app: App) -> None:
    """At a start, before anybody is served. It also writes the file again if that was lost."""
    await _catch_up_with(app, await erasure_store.database_path(app.read().db))


async def after_restore(database: Path, copy: Path, now: datetime) -> None:
    """Make a copy fit to take the database's place. No earlier link or sign-in works in it."""
    async with open_app(copy, lambda: now, secret="") as app:
        await _catch_up_with(app, database)
        async with app.transaction() as uow:
            await secret_store.forget(uow.db, "links")


async def apply_to(database: Path, copy: Path, now: datetime) -> None:
    """Erase from a set-aside copy whatever has been erased from the database."""
    if await threads.SLOW.run(is_behind, database, copy):
        async with open_app(copy, lambda: now, secret="") as app:
            await _catch_up_with(app, database)
            # Nobody plays on this copy, so nothing would drop these when their contests close.
            async with app.transaction() as uow:
                await data_store.forget_spent_attempts(uow.db, _END_OF_TIME)
                uow.db.has_erased = True


def is_behind(database: Path, copy: Path) -> bool:
    """Whether the copy may hold something that has been erased."""
    own = erasure_store.read_copy(copy)
    return not all(own.get(note) for note in erasure_store.read_file(database) | own.keys())


def learn_from(database: Path, copy: Path) -> None:
    """Keep the notes that a copy carries, so that they reach an older one that is restored."""
    erasure_store.add_to_file(database, erasure_store.read_copy(copy).keys())


def copy_notes(source: Path, target: Path) -> None:
    """Add the notes that are kept for one database's path to those kept for another."""
    erasure_store.add_to_file(target, erasure_store.read_file(source))


def notes_path(database: Path) -> Path:
    return erasure_store.notes_path(database)


async def _begin(app: App, subject: str) -> Note:
    note = Note(subject, app.now())
    database = await erasure_store.database_path(app.read().db)
    await threads.SLOW.run(erasure_store.add_to_file, database, {note})
    async with app.transaction() as uow:
        await erasure_store.put(uow.db, note, finished=False)
    return note


async def _catch_up_with(app: App, database: Path) -> None:
    own = await erasure_store.read(app.slow_read().db)
    notes = await threads.SLOW.run(erasure_store.add_to_file, database, own.keys())
    if unfinished := {note for note in notes if not own.get(note)}:
        await _finish(app, unfinished)


async def _finish(app: App, notes: Set[Note]) -> None:
    """Whoever has played since their erasure keeps what is new."""
    db = app.slow_read().db
    people = {erasure_store.person(each): each for each in await erasure_store.user_ids(db)}
    servers = {erasure_store.server(each): each for each in await server_store.of_every_server(db)}
    for note in sorted(notes, key=lambda note: note.erased_at):
        user_id, server_id = people.get(note.subject), servers.get(note.subject)
        places = [] if user_id is None else await data_store.server_ids(db, user_id)
        if app.only_server and places != [app.only_server]:
            # A terminal leaves Discord's servers to the bot.
            continue
        if user_id is not None:
            last_id = await data_store.last_game_before_return(db, user_id, note.erased_at)
            await _erase_person(app, note, user_id, EVERY_GAME if last_id is None else last_id)
        elif server_id is not None and not await erasure_store.server_played_since(
            db, server_id, note.erased_at
        ):
            await _erase_server(app, note, server_id)
        else:
            async with app.transaction() as uow:
                await erasure_store.put(uow.db, note, finished=True)


async def _erase_person(app: App, note: Note, user_id: int, last_id: int) -> None:
    """Their games up to this id. With `EVERY_GAME`, all else about them too.

    A long history goes in batches, oldest first, so that no move waits long. The tables are right
    after each. All is done as of the note, because at a start or a restore the machine's clock is
    not to be trusted.
    """
    server_ids = await data_store.server_ids(app.read().db, user_id)
    stored = await data_store.game_ids(app.slow_read().db, user_id)
    game_ids = sorted(game_id for game_id in stored if game_id <= last_id)
    for batch_end in game_ids[GAMES_ERASED_AT_ONCE - 1 : -1 : GAMES_ERASED_AT_ONCE]:
        rivals = await mending.find_rivals(app, server_ids, user_id, batch_end)
        async with app.transaction() as uow:
            await mending.erase_games(replace(uow, now=note.erased_at), user_id, batch_end, rivals)

    rivals = await mending.find_rivals(app, server_ids, user_id, last_id)
    async with app.transaction() as uow:
        for server_id in await data_store.server_ids(uow.db, user_id):
            uow.changed.add(events.races_in(server_id))
        as_noted = replace(uow, now=note.erased_at)
        await mending.erase_games(as_noted, user_id, last_id, rivals)
        erasure = Erasure(user_id, note.erased_at, has_returned=last_id != EVERY_GAME)
        await call_each(lambda feature: feature.erase, as_noted, erasure)
        await data_store.erase(uow.db, erasure)
        await erasure_store.put(uow.db, note, finished=True)
        uow.db.has_erased = True
    if last_id == EVERY_GAME:
        app.languages.users.pop(user_id, None)


async def _erase_server(app: App, note: Note, server_id: int) -> None:
    more = True
    while more:
        async with app.transaction() as uow:
            more = await server_store.erase_some(uow.db, server_id)
            if not more:
                await erasure_store.put(uow.db, note, finished=True)
                await app.languages.load(uow.db)
